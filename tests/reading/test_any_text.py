import cProfile
import random
from collections.abc import Callable
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.domain.profile import MAX_TOPIC_LENGTH, MAX_TOPICS, Profile
from agents.knowledge.reading import in_our_words
from agents.knowledge.reading.cues import cue
from agents.knowledge.reading.lexicon import data
from benchmarks import reading as benchmark

SETTINGS = [{}, {"awaiting": ("budget", "interests"), "language": "es"}, {"cards_shown": 5}]
ODD_WORDS = ["0", "00/00", "31/31/9999", "1.2.3", "9" * 30, "٣", "²", "½", "\ud800", "İ", "'s", "-"]
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def assert_within_bounds(reading):
    profile = Profile.model_validate(reading.profile.model_dump())
    assert profile.has_budget == (profile.currency is not None)
    assert profile.deliver_by is None or profile.deliver_by >= date(2026, 12, 9)
    assert set(profile.wanted) <= set(profile.interests)
    assert set(profile.avoid).isdisjoint(profile.interests)
    for topics in (profile.interests, profile.avoid):
        assert len(topics) <= MAX_TOPICS
        assert all(0 < len(topic) <= MAX_TOPIC_LENGTH for topic in topics)


@seeded
@given(text=st.text(), setting=st.sampled_from(SETTINGS))
def test_any_characters_give_a_sound_reading(read, text, setting):
    assert_within_bounds(read(text, **setting))


def test_any_jumble_of_requests_gives_a_sound_reading(read):
    requests = benchmark.load(benchmark.TUNING)
    words = [word for request in requests for word in request["text"].split()] + ODD_WORDS * 40
    chance = random.Random(4)
    for length in [1, 2, 3, 5, 8, 20] * 100 + [700] * 3:
        starts = chance.choices(range(len(words)), k=length)
        text = " ".join(word for at in starts for word in words[at : at + chance.randint(1, 3)])
        assert_within_bounds(read(text[:4000], **chance.choice(SETTINGS)))


@seeded
@given(text=st.text() | st.sampled_from(["no books", "Libros", "a bike", "my Mom", "gadgets"]))
def test_putting_a_profile_in_our_words_twice_changes_nothing_more(text):
    topics = {"interests": (text,), "avoid": (text,)}
    once = in_our_words(Profile(relationship=text, occasion=text, **topics))
    assert in_our_words(once) == once


def test_every_cue_compiles_whole():
    # YAML cuts a line short at " #", which would leave a bracket open.
    assert all(cue(name).pattern for name in data("cues"))


def test_the_requests_tuned_on_stay_well_read():
    scores = benchmark.scores(benchmark.load(benchmark.TUNING)[::2])
    for field, (counted, total) in scores.items():
        wrong = counted if field.endswith("false") else total - counted
        assert wrong / total < 0.15, field


@pytest.mark.parametrize("flood", ["5yo ", "golf, tea, art, cats, yoga, ", "½"])
def test_the_work_of_reading_grows_in_step_with_the_text(read: Callable, flood: str) -> None:
    def calls(length: int) -> int:
        with cProfile.Profile() as profile:
            read(("my sister loves tea, $30 " + flood * length)[:length])
        return sum(entry.callcount for entry in profile.getstats())

    calls(1000)  # loads what is loaded once
    assert calls(4000) < 5 * calls(1000)
