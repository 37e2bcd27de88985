"""The snippet on a shop's own page, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.loopback import Loopback, Reply
from tests.support.site import wait_until
from tests.widget.browsing import SETTLED, button, press, submit, watch_for_errors

LISTENER = """<script>
  window.heard = [];
  for (const name of ["view_item_list", "select_item"])
    document.addEventListener(name, ({ type, detail }) => heard.push({ type, ...detail }));
</script>"""
OPEN_SHOP = """
from giftgenius.catalog.models import Product, Store
from giftgenius.widget.models import Embed
store = Store.objects.create(name="Luna")
for n, kind in enumerate(["Hoop", "Owl", "Teardrop"]):
    Product.objects.create(
        store=store, generation=0, key=kind, title=f"{kind} Earrings", price=30 + n, currency="USD",
        purchase_url=f"ORIGIN/{kind}", cart_url=f"ORIGIN/cart/{n}:1" if n == 0 else "",
    )
for key in ("luna", "brief"):
    Embed.objects.create(key=key, name="Luna", origins="ORIGIN", with_ideas=False).stores.add(store)
"""


class ShopPage(Loopback):
    snippet = ""

    def handle(self, request):
        return Reply(f"<!DOCTYPE html><body>{self.snippet}", headers={"Content-Type": "text/html"})


@pytest.fixture(scope="module")
def shop(make_module_site):
    site = make_module_site()
    with ShopPage() as shop:
        shop.site, shop.origin = site, shop.url.replace("127.0.0.1", "localhost")
        site.python(OPEN_SHOP.replace("ORIGIN", shop.origin))
        site.start()
        yield shop


def show(page, shop, key):
    source = f"{shop.site.url}/static/widget/embed.js"
    shop.snippet = f'{LISTENER}<script src="{source}" data-key="{key}"></script>'
    page.goto(shop.origin)
    return page.frame_locator("iframe")


def test_the_page_hears_of_cards_and_clicks_and_nothing_that_was_written(shop, page):
    errors, frame = watch_for_errors(page), show(page, shop, "luna")
    submit(frame, "Earrings for my sister Zelda, up to $50")
    expect(frame.locator(SETTLED)).to_be_visible()
    press(frame, button(frame, "Keep").first)
    expect(frame.get_by_role("link", name="Add to cart")).to_have_count(1)
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Add to cart").click()
    expect(opened.value).to_have_url(f"{shop.origin}/cart/0:1")

    clicks = "select title, total from storefront_dailytotal where measure = 'click'"
    assert wait_until(lambda: shop.site.query(clicks), "the click") == [("Hoop Earrings", 1)]
    shown, clicked = page.evaluate("heard")
    assert (shown["type"], clicked["type"]) == ("view_item_list", "select_item")
    [item] = clicked["items"]
    assert shown["items"][item.pop("index")]["item_id"] == "Hoop"
    assert item == {"item_id": "Hoop", "item_name": "Hoop Earrings", "price": 30, "currency": "USD"}
    assert [item["index"] for item in shown["items"]] == [0, 1, 2]
    assert "Zelda" not in str([shown, clicked])
    assert not errors


def test_a_deleted_embed_leaves_nothing_on_the_page(shop, page):
    frame = show(page, shop, "brief")
    expect(frame.locator("#text")).to_be_visible()
    shop.site.query("update widget_embed set key = 'gone' where key = 'brief'")
    submit(frame)
    expect(page.locator("iframe")).to_have_count(0)
    page.reload()
    expect(page.locator("iframe")).to_be_hidden()
    assert page.evaluate("document.body.offsetHeight") == 0
