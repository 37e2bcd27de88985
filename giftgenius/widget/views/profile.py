"""Changing what was understood: the editor, and the cross on each chip."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from agents.domain.profile import Profile
from agents.knowledge.labels import occasion_label, occasions, relationship_label, relationships
from agents.knowledge.reading import Setting
from giftgenius.runs import actions
from giftgenius.runs.admission import Busy
from giftgenius.runs.models import Run
from giftgenius.widget.browser import today_of
from giftgenius.widget.chips import PRICE_LIMIT, understood, without
from giftgenius.widget.forms import ProfileForm
from giftgenius.widget.views.pages import FormRefusal, act, arrive_at, is_current, own_run


@own_run
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, run: Run) -> HttpResponse:
    state = run.load_state()
    setting = Setting(
        today=today_of(request),
        country=state.home_country,
        language=state.language,
        known=understood(state),
    )
    if request.method != "POST":
        return _editor(request, run, ProfileForm(None, setting))

    form = ProfileForm(request.POST, setting)
    if not form.is_valid():
        return FormRefusal("", HTTPStatus.BAD_REQUEST).mark(_editor(request, run, form))
    try:
        if is_current(request, run) and _replace(request, run, form.profile()):
            return arrive_at(request, run)
    except Busy as busy:
        return FormRefusal.of(busy).mark(_editor(request, run, form, busy.message))
    message = _(
        "This search has moved on in another tab, so nothing was changed yet. "
        "What you typed is still here: save again to use it."
    )
    run.refresh_from_db()
    return FormRefusal(message, HTTPStatus.CONFLICT).mark(_editor(request, run, form, message))


@own_run
@require_POST
def remove_chip(request: HttpRequest, run: Run) -> HttpResponse:
    def remove() -> bool:
        if request.POST.get("chip", "") == f"budget:{PRICE_LIMIT}":
            return actions.lift_price_limits(run, today_of(request))
        known = understood(run.load_state())
        profile = without(known, request.POST.get("chip", ""))
        if profile == known:
            return False
        return _replace(request, run, profile)

    return act(request, run, remove)


def _replace(request: HttpRequest, run: Run, profile: Profile) -> bool:
    return actions.edit_profile(run, profile, today_of(request), interrupt=True)


def _editor(request: HttpRequest, run: Run, form: ProfileForm, problem: str = "") -> HttpResponse:
    language = form.setting.language
    suggestions = {
        "relationship": sorted({relationship_label(key, language) for key in relationships()}),
        "occasion": sorted({occasion_label(key, language) for key in occasions()}),
    }
    for name in suggestions:
        form.fields[name].widget.attrs["list"] = f"{name}-list"
    if field := form.fields.get(request.GET.get("field", "")):
        field.widget.attrs["autofocus"] = True
    context = {"run": run, "form": form, "suggestions": suggestions, "problem": problem}
    return render(request, "widget/edit.html", context)
