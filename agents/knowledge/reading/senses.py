"""Interests whose words mean different things in different sentences, places or ages."""

from agents.domain.profile import Profile
from agents.knowledge.niches import niches
from agents.knowledge.reading.lexicon import data, listed
from agents.knowledge.reading.result import Setting
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.vocabulary import interests_in

GRIDIRON_COUNTRIES = ("US", "CA")
TOO_OLD_FOR_TOY_TRUCKS = 13


def with_likeliest_senses(profile: Profile, text: Text, setting: Setting) -> Profile:
    whole = setting.known.merged(profile)
    senses = {}
    if _football_is_soccer(text, whole, setting.country):
        senses["football"] = "soccer"
    if _is_grown_up(whole) and not text.has("toys"):
        toys = (each for each in profile.interests if interests_in(each) == ["toy vehicles"])
        senses |= {each: "cars" for each in toys if each not in niches()}

    def meant(topics: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(senses.get(topic, topic) for topic in topics))

    fields = ("interests", "wanted", "expert", "avoid")
    changes = {name: meant(getattr(profile, name)) for name in fields}
    # The library's `faith` is Christian, which "very religious" alone does not say.
    if not text.has("christian"):
        for name in ("interests", "wanted", "expert"):
            changes[name] = tuple(each for each in changes[name] if interests_in(each) != ["faith"])
    return profile.model_copy(update=changes)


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
