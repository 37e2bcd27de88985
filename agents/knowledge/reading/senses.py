"""Interests whose words mean different things in different places, or at different ages."""

from agents.knowledge.reading.lexicon import data, listed
from agents.knowledge.reading.result import Setting
from agents.knowledge.reading.text import Text
from agents.profile import Profile

GRIDIRON_COUNTRIES = ("US", "CA")
TOO_OLD_FOR_TOY_TRUCKS = 13


def with_likeliest_senses(profile: Profile, text: Text, setting: Setting) -> Profile:
    whole = setting.known.merged(profile)
    senses = {}
    if _football_is_soccer(text, whole, setting.country):
        senses["football"] = "soccer"
    if _is_grown_up(whole) and not text.has("toys"):
        senses["toy vehicles"] = "cars"

    def meant(topics: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(senses.get(topic, topic) for topic in topics))

    fields = ("interests", "wanted", "avoid")
    return profile.model_copy(update={name: meant(getattr(profile, name)) for name in fields})


def _football_is_soccer(text: Text, profile: Profile, country: str) -> bool:
    named = text.pastimes_in(text.all)
    if any(key == "football" and text.said(span) != "football" for span, key in named):
        return False
    is_abroad = (profile.country or country) not in GRIDIRON_COUNTRIES
    return is_abroad or profile.currency in ("GBP", "EUR") or text.has("british")


def _is_grown_up(profile: Profile) -> bool:
    if profile.age is not None:
        return profile.age >= TOO_OLD_FOR_TOY_TRUCKS
    if profile.life_stage:
        return profile.life_stage not in ("baby", "child")
    return profile.relationship not in (None, *listed(data("people")["young"]))
