"""What the files of interests and ideas promise. Each failure lists the entries to mend."""

import re
import unicodedata
from collections import Counter, defaultdict
from importlib.resources import files
from statistics import mean
from typing import get_args
from zipfile import ZipFile

import pytest
import yaml

from agents.knowledge.favourites import broad_interest, favourites
from agents.knowledge.gift_kinds import gift_kinds
from agents.knowledge.library import Bilingual, Situation, ideas, ideas_by_id, interests
from agents.knowledge.niches import Sort, named_ideas, niches
from agents.knowledge.situations import situations
from agents.ranking.cues import cue_matcher
from training.examples import FOLDER, lines_of

ADULT_AGE = 30
CHILD_AGE = 7
ENOUGH_CARDS = 3
MOST_INTERESTS_FOR_A_NAME_PATTERN = 3

each_language = pytest.mark.parametrize("language", ["en", "es"])


def fold(text):
    """Text without case, accents or punctuation, as requests are matched."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"\w+", bare))


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def shared(pairs, most=1):
    """From (value, owner) pairs, the values with more than `most` owners."""
    owners = defaultdict(set)
    for value, owner in pairs:
        owners[value].add(owner)
    return {value: sorted(found) for value, found in owners.items() if len(found) > most}


def entries():
    return [*interests().items(), *((idea.id, idea) for idea in ideas())]


def listed_gifts():
    return {
        key for entry in (*situations().values(), *gift_kinds().values()) for key in entry.gifts
    }


def suits_age(idea, age):
    return idea.ages[0] <= age <= idea.ages[1]


def ideas_near(key):
    """The ideas for an interest and for its neighbours."""
    circle = {key, *interests()[key].neighbours}
    return [idea for idea in ideas() if circle.intersection(idea.interests)]


def name_pattern(idea, language):
    """An idea's name with its main interest blanked out: "Golf mug" gives "* mug"."""
    if interest := interests().get(idea.interests[0]):
        words = map(fold, (interest.name.of(language), *interest.words.of(language)))
    else:
        words = map(fold, (favourites() | niches())[idea.interests[0]].words)
    any_word = "|".join(sorted(words, key=len, reverse=True))
    return re.sub(rf"\b(?:{any_word})\b", "*", fold(idea.name.of(language)))


def test_the_library_is_large():
    assert len(interests()) >= 150
    assert len(ideas()) >= 900


def test_no_interest_is_defined_twice():
    # Loading keeps only the last of two equal keys, so look at the parsed nodes.
    folder = files("agents.knowledge").joinpath("data", "interests")
    documents = [
        yaml.compose(path.read_bytes(), Loader=yaml.CSafeLoader)
        for path in folder.iterdir()
        if path.name.endswith(".yaml")
    ]
    assert repeated(key.value for document in documents for key, _ in document.value) == []


def test_interest_keys_are_lower_case_words():
    assert [key for key in interests() if not re.fullmatch(r"[a-z0-9]+([ -][a-z]+)*", key)] == []


def test_idea_ids_are_unique():
    assert repeated(idea.id for idea in ideas()) == []


@each_language
def test_interest_names_are_unique(language):
    assert shared((fold(entry.name.of(language)), key) for key, entry in interests().items()) == {}


@each_language
def test_ideas_share_no_name_or_sentence(language):
    assert shared((fold(idea.name.of(language)), idea.id) for idea in ideas()) == {}
    assert shared((fold(idea.about.of(language)), idea.id) for idea in ideas()) == {}


def test_each_word_belongs_to_one_interest():
    words = (
        (fold(word), key)
        for key, interest in interests().items()
        for word in (*interest.words.en, *interest.words.es)
    )
    assert shared(words) == {}


@each_language
def test_every_text_is_filled_in(language):
    def is_filled(value):
        texts = [value] if isinstance(value, str) else value
        return bool(texts) and all(text.strip() for text in texts)

    blank = [
        (key, field)
        for key, entry in entries()
        for field, value in entry
        if isinstance(value, Bilingual) and not is_filled(value.of(language))
    ]
    assert blank == []


def test_sentences_are_translated():
    assert [idea.id for idea in ideas() if idea.about.en == idea.about.es] == []


def test_every_interest_has_neighbours_that_exist():
    wrong = {
        key: interest.neighbours
        for key, interest in interests().items()
        if not interest.neighbours or not set(interest.neighbours) <= interests().keys() - {key}
    }
    assert wrong == {}


def test_ideas_name_only_interests_that_exist():
    named = ((idea.id, key) for idea in ideas() for key in idea.interests)
    known = interests() | favourites() | niches()
    assert [(idea_id, key) for idea_id, key in named if key not in known] == []


