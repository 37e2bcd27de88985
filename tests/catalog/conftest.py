import io
import json

import pytest
from django.core.management import call_command
from django.db.models import F

from giftgenius.catalog import uploads
from giftgenius.catalog.admin import stores
from giftgenius.catalog.models import Product


@pytest.fixture
def run_import(db, tmp_path):
    """Run the command on a file with this content, and return what it prints."""

    def run(content, *flags, store="Corner shop"):
        path = tmp_path / "products"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        out = io.StringIO()
        call_command("import", path, "--store", store, *flags, stdout=out, stderr=io.StringIO())
        return json.loads(out.getvalue()) if "--json" in flags else out.getvalue()

    return run


@pytest.fixture
def live(db):
    """The titles that a search could see."""
    products = Product.objects.filter(generation=F("store__generation")).order_by("title")
    return lambda: list(products.values_list("title", flat=True))


@pytest.fixture
def staff(client, admin_user, monkeypatch):
    """Logged in, with background work done on the spot."""
    for module in (uploads, stores):
        monkeypatch.setattr(module, "run_in_background", lambda work, *args: work(*args))
    client.force_login(admin_user)
    return client
