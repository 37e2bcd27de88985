from typing import get_args

import pytest

from agents.domain.profile import Profile
from agents.knowledge import labels, library
from agents.knowledge.library import interests
from agents.knowledge.reading import in_our_words


def test_what_a_model_or_a_form_wrote_becomes_our_keys():
    written = Profile(
        relationship="Mamá",
        occasion="Cumpleaños",
        interests=("Jardinería", "playing chess", "Kintsugi ", "gardening", ""),
        avoid=("no alcohol", "Gift cards", "vegan", "Kindle", "Nerf  Guns"),
    )
    assert in_our_words(written) == Profile(
        relationship="mother",
        occasion="birthday",
        interests=("gardening", "chess", "kintsugi"),
        avoid=("alcohol", "vouchers", "animal products", "kindle", "nerf guns"),
    )


def test_a_wanted_thing_is_not_widened_to_an_interest():
    profile = in_our_words(Profile(interests=("Bicicleta",), wanted=("Bicicleta",)))
    assert (profile.interests, profile.wanted) == (("bike",), ("bike",))


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_label_leads_back_to_its_key(language):
    for key in labels.relationships():
        label = labels.relationship_label(key, language)
        assert in_our_words(Profile(relationship=label)).relationship == key
    for key in labels.occasions():
        assert in_our_words(Profile(occasion=labels.occasion_label(key, language))).occasion == key
    for key in library.interests():
        label = labels.topic_label(key, language)
        assert in_our_words(Profile(interests=(label,))).interests == (key,)
    for key in get_args(library.Trait):
        assert in_our_words(Profile(avoid=(labels.topic_label(key, language),))).avoid == (key,)


def test_our_own_keys_are_left_alone():
    for key in library.interests():
        profile = Profile(interests=(key,))
        assert in_our_words(profile) == profile


def test_labels_are_translated_and_unknown_keys_come_back_unchanged():
    assert labels.topic_label("vouchers", "es") == "tarjetas regalo"
    assert labels.relationship_label("brother-in-law", "es") == "cuñado"
    assert labels.occasion_label("christmas", "en") == "Christmas"
    assert labels.topic_label("kintsugi", "es") == "kintsugi"


def test_a_word_that_is_listed_for_one_interest_never_becomes_another():
    swapped = [
        (word, read)
        for key, interest in interests().items()
        for word in (*interest.words.en, *interest.words.es)
        for read in in_our_words(Profile(interests=(word,))).interests
        if read in interests() and read != key
    ]
    assert swapped == []
