"""Exports of Wix, Squarespace, Etsy, PrestaShop and Awin."""

import json
from datetime import UTC, datetime

import pytest

from giftgenius.catalog.sales import price_at
from tests.catalog.files import as_csv, exported, grid, only, prices, read, reasons, refusal

EXPECTED = json.loads(exported("expected.json"))


def export(name, /, *more_rows, **cells):
    """A sample, with further rows, and with these cells changed or added in its first product."""
    text = exported(f"{name}.csv")
    rows = grid(
        text.replace(";", "\t").replace(",", " ").replace("\t", ",") if ";" in text[:20] else text
    )
    for heading, value in cells.items():
        if heading not in rows[0]:
            rows = [[*rows[0], heading], *([*row, ""] for row in rows[1:])]
        rows[1][rows[0].index(heading)] = value
    return as_csv(rows + [[row.get(name, "") for name in rows[0]] for row in more_rows])


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_products(run_import, name):
    result = run_import(exported(f"{name}"), *EXPECTED[name]["options"], "--json")
    assert {
        product["title"]: {field: product[field] for field in ("price", "currency", "inStock")}
        for product in result["products"]
    } == EXPECTED[name]["products"]
    assert name.startswith("group") or all(product["imageUrl"] for product in result["products"])


@pytest.mark.parametrize("name", ["etsy", "wix-surcharge", "squarespace", "prestashop"])
def test_a_file_without_links_asks_for_the_address(name):
    assert "--shop-url" in refusal(exported(f"{name}.csv"), shop_url="")


@pytest.mark.parametrize("name", EXPECTED)
def test_confirming_the_columns_as_they_are_shown_changes_nothing(name):
    catalogue = read(exported(f"{name}"))
    mapping = {column["label"]: column["field"] for column in catalogue.columns}
    assert read(exported(f"{name}"), mapping=mapping).offers == catalogue.offers


@pytest.mark.parametrize(("flag", "sale"), [("Yes", 8), ("No", None), ("FALSE", None), ("", None)])
def test_in_any_sheet_a_sale_price_needs_its_flag(flag, sale):
    assert only({"Sale price": "8", "On sale?": flag}).sale_price == sale


class TestWix:
    def test_pictures_and_links_are_made_from_names(self):
        cells = {"name": "Heron's nest (A5)", "productImageUrl": "a_1~mv2.jpg;a_2~mv2.jpg"}
        heron = read(export("wix-variant-stock", **cells)).offers[0]
        assert (heron.key, heron.category) == ("product_a1", "Gifts")
        assert heron.image_url == "https://static.wixstatic.com/media/a_1~mv2.jpg"
        assert heron.purchase_url == "https://shop.example/product-page/heron-s-nest-a5"

    @pytest.mark.parametrize(
        ("old", "new", "price"),
        [
            ("0,true,,,4", "0,true,,,OutOfStock", 18),
            ("0,true,,,4", "0,false,,,4", 18),
            (",6.0,", ",-2.5,", 9.5),
            ("PERCENT,0.0,0,", "PERCENT,25.0,0,", 9),
            ("PERCENT,0.0,0,", "AMOUNT,2.0,0,", 10),
        ],
    )
    def test_the_price_is_the_cheapest_variants_that_can_be_bought(self, old, new, price):
        text = exported("wix-variant-stock.csv").replace(old, new)
        assert prices(read(text))["Heron linocut"] == price

    def test_a_hidden_products_variants_stay_out(self):
        assert list(prices(read(export("wix-variant-stock", visible="false")))) == ["Moth sticker"]

    def test_rows_may_be_in_any_order(self):
        headings, *rows = grid(exported("wix-surcharge.csv"))
        assert prices(read(as_csv([headings, *rows[::-1]]))) == {
            "Gift tags": 7.5,
            "Letterpress notecards": 18,
        }

    def test_the_newer_export_has_prices_for_variants_and_rows_for_pictures(self):
        catalogue = read(
            "handle,fieldType,name,visible,plainDescription,media,price,strikethroughPrice,inventory\n"
            "p1,PRODUCT,Tumbler,TRUE,<p>Blown glass</p>,,14,,\n"
            "p1,VARIANT,,TRUE,,,14,20,OUT_OF_STOCK\n"
            "p1,VARIANT,,TRUE,,,17,,IN_STOCK\n"
            "p1,MEDIA,,,,b_1~mv2.png,,,\n"
        )
        [tumbler] = catalogue.offers
        assert (tumbler.price, tumbler.in_stock, tumbler.description) == (17, True, "Blown glass")
        assert (tumbler.image_url.rpartition("/")[2], catalogue.skipped) == ("b_1~mv2.png", [])


