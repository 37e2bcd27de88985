"""Form fields that read what people really type."""

import re
import unicodedata
from datetime import date
from functools import cache
from typing import Any

from babel import Locale
from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents.domain.currencies import countries
from agents.domain.message import Language
from agents.domain.profile import MAX_TOPIC_LENGTH, MAX_TOPICS
from agents.knowledge.reading import Setting, read_request

SPACED_THOUSANDS = re.compile(r"(?<=\d)[\s'’](?=\d{3}\b)")
NOT_AN_AMOUNT = re.compile(r"^\W*[-−]|\de\d", re.IGNORECASE)  # "-5", "$-5", "1e9"
LIST_SEPARATOR = re.compile(r"[,;\n]")


def read_budget(text: str, setting: Setting) -> dict[str, Any]:
    """The profile's budget fields, from "25", "$20-30", "29,90" or "fifty bucks"."""
    asked = setting.model_copy(update={"awaiting": ("budget",)})
    read = read_request(SPACED_THOUSANDS.sub("", text), asked).profile
    if not (read.budget_max or read.budget_min) or NOT_AN_AMOUNT.search(text):
        raise forms.ValidationError(_("Write the budget as an amount, such as 25 or 20-40."))
    return read.model_dump(include={"budget_min", "budget_max", "currency"})


class DayField(forms.DateField):
    widget = forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})
    input_formats = ["%Y-%m-%d"]
    default_error_messages = {"invalid": gettext_lazy("Choose a date, or leave this empty.")}


def check_not_past(day: date | None, today: date) -> None:
    if day and day < today:
        raise forms.ValidationError(_("That date has passed. Choose today or a later day."))


class TopicsField(forms.CharField):
    """Words with commas between them."""

    def clean(self, value: Any) -> list[str]:
        parts = (part.strip() for part in LIST_SEPARATOR.split(super().clean(value)))
        topics = list(dict.fromkeys(filter(None, parts)))
        if len(topics) > MAX_TOPICS or any(len(topic) > MAX_TOPIC_LENGTH for topic in topics):
            raise forms.ValidationError(
                _("List up to %(count)s things, a few words each, with commas between them.")
                % {"count": MAX_TOPICS}
            )
        return topics


@cache
def country_names(language: Language) -> dict[str, str]:
    """In alphabetical order, accents aside."""
    names = Locale(language).territories
    codes = sorted(countries(), key=lambda code: unicodedata.normalize("NFKD", names[code]))
    return {code: names[code] for code in codes}
