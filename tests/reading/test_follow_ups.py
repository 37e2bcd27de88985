import pytest

from agents.domain.profile import Profile
from agents.knowledge import library

BOTH = ("budget", "interests")
SISTER = Profile(relationship="sister", interests=("golf",), budget_max=50, currency="USD")


@pytest.mark.parametrize(
    ("text", "budget", "interests", "unknown"),
    [
        ("30", 30, (), ()),
        ("around thirty", 30, (), ()),
        ("50ish", 50, (), ()),
        ("ni idea", None, (), BOTH),
        ("not sure, maybe 40?", 40, (), ()),
        ("kintsugi", None, ("kintsugi",), ()),
        ("she's 30", None, (), ()),
        ("Up to $25, Gardening, Board games", 25, ("gardening", "board games"), ()),
        ("Hasta 25 €, Jardinería, Té", 25, ("gardening", "tea"), ()),
        ("Hasta 1000 MXN", 1000, (), ()),
        ("Up to $25, I don't know", 25, (), ("interests",)),
        ("no budget", None, (), ("budget",)),
        ("no idea what she likes", None, (), ("interests",)),
        ("I don't know", None, (), BOTH),
        ("No lo sé", None, (), BOTH),
        ("surprise me", None, (), BOTH),
        ("hmm, not much", None, (), ()),
    ],
)
def test_a_short_answer_is_read_against_the_question(read, text, budget, interests, unknown):
    reading = read(text, awaiting=BOTH)
    assert not reading.off_topic
    assert (reading.profile.budget_max, reading.profile.interests) == (budget, interests)
    assert reading.unknown == unknown


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_interest_can_be_tapped_as_a_suggestion(read, language):
    for key, interest in library.interests().items():
        text = interest.name.of(language).capitalize()
        reading = read(text, awaiting=("interests",), language=language)
        assert (reading.profile.interests, reading.profile.avoid) == ((key,), ()), text
        assert reading.language in (language, None), text


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        ("keep the first one", [("keep", 1)]),
        ("more like 2", [("more_like", 2)]),
        ("she already has the third", [("already_has", 3)]),
        ("el tercero ya lo tiene", [("already_has", 3)]),
        ("keep 1 and 3, drop the last one", [("keep", 1), ("keep", 3), ("not_for_them", 4)]),
        ("me quedo con el segundo, quita el 4", [("keep", 2), ("not_for_them", 4)]),
        ("#2 is perfect, more like that", [("keep", 2), ("more_like", 2)]),
        ("keep the fifth", []),
    ],
)
def test_a_wish_about_a_card_names_its_place_and_nothing_else(read, text, actions):
    reading = read(text, cards_shown=4, known=SISTER)
    assert list(reading.card_actions) == actions
    assert reading.profile.model_copy(update={"gender": None}) == Profile()


@pytest.mark.parametrize(
    ("text", "action"),
    [("cheaper", "cheaper"), ("más barato", "cheaper"), ("show me others", "others")],
)
def test_a_wish_about_the_whole_set_is_read(read, text, action):
    assert read(text, cards_shown=4).set_action == action


@pytest.mark.parametrize(
    ("text", "change"),
    [
        (
            "she's vegan, actually",
            {"avoid": ("animal products",), "situations": ("vegan",), "gender": "female"},
        ),
        ("make it $60", {"budget_max": 60}),
        ("keep it under 4", {"budget_max": 4}),
        ("not golf after all", {"interests": (), "avoid": ("golf",)}),
        ("actually it's for my boss", {"relationship": "boss"}),
        ("my mom says she likes tea", {"interests": ("golf", "tea")}),
        ("actually it's my boss", {"relationship": "boss"}),
        ("nothing for the kitchen", {"avoid": ("kitchen",)}),
        ("perfect, thank you", {}),
        ("go on", {}),
    ],
)
def test_a_correction_changes_only_what_it_names(read, text, change):
    reading = read(text, cards_shown=4, known=SISTER)
    assert SISTER.merged(reading.profile) == SISTER.model_copy(update=change)
    assert reading.card_actions == ()
    assert not reading.off_topic


def test_a_borrowed_name_does_not_change_the_conversations_language(read):
    assert read("Taylor Swift", language="es", awaiting=BOTH).language is None
    assert read("no lo sé", language="en", awaiting=BOTH).language == "es"


TITLES = ("Cast Iron Teapot", "Golf Putting Mat", "Silk Scarf", "Golf Lesson")


def follow_up(read, text, **setting):
    return read(text, cards_shown=4, known=SISTER, card_titles=TITLES, **setting)


@pytest.mark.parametrize(
    ("text", "remark", "cards"),
    [
        ("why the teapot?", "why", (1,)),
        ("why did you choose the second one", "why", (2,)),
        ("so which one would you pick", "which", ()),
        ("compare the putting mat and the scarf", "compare", (2, 3)),
        ("does the scarf come in green?", "about", (3,)),
        ("is it dishwasher safe?", "about", (1,)),
        ("I bought the first one", "bought", (1,)),
        ("thanks a lot", "thanks", ()),
        ("¿por qué el tercero?", "why", (3,)),
    ],
)
def test_a_remark_names_its_cards_and_changes_nothing(read, text, remark, cards):
    reading = follow_up(read, text, card_in_focus=1)
    assert (reading.remark, reading.cards_named) == (remark, cards)
    assert (reading.profile, reading.off_topic) == (Profile(), False)


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("something more expensive please", "dearer"),
        ("there's no rush", "no_rush"),
        ("can you go back", "back"),
        ("a different kind of gift", "other_kind"),
        ("vuelve a los anteriores", "back"),
    ],
)
def test_other_wishes_about_the_set(read, text, action):
    assert follow_up(read, text).set_action == action


def test_a_thing_owned_is_a_card_only_if_one_shows_it(read):
    assert follow_up(read, "she already has the teapot").card_actions == (("already_has", 1),)
    elsewhere = follow_up(read, "she already has a kindle")
    assert (elsewhere.card_actions, elsewhere.profile.avoid) == ((), ("kindle",))
    taken = follow_up(read, "someone else is getting it", card_in_focus=3)
    assert taken.card_actions == (("already_has", 3),)


@pytest.mark.parametrize(
    ("text", "is_new"),
    [
        ("thanks! now for my dad, he likes chess", True),
        ("my uncle is 70 and likes fishing, $30", True),
        ("ahora para mi madre", True),
        ("next person", True),
        ("actually it's for my boss", False),
        ("my sister also likes tea", False),
        ("my mom says she likes tea", False),
    ],
)
def test_moving_on_to_another_person_is_told_from_a_correction(read, text, is_new):
    assert follow_up(read, text).new_recipient == is_new


@pytest.mark.parametrize("text", ["no.", "gracias!", "golf", "vale", "jardinería"])
def test_one_word_does_not_change_the_conversations_language(read, text):
    assert read(text, language="en", awaiting=BOTH).language in ("en", None)


@pytest.mark.parametrize(
    ("text", "kept", "change"),
    [
        ("keep 2 and make the others cheaper", (2,), "cheaper"),
        ("keep the first one and show others", (1,), "others"),
        ("keep the first and the third", (1, 3), None),
    ],
)
def test_a_wish_about_a_card_and_one_about_the_rest_both_count(
    read, base_model, text, kept, change
):
    reading = follow_up(read, text)
    assert reading.card_actions == tuple(("keep", card) for card in kept)
    assert reading.set_action == change
