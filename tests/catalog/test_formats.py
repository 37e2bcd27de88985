from datetime import UTC, datetime

import pytest

from giftgenius.catalog.formats.headers import heading
from giftgenius.catalog.formats.woocommerce_order import ORDER, WITH_UNITS
from giftgenius.catalog.sales import price_at
from tests.catalog.files import as_csv, grid, only, prices, read, reasons, refusal, sample, sheet

NEW_SHOPIFY_HEADINGS = (
    "URL handle,Title,Description,Vendor,Type,Published on online store,Option1 name,"
    "Option1 value,SKU,Inventory tracker,Inventory quantity,Continue selling when out of stock,"
    "Price,Compare-at price,Requires shipping,Product image URL,Image position,Gift card,"
    "Cost per item,Status"
)
KITE = "https://shop.example/kite?c=blue"
BLUE = "https://shop.example/blue.jpg"
PICTURE = f"<g:image_link>{BLUE}</g:image_link>"
WOO_HEADINGS = {
    "es": "ID,Tipo,SKU,Nombre,Publicado,Visibilidad en el catálogo,Descripción corta,Descripción,"
    "Día en que empieza el precio rebajado,Día en que termina el precio rebajado,¿Existencias?,"
    "Inventario,Precio rebajado,Precio normal,Categorías,Imágenes,Superior,URL externa",
    "fr": "ID,Type,UGS,Nom,Publié,Visibilité dans le catalogue,Description courte,Description,"
    "Date de début de promo,Date de fin de promo,En stock ?,Stock,Tarif promo,Tarif régulier,"
    "Catégories,Images,Parent,URL externe",
    "de": "ID,Typ,Artikelnummer,Name,Veröffentlicht,Sichtbarkeit im Katalog,Kurzbeschreibung,"
    'Beschreibung,"Datum, an dem Angebotspreis beginnt","Datum, an dem Angebotspreis endet",'
    "Vorrätig?,Bestand,Angebotspreis,Regulärer Preis,Kategorien,Bilder,Übergeordnetes Produkt,"
    "Externe URL",
}


def with_headings(name, headings):
    return headings + "\n" + sample(name).split("\n", 1)[1]


def without(name, *headings):
    rows = grid(sample(name))
    kept = [place for place, heading in enumerate(rows[0]) if heading not in headings]
    return as_csv([row[place] for place in kept] for row in rows)


class TestShopify:
    def test_variants_become_one_product_at_the_lowest_price_in_stock(self):
        scarf = read(sample("shopify.csv")).offers[0]
        assert (scarf.key, float(scarf.price), scarf.in_stock) == ("wool-scarf", 29.9, True)
        assert scarf.purchase_url == "https://shop.example/products/wool-scarf"
        assert scarf.image_url == "https://cdn.example/scarf.jpg"
        assert scarf.description == "Soft & warm. Merino 180 cm"
        assert (scarf.brand, scarf.category) == ("Loom", "Scarves")

    def test_drafts_are_reported_and_picture_rows_are_not(self):
        assert reasons(read(sample("shopify.csv"))) == {6: "It isn't on show in the shop (draft)."}

    def test_stock_that_the_shop_does_not_count_is_unknown(self):
        _, loom, card = read(sample("shopify.csv")).offers
        assert (loom.in_stock, card.in_stock, card.digital) == (False, None, True)
        uncounted = read(without("shopify.csv", "Variant Inventory Qty"))
        assert {offer.in_stock for offer in uncounted.offers} == {None}

    def test_a_shop_may_go_on_selling_what_has_run_out(self):
        catalogue = read(sample("shopify.csv").replace("deny", "continue"))
        assert prices(catalogue)["Wool scarf"] == 24.5

    def test_new_headings_read_like_old_ones(self):
        new = read(with_headings("shopify.csv", NEW_SHOPIFY_HEADINGS))
        assert new.offers == read(sample("shopify.csv")).offers

    def test_a_second_product_under_one_handle_lends_no_price_to_the_first(self):
        catalogue = read("Handle,Title,Variant Price\nmug,Mug,20\nmug,Spoon,2\n")
        assert prices(catalogue) == {"Mug": 20}
        assert "another product, in row 2" in reasons(catalogue)[3]

    def test_it_asks_for_currency_and_address_at_once(self):
        message = refusal(sample("shopify.csv"), currency="", shop_url="")
        assert "--currency" in message
        assert "--shop-url" in message


