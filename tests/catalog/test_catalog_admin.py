from django.contrib.auth.models import Permission

from giftgenius.catalog import uploads
from giftgenius.catalog.admin import stores
from giftgenius.catalog.formats import limits
from giftgenius.catalog.models import HiddenProduct, Import, Product, Store, UploadPart
from tests.catalog.files import sample, sheet
from tests.catalog.staff import ADMIN, press, upload

OWN_HEADINGS = "What,Damage,Where\nMug,9 EUR,https://shop.example/mug\n"


def test_nothing_changes_until_the_preview_is_confirmed(staff, live, monkeypatch):
    monkeypatch.setattr(uploads, "PART_BYTES", 50)
    page = upload(staff, sample("sheet.csv")).text
    assert "4 products ready to import" in page
    assert "€1,200.50" in page
    assert live() == []
    assert "4 products imported" in press(staff, "confirm")
    assert len(live()) == 4
    assert not UploadPart.objects.exists()


def test_the_preview_counts_what_would_change(staff, run_import):
    run_import(sheet({"id": "a"}, {"id": "b"}, {"id": "c"}), "--currency", "EUR")
    page = upload(staff, sheet({"id": "a", "price": "11"}, {"id": "d"}, {"title": ""}))
    summary = Import.objects.last().summary
    assert [summary[name] for name in ("added", "repriced", "removed")] == [1, 1, 2]
    assert "<td>It has no title.</td><td>4</td>" in page.text


def test_skipped_rows_are_gathered_by_reason_with_the_rare_first(staff):
    draft = {"status": "draft"}
    page = upload(staff, sheet(draft, draft, {"price": "9 EUR"}, draft, {"price": ""})).text
    assert page.index("no price.</td><td>6<") < page.index("(draft).</td><td>2–3, 5<")


def test_a_stores_page_says_why_its_last_import_failed(staff):
    upload(staff, "%PDF")
    page = staff.get(f"{ADMIN}/store/{Store.objects.get().pk}/change/").text
    assert "Failed</a>, just now. The file is a PDF." in page


def test_a_second_click_imports_nothing_again(staff):
    upload(staff, sample("sheet.csv"))
    for action in ("confirm", "confirm", "discard"):
        press(staff, action)
    assert (Store.objects.get().generation, Import.objects.get().status) == (1, "done")


def test_a_discarded_upload_is_deleted_and_cannot_be_confirmed(staff, live):
    upload(staff, sample("sheet.csv"))
    press(staff, "discard")
    assert "was discarded" in press(staff, "confirm")
    assert (live(), UploadPart.objects.count()) == ([], 0)


def test_it_asks_for_what_the_file_leaves_out(staff):
    assert "About the store" in upload(staff, sample("shopify.csv")).text
    assert "a code such as USD" in press(staff, "settings", currency="money", shop_url="a.example")
    assert "3 products ready" in press(staff, "settings", currency="eur", shop_url="a.example")
    press(staff, "confirm")
    assert Store.objects.values_list("currency", "shop_url").get() == ("EUR", "https://a.example")


def test_columns_are_matched_once_for_the_admin_and_the_command(staff, run_import, live):
    assert "Match the columns" in upload(staff, OWN_HEADINGS).text
    assert "one column only" in press(staff, "columns", column_0="title", column_1="title")
    press(staff, "columns", column_0="title", column_1="price", column_2="link")
    press(staff, "confirm")
    run_import(OWN_HEADINGS.replace("Mug", "Jug"))
    assert live() == ["Jug"]


def test_a_file_that_cannot_be_read_is_explained_and_not_kept(staff):
    assert "well-formed XML" in upload(staff, "<rss><channel>").text
    assert not UploadPart.objects.exists()


def test_a_file_past_the_limit_is_refused_at_the_form(staff, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 10)
    assert "too large" in upload(staff, sample("sheet.csv")).text
    assert not Store.objects.exists()


def test_a_files_text_stays_text(staff):
    markup = '"><marquee>'
    pages = [upload(staff, f"a{markup},b\nc{markup},d\n").text]
    pages.append(upload(staff, sheet({"title": markup, "price": "1 EUR"}, {"price": markup})).text)
    press(staff, "confirm")
    pages.append(staff.get(f"{ADMIN}/product/").text)
    assert all("&lt;marquee" in page and "<marquee" not in page for page in pages)


