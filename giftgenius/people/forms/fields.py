"""Names, amounts and days of the year, as people type them."""

import re
from datetime import date
from decimal import Decimal
from typing import Any

from babel.dates import get_month_names
from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents.domain.message import Money
from agents.domain.money import CENT
from agents.knowledge.reading import Setting
from giftgenius.people.limits import NAME_LENGTH
from giftgenius.people.reminders.contacts import LEAP_YEAR
from giftgenius.runs.wording import active_language
from giftgenius.widget.fields import read_budget

PLAIN_AMOUNT = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{1,2})?")
NAMES_A_CURRENCY = re.compile(r"[^\d\s.,'’]")
EARLIEST_YEAR = 1900


class LineField(forms.CharField):
    def __init__(self, max_length: int = NAME_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)
        self.widget.attrs |= {"dir": "auto", "autocomplete": "off"}

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class AmountField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_length=NAME_LENGTH, **options)
        self.widget.attrs["autocomplete"] = "off"


def read_amount(text: str, currency: str, setting: Setting) -> Money | None:
    """In `currency`, unless the text names another."""
    if not text:
        return None
    if PLAIN_AMOUNT.fullmatch(text):
        return Money(amount=Decimal(text.replace(",", ".")), currency=currency)
    try:
        read = read_budget(text, setting)
    except forms.ValidationError:
        read = {}
    if not read.get("budget_max") or read["budget_min"]:
        raise forms.ValidationError(_("Write one amount, such as 25 or 24.50."))
    named = read["currency"] if NAMES_A_CURRENCY.search(text) else None
    return Money(amount=read["budget_max"], currency=named or currency)


def amount_text(amount: Decimal | None) -> str:
    """For a field, from which `read_amount` reads it back."""
    return "" if amount is None else str(Decimal(amount).quantize(CENT)).removesuffix(".00")


def whole_number(label: Any, low: int, high: int, complaint: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        required=False,
        min_value=low,
        max_value=high,
        widget=forms.TextInput(attrs={"inputmode": "numeric"}),
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], complaint),
    )


def day_field() -> forms.IntegerField:
    return whole_number(gettext_lazy("Day"), 1, 31, gettext_lazy("Write the day, from 1 to 31."))


def year_field() -> forms.IntegerField:
    complaint = gettext_lazy("Write the year in full, such as 1985.")
    return whole_number(gettext_lazy("Year"), EARLIEST_YEAR, 2200, complaint)


def month_field() -> forms.TypedChoiceField:
    def months() -> list[tuple[object, str]]:
        return [("", ""), *get_month_names("wide", "stand-alone", active_language()).items()]

    return forms.TypedChoiceField(
        label=gettext_lazy("Month"), required=False, choices=months, coerce=int, empty_value=None
    )


def day_in(form: forms.BaseForm, *, required: bool) -> date | None:
    """The form's day, month and any year, if they make a date."""
    day, month, year = (form.cleaned_data.get(name) for name in ("day", "month", "year"))
    if form.errors.keys() & {"day", "month", "year"} or not (required or day or month or year):
        return None
    if not (day and month):
        form.add_error("month" if day else "day", _("Give both the day and the month."))
        return None
    try:
        return date(year or LEAP_YEAR, month, day)
    except ValueError:
        form.add_error("day", _("That month has no such day."))
        return None
