from datetime import date

import pytest


@pytest.mark.parametrize(
    ("text", "country", "day"),
    [
        ("by Friday", "US", "2026-12-11"),
        ("by Wednesday", "US", "2026-12-16"),
        ("Friday of next week", "US", "2026-12-18"),
        ("by tomorrow", "US", "2026-12-10"),
        ("in two weeks", "US", "2026-12-23"),
        ("pasado mañana", "ES", "2026-12-11"),
        ("antes del 9 de enero", "ES", "2027-01-09"),
        ("by the 2nd", "US", "2027-01-02"),
        ("by 2/3", "US", "2027-02-03"),
        ("by 2/3", "GB", "2027-03-02"),
        ("by 2027-01-05", "GB", "2027-01-05"),
        ("for Christmas", "US", "2026-12-25"),
        ("for Christmas, but I need it by the 20th", "US", "2026-12-20"),
        ("para Reyes", "ES", "2027-01-06"),
        ("Mother's Day", "US", "2027-05-09"),
        ("Mother's Day", "GB", "2027-03-07"),
        ("el día de la madre", "MX", "2027-05-10"),
        ("for Diwali", "US", "2027-10-29"),
    ],
)
def test_it_reads_the_day_a_gift_is_needed(read, text, country, day):
    assert read(f"mama, {text}", country=country).profile.deliver_by == date.fromisoformat(day)


@pytest.mark.parametrize(
    "text",
    [
        "she swims every Friday",
        "last Christmas she got nothing",
        "her birthday was on December 2",
        "by 2020-01-05",
        "by February 30",
        "she is 6 weeks old",
        "ella camina por la mañana",
    ],
)
def test_habits_and_days_gone_by_are_no_deadline(read, text):
    assert read(text).profile.deliver_by is None


def test_a_christmas_present_on_boxing_day_is_late_rather_than_a_year_early(read):
    profile = read("christmas present for mom", today=date(2026, 12, 26)).profile
    assert (profile.occasion, profile.deliver_by) == ("christmas", None)


@pytest.mark.parametrize(
    ("text", "country"),
    [
        ("mom, we're in Ohio", "US"),
        ("mi madre, vivo en España", "ES"),
        ("I'm in Canada but my mom lives in Madrid", "ES"),
        ("sister, 40 eur, germany", "DE"),
        ("my mom loves Italy", None),
        ("my mom is going on a trip to Japan", None),
        ("a gift for Jordan", None),
    ],
)
def test_the_country_is_where_the_gift_goes(read, text, country):
    assert read(text).profile.country == country


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("for my dad, ASAP", date(2026, 12, 12)),
        ("para mi padre, cuanto antes", date(2026, 12, 12)),
        ("for my dad, urgent, by Friday", date(2026, 12, 11)),
        ("for my dad, it's not urgent", None),
        ("my dad's birthday is next month", date(2027, 1, 9)),
        ("my daughter loves Wednesday", None),
    ],
)
def test_a_rough_time_gives_a_day(read, text, day):
    assert read(text).profile.deliver_by == day


@pytest.mark.parametrize("haste", ["ASAP", "urgently", "as soon as possible"])
def test_haste_is_no_interest(read, haste):
    profile = read(f"dad loves golf, $50, {haste}").profile
    assert profile.interests == ("golf",)
    assert profile.deliver_by
