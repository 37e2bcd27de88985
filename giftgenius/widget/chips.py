"""What was understood about the person, as chips that can be changed or removed."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from agents.domain.currencies import currency_of
from agents.domain.profile import Profile
from agents.knowledge.labels import implied_gender, occasion_label, relationship_label, topic_label
from agents.run.state import RunState
from giftgenius.runs.wording import Wording

LIFE_STAGES = {
    "baby": gettext_lazy("Baby"),
    "child": gettext_lazy("Child"),
    "teen": gettext_lazy("Teenager"),
    "adult": gettext_lazy("Adult"),
    "senior": gettext_lazy("Older adult"),
}
GENDERS = {"female": gettext_lazy("For her"), "male": gettext_lazy("For him")}
CLEARS = {
    "relationship": ["relationship"],
    "age": ["age", "life_stage"],
    "gender": ["gender"],
    "occasion": ["occasion"],
    "budget": ["budget_min", "budget_max"],
    "country": ["country"],
    "deliver_by": ["deliver_by"],
}


@dataclass(frozen=True)
class Chip:
    field: str  # the editor's field that changes it
    icon: str
    label: str
    topic: str = ""

    @property
    def key(self) -> str:
        return f"{self.field}:{self.topic}"


def understood(state: RunState) -> Profile:
    """The profile, with the quick reading of a message that no step has taken in yet."""
    turn = state.turn
    if not turn.unread:
        return state.profile
    return state.profile.merged(turn.reading.profile).merged(turn.fields)


def chips_of(profile: Profile, wording: Wording, country: str) -> list[Chip]:
    language = wording.language
    place = wording.locale.territories.get(profile.country or "", "")
    day = profile.deliver_by and _("By %(day)s") % {"day": wording.day(profile.deliver_by)}
    gender = None if profile.gender == implied_gender(profile.relationship) else profile.gender
    chips = [
        Chip("relationship", "user", relationship_label(profile.relationship or "", language)),
        Chip("age", "cake", _age_text(profile)),
        Chip("gender", "user", str(GENDERS.get(gender or "", ""))),
        Chip("occasion", "party-popper", occasion_label(profile.occasion or "", language)),
        *(Chip("interests", "heart", topic_label(key, language), key) for key in profile.interests),
        *(
            Chip("avoid", "ban", _("No %(topic)s") % {"topic": topic_label(key, language)}, key)
            for key in profile.avoid
        ),
        Chip("budget", "wallet", budget_text(profile, wording, country)),
        Chip("country", "map-pin", place),
        Chip("deliver_by", "calendar", day or ""),
    ]
    return [chip for chip in chips if chip.label]


def without(profile: Profile, key: str) -> Profile:
    """The profile with one chip removed."""
    field, _colon, topic = key.partition(":")
    changes: dict[str, Any] = dict.fromkeys(CLEARS.get(field, ()))
    if field == "relationship" and implied_gender(profile.relationship):
        changes["gender"] = None
    for name in {"interests": ["interests", "wanted"], "avoid": ["avoid"]}.get(field, ()):
        changes[name] = tuple(other for other in getattr(profile, name) if other != topic)
    return profile.model_copy(update=changes)


def budget_text(profile: Profile, wording: Wording, country: str) -> str:
    currency = profile.currency or currency_of(country)
    low = wording.money(profile.budget_min, currency) if profile.budget_min else ""
    if profile.budget_max is None:
        return low and _("At least %(money)s") % {"money": low}
    high = wording.money(profile.budget_max, currency)
    return f"{low} – {high}" if low else _("Up to %(money)s") % {"money": high}


def _age_text(profile: Profile) -> str:
    if profile.age is None:
        return str(LIFE_STAGES.get(profile.life_stage or "", ""))
    if profile.age == 0:
        return _("Under a year old")
    return ngettext("%(count)s year old", "%(count)s years old", profile.age) % {
        "count": profile.age
    }
