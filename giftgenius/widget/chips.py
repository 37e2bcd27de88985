"""What was understood about the person, as chips that can be changed or removed."""

from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from agents.domain.currencies import currency_of
from agents.domain.profile import Profile
from agents.knowledge.labels import (
    implied_gender,
    kind_label,
    occasion_label,
    relationship_label,
    situation_label,
    topic_label,
)
from agents.run.state import RunState
from giftgenius.runs.results import price_limit_text
from giftgenius.runs.wording import Wording

LIFE_STAGES = {
    "baby": gettext_lazy("Baby"),
    "child": gettext_lazy("Child"),
    "teen": gettext_lazy("Teenager"),
    "adult": gettext_lazy("Adult"),
    "senior": gettext_lazy("Older adult"),
}
GENDERS = {"female": gettext_lazy("For her"), "male": gettext_lazy("For him")}
PRICE_LIMIT = "price limit"


@dataclass(frozen=True)
class Chip:
    field: str  # the editor's field that changes it
    icon: str
    label: str
    topic: str = ""

    @property
    def key(self) -> str:
        return f"{self.field}:{self.topic}"

    @property
    def to_change(self) -> str:
        return _("Change: %(label)s") % {"label": capfirst(self.label)}

    @property
    def to_remove(self) -> str:
        return _("Remove: %(label)s") % {"label": capfirst(self.label)}


def understood(state: RunState) -> Profile:
    """The profile, with the quick reading of a message that no step has taken in yet."""
    turn = state.turn
    if not turn.unread:
        return state.profile
    known = Profile() if turn.reading.new_recipient else state.profile
    return known.merged(turn.reading.profile).merged(turn.fields)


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
            Chip("situations", "life-buoy", situation_label(k, language), k)
            for k in profile.situations
        ),
        *(Chip("kinds", "gift", kind_label(key, language), key) for key in profile.kinds),
        *(Chip("notes", "sticky-note", note, note) for note in profile.notes),
        *(
            Chip(
                "avoid_kinds", "ban", _("Not: %(kind)s") % {"kind": kind_label(key, language)}, key
            )
            for key in profile.avoid_kinds
        ),
        *(
            Chip("avoid", "ban", _("No %(topic)s") % {"topic": topic_label(key, language)}, key)
            for key in profile.avoid
        ),
        Chip("budget", "wallet", budget_text(profile, wording, country)),
        Chip("country", "map-pin", place),
        Chip("deliver_by", "calendar", day or ""),
    ]
    return [chip for chip in chips if chip.label]


def price_chips(state: RunState, wording: Wording) -> list[Chip]:
    label = price_limit_text(state, wording)
    return [Chip("budget", "piggy-bank", label, PRICE_LIMIT)] if label else []


def without(profile: Profile, key: str) -> Profile:
    """The profile with one chip removed."""
    implies_gender = key == "relationship:" and implied_gender(profile.relationship)
    return profile.without([key, "gender"] if implies_gender else [key])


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