class TestSquarespace:
    def test_the_link_is_made_of_page_and_slug(self):
        cells = {"Categories": "/home/dried-flowers", "Stock": "Unlimited"}
        bunch = read(export("squarespace", **cells)).offers[0]
        assert bunch.purchase_url == "https://shop.example/shop/p/dried-lavender"
        assert (bunch.key, bunch.category, bunch.in_stock) == (
            "64aa1",
            "home > dried flowers",
            True,
        )

    def test_rows_without_a_title_are_variants_of_the_product_above(self):
        variants = [
            {"Price": "24", "Sale Price": "5", "On Sale": "No", "Stock": "2"},
            {"Price": "9", "Stock": "0"},
        ]
        catalogue = read(export("on-sale-flag", *variants).replace("20.00,Yes,5", "20.00,Yes,0"))
        assert (prices(catalogue)["Camera strap"], catalogue.skipped) == (24, [])

    def test_a_hidden_products_variants_stay_out(self):
        catalogue = read(export("squarespace", {"Price": "3", "Stock": "2"}))
        assert (len(catalogue.offers), list(reasons(catalogue))) == (2, [4, 5])


class TestEtsy:
    def test_a_listing_leads_to_a_search_of_the_shop(self):
        shop = "https://www.etsy.com/shop/Felt"
        brooch = read(exported("etsy.csv"), shop_url=shop).offers[0]
        assert brooch.purchase_url == f"{shop}?search_query=Felt+fox+brooch"
        assert brooch.key == read(exported("etsy.csv")).offers[0].key

    def test_with_its_id_it_leads_to_its_page(self):
        brooch = read(export("etsy", LISTING_ID="4530")).offers[0]
        assert (brooch.key, brooch.purchase_url) == ("4530", "https://www.etsy.com/listing/4530")

    def test_a_total_under_the_listings_is_no_product(self):
        catalogue = read(export("etsy", {"TITLE": "Total", "PRICE": "36.5", "QUANTITY": "11"}))
        assert (len(catalogue.offers), reasons(catalogue)) == (
            2,
            {4: "It is a total, not a product."},
        )

    def test_german_headings_read_like_english(self):
        english = exported("etsy.csv")
        german = "TITEL,BESCHREIBUNG,PREIS,WÄHRUNGSCODE,STÜCKZAHL,TAGS,MATERIALIEN,BILD1,BILD2,SKU"
        assert read(german + english[english.index("\n") :]).offers == read(english).offers


class TestPrestaShop:
    def test_the_unit_price_is_never_the_price(self):
        catalogue = read(export("prestashop", **{"Unit price": "1.50"}))
        assert (prices(catalogue)["Brass bookmark"], catalogue.notes) == (9, [])
        assert catalogue.offers[0].purchase_url.endswith("?controller=product&id_product=1")

    def test_it_warns_of_tax_that_the_prices_leave_out(self):
        assert "tax" in read(export("prestashop", **{"Tax rules ID": "1"})).notes[0]

    def test_the_catalogues_own_export_gives_prices_with_tax(self):
        catalogue = read(
            'Product ID;Image;Name;Reference;Category;"Price (tax excl.)";"Price (tax incl.)";'
            "Quantity;Status\n7;https://shop.example/7.jpg;Mug;m;Home;11.900000;14,28 €;30;1\n"
            "8;;Jug;j;Home;20.000000;24,00 €;30;0\n"
        )
        assert (prices(catalogue), catalogue.notes) == ({"Mug": 14.28}, [])

    def test_a_discount_holds_between_its_dates(self):
        cells = {
            "Discount percent": "20",
            "Discount from (yyyy-mm-dd)": "0000-00-00",
            "Discount to (yyyy-mm-dd)": "2097-01-31",
        }
        bookmark = read(export("prestashop", **cells)).offers[0]
        days = [datetime(2097, month, 15, tzinfo=UTC) for month in (1, 2)]
        assert [float(price_at(bookmark, day)) for day in days] == [7.2, 9]

    @pytest.mark.parametrize(
        ("cells", "state"),
        [
            ({"Out of stock": "1"}, (True, False)),
            ({"Out of stock": "1", "Quantity": "0"}, (None, True)),
            ({"Available for order (0 = No, 1 = Yes)": "1", "Quantity": "0"}, (False, False)),
            ({"Available for order (0 = No, 1 = Yes)": "0"}, (False, False)),
        ],
    )
    def test_stock_follows_its_settings_for_orders(self, cells, state):
        bookmark = read(export("prestashop", **cells)).offers[0]
        assert (bookmark.in_stock, bookmark.back_order) == state

    def test_a_product_that_is_shown_nowhere_stays_out(self):
        assert "Brass bookmark" not in prices(read(export("prestashop", Visibility="none")))


class TestAwin:
    def test_a_publishers_download_keeps_its_tracked_link(self):
        [cap] = read(
            "merchant_deep_link,aw_deep_link,product_name,aw_product_id,store_price,search_price,"
            "rrp_price,currency,delivery_cost,merchant_image_url,is_for_sale\n"
            "https://shop.example/c,https://awin.example/c,Cap,9,18,16,25,GBP,2.95,https://i.example/c,1\n"
            "https://shop.example/h,https://awin.example/h,Hat,8,18,16,25,GBP,2.95,https://i.example/h,0\n"
        ).offers
        assert (cap.key, cap.price, cap.purchase_url) == ("9", 16, "https://awin.example/c")
        assert (cap.shipping[0]["cost"], cap.image_url) == ("2.95", "https://i.example/c")

    def test_a_pre_order_is_not_offered(self):
        assert read(export("awin", pre_order="1")).offers[0].in_stock is False
