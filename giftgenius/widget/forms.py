"""The request form and the profile editor."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from agents.domain.profile import MAX_AGE, MAX_NOTE_LENGTH, MAX_TOPIC_LENGTH, MAX_TOPICS, Profile
from agents.knowledge.labels import (
    implied_gender,
    occasion_label,
    relationship_label,
    situation_label,
    topic_label,
)
from agents.knowledge.reading import Setting, in_our_words
from agents.knowledge.situations import situations
from giftgenius.runs.actions import BadRequest, clean_text
from giftgenius.runs.wording import Wording
from giftgenius.widget.chips import GENDERS, LIFE_STAGES, budget_text
from giftgenius.widget.fields import (
    DayField,
    TopicsField,
    check_not_past,
    country_names,
    read_budget,
)

BAD_AGE = _("Write the age in whole years, from 0 to 120.")


class DetailsForm(forms.Form):
    """Budget, country and date, read against the visitor's own country and day."""

    country = forms.ChoiceField(label=_("Deliver to"), required=False)
    budget = forms.CharField(label=_("Budget"), required=False, max_length=MAX_TOPIC_LENGTH)
    deliver_by = DayField(label=_("Needed by"), required=False)

    def __init__(self, data: QueryDict | None, setting: Setting, **options: Any) -> None:
        super().__init__(data, auto_id="%s", label_suffix="", **options)
        self.setting = setting
        names = country_names(setting.language)
        usual = _("%(country)s (auto)") % {"country": names.get(setting.country, "")}
        # A function, so that a form which is only checked need not list them.
        self.fields["country"].choices = lambda: [("", usual), *names.items()]  # type: ignore[attr-defined]
        self.fields["budget"].widget.attrs["placeholder"] = _("25, or 20-40")

    def clean_budget(self) -> dict[str, Any]:
        if not (text := self.cleaned_data["budget"]):
            return {"budget_min": None, "budget_max": None}
        country = self.cleaned_data.get("country") or self.setting.country
        return read_budget(text, self.setting.model_copy(update={"country": country}))

    def clean_deliver_by(self) -> Any:
        check_not_past(self.cleaned_data["deliver_by"], self.setting.today)
        return self.cleaned_data["deliver_by"]

    def details(self) -> dict[str, Any]:
        given = self.cleaned_data
        return {
            "country": given["country"] or None,
            "deliver_by": given["deliver_by"],
            **given["budget"],
        }


class RequestForm(DetailsForm):
    text = forms.Field(required=False)

    def clean_text(self) -> str:
        try:
            return clean_text(self.cleaned_data["text"] or "")
        except BadRequest as error:
            raise forms.ValidationError(str(error)) from None

    @property
    def shows_details(self) -> bool:
        return any(self[name].value() for name in DetailsForm.base_fields)