class TestWooCommerce:
    def test_variations_find_their_parent_by_sku_or_id_in_any_order(self):
        apron = read(sample("woocommerce.csv")).offers[0]
        assert (apron.key, apron.title, float(apron.price)) == ("11", "Linen apron", 24.9)
        assert apron.purchase_url == "https://shop.example/?p=11"
        assert apron.image_url == "https://shop.example/apron.jpg"
        assert apron.description == "Washed linen. Two pockets."
        assert apron.category == "Kitchen > Pots, pans"

    def test_sales_follow_their_dates_without_a_new_import(self):
        catalogue = read(sample("woocommerce.csv"))
        assert prices(catalogue)["Cast iron range"] == 1200.5
        whisk = catalogue.offers[2]
        days = [datetime(2097, 1, day, 12, tzinfo=UTC) for day in (19, 20, 27, 28)]
        assert [float(price_at(whisk, day)) for day in days] == [8.25, 5.5, 5.5, 8.25]

    def test_an_external_product_keeps_its_own_link(self):
        book = read(sample("woocommerce.csv")).offers[3]
        assert book.purchase_url == "https://books.example/bread"

    @pytest.mark.parametrize("language", WOO_HEADINGS)
    def test_translated_headings_read_like_english(self, language):
        translated = read(with_headings("woocommerce.csv", WOO_HEADINGS[language]))
        assert translated.offers == read(sample("woocommerce.csv")).offers

    @pytest.mark.parametrize("state", ["-1", "'-1", "(1)", "1-", "0", "2", "FALSE", "later"])
    def test_only_what_is_clearly_published_comes_in(self, state):
        catalogue = read(sample("woocommerce.csv").replace("Ladle,-1", f"Ladle,{state}"))
        assert "Ladle" not in prices(catalogue)
        assert "published" in reasons(catalogue)[7]

    def test_variations_of_a_hidden_or_missing_parent_are_reported(self):
        text = sample("woocommerce.csv").replace("apron,1,visible", "apron,1,hidden")
        skipped = reasons(read(text.replace("id:11", "id:99")))
        assert "hidden" in skipped[2]
        assert "hidden" in skipped[3]
        assert "“id:99” isn't in the file" in skipped[4]

    @pytest.mark.parametrize("lacking", [(), ("gtin?",), ("gtin?", "low_stock?")])
    def test_a_full_export_is_read_in_any_language(self, lacking):
        headings, *rows = grid(sample("woocommerce.csv"))
        order = [name for name in ORDER.split() if name not in lacking]
        fields = [heading(label)[0] for label in headings]
        usual = {"tax_status": "taxable", "tax_class": "parent", "position": "0"}
        products = [usual | dict(zip(fields, row, strict=True)) for row in rows]
        foreign = [
            f"列{n} (cm)" if name in WITH_UNITS else f"列{n}" for n, name in enumerate(order)
        ]
        full = [foreign, *([product.get(name, "") for name in order] for product in products)]
        assert read(as_csv(full)).offers == read(sample("woocommerce.csv")).offers
        assert "No title or price column" in refusal(as_csv(row[:8] + row[9:] for row in full))

    def test_a_variation_is_not_given_to_one_of_several_parents(self):
        catalogue = read(sample("woocommerce.csv").replace("simple,range", "simple,apron"))
        assert prices(catalogue)["Cast iron range"] == 1200.5
        assert "Several products" in reasons(catalogue)[2]

    def test_a_page_builders_codes_are_not_part_of_the_text(self):
        text = sample("woocommerce.csv").replace("Washed", "[vc_row width=1][new] Washed[/vc_row]")
        assert read(text).offers[0].description == "[new] Washed linen. Two pockets."

    def test_it_warns_when_drafts_cannot_be_told_apart(self):
        assert "drafts" in read(without("woocommerce.csv", "Published")).notes[0]


