import os
import socket
import subprocess
import sys
from importlib import import_module

import numpy as np
import pytest
from django.apps import apps
from django.utils import timezone

from giftgenius.catalog.search import (
    catch_up,
    embedder,
    embedding,
    index_products,
    vectors,
    warm_up,
)
from giftgenius.catalog.search.models import StoreIndex, Vector
from giftgenius.catalog.search.scoring import with_feedback
from tests.support.needs import ROOT, missing

REAL_MODEL = "Xenova/all-MiniLM-L6-v2"


def test_words_serve_until_the_vectors_are_ready(publish, titles, find, embedded):
    publish("Trainers", "Teapot")
    assert (titles("trainers"), titles("sneakers")) == (["Trainers"], [])
    catch_up()
    assert titles("sneakers")[0] == "Trainers"
    assert find("sneakers")[0].relevance > 0.5


def test_only_changed_titles_are_embedded_again(publish, embedded):
    publish("Trainers", "Teapot", {"title": "Teapot", "key": "twin"})
    index_products()
    assert sorted(embedded) == ["Teapot", "Trainers"]
    publish({"title": "Trainers", "price": 5}, "Kite")
    index_products()
    assert embedded[2:] == ["Kite"]
    assert Vector.objects.count() == 2


def test_one_stores_import_keeps_anothers_vectors(publish, titles, embedded):
    publish("Trainers", store="Shoes")
    index_products()
    publish("Kite", store="Toys")
    index_products()
    assert titles("sneakers")[0] == "Trainers"


def test_a_product_still_without_a_vector_is_found_by_words(publish, titles, embedded):
    publish("Trainers", "Teapot")
    index_products()
    publish("Trainers", "Teapot", "Kite")
    assert (titles("kite")[0], titles("sneakers")[0]) == ("Kite", "Trainers")


def test_interrupted_embedding_goes_on_where_it_stopped(publish, embedded, monkeypatch):
    def interrupt(done, total):
        raise KeyboardInterrupt

    monkeypatch.setattr(vectors, "TEXTS_PER_WRITE", 2)
    publish(*"abcde")
    with pytest.raises(KeyboardInterrupt):
        index_products(interrupt)
    reports = []
    index_products(lambda *report: reports.append(report))
    assert reports == [(2, 3), (3, 3)]
    assert sorted(embedded) == list("abcde")


def test_a_server_leaves_embedding_to_a_process_at_work_unless_it_dies(publish, embedded):
    publish("Kite")
    warm_up()
    StoreIndex.objects.update(embedding_at=timezone.now())
    catch_up()
    assert embedded == []
    StoreIndex.objects.update(embedding_at=timezone.now() - 2 * vectors.ABANDONED_AFTER)
    catch_up()
    assert embedded == ["Kite"]


def test_a_newer_import_stops_the_embedding_of_an_older(publish, embedded, monkeypatch):
    monkeypatch.setattr(vectors, "TEXTS_PER_WRITE", 1)
    publish(*"abcde")
    index_products(lambda done, total: publish("Kite"))
    assert len(embedded) == 1


def test_another_model_replaces_the_vectors(publish, embedded, settings):
    publish("Kite")
    index_products()
    settings.GIFTGENIUS_EMBEDDING_MODEL += "/."
    catch_up()
    assert embedded == ["Kite", "Kite"]
    assert Vector.objects.get().model == settings.GIFTGENIUS_EMBEDDING_MODEL