class ProfileForm(DetailsForm):
    """Edits `setting.known`. Words left as they were keep exactly their meaning."""

    relationship = forms.CharField(
        label=_("Who it is for"), required=False, max_length=MAX_TOPIC_LENGTH
    )
    age = forms.IntegerField(
        label=_("Age"),
        required=False,
        min_value=0,
        max_value=MAX_AGE,
        widget=forms.TextInput(attrs={"inputmode": "numeric"}),
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], BAD_AGE),
    )
    life_stage = forms.ChoiceField(
        label=_("Or roughly"), required=False, choices=[("", _("Not sure")), *LIFE_STAGES.items()]
    )
    gender = forms.ChoiceField(
        label=_("For her or for him"),
        required=False,
        choices=[("", _("Doesn't matter")), *GENDERS.items()],
    )
    occasion = forms.CharField(label=_("Occasion"), required=False, max_length=MAX_TOPIC_LENGTH)
    interests = TopicsField(
        label=_("What they enjoy"), required=False, help_text=_("Put commas between them.")
    )
    avoid = TopicsField(
        label=_("What to avoid"), required=False, help_text=_("Dislikes, and what they have.")
    )
    situations = TopicsField(
        label=_("What is going on in their life"),
        required=False,
        help_text=_("Such as a new home, or always cold."),
    )
    notes = forms.CharField(
        label=_("Anything else that matters"),
        required=False,
        widget=forms.Textarea(attrs={"rows": 2}),
        help_text=_("One note a line."),
    )

    def __init__(self, data: QueryDict | None, setting: Setting) -> None:
        known, language = setting.known, setting.language
        country = known.country or setting.country
        initial = known.model_dump() | {
            "relationship": relationship_label(known.relationship or "", language),
            "occasion": occasion_label(known.occasion or "", language),
            "interests": ", ".join(topic_label(key, language) for key in known.interests),
            "avoid": ", ".join(topic_label(key, language) for key in known.avoid),
            "situations": ", ".join(situation_label(key, language) for key in known.situations),
            "notes": "\n".join(known.notes),
            "budget": budget_text(known, Wording(country), country),
        }
        super().__init__(data, setting, initial=initial)

    def clean_budget(self) -> dict[str, Any]:
        return super().clean_budget() if "budget" in self.changed_data else {}

    def clean_notes(self) -> list[str]:
        notes = list(filter(None, map(str.strip, self.cleaned_data["notes"].splitlines())))
        if len(notes) > MAX_TOPICS or any(len(note) > MAX_NOTE_LENGTH for note in notes):
            raise forms.ValidationError(
                _("Write up to %(count)s notes, each of %(length)s characters at most.")
                % {"count": MAX_TOPICS, "length": MAX_NOTE_LENGTH}
            )
        return notes

    def profile(self) -> Profile:
        known, given = self.setting.known, self.cleaned_data
        avoid = self._keys("avoid", given["avoid"])
        interests = self._keys("interests", given["interests"])
        # Of a thing in both lists, the one just written wins.
        newly_liked = set(interests) - set(known.interests)
        avoid = [key for key in avoid if key not in newly_liked or key not in known.avoid]
        interests = [key for key in interests if key not in avoid]
        rough_age_wins = "life_stage" in self.changed_data and "age" not in self.changed_data
        age = None if rough_age_wins and given["life_stage"] else given["age"]
        relationship = self._key("relationship", given["relationship"])
        changes = {
            "relationship": relationship,
            "occasion": self._key("occasion", given["occasion"]),
            "age": age,
            "life_stage": (given["life_stage"] or None) if age is None else None,
            "gender": given["gender"] or None,
            "interests": interests,
            "wanted": [key for key in known.wanted if key in interests],
            "expert": [key for key in known.expert if key in interests],
            "avoid": avoid,
            "situations": self._situations(),
            "notes": given["notes"],
        }
        # "Mom" brought its gender along, which must not pass on to "brother" unnoticed.
        if "relationship" in self.changed_data and "gender" not in self.changed_data:
            was_implied = known.gender == implied_gender(known.relationship)
            changes["gender"] = implied_gender(relationship) or (
                None if was_implied else known.gender
            )
        return Profile.model_validate(known.model_dump() | changes | self.details())

    def _situations(self) -> list[str]:
        language = self.setting.language
        if "situations" not in self.changed_data:
            return list(self.setting.known.situations)
        keys = {situation_label(key, language).lower(): key for key in situations()}
        return [keys.get(words.lower(), words) for words in self.cleaned_data["situations"]]

    def _keys(self, field: str, words: list[str]) -> list[str]:
        """The library's keys for the words in a list."""
        known, language = self.setting.known, self.setting.language
        old = {topic_label(key, language): key for key in getattr(known, field)}
        keys = (
            [old[word]] if word in old else getattr(_reworded(field, [word]), field)
            for word in words
        )
        return list(dict.fromkeys(key for found in keys for key in found))

    def _key(self, field: str, word: str) -> str | None:
        profile = _reworded(field, word) if field in self.changed_data else self.setting.known
        key: str | None = getattr(profile, field)
        return key


def _reworded(field: str, value: object) -> Profile:
    return in_our_words(Profile.model_validate({field: value}))
