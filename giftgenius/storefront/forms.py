from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from giftgenius.catalog.models import Store

USUAL_DAYS = 30


class DaysForm(forms.Form):
    """Either end may be left out."""

    first = forms.DateField(label="From", required=False, widget=forms.DateInput({"type": "date"}))
    last = forms.DateField(label="to", required=False, widget=forms.DateInput({"type": "date"}))

    def clean(self) -> dict[str, Any]:
        last = self.cleaned_data.get("last") or timezone.localdate()
        earlier = min(timedelta(USUAL_DAYS - 1), last - date.min)
        first = self.cleaned_data.get("first") or last - earlier
        if first > last:
            raise forms.ValidationError("The first day must not come after the last.")
        return {"first": first, "last": last}


class FeatureForm(forms.Form):
    store = forms.ModelChoiceField(Store.objects.all())
    key = forms.CharField(max_length=255, strip=False)
    feature = forms.BooleanField(required=False)
