"""The drill page: a form, and then the user's own screen beside what the guard saw."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from agents.drills.faults import FAULTS
from agents.guard.symptoms import Symptom
from giftgenius.health.drills import run_drill
from giftgenius.health.models import SYMPTOM_NAMES, Tool
from giftgenius.health.registry import tool_names
from giftgenius.runs.actions import BadRequest, clean_text

EXAMPLE = "My sister is turning 30 and loves coffee and hiking. Up to $60."
TRIPPED = "tripped"


class DrillForm(forms.Form):
    text = forms.CharField(label="Request", widget=forms.Textarea({"rows": 2}), initial=EXAMPLE)
    tool = forms.ChoiceField(
        choices=lambda: [(name, name) for name in tool_names()], initial="search_gifts_etsy"
    )
    fault = forms.ChoiceField(
        choices=[*((fault, SYMPTOM_NAMES[fault]) for fault in FAULTS), (TRIPPED, "already tripped")]
    )

    def clean_text(self) -> str:
        try:
            return clean_text(self.cleaned_data["text"])
        except BadRequest as error:
            raise forms.ValidationError(str(error)) from error


def drill_view(request: HttpRequest) -> HttpResponse:
    form = DrillForm(request.POST or None, initial=request.GET.dict(), label_suffix="")
    context: dict[str, Any] = {"title": "Drill", "form": form, "opts": Tool._meta}
    if form.is_valid():
        text, tool, fault = (form.cleaned_data[name] for name in ("text", "tool", "fault"))
        is_tripped = fault == TRIPPED
        drill = run_drill(text, tool, None if is_tripped else Symptom(fault))
        context |= {"drill": drill, "is_tripped": is_tripped}
    context |= admin.site.each_context(request)
    return TemplateResponse(request, "admin/health/drill.html", context)
