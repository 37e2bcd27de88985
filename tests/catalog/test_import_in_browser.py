from playwright.sync_api import expect

from tests.catalog.files import SAMPLES

ADD_OWNER = """
from django.contrib.auth.models import User
User.objects.create_superuser("owner", password="a long password")
"""


def test_a_shop_owner_imports_a_file_and_hides_a_product(make_site, page):
    site = make_site()
    site.python(ADD_OWNER)
    site.start()
    refused = []
    page.on(
        "console", lambda message: "Content Security" in message.text and refused.append(message)
    )
    page.goto(f"{site.url}/admin/catalog/import/add/")
    page.get_by_label("Username").fill("owner")
    page.get_by_label("Password:").fill("a long password")
    page.get_by_role("button", name="Log in").click()

    page.get_by_label("Store:").fill("Loom")
    page.get_by_label("File:").set_input_files(SAMPLES / "shopify.csv")
    page.get_by_role("button", name="Upload and preview").click()
    page.get_by_label("Currency").fill("EUR")
    page.get_by_label("Shop's address").fill("loom.example")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import the products").click()
    page.get_by_role("link", name="Browse the products").click()
    page.get_by_role("button", name="Hide Wool scarf").click()

    expect(page.get_by_role("button", name="Show Wool scarf")).to_be_visible()
    assert site.query("SELECT key FROM catalog_hiddenproduct") == [("wool-scarf",)]
    assert refused == []
