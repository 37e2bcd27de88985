import zlib
from decimal import Decimal

import numpy as np
import pytest

from agents.domain.ports import ProductQuery
from giftgenius.catalog.models import Product, Store
from giftgenius.catalog.search import catalogue, embedding, product_search

SYNONYMS = {"sneakers": "trainers"}


@pytest.fixture
def publish(db):
    """Give a store a new generation of products, each a title or its fields, as an import does."""

    def publish(*products, store="Corner shop", **terms):
        store, _ = Store.objects.update_or_create(name=store, defaults=terms)
        store.generation += 1
        rows = [{"title": one} if isinstance(one, str) else one for one in products]
        usual = {"price": Decimal(20), "currency": "USD", "purchase_url": "https://shop.test/p"}
        Product.objects.bulk_create(
            Product(store=store, generation=store.generation, **usual | {"key": row["title"]} | row)
            for row in rows
        )
        store.save()
        store.products.exclude(generation=store.generation).delete()
        return store

    return publish


@pytest.fixture
def find(db):
    def find(text, country="US", **options):
        return product_search.search([ProductQuery(text, country, **options)])[0]

    return find


@pytest.fixture
def titles(find):
    return lambda *args, **options: [found.title for found in find(*args, **options)]


@pytest.fixture
def restart():
    """Forget what this process has loaded."""

    def restart():
        if catalogue.catalogue._loader:
            catalogue.catalogue._loader.join()
        catalogue.catalogue.__init__()
        embedding._models.clear()
        embedding._reported.clear()

    restart()
    yield restart
    restart()


@pytest.fixture
def embedded(settings, tmp_path, monkeypatch, restart):
    """Turns on a tiny model that knows one synonym, and lists the texts that it embeds."""
    texts = []

    def encode(text):
        texts.append(text)
        words = [SYNONYMS.get(word, word) for word in text.lower().split()] or [""]
        vector = sum(np.random.default_rng(zlib.crc32(w.encode())).normal(size=256) for w in words)
        return (vector / np.linalg.norm(vector)).astype(np.float32)

    for name in ("tokenizer.json", "model.onnx"):
        (tmp_path / name).touch()
    settings.GIFTGENIUS_EMBEDDING_MODEL = str(tmp_path)
    monkeypatch.setattr(embedding, "open_encoder", lambda *files: encode)
    return texts
