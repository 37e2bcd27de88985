from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import numpy as np
import pytest

from agents.knowledge import meaning
from agents.knowledge.glosses import in_english
from agents.knowledge.reading import read_with
from agents.knowledge.reading.result import CardAction, Remark, SetAction
from agents.knowledge.reading.tagger import network
from agents.knowledge.reading.text import Text
from agents.knowledge.situations import situations
from training.examples import aligned, all_examples, examples_in, parse


@pytest.fixture
def lend(monkeypatch):
    monkeypatch.setattr(meaning, "_encoder", None)
    return read_with


class OtherModel(SimpleNamespace):
    __hash__ = object.__hash__

    def name(self):
        return "other"

    def encode_words(self, words, task):
        return np.ones((len(words), self.width), np.float32)


@pytest.mark.parametrize("width", [8, 1152])
def test_a_model_that_it_was_not_trained_with_is_left_unused(read, lend, width):
    text = "my aunt hates candles but loves kintsugi, $40"
    alone = read(text)
    lend(OtherModel(width=width))
    assert meaning.meaning_of(["aunt"], "en", "reading") is None
    assert read(text) == alone


@pytest.mark.parametrize(
    ("text", "interests", "avoid"),
    [
        ("I gave my mom a vase and a blanket once", (), ("vase", "blanket")),
        ("the neighbour who waters our plants", (), ()),
        ("Not golf balls. But my husband does love golf.", ("golf",), ("golf balls",)),
        ("my niece does hobby horsing", ("hobby horsing",), ()),
    ],
)
def test_the_base_model_mends_what_is_misread_offline(read, base_model, text, interests, avoid):
    profile = read(text).profile
    assert (profile.interests, profile.avoid) == (interests, avoid)


def test_the_base_model_knows_situations_by_meaning_and_takes_long_texts(read, base_model):
    assert read("my neighbour's terrier died on Monday").profile.situations == ("pet loss",)
    assert read("my aunt likes tea. " * 200).profile.interests == ("tea",)


def test_spanish_reaches_the_base_model_in_english():
    words = ["mi", "abuela", "ronca", "bufanditas", "minecraft", "40"]
    assert " ".join(in_english(words, "es")) == "my grandmother snores bufanditas minecraft 40"
    assert in_english(["roncaban"], "es")[0].startswith("snor")
    assert in_english(["pie"], "en") == ("pie",)


@pytest.mark.parametrize("task", ["reading", "ranking"])
def test_the_app_adapts_the_base_model_just_as_training_did(base_model, task):
    given = meaning.meaning_of(meaning.PROBE, "en", task)
    trained = network.stored(task, "adapters")["probe"].astype(np.float32)
    assert np.vdot(given, trained) / np.linalg.norm(given) / np.linalg.norm(trained) > 0.985


def test_every_key_in_the_examples_is_one_that_the_agent_acts_on():
    examples = [*all_examples(), *examples_in("sentences"), *examples_in("phrases")]
    keys = {piece.key for example in examples for piece in example.pieces}
    wishes = {*get_args(CardAction), *get_args(SetAction), *get_args(Remark), "next_person"}
    assert {key[3:] for key in keys if key.startswith("do:")} == wishes - {"replace"}
    assert {key[4:] for key in keys if key.startswith("sit:")} <= situations().keys()
    assert keys - {""} <= set(network.stored("reading", "keys")["keys"].tolist())


def test_labels_follow_words_through_tidying():
    example = parse("she's [twenty five|age], loves [sci-fi|like]... a [tenner|max]")
    text, sources = aligned(example)
    labels = [example.pieces[index].label for index in sources]
    marked = [pair for pair in zip(text.words, labels, strict=True) if pair[1]]
    assert marked == [
        ("25", "age"), ("sci", "like"), ("fi", "like"), ("10", "max"), ("pounds", "max"),
    ]  # fmt: skip


def test_the_weights_stay_under_ten_megabytes():
    data = Path(str(files("agents.knowledge"))).rglob("*.npz")
    assert 0 < sum(file.stat().st_size for file in data) < 10**7


@pytest.mark.parametrize("flood", ["-", "—", "\ufdfa", "1,a", "½", "a.", "㌀"])
def test_a_flood_of_signs_gives_little_more_to_read_than_plain_text(flood):
    plain = Text(("my dad likes golf and a beer " * 200)[:4000], "en")
    assert len(Text((flood * 4000)[:4000], "en").words) < 1.5 * len(plain.words)