class TestMerchant:
    def test_a_group_takes_the_price_and_link_of_its_cheapest_buyable_variant(self):
        catalogue = read(sample("merchant.tsv"))
        assert prices(catalogue) == {"Stunt kite, blue": 34.5, "Kite buggy": 1200.5}
        kite, buggy = catalogue.offers
        assert (kite.key, kite.purchase_url) == ("kite", "https://shop.example/kite?c=blue")
        assert buggy.in_stock is None

    def test_one_variants_sale_ends_at_the_next_cheapest_price(self):
        on_sale = {"price": "50", "sale_price": "30", "sale_ends": "2097-01-31"}
        variants = [variant | {"item_group_id": "g"} for variant in (on_sale, {"price": "40"})]
        [offer] = read(sheet(*variants)).offers
        assert price_at(offer, datetime(2097, 1, 31, 20, tzinfo=UTC)) == 30
        assert price_at(offer, datetime(2097, 2, 1, tzinfo=UTC)) == 40

    def test_shipping_is_read_in_the_order_that_its_heading_gives(self):
        assert read(sample("merchant.tsv")).offers[0].shipping == [
            {"country": "DE", "cost": "4.90", "min_days": 1, "max_days": 3},
            {"country": "AT", "cost": "9.90", "min_days": 2, "max_days": 5},
        ]

    @pytest.mark.parametrize(
        ("cells", "rule"),
        [
            ({"shipping": "DE::Standard:4,90 EUR:1:2:3:4"}, ("DE", "4.90", 4, 6)),
            ({"shipping": "DE:::5 USD", "max_handling_time": "2"}, ("DE", None, None, None)),
            ({"shipping": "free", "delivery days": "3-5"}, ("", "0", 3, 5)),
        ],
    )
    def test_shipping_says_only_what_the_file_does(self, cells, rule):
        assert [tuple(found.values()) for found in only(cells).shipping] == [rule]

    def test_rss_keeps_the_shipping_price_apart_from_the_items(self):
        kite = read(sample("merchant.rss")).offers[0]
        assert (float(kite.price), kite.description) == (34.5, "Two lines")
        assert kite.shipping == [{"country": "DE", "cost": "4.90", "min_days": 1, "max_days": 5}]
        assert (kite.gender, kite.age_group, kite.in_stock) == ("female", "kids", True)

    @pytest.mark.parametrize(
        ("usual", "unusual"),
        [
            ("<g:price>34", "<g:unit_price>1 EUR</g:unit_price><g:price>34"),
            ("<title>Stunt", '<m:title xmlns:m="urn:media">Photo</m:title><title>Stunt'),
            ("<g:price>34.50 EUR", '<g:price currency="EUR">34.50'),
            ("<link>https://shop.example/kite?c=blue</link>", f"<guid>{KITE}</guid>"),
            (PICTURE, f'<enclosure type="image/jpeg" url="{BLUE}"/>'),
            (PICTURE, f"<image><url>{BLUE}</url><title>Kite</title></image>"),
            (PICTURE, f"<g:additional_image_link>{BLUE}</g:additional_image_link>"),
            (PICTURE, f"<g:additional_image_link>{KITE}</g:additional_image_link>{PICTURE}"),
        ],
        ids=range(8),
    )
    def test_rss_may_say_the_same_in_other_ways(self, usual, unusual):
        feed = sample("merchant.rss")
        assert usual in feed
        assert read(feed.replace(usual, unusual), currency="USD").offers == read(feed).offers

    @pytest.mark.parametrize("encoding", ["UTF-16", "ISO-8859-1"])
    def test_a_feed_is_read_in_the_encoding_that_it_states(self, encoding):
        feed = sample("merchant.rss").replace("UTF-8", encoding).replace("buggy<", "café<")
        assert "Kite café" in prices(read(feed.encode(encoding)))

    def test_atom_falls_back_on_its_own_elements(self):
        [offer] = read(
            """
            <?xml version="1.0"?>
            <feed xmlns="http://www.w3.org/2005/Atom" xmlns:g="http://base.google.com/ns/1.0">
            <title>Shop</title><entry><id>tag:1</id><g:id>K1</g:id><title>Kite</title>
            <published>2020-01-01T00:00:00Z</published><summary>Red</summary>
            <link rel="edit" href="https://shop.example/edit"/><link href="https://shop.example/k"/>
            <g:price>9 GBP</g:price></entry></feed>"""
        ).offers
        assert (offer.key, offer.title, offer.description) == ("K1", "Kite", "Red")
        assert (offer.purchase_url, offer.currency) == ("https://shop.example/k", "GBP")


