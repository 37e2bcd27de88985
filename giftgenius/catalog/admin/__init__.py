from giftgenius.catalog.admin.imports import ImportAdmin
from giftgenius.catalog.admin.products import ProductAdmin
from giftgenius.catalog.admin.stores import StoreAdmin

__all__ = ["ImportAdmin", "ProductAdmin", "StoreAdmin"]
