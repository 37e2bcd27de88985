"""An import removes, unhides or duplicates nothing that staff didn't mean it to."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from agents.domain.ports import ProductQuery
from giftgenius.catalog import imports
from giftgenius.catalog.formats.variants import digest
from giftgenius.catalog.models import HiddenProduct, Import, Product, Store, UploadPart
from giftgenius.catalog.search import catalogue, product_search
from giftgenius.catalog.tidy import tidy_imports
from giftgenius.health.models import Occurrence
from giftgenius.widget.models import Embed
from tests.catalog.files import sample, sheet
from tests.catalog.staff import ADMIN, edit_store, press, refresh_again, upload
from tests.support.loopback import Loopback, Reply

EUR = ("--currency", "EUR")


def gifts(count, ids="a", priced=99):
    return sheet(*({"id": f"{ids}{n}", "price": "9 EUR" * (n < priced)} for n in range(count)))


def found(text):
    return product_search.search([ProductQuery(text, "DE")])[0]


@pytest.fixture(autouse=True)
def fresh_index():
    catalogue.catalogue.__init__()
    yield
    if catalogue.catalogue._loader:
        catalogue.catalogue._loader.join()
    catalogue.catalogue.__init__()


class TestAnUnattendedRefresh:
    @pytest.fixture
    def refresh(self, db):
        with Loopback() as feed:
            Store.objects.create(name="Shop", feed_url=f"{feed.url}/feed.csv")

            def refresh(content):
                feed.handle = lambda request: Reply(content)
                refresh_again()
                return Import.objects.last()

            refresh(gifts(18))
            yield refresh

    @pytest.mark.parametrize("broken", [gifts(3), gifts(18, priced=3), gifts(3, ids="b")])
    def test_is_held_if_it_would_remove_a_large_share(self, refresh, live, broken):
        assert (refresh(broken).status, len(live())) == ("held", 18)
        assert "leaves out 15 of the store's 18" in Occurrence.objects.get().detail

    @pytest.mark.parametrize(("content", "count"), [(gifts(14), 14), (gifts(18, ids="b"), 18)])
    def test_goes_through_with_a_few_gone_or_with_new_ids(self, refresh, live, content, count):
        assert (refresh(content).status, len(live())) == ("done", count)

    def test_can_be_confirmed_by_staff(self, refresh, live, staff):
        held = refresh(gifts(3))
        assert "was held" in staff.get(f"{ADMIN}/import/{held.pk}/change/").text
        press(staff, "confirm")
        assert (len(live()), UploadPart.objects.count()) == (3, 0)

    def test_gives_way_to_the_next(self, refresh, live, staff):
        first, second = refresh(gifts(3)), refresh(gifts(4))
        assert [part.upload for part in UploadPart.objects.all()] == [second]
        refresh(gifts(19))
        for held in (first, second):
            assert "later import" in press(staff, "confirm", held)
        assert (len(live()), UploadPart.objects.count()) == (19, 0)


def test_a_preview_that_has_waited_is_counted_again(staff, run_import, live):
    run_import(gifts(3))
    upload(staff, gifts(3))
    waiting = Import.objects.last()
    run_import(gifts(8))
    page = press(staff, "confirm", waiting, removed=0)
    assert "changed since that preview" in page
    assert "<dt>Removed</dt><dd>5<" in page
    press(staff, "confirm", waiting, removed=0)  # from a second tab, with the old figures
    assert len(live()) == 8
    press(staff, "confirm", waiting, removed=5)
    assert len(live()) == 3


class TestAHiddenProduct:
    def hide_first(self):
        first = Product.objects.order_by("pk")[0]
        HiddenProduct.objects.create(store=first.store, key=first.key)

    def shown(self):
        return sorted(gift.title for gift in found("gift"))

    @pytest.mark.parametrize(
        "link", ["https://shop.example/{}?utm_source=a", "https://www.shop.example/p/{}?ref=a"]
    )
    def test_stays_hidden_when_a_sheet_without_ids_changes_its_links(self, run_import, link):
        run_import(sheet({}, {}), *EUR)
        self.hide_first()
        run_import(sheet({"link": link.format(1)}, {"link": link.format(2)}))
        summary = Import.objects.last().summary
        assert (self.shown(), summary["added"], summary["removed"]) == (["Gift 2"], 0, 0)

    def test_keeps_the_key_that_the_first_release_made_of_its_tracked_link(self, run_import):
        tracked = {"link": "https://shop.example/1?utm_source=a"}
        run_import(sheet(tracked, {}), *EUR)
        Product.objects.filter(title="Gift 1").update(key=digest(tracked["link"]))
        self.hide_first()
        run_import(sheet(tracked | {"title": "Gift, renamed"}, {}))
        assert self.shown() == ["Gift 2"]

    def test_stays_hidden_under_a_new_id(self, run_import):
        run_import(gifts(2))
        self.hide_first()
        run_import(gifts(2, ids="b"))
        assert self.shown() == ["Gift 2"]


class TestAStoresName:
    @pytest.mark.parametrize("typed", ["luna jewels", " LUNA  Jewels", "Lúna Jewels"])
    def test_is_found_however_it_is_typed(self, staff, run_import, typed):
        run_import(gifts(1), store="Luna Jewels")
        run_import(gifts(2), store=typed)
        upload(staff, gifts(3), store=typed)
        page = staff.post(f"{ADMIN}/store/add/", {"name": typed, "feed_hours": 6}).text
        assert "already a store called “Luna Jewels”" in page
        press(staff, "discard")
        assert (Store.objects.get().name, Product.objects.count()) == ("Luna Jewels", 2)

    def test_a_new_one_goes_with_its_discarded_upload(self, staff):
        upload(staff, gifts(1))
        assert "was discarded" in press(staff, "discard")
        assert not Store.objects.exists()
        assert "products.csv" in staff.get(f"{ADMIN}/import/").text

    @pytest.mark.parametrize("use", ["upload", "edit", "embed"])
    def test_but_not_once_it_has_another_use(self, staff, use):
        upload(staff, gifts(1))
        first = Import.objects.get()
        if use == "upload":
            upload(staff, gifts(2))
        elif use == "edit":
            edit_store(staff, currency="EUR")
        else:
            Embed.objects.create(name="Window").stores.set(Store.objects.all())
        press(staff, "discard", first)
        assert Store.objects.exists()

    @pytest.mark.parametrize(("hours", "stores"), [(1, 1), (25, 0)])
    def test_a_new_one_whose_upload_failed_goes_after_a_day(self, staff, hours, stores):
        upload(staff, "%PDF")
        Import.objects.update(updated_at=timezone.now() - timedelta(hours=hours))
        tidy_imports()
        assert Store.objects.count() == stores


class TestCorrectingAStore:
    def test_reaches_the_products_and_the_next_search(self, staff, run_import):
        run_import(sample("woocommerce.csv"), *EUR, "--shop-url", "shop.exmaple")
        assert found("whisk")[0].currency == "EUR"
        assert "4 products now follow" in edit_store(staff, currency="GBP", shop_url="a.example/uk")
        whisk = found("whisk")[0]
        assert (whisk.price, whisk.currency) == (8.25, "GBP")
        assert whisk.purchase_url == "https://a.example/uk/?p=15"
        assert whisk.cart_url == "https://a.example/uk/?add-to-cart=15"
        assert found("book")[0].purchase_url == "https://books.example/bread"

    def test_leaves_what_the_file_itself_gave(self, staff, run_import):
        paths = {"link": "/mug", "image": "/mug.jpg"}
        run_import(sheet({"price": "9 EUR"}, paths), *EUR, "--shop-url", "shop.example/en")
        edit_store(staff, currency="USD", shop_url="b.example/es")
        rows = Product.objects.order_by("pk").values_list("currency", "purchase_url", "image_url")
        assert list(rows) == [
            ("EUR", "https://shop.example/1", ""),
            ("USD", "https://b.example/mug", "https://b.example/mug.jpg"),
        ]

    @pytest.mark.parametrize(
        ("name", "currency"), [("shopify.csv", "GBP"), ("merchant.tsv", "EUR")]
    )
    def test_reaches_what_the_first_release_imported(self, staff, run_import, name, currency):
        run_import(sample(name), *EUR, "--shop-url", "shop.example")
        Product.objects.update(borrowed="")
        migration = import_module("giftgenius.catalog.migrations.0005_describe_stored_products")
        migration.describe_what_is_stored(apps, None)
        edit_store(staff, currency="GBP", shop_url="b.example")
        product = Product.objects.order_by("pk")[0]
        assert product.currency == currency
        assert product.purchase_url.startswith("https://b.example/") == (name == "shopify.csv")

    def test_says_so_when_no_product_can_follow(self, staff, run_import):
        run_import(gifts(2))
        assert "No product changed" in edit_store(staff, currency="USD")


@pytest.mark.django_db(transaction=True)
def test_a_large_store_is_found_throughout_an_import_with_new_ids(run_import, monkeypatch):
    monkeypatch.setattr(catalogue, "SMALL_STORE", 0)
    monkeypatch.setattr(catalogue, "HEAD_START", 0)
    run_import(gifts(3))
    seen, note = [len(found("gift"))], imports.note

    def search_at_every_step(record, **changes):
        seen.append(len(found("gift")))
        note(record, **changes)

    monkeypatch.setattr(imports, "note", search_at_every_step)
    run_import(gifts(3, ids="b"))
    assert set(seen) == {3}
    assert all(":b" in gift.id for gift in found("gift"))
