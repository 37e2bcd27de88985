"""Shows staff the user's own screen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation

from agents.run.state import RunState
from giftgenius.runs.models import Run
from giftgenius.widget.browser import origin_of
from giftgenius.widget.screens import run_context


def render_preview(request: HttpRequest, run: Run, state: RunState) -> HttpResponse:
    """The run need not be saved: the page's controls are disabled and it opens no socket."""
    with translation.override(state.language):
        context = run_context(run, state, origin_of(request))
        return render(request, "widget/run.html", context | {"preview": True})
