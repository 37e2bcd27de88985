"""The imported products of one shop, for its own widget."""

from agents.domain.ports import Embedder, ProductSearch
from agents.domain.scope import ShopRange
from agents.sources.local_store import LocalStoreSource


class OneShopSource(LocalStoreSource):
    def __init__(self, products: ProductSearch, embedder: Embedder, shop: ShopRange) -> None:
        super().__init__(products, embedder)
        self._shop = shop
        self._stores = shop.stores

    async def is_set_up(self) -> bool:
        return self._shop.size > 0