class TestPlainSheet:
    @pytest.mark.parametrize(
        "shared",
        [{"id": "1.2E+12"}, {"link": "https://shop.example"}, {"title": "Mug"}]
        + [{"item_group_id": blank} for blank in ("0", "N/A", "-", "1.23E+12")],
    )
    def test_distinct_products_never_merge_and_keep_their_ids_in_any_order(self, shared):
        rows = grid(sheet(shared, shared))
        offers = read(as_csv(rows)).offers
        assert len({offer.key for offer in offers}) == 2
        assert read(as_csv([rows[0], rows[2], rows[1]])).offers == offers[::-1]

    def test_without_ids_a_product_keeps_its_key_when_its_title_or_price_changes(self):
        assert only({"title": "Mug"}).key == only({"title": "Big mug", "price": "12"}).key

    def test_a_repeated_row_is_reported(self):
        mug = {"title": "Mug", "link": "https://shop.example/mug"}
        assert reasons(read(sheet(mug, mug))) == {3: "It repeats row 2."}

    def test_links_come_from_the_store_when_the_file_has_none(self):
        assert only({"link": "/p/mug"}).purchase_url == "https://shop.example/p/mug"
        assert "--shop-url" in refusal(sheet({"link": "/p/mug"}), shop_url="")
        catalogue = read("title,price\nMug,9\n")
        assert catalogue.offers[0].purchase_url == "https://shop.example"
        assert "no links" in catalogue.notes[0]

    def test_links_under_an_unknown_heading_are_not_passed_over(self):
        assert "No link column" in refusal("title,price,where\nMug,9,https://shop.example/mug\n")

    def test_columns_that_were_not_read_are_named(self):
        assert "“shelf”" in read(sheet({"shelf": "B"})).notes[0]
        assert read(sheet({"shelf": "B"}), mapping={"shelf": ""}).notes == []

    def test_a_tick_may_mark_what_is_hidden_or_sold_out(self):
        offers = read(sheet({"Draft": "yes"}, {"Draft": "no", "Sold out": "x"})).offers
        assert [(offer.title, offer.in_stock) for offer in offers] == [("Gift 2", False)]

    def test_unknown_headings_can_be_mapped(self):
        text = "Our range\nWhat,Damage,Where\nMug,9,https://shop.example/mug\n"
        assert "“Damage”" in refusal(text)
        mapping = {"What": "title", "Damage": "price", "Where": "link"}
        assert prices(read(text, mapping=mapping)) == {"Mug": 9}
        assert len(read(sample("sheet.csv"), mapping=mapping).offers) == 4

    def test_a_file_without_headings_keeps_its_first_row(self):
        text = "Mug,9,https://shop.example/mug\nJug,12,https://shop.example/jug\n"
        mapping = {"Column 1": "title", "Column 2": "price", "Column 3": "link"}
        assert prices(read(text, mapping=mapping)) == {"Mug": 9, "Jug": 12}

    def test_two_price_columns_are_a_question(self):
        text = "title,Price (USD),Price (EUR),link\nMug,9,8,https://shop.example/mug\n"
        assert "could each be the price" in refusal(text)