def test_a_hidden_product_stays_hidden_after_the_next_import(staff, run_import):
    def listed(state):
        page = staff.get(f"{ADMIN}/product/", {"state": state})
        return [tile["title"] for tile in page.context["tiles"]]

    run_import(sample("sheet.csv"))
    mug = {"store": Store.objects.get().pk, "key": "101"}
    staff.post(f"{ADMIN}/product/hide/", mug | {"hide": "true"})
    run_import(sample("sheet.csv").replace("Enamel camping mug", "Tin mug"))
    assert listed("hidden") == ["Tin mug"]
    assert listed("offered") == ["Oak reading chair", "Brass telescope"]
    staff.post(f"{ADMIN}/product/hide/", mug | {"hide": "false"})
    assert listed("hidden") == []


def test_staff_who_may_only_look_change_nothing(staff, django_user_model, live):
    upload(staff, sample("sheet.csv"))
    viewer = django_user_model.objects.create(username="viewer", is_staff=True)
    viewer.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    staff.force_login(viewer)
    Store.objects.update(feed_url="https://feeds.example/opensesame")
    store = Store.objects.get().pk
    for page in ("store", f"store/{store}/change", "import", "product"):
        response = staff.get(f"{ADMIN}/{page}/")
        assert (response.status_code, "opensesame" in response.text) == (200, False)
    assert upload(staff, sample("sheet.csv")).status_code == 403
    press(staff, "confirm")
    staff.post(f"{ADMIN}/product/hide/", {"store": store, "key": "101", "hide": "true"})
    assert (live(), HiddenProduct.objects.count()) == ([], 0)


def test_a_stores_terms_are_checked_and_its_feed_address_is_never_shown(staff, monkeypatch):
    monkeypatch.setattr(stores, "refresh_due_feeds", lambda: None)
    terms = {"name": "Shop", "countries": "de; uk", "shipping_cost": "4.90", "feed_hours": 6}
    page = staff.post(f"{ADMIN}/store/add/", terms | {"countries": "Narnia"}).text
    assert "two-letter country code" in page
    assert "currency of the shipping cost" in page
    terms["currency"] = "eur"
    staff.post(f"{ADMIN}/store/add/", terms | {"new_feed_url": "https://feeds.example/opensesame"})
    address = f"{ADMIN}/store/{Store.objects.get().pk}/change/"
    page = staff.get(address).text
    assert "feeds.example, every 6 h" in page
    assert "opensesame" not in page
    staff.post(address, terms | {"feed_hours": 12})
    store = Store.objects.get()
    assert (store.countries, store.currency, store.feed_hours) == (["DE", "GB"], "EUR", 12)
    assert store.feed_url.endswith("opensesame")
    staff.post(address, terms | {"stop_feed": "on"})
    assert Store.objects.get().feed_url == ""


def test_saving_a_store_cannot_undo_an_import_that_has_just_finished(staff, monkeypatch):
    store = Store.objects.create(name="Shop")
    clean = stores.StoreForm.clean
    monkeypatch.setattr(
        stores.StoreForm, "clean", lambda form: Store.objects.update(generation=7) and clean(form)
    )
    staff.post(f"{ADMIN}/store/{store.pk}/change/", {"name": "Renamed", "feed_hours": 6})
    assert Store.objects.values_list("name", "generation").get() == ("Renamed", 7)


def test_deleting_a_store_deletes_its_products(staff, run_import):
    run_import(sample("sheet.csv"))
    address = f"{ADMIN}/store/{Store.objects.get().pk}/delete/"
    assert "Products: 4" in staff.get(address).text
    staff.post(address, {"post": "yes"})
    assert not Product.objects.exists()


def test_the_preview_shows_delivery_and_the_cells_that_were_not_understood(staff):
    Store.objects.create(name="Corner shop", currency="EUR", shipping_cost=5, delivery_days=3)
    clear = {"shipping": "Free shipping", "delivery days": "10-15 business days"}
    page = upload(staff, sheet(clear, {"shipping": "ask"}, {"stock": "backorder"})).text
    assert "Free shipping · 10–15 business days" in page
    assert "Shipping unknown · 3 business days" in page
    assert "“ask” wasn&#x27;t understood, so none is given.</td><td>3</td>" in page
    assert "Back order, no date" in page
