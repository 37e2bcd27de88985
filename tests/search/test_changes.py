"""Changes reach search through the database alone, as they would from another process."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from giftgenius.catalog.models import HiddenProduct, Product, Store
from giftgenius.catalog.search import catalogue, index_products, indexing, product_search, warm_up
from giftgenius.catalog.search.models import StoreIndex
from giftgenius.catalog.search.shelf import Shelf

with_threads = pytest.mark.django_db(transaction=True)


@pytest.fixture
def all_stores_are_large(monkeypatch, restart):
    monkeypatch.setattr(catalogue, "SMALL_STORE", 0)


def test_an_empty_catalogue_has_nothing(publish, titles):
    assert (product_search.has_products(), titles("kite")) == (False, [])
    publish()
    assert (product_search.has_products(), titles("kite")) == (False, [])


def test_the_next_search_sees_an_import(publish, titles):
    publish("Red kite")
    assert titles("kite") == ["Red kite"]
    publish("Blue kite")
    assert titles("kite") == ["Blue kite"]


def test_an_unfinished_import_is_not_served(publish, titles):
    store = publish("Red kite")
    Product.objects.create(store=store, generation=2, key="b", title="Blue kite", price=1)
    assert titles("kite") == ["Red kite"]


def test_a_hidden_product_stays_out_until_it_is_shown_again(publish, titles):
    store = publish("Kite")
    assert titles("kite") == ["Kite"]
    HiddenProduct.objects.create(store=store, key="Kite")
    assert (product_search.has_products(), titles("kite")) == (False, [])
    publish("Kite")
    assert titles("kite") == []
    HiddenProduct.objects.all().delete()
    assert (product_search.has_products(), titles("kite")) == (True, ["Kite"])


def test_hiding_leaves_another_stores_product_of_the_same_key(publish, find):
    HiddenProduct.objects.create(store=publish("Kite", store="One"), key="Kite")
    publish("Kite", store="Two")
    assert [kite.shop for kite in find("kite")] == ["Two"]


def test_the_next_search_sees_a_store_edited_or_deleted(publish, find):
    publish("Kite")
    find("kite")
    Store.objects.update(name="Kite shop", delivery_days=2)
    [kite] = find("kite")
    assert (kite.shop, kite.shipping.max_days) == ("Kite shop", 2)
    Store.objects.all().delete()
    assert find("kite") == []


def test_a_store_is_indexed_once_for_every_process(publish, titles, restart, monkeypatch):
    publish("Kite")
    index_products()
    restart()
    monkeypatch.delattr(Shelf, "of")
    warm_up()
    assert titles("kite") == ["Kite"]


def test_an_index_from_an_older_release_is_built_again(publish, titles, restart):
    publish("Kite")
    index_products()
    StoreIndex.objects.update(layout=0, data=b"another layout")
    assert titles("kite") == ["Kite"]


def test_a_slow_indexer_does_not_overwrite_a_newer_import(publish, titles):
    earlier = publish("Red kite")
    publish("Blue kite")
    index_products()
    indexing.index_store(earlier)
    assert StoreIndex.objects.get().generation == 2


def test_the_old_index_serves_live_facts_until_the_new_is_built(
    publish, find, all_stores_are_large
):
    publish("Red kite", "Blue kite", "Green kite")
    assert len(find("kite")) == 3
    publish({"title": "Red kite", "price": 5}, {"title": "Green kite", "in_stock": False}, "Kite")
    assert [(kite.title, kite.price) for kite in find("kite")] == [("Red kite", 5)]


@with_threads
def test_searches_go_on_while_a_new_index_loads(publish, titles, all_stores_are_large, monkeypatch):
    publish("Red kite")
    warm_up()
    publish("Red kite", "Blue kite")
    indexing.index_words()
    may_finish, unpack = threading.Event(), Shelf.unpack
    monkeypatch.setattr(Shelf, "unpack", lambda data: may_finish.wait(10) and unpack(data))
    assert titles("kite") == ["Red kite"]
    may_finish.set()
    catalogue.catalogue._loader.join()
    assert sorted(titles("kite")) == ["Blue kite", "Red kite"]


@with_threads
def test_two_threads_search_while_imports_come_and_go(publish, titles, restart):
    publish("Kite")
    finished = threading.Event()

    def keep_searching():
        seen = {tuple(titles("kite"))}
        while not finished.is_set():
            seen.add(tuple(titles("kite")))
        connection.close()
        return seen

    with ThreadPoolExecutor(2) as threads:
        searchers = [threads.submit(keep_searching) for _ in range(2)]
        try:
            for number in range(10):
                publish(f"Hat {number}", "Kite")
                index_products()
        finally:
            finished.set()
    assert [searcher.result() for searcher in searchers] == [{("Kite",)}] * 2
