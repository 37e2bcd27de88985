import pytest
from django.core.management import CommandError, call_command

from agents.domain.ports import ProductQuery
from giftgenius.catalog import search
from giftgenius.catalog.models import Import, Product, Store
from giftgenius.catalog.search.catalogue import catalogue
from tests.catalog.files import sample, sheet

SHOP = ("--currency", "eur", "--shop-url", "shop.example/")


def test_json_lists_products_at_todays_price_and_skipped_rows(run_import):
    result = run_import(sample("woocommerce.csv"), *SHOP, "--json")
    assert result["skipped"] == [{"row": 7, "reason": "It isn't published."}]
    assert result["products"][1] == {
        "id": "14",
        "title": "Cast iron range",
        "price": 1200.5,
        "currency": "EUR",
        "imageUrl": None,
        "purchaseUrl": "https://shop.example/?p=14",
        "inStock": True,
    }


def test_plain_output_gives_each_skipped_row_and_the_totals(run_import):
    assert run_import(sample("shopify.csv"), *SHOP).splitlines() == [
        "Row 6 skipped: It isn't on show in the shop (draft).",
        "Imported 3 products into Corner shop (Shopify export): 1 sold out, 1 row skipped.",
    ]


def test_imported_products_can_be_searched_at_once(run_import):
    catalogue.__init__()
    run_import(sample("merchant.tsv"))
    found = search.product_search.search([ProductQuery("stunt kite", "DE")])[0][0]
    assert (found.title, float(found.price)) == ("Stunt kite, blue", 34.5)
    assert (float(found.shipping.cost), found.shipping.max_days) == (4.9, 3)


def test_the_store_remembers_its_currency_and_address(run_import):
    first = run_import(sample("shopify.csv"), *SHOP, "--json")
    assert run_import(sample("shopify.csv"), "--json") == first


def test_an_import_replaces_that_stores_products_alone(run_import, live):
    run_import(sheet({"title": "Kite"}), *SHOP, store="Other shop")
    run_import(sheet({"title": "Mug"}, {"title": "Jug"}), *SHOP)
    run_import(sheet({"title": "Bowl"}))
    assert live() == ["Bowl", "Kite"]
    assert Product.objects.count() == 2


def test_a_dry_run_writes_nothing(run_import):
    assert len(run_import(sample("sheet.csv"), "--dry-run", "--json")["products"]) == 4
    assert not Store.objects.exists()
    assert not Import.objects.exists()


@pytest.mark.parametrize("content", ["", "title,price,link\n", sheet({"price": "0"}), "<rss>"])
def test_a_failed_or_empty_file_changes_nothing(run_import, live, content):
    run_import(sheet({"title": "Mug"}), *SHOP)
    for store in ("Corner shop", "New shop"):
        with pytest.raises(CommandError, match="Nothing was imported"):
            run_import(content, "--currency", "USD", store=store)
    assert live() == ["Mug"]
    assert Store.objects.get().currency == "EUR"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--currency", "$"], "isn't a code"),
        (["--shop-url", "javascript://100%"], "isn't like https://"),
        (["--store", " "], "1 to 100 characters"),
    ],
)
def test_bad_options_are_named(run_import, flags, message):
    with pytest.raises(CommandError, match=message):
        run_import(sample("sheet.csv"), *flags)


def test_a_missing_file_is_named(db, tmp_path):
    with pytest.raises(CommandError, match=r"gone\.csv can't be read"):
        call_command("import", tmp_path / "gone.csv", "--store", "Shop")
