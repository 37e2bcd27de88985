"""A list's own details."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from agents.domain.currencies import currency_of
from agents.domain.message import Money
from agents.domain.money import convert
from agents.knowledge.reading import Setting, read_request
from giftgenius.people.forms.fields import AmountField, LineField, amount_text, read_amount
from giftgenius.people.models import GiftList
from giftgenius.widget.fields import DayField, check_not_past, country_names

FURTHEST_YEARS = 10


class ListForm(forms.Form):
    name = LineField(label=_("Occasion"), error_messages={"required": _("Name the occasion.")})
    date = DayField(label=_("Date"), required=False)
    budget = AmountField(label=_("Budget for everyone"))
    country = forms.ChoiceField(label=_("Deliver to"))

    def __init__(self, data: QueryDict | None, setting: Setting, gift_list: GiftList) -> None:
        initial = {name: getattr(gift_list, name) for name in ("name", "date", "country")}
        initial["budget"] = amount_text(gift_list.budget)
        super().__init__(data, auto_id="%s", label_suffix="", initial=initial)
        self.setting, self.gift_list = setting, gift_list
        self.fields["country"].choices = country_names(setting.language).items()  # type: ignore[attr-defined]
        self.fields["name"].widget.attrs["placeholder"] = _("Christmas")
        self.fields["budget"].help_text = _("In %(currency)s, unless you write another.") % {
            "currency": gift_list.currency
        }

    def clean_date(self) -> Any:
        day, today = self.cleaned_data["date"], self.setting.today
        if "date" in self.changed_data:
            check_not_past(day, today)
        if day and day.year > today.year + FURTHEST_YEARS:
            raise forms.ValidationError(_("That is a long way off. Check the year."))
        return day

    def clean_budget(self) -> Money | None:
        money = read_amount(self.cleaned_data["budget"], self.gift_list.currency, self.setting)
        if money and not money.amount:
            raise forms.ValidationError(_("Write one amount, such as 25 or 24.50."))
        return money

    def save(self) -> GiftList:
        gift_list, given, is_new = self.gift_list, self.cleaned_data, self.gift_list._state.adding
        money, old_currency = given["budget"], gift_list.currency
        in_its_country = self.setting.model_copy(update={"country": given["country"]})
        named = read_request(f"a gift for {given['name']}", in_its_country).profile
        gift_list.name, gift_list.occasion = given["name"], named.occasion or ""
        gift_list.date = given["date"] or (named.deliver_by if is_new else None)
        gift_list.country, gift_list.budget = given["country"], money and money.amount
        if money:
            gift_list.currency = money.currency
        elif is_new:
            gift_list.currency = currency_of(gift_list.country)
        gift_list.save()
        for place in gift_list.places.all():
            if place.budget is not None:
                place.budget = convert(place.budget, old_currency, gift_list.currency)
                place.save(update_fields=["budget"])
        return gift_list
