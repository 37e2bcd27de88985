"""Fake shops on loopback. Pass a shop's `environ` to `live_shops`, or to a server's process."""

from tests.support.shops.amazon import FakeAmazon
from tests.support.shops.etsy import FakeEtsy
from tests.support.shops.shopify import FakeShopify

FAKE_SHOPS = {fake.tool: fake for fake in (FakeAmazon, FakeEtsy, FakeShopify)}

__all__ = ["FAKE_SHOPS", "FakeAmazon", "FakeEtsy", "FakeShopify"]
