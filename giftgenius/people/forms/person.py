"""A person's details: on their own page, and as a row of a list that is still a draft."""

import hashlib
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from agents.knowledge.reading import Setting
from giftgenius.people.facts import as_facts, grown
from giftgenius.people.forms.fields import LineField, day_field, day_in, month_field, year_field
from giftgenius.people.limits import NOTES_LENGTH
from giftgenius.people.lists.drafts import DraftPerson
from giftgenius.people.models import SavedPerson
from giftgenius.people.names import implied_by
from giftgenius.widget.forms import ProfileForm


class NamedProfileForm(ProfileForm):
    """The profile editor, cut down to the fields in `shown`. The rest stay as they were."""

    shown: tuple[str, ...]
    name = LineField(label=_("Name"), error_messages={"required": _("Give them a name.")})

    def __init__(self, data: QueryDict | None, setting: Setting, **initial: Any) -> None:
        super().__init__(data, setting)
        self.initial = {**self.initial, **initial}
        for name, field in self.fields.items():
            field.disabled = name not in self.shown

    def clean_deliver_by(self) -> None:
        """The date is the list's."""


class PersonForm(NamedProfileForm):
    shown = (
        *("name", "relationship", "age", "gender", "interests", "avoid", "budget", "country"),
        *("situations", "about", "day", "month", "year"),
    )
    about = forms.CharField(
        label=_("Notes"),
        required=False,
        max_length=NOTES_LENGTH,
        help_text=_("Sizes, allergies, hints that they dropped. Guests never see these."),
        widget=forms.Textarea(attrs={"rows": 3, "dir": "auto"}),
    )
    day = day_field()
    month = month_field()
    year = year_field()

    def __init__(self, data: QueryDict | None, setting: Setting, person: SavedPerson) -> None:
        self.person = person
        super().__init__(
            data,
            setting.model_copy(update={"known": grown(person, setting.today)}),
            name=person.name,
            about=person.notes,
            day=person.birth_day,
            month=person.birth_month,
            year=person.birth_year,
        )
        self.fields["relationship"].label = _("Who they are to you")
        self.fields["budget"].label = _("Usual budget")

    @property
    def version(self) -> str:
        """Of the stored person, so that a stale tab does not overwrite what another saved."""
        person = self.person
        stored = (person.name, sorted(person.facts.items()), person.notes, person.birthday)
        return hashlib.sha256(repr((*stored, person.birth_year)).encode()).hexdigest()[:16]

    def clean(self) -> None:
        super().clean()
        born = day_in(self, required=False)
        if born and self.cleaned_data["year"] and born > self.setting.today:
            self.add_error("year", _("That is in the future."))
        elif born and self.cleaned_data["year"] and self._only_age_changed():
            self.add_error("age", _("Their age follows from their birthday. Change the year."))

    def _only_age_changed(self) -> bool:
        changed = set(self.changed_data) & {"age", "day", "month", "year"}
        return changed == {"age"} and self.cleaned_data.get("age") is not None

    def filled_in(self) -> SavedPerson:
        person, given, profile = self.person, self.cleaned_data, self.profile()
        if not person.name and not profile.relationship:
            profile = implied_by(given["name"]).merged(profile)
        if {"age", "day", "month", "year"} & set(self.changed_data):
            person.age_on = self.setting.today
        else:  # an age that was left alone keeps its date, or it would never move on
            as_stated = person.profile.model_dump(include={"age", "life_stage"})
            profile = profile.model_copy(update=as_stated)
        if "situations" in self.changed_data:
            person.situations_on = self.setting.today
        person.name, person.notes = given["name"], given["about"].replace("\r\n", "\n")
        person.facts = as_facts(profile)
        person.birth_day, person.birth_month = given["day"], given["month"]
        person.birth_year = given["year"]
        return person


class DraftRowForm(NamedProfileForm):
    shown = ("name", "age", "interests", "avoid", "budget", "wanted_on_list")
    wanted_on_list = forms.BooleanField(required=False)

    def __init__(
        self, data: QueryDict | None, setting: Setting, number: int, draft: DraftPerson
    ) -> None:
        as_read = setting.model_copy(update={"known": draft.profile})
        super().__init__(data, as_read, name=draft.name, wanted_on_list=True)
        self.prefix, self.draft = f"person{number}", draft
        self.fields["budget"].widget.attrs["placeholder"] = _("A fair share")
        self.fields["interests"].help_text = self.fields["avoid"].help_text = ""

    @property
    def as_read(self) -> str:
        return self.draft.profile.model_dump_json(exclude_defaults=True)

    @property
    def is_wanted(self) -> bool:
        return bool(self["wanted_on_list"].value())

    def corrected(self) -> DraftPerson:
        """Under another name, it is not the saved person after all."""
        saved = None if "name" in self.changed_data else self.draft.saved
        return DraftPerson(self.cleaned_data["name"], self.profile(), saved)
