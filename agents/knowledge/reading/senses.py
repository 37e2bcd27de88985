"""Interests whose words mean different things in different sentences, places or ages."""

from agents.domain.profile import Profile
from agents.knowledge.reading.lexicon import Span, data, listed
from agents.knowledge.reading.result import Setting
from agents.knowledge.reading.stances import Passage, Stance
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.vocabulary import telltale_words, word_list

GRIDIRON_COUNTRIES = ("US", "CA")
TOO_OLD_FOR_TOY_TRUCKS = 13


def is_a_pastime(text: Text, span: Span, passage: Passage) -> bool:
    """Whether an interest's word is meant as one, where no liking is stated."""
    word = text.said(span)
    if text.language == "en" and word in telltale_words("es"):
        return False  # "Lee" is a name and "rally" a verb
    if word not in word_list("ambiguous") or text.before(span.start, "pursues"):
        return True
    if passage.stance is Stance.DOES and span.start - passage.span.start <= 1:
        return True
    follows_pastime = text.pastimes_in(Span.at(span.start - 1))
    opens_item = span.start == 0 or follows_pastime or text.after(span.start - 1, "item_edge")
    ends_item = text.after(span.end, "item_edge") or text.pastimes_in(Span.at(span.end))
    return bool(opens_item and ends_item)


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
    changes = {name: meant(getattr(profile, name)) for name in fields}
    # The library's `faith` is Christian, which "very religious" alone does not say.
    if not text.has("christian"):
        for name in ("interests", "wanted"):
            changes[name] = tuple(topic for topic in changes[name] if topic != "faith")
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
