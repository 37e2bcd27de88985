import csv
import shutil

import pytest

from tests.mcp.support import HOST, MARKUP_TITLE, PICTURES
from tests.support.needs import missing
from tests.support.site import Site

PRODUCTS = [
    ["title", "description", "price", "image_link", "link"],
    ["Wooden chess set", "A chess set.", "30 USD", f"{PICTURES}/1.jpg", "https://shop.example/1"],
]


@pytest.fixture(scope="session")
def site(tmp_path_factory, prepared_folder):
    """The built-in planner, the ideas, and a store whose one product has markup in its title."""
    folder = tmp_path_factory.mktemp("mcp")
    shutil.copytree(prepared_folder, folder, dirs_exist_ok=True)
    with (folder / "products.csv").open("w", newline="") as file:
        csv.writer(file).writerows(PRODUCTS)
    site = Site(folder)
    site.command("import", folder / "products.csv", "--store", "Rook & <i>Pawn</i>")
    site.query("UPDATE catalog_product SET title = ?", MARKUP_TITLE)  # an import would clean it
    try:
        yield site.start()
    finally:
        site.stop()


@pytest.fixture(scope="session")
def node_program():
    def find(name):
        path = HOST / "node_modules" / ".bin" / name
        return path if path.exists() else missing(f"{name} (npm ci --prefix tests/mcp/host)")

    return find
