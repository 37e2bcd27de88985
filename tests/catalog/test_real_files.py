import pytest

from tests.catalog.files import read, refusal
from tests.support.needs import shared_file


def real(name):
    return shared_file(f"data/{name}").read_bytes()


@pytest.mark.parametrize(
    ("name", "kind", "products", "sold_out", "currency"),
    [
        ("shopify/partners_jewelery.csv", "Shopify", 20, 0, "EUR"),
        ("shopify/partners_home_and_garden.csv", "Shopify", 20, 0, "EUR"),
        ("shopify/partners_bicycles.csv", "Shopify", 226, 21, "EUR"),
        ("shopify/wellness_shop_products_export.csv", "Shopify", 32, 13, "EUR"),
        ("woocommerce/sample_products.csv", "WooCommerce", 16, 0, "EUR"),
        ("woocommerce/registrations_pt_br.txt", "WooCommerce", 4, 0, "EUR"),
        ("merchant/pet_shop_ars.tsv", "Google", 381, 0, "ARS"),
        ("merchant/google_example_rss.xml", "Google", 4, 0, "USD"),
        ("merchant/art_shop_php.xml", "Google", 5, 0, "PHP"),
    ],
)
def test_real_exports_give_their_known_counts(name, kind, products, sold_out, currency):
    catalogue = read(real(name))
    assert catalogue.format.startswith(kind)
    assert len(catalogue.offers) == len({offer.key for offer in catalogue.offers}) == products
    assert sum(offer.in_stock is False for offer in catalogue.offers) == sold_out
    assert {offer.currency for offer in catalogue.offers} == {currency}
    assert not [offer for offer in catalogue.offers if "</" in offer.description]


def test_a_real_feed_without_links_says_so():
    assert "Row 1: It has no link." in refusal(real("merchant/siroop_example_chf.xml"))


def test_the_large_catalogue_loses_nothing():
    catalogue = read(real("catalogue/products.csv.gz"))
    prices = sorted(float(offer.price) for offer in catalogue.offers)
    assert (len(prices), catalogue.skipped) == (10_491, [])
    assert (prices[0], prices[len(prices) // 2], prices[-1]) == (0.51, 17.67, 5999)
    assert sum(offer.rating is not None for offer in catalogue.offers) == 2_664
    assert {offer.in_stock for offer in catalogue.offers} == {None}
    assert all(offer.image_url for offer in catalogue.offers)
