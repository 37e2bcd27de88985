"""Overriding an exchange rate."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from agents.domain.money import bank_rates, rough_rates
from giftgenius.catalog.models import ExchangeRate
from giftgenius.catalog.rates import load_rates
from giftgenius.catalog.store_settings import clean_currency


def built_in_rates() -> dict[str, str]:
    """What a dollar buys of each currency unless staff say otherwise, and as of when."""
    (rough_day, rough), (bank_day, per_euro) = rough_rates(), bank_rates()
    bank = {code: round(rate / per_euro["USD"], 4) for code, rate in per_euro.items()}
    return {
        code: f"{rate.normalize():,f} ({source}, {day})"
        for source, day, table in (("rough", rough_day, rough), ("ECB", bank_day, bank))
        for code, rate in table.items()
    }


class ExchangeRateForm(forms.ModelForm[ExchangeRate]):
    class Meta:
        model = ExchangeRate
        fields = ["currency", "per_dollar"]
        help_texts = {
            "currency": "A code such as ARS.",
            "per_dollar": "With no mark for thousands, as in 1450. It holds until you delete it.",
        }

    def clean_currency(self) -> str:
        if (code := clean_currency(self.cleaned_data["currency"])) == "USD":
            raise forms.ValidationError("The other rates are given against the US dollar.")
        return code


@admin.register(ExchangeRate)
class ExchangeRateAdmin(admin.ModelAdmin[ExchangeRate]):
    form = ExchangeRateForm
    list_display = ["currency", "per_dollar", "updated_at", "built_in"]
    ordering = ["currency"]
    actions = None

    @admin.display(description="Built-in rate")
    def built_in(self, rate: ExchangeRate) -> str:
        return built_in_rates().get(rate.currency, "none")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"built_in": sorted(built_in_rates().items())})

    def save_model(self, request: HttpRequest, obj: ExchangeRate, form: Any, change: Any) -> None:
        super().save_model(request, obj, form, change)
        load_rates()  # other processes follow within a minute

    def delete_model(self, request: HttpRequest, obj: ExchangeRate) -> None:
        super().delete_model(request, obj)
        load_rates()
