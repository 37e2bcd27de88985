from giftgenius.catalog.admin.imports import ImportAdmin
from giftgenius.catalog.admin.products import ProductAdmin
from giftgenius.catalog.admin.rates import ExchangeRateAdmin
from giftgenius.catalog.admin.stores import StoreAdmin

__all__ = ["ExchangeRateAdmin", "ImportAdmin", "ProductAdmin", "StoreAdmin"]
