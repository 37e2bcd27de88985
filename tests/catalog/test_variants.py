"""Which rows are one product, and which products can go straight to a cart."""

import pytest

from agents.domain.ports import ProductQuery
from giftgenius.catalog.search import product_search
from giftgenius.catalog.search.catalogue import catalogue
from tests.catalog.files import only, read, sample, sheet

CART = "https://shop.example/cart?add=1"


def group(*rows):
    rows = [{"title": row} if isinstance(row, str) else row for row in rows]
    return read(sheet(*({"id": n, "item_group_id": "g"} | row for n, row in enumerate(rows))))


@pytest.mark.parametrize(
    "rows",
    [
        ["Apron - S", "Apron - XL"],
        ["Red mug", "Light blue mug"],
        ["Jeans - Size 8 Standard", "Jeans - Size 10 Tall"],
        ["Olive oil 250ml", "Olive oil 500 ml"],
        ["Remera (Talle 2, Azul)", "Remera (Talle 4, Rojo)"],
        [{"title": f"Tee {name}", "color": name} for name in ("Ocean", "Wild Sunset")],
        [{"title": f"Candle - {name}", "description": "Soy wax."} for name in ("Fig", "Cedar")],
        [
            {"title": f"Soy candle {name}", "link": f"https://shop.example/c?variant={name}"}
            for name in ("Fig", "Cedar")
        ],
    ],
    ids=str,
)
def test_sizes_and_colours_are_one_product(rows):
    assert [offer.key for offer in group(*rows).offers] == ["g"]


@pytest.mark.parametrize(
    "rows",
    [
        ["Oolong tea", "Jasmine tea"],
        ["Green tea", "Black tea", "Honey"],
        ["Gift box", "Gift box", "Honey"],
        ["Acme - Honey", "Acme - Saffron"],
        [f"Print {number}" for number in range(27)],
        [{"title": f"Kit {number}", "description": f"Boat {number}"} for number in range(2)],
        [{"title": name, "color": "Red", "size": "M"} for name in ("Red scarf", "Red hat")],
        [{"title": name, "link": "https://shop.example/pantry"} for name in ("Honey", "Saffron")],
        [{"title": name, "link": f"https://shop.example/?id={name}"} for name in ("Jam", "Oil")],
    ],
    ids=lambda rows: str(rows[0]),
)
def test_different_products_stay_apart_under_their_own_ids(rows):
    catalogue = group(*rows)
    assert [offer.key for offer in catalogue.offers] == list(map(str, range(len(rows))))
    assert "share a group id" in catalogue.notes[0]


def test_sizes_within_a_category_are_still_one_product():
    aprons = [{"title": f"Apron {size}", "size": size} for size in "SL"]
    assert [offer.title for offer in group(*aprons, "Honey").offers] == ["Apron S", "Honey"]


@pytest.mark.parametrize(
    ("link", "tracked"),
    [
        ("/mug", "/mug?utm_source=gifts&utm_medium=widget"),
        ("/?p=7", "/?gclid=x&p=7"),
        ("/?p=7", "/?p=7?utm_source=gifts"),
        ("/mug#top", "/mug?UTM_SOURCE=#top"),
    ],
)
def test_tracking_leaves_a_product_its_id_and_stays_in_its_link(link, tracked):
    offer = only({"link": tracked})
    assert (offer.key, offer.purchase_url[-len(tracked) :]) == (only({"link": link}).key, tracked)
    assert offer.key != only({"link": "/?p=8"}).key


def test_a_cart_link_is_kept_only_where_there_is_nothing_to_choose():
    assert only({"basket_link": CART}).cart_url == CART
    assert only({"basket_link": "javascript:add()"}).cart_url == ""
    sizes = ({"title": f"Cap {size}", "basket_link": CART} for size in "SL")
    assert group(*sizes).offers[0].cart_url == ""


def test_woocommerces_simple_products_reach_a_card_with_their_cart_link(run_import):
    catalogue.__init__()
    run_import(sample("woocommerce.csv"), "--currency", "EUR", "--shop-url", "shop.example")
    found = product_search.search([ProductQuery(text, "DE") for text in ("whisk", "apron", "book")])
    assert [cards[0].cart_url for cards in found] == [
        "https://shop.example/?add-to-cart=15",
        "",
        "",
    ]
