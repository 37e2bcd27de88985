"""Forms of a field or three, of which a page may have many."""

from typing import Any, Self

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from agents.domain.message import Money
from agents.domain.money import convert
from agents.knowledge.reading import Setting
from giftgenius.people.forms.fields import (
    AmountField,
    LineField,
    day_field,
    day_in,
    month_field,
    read_amount,
    year_field,
)
from giftgenius.people.limits import TITLE_LENGTH
from giftgenius.runs.actions import BadRequest, clean_text

FIRST_NAME_LENGTH = 30


class FormErrors(Exception):
    def __init__(self, form: forms.BaseForm) -> None:
        self.form = form


class SmallForm(forms.Form):
    """`key` tells it from the others of its kind on the page."""

    kind: str

    def __init__(
        self,
        data: QueryDict | None,
        key: object,
        setting: Setting,
        currency: str = "",
        **initial: Any,
    ) -> None:
        super().__init__(data, auto_id=f"{self.kind}-{key}-%s", label_suffix="", initial=initial)
        self.id, self.setting, self.currency = f"{self.kind}-{key}", setting, currency
        if amount := self.fields.get("amount"):
            amount.label = f"{amount.label} ({currency})"

    def clean_amount(self) -> Money | None:
        return read_amount(self.cleaned_data["amount"], self.currency, self.setting)

    def checked(self) -> Self:
        if not self.is_valid():
            raise FormErrors(self)
        return self


class PaidForm(SmallForm):
    kind = "paid"
    amount = AmountField(label=_("What you paid"))


class PortionForm(SmallForm):
    kind = "portion"
    amount = AmountField(label=_("Their budget"), help_text=_("Leave it empty for a fair share."))

    def clean_amount(self) -> Money | None:
        if not (money := super().clean_amount()):
            return None
        if not (amount := convert(money.amount, money.currency, self.currency)):
            message = _("Write an amount above zero, in %(currency)s.")
            raise forms.ValidationError(message % {"currency": self.currency})
        return Money(amount=amount, currency=self.currency)


class ElsewhereForm(SmallForm):
    kind = "elsewhere"
    title = LineField(
        TITLE_LENGTH, label=_("The gift"), error_messages={"required": _("Say what the gift was.")}
    )
    amount = AmountField(label=_("What you paid"))
    year = year_field()


class YearlyDateForm(SmallForm):
    kind = "date"
    label = LineField(label=_("Occasion"), error_messages={"required": _("Name the occasion.")})
    day = day_field()
    month = month_field()

    def clean(self) -> None:
        day_in(self, required=True)


class ClaimForm(SmallForm):
    kind = "claim"
    name = LineField(
        FIRST_NAME_LENGTH,
        label=_("Your first name"),
        error_messages={"required": _("Give your first name, so that the others know.")},
    )


class NewcomersForm(SmallForm):
    kind = "newcomers"
    lines = forms.CharField(
        label=_("Someone new"),
        required=False,
        help_text=_("One person on each line, such as: Uncle Pete, 60, loves fishing"),
        widget=forms.Textarea(attrs={"rows": 2, "dir": "auto"}),
    )

    def clean_lines(self) -> list[str]:
        try:
            text = self.cleaned_data["lines"] and clean_text(self.cleaned_data["lines"])
        except BadRequest as error:
            raise forms.ValidationError(str(error)) from None
        return [line.strip(" \t-*•") for line in text.splitlines() if line.strip(" \t-*•")]


SMALL_FORMS = {form.kind: form for form in SmallForm.__subclasses__()}