@pytest.fixture
def in_the_cache(embedded, settings, tmp_path, monkeypatch):
    """Puts a commit of the default model in an empty Hugging Face cache."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    settings.GIFTGENIUS_EMBEDDING_MODEL = REAL_MODEL

    def put(commit):
        folder = tmp_path / f"models--{REAL_MODEL.replace('/', '--')}" / "snapshots" / commit
        (folder / "onnx").mkdir(parents=True)
        for name in ("tokenizer.json", embedding.WEIGHTS[0]):
            (folder / name).touch()
        return f"{REAL_MODEL}@{commit}"

    return put


def test_vectors_are_kept_by_the_models_revision(publish, embedded, in_the_cache, settings):
    pinned, later = in_the_cache(embedding.REVISIONS[REAL_MODEL]), in_the_cache("b" * 40)
    publish("Kite")
    index_products()
    assert Vector.objects.get().model == pinned
    settings.GIFTGENIUS_EMBEDDING_MODEL = later
    catch_up()
    assert (embedded, Vector.objects.get().model) == (["Kite", "Kite"], later)


def test_the_first_releases_vectors_go_on_serving(publish, titles, embedded, in_the_cache, restart):
    migration = import_module("giftgenius.catalog.search.migrations.0002_key_vectors_by_revision")
    [step] = migration.Migration.operations
    in_the_cache(embedding.REVISIONS[REAL_MODEL])
    publish("Trainers", "Teapot")
    index_products()
    Vector.objects.update(model=REAL_MODEL)
    StoreIndex.objects.update(embedded_with=REAL_MODEL)
    step.code(apps, None)
    restart()
    embedded.clear()
    catch_up()
    assert (titles("sneakers")[0], embedded) == ("Trainers", ["sneakers"])


def test_a_new_process_loads_the_vectors_and_embeds_nothing(publish, titles, embedded, restart):
    publish("Trainers", "Teapot")
    index_products()
    restart()
    embedded.clear()
    warm_up()
    assert titles("sneakers")[0] == "Trainers"
    assert embedded == ["sneakers"]


def test_the_embedder_answers_none_until_the_model_is_loaded(db, embedded):
    assert embedder.embed(["kite"]) is None
    warm_up()
    assert embedder.embed(["kite", "hat", "kite"]).shape == (3, 256)
    assert embedded == ["kite", "hat"]
    assert embedder.embed([]).shape == (0, 256)


def test_an_empty_setting_turns_meaning_off(publish, titles):
    publish("Kite")
    index_products()
    catch_up()
    assert (embedder.embed(["kite"]), Vector.objects.count(), titles("kite")) == (None, 0, ["Kite"])


@pytest.mark.parametrize("files", [[], ["tokenizer.json", "model.onnx"]])
def test_an_unusable_model_is_reported_once(
    publish, titles, settings, tmp_path, caplog, restart, files
):
    for name in files:
        (tmp_path / name).write_text("damaged")
    settings.GIFTGENIUS_EMBEDDING_MODEL = str(tmp_path)
    publish("Kite")
    index_products()
    catch_up()
    [line] = caplog.messages
    assert line.startswith("Searching by words alone")
    assert titles("kite") == ["Kite"]


def test_offline_it_logs_one_line_and_only_when_asked_to_download(tmp_path):
    program = (
        "import django, sys; django.setup()\n"
        "from giftgenius.catalog.search.embedding import load_model\n"
        "print(load_model(download=False), file=sys.stderr)\n"
        "print(load_model(download=True), file=sys.stderr)\n"
    )
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        env = os.environ | {
            "DJANGO_SETTINGS_MODULE": "giftgenius.settings",
            "GIFTGENIUS_EMBEDDING_MODEL": REAL_MODEL,
            "HF_ENDPOINT": f"http://127.0.0.1:{refusing.getsockname()[1]}",
            "HF_HUB_CACHE": str(tmp_path),
            "no_proxy": "127.0.0.1",
        }
        command = [sys.executable, "-c", program]
        ran = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)
    before, line, after = ran.stderr.splitlines()
    assert before == after == "None"
    assert "Searching by words alone" in line


def test_feedback_sinks_the_odd_one_out():
    scores = np.array([0.8, 0.79, 0.78, 0.77], dtype=np.float32)
    odd_one_first = np.array([[1, 0], [0, 1], [0, 1], [0, 1]], dtype=np.float32)
    assert with_feedback(scores, odd_one_first).argmin() == 0


def test_feedback_does_not_make_poor_matches_good_by_their_agreeing():
    scores = np.full(10, 0.1, dtype=np.float32)
    assert with_feedback(scores, np.ones((10, 1), dtype=np.float32)).max() <= scores.max()


def test_the_real_model_finds_by_meaning_and_admits_to_no_match(publish, find, settings, restart):
    settings.GIFTGENIUS_EMBEDDING_MODEL = REAL_MODEL
    if not embedding.load_model(download=True):
        missing(f"The model {REAL_MODEL}")
    publish("Leather sofa", "Cast iron skillet", "Wireless earbuds", "Wool scarf", "Chess set")
    index_products()
    couch = find("couch")[0]
    assert couch.title == "Leather sofa"
    assert couch.relevance > 0.4
    assert all(poor.relevance < 0.2 for poor in find("beekeeping"))
    assert np.linalg.norm(embedder.embed(["", "word " * 5000]), axis=1) == pytest.approx([1, 1])