def test_a_favourite_is_part_of_an_interest_and_is_not_one():
    assert favourites().keys() & interests().keys() == set()
    assert {broad_interest(key) for key in favourites()} - {*interests(), *favourites()} == set()


def test_each_word_belongs_to_one_favourite():
    words = ((fold(word), key) for key, entry in favourites().items() for word in entry.words)
    assert shared(words) == {}


def test_the_cue_matcher_was_trained_on_these_very_ideas():
    lines = (line for path in (FOLDER / "cues").iterdir() for line in lines_of(path))
    assert {line.split(" | ")[0] for line in lines} == ideas_by_id().keys()
    assert set(cue_matcher("en").ids) == ideas_by_id().keys()


def test_situations_and_kinds_name_only_ideas_that_exist():
    assert listed_gifts() - ideas_by_id().keys() == set()


def test_every_niche_has_gifts_of_its_own():
    counts = Counter(key for idea in ideas() for key in idea.interests)
    assert len(niches()) >= 200
    assert [
        key for key, one in niches().items() if counts[key] + len(one.also) < ENOUGH_CARDS
    ] == []


def test_niches_name_only_what_exists():
    assert {one.interest for one in niches().values()} - {None, *interests()} == set()
    assert {key for one in niches().values() for key in one.also} - ideas_by_id().keys() == set()


def test_each_word_belongs_to_one_niche():
    assert shared((fold(word), key) for key, one in niches().items() for word in one.words) == {}


@pytest.mark.parametrize("sort", sorted({*get_args(Sort)} - {"snack", "goods", "passing"}))
def test_every_sort_of_name_has_ideas_to_build_on_it(sort):
    own = [idea for idea in named_ideas().values() if sort in idea.sorts]
    assert sum(suits_age(idea, ADULT_AGE) for idea in own) >= ENOUGH_CARDS


def test_icons_exist():
    with files("lucide").joinpath("lucide.zip").open("rb") as file, ZipFile(file) as archive:
        pictures = set(archive.namelist())
    assert {
        idea.id: idea.icon
        for idea in (*ideas(), *named_ideas().values())
        if f"{idea.icon}.svg" not in pictures
    } == {}


def test_ranges_are_ordered():
    assert [idea.id for idea in ideas() if not 0 <= idea.ages[0] <= idea.ages[1] <= 120] == []
    assert [idea.id for idea in ideas() if not 0 < idea.price[0] <= idea.price[1]] == []


def test_nothing_with_alcohol_is_for_a_minor():
    assert [idea.id for idea in ideas() if "alcohol" in idea.involves and idea.ages[0] < 18] == []


def test_every_interest_has_ideas_of_its_own():
    counts = Counter(key for idea in ideas() for key in idea.interests)
    assert [key for key in interests() if counts[key] < ENOUGH_CARDS] == []


@pytest.mark.parametrize(("least", "budget"), [(0, 25), (24, 60), (45, 150)])
def test_every_interest_fills_a_budget_with_its_neighbours_help(least, budget):
    def fitting(key):
        return sum(least <= mean(idea.price) <= budget for idea in ideas_near(key))

    assert [key for key in interests() if fitting(key) < ENOUGH_CARDS] == []


def test_every_interest_that_children_have_can_serve_a_child():
    def fitting(key):
        return sum(suits_age(idea, CHILD_AGE) for idea in ideas_near(key))

    for_children = [key for key, interest in interests().items() if interest.child_queries]
    assert [key for key in for_children if fitting(key) < ENOUGH_CARDS] == []


@pytest.mark.parametrize("situation", get_args(Situation))
def test_every_situation_fills_a_set_of_cards(situation):
    assert sum(situation in idea.suits for idea in ideas()) >= 5


@pytest.mark.parametrize(
    ("situation", "age"),
    [("has everything", ADULT_AGE), ("colleague", ADULT_AGE), ("anyone", ADULT_AGE), ("baby", 0)],
)
def test_hard_cases_have_two_sets_of_cards_and_some_cheap_ones(situation, age):
    found = [idea for idea in ideas() if situation in idea.suits and suits_age(idea, age)]
    assert len(found) >= 10
    assert sum(mean(idea.price) <= 25 for idea in found) >= ENOUGH_CARDS


@each_language
def test_no_name_is_stamped_across_interests(language):
    patterns = (
        (name_pattern(idea, language), idea.interests[0]) for idea in ideas() if idea.interests
    )
    assert shared(patterns, most=MOST_INTERESTS_FOR_A_NAME_PATTERN) == {}
