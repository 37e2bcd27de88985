"""Changing what was understood: the editor, and the cross on each chip."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from agents.knowledge.labels import occasion_label, occasions, relationship_label, relationships
from agents.knowledge.reading import Setting
from agents.profile import Profile
from giftgenius.operations.admission import Busy
from giftgenius.runs import actions
from giftgenius.runs.models import Run
from giftgenius.widget.browser import today_of
from giftgenius.widget.chips import understood, without
from giftgenius.widget.forms import ProfileForm
from giftgenius.widget.views.pages import Refusal, act, is_current, let_in, own_run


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
    if is_current(request, run):
        if not form.is_valid():
            return Refusal("", HTTPStatus.BAD_REQUEST).mark(_editor(request, run, form))
        try:
            let_in(request)
        except Busy as busy:
            return Refusal.of(busy).mark(_editor(request, run, form, busy.message))
    return act(request, run, lambda: _replace(request, run, form.profile()))


@own_run
@require_POST
def remove_chip(request: HttpRequest, run: Run) -> HttpResponse:
    def remove() -> bool:
        known = understood(run.load_state())
        profile = without(known, request.POST.get("chip", ""))
        if profile == known:
            return False
        let_in(request)
        return _replace(request, run, profile)

    return act(request, run, remove)


def _replace(request: HttpRequest, run: Run, profile: Profile) -> bool:
    turn = run.turn
    if run.is_running:
        actions.cancel(run)
    return run.turn == turn and actions.edit_profile(run, profile, today_of(request))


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
