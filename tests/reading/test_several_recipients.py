import pytest

from agents.domain.message import Money


def test_each_recipient_keeps_their_own_words_and_a_share_of_the_sum(read):
    reading = read(
        "Christmas gifts for my son, 8, who loves dinosaurs, and my daughter, 15, who likes "
        "baking. $100 for both."
    )
    first = reading.profile
    assert (first.relationship, first.age, first.interests) == ("son", 8, ("dinosaurs",))
    assert (first.budget_max, reading.shared_budget) == (50, Money(amount=100, currency="USD"))
    [other] = reading.others
    assert other.label == "daughter"
    again = read(other.text)
    second = again.profile
    assert (second.relationship, second.age, second.interests) == ("daughter", 15, ("baking",))
    assert (second.budget_max, second.occasion, again.others) == (50, "christmas", ())


@pytest.mark.parametrize(
    ("text", "people", "shared"),
    [
        (
            "Need gifts for my mom and my dad. Mom likes yoga, dad likes fishing. $40 each",
            [("mother", ("yoga",), 40), ("father", ("fishing",), 40)],
            None,
        ),
        (
            "My wife likes pottery, up to $120. My nephew is into chess, $25.",
            [("wife", ("pottery",), 120), ("nephew", ("chess",), 25)],
            None,
        ),
        (
            "sister likes tea, brother likes golf, grandma likes knitting. $90 total",
            [
                ("sister", ("tea",), 30),
                ("brother", ("golf",), 30),
                ("grandmother", ("knitting",), 30),
            ],
            90,
        ),
        (
            "A mi madre le gusta la jardinería y a mi hermano el ajedrez. 30 euros cada uno",
            [("mother", ("gardening",), 30), ("brother", ("chess",), 30)],
            None,
        ),
    ],
)
def test_people_are_never_blended(read, text, people, shared):
    reading = read(text)
    profiles = [reading.profile, *(read(other.text).profile for other in reading.others)]
    assert [(each.relationship, each.interests, each.budget_max) for each in profiles] == people
    assert (reading.shared_budget and reading.shared_budget.amount) == shared


@pytest.mark.parametrize(
    "text",
    [
        "a gift for my brother and his wife, they love cooking, $60",
        "my mom and dad love travel, one gift for both, $80",
        "my sister and I want something for our dad, he likes golf",
    ],
)
def test_one_gift_has_one_recipient(read, text):
    assert read(text).others == ()
