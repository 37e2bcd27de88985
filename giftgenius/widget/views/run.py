"""A run's page, and the buttons on it."""

from functools import partial
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from giftgenius.runs import actions
from giftgenius.runs.models import Run
from giftgenius.widget.browser import today_of
from giftgenius.widget.screens import BARE
from giftgenius.widget.views.pages import act, own_run, picked_answers, show


@own_run
@require_safe
def page(request: HttpRequest, run: Run) -> HttpResponse:
    """With `?unless=REVISION` it is a poll, which is empty while nothing has changed."""
    if request.GET.get("unless") == str(run.revision):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return show(request, run, layout=BARE if "unless" in request.GET else None)


@own_run
@require_POST
def say(request: HttpRequest, run: Run) -> HttpResponse:
    def send() -> bool:
        parts = [request.POST.get("text", "").strip(), *picked_answers(request)]
        text = actions.clean_text(_as_sentences([part for part in parts if part]))
        return actions.say(run, text, today=today_of(request))

    return act(request, run, send)


@own_run
@require_POST
def refine(request: HttpRequest, run: Run) -> HttpResponse:
    def change() -> bool:
        gift, today = request.POST.get("gift", ""), today_of(request)
        match request.POST.get("do"):
            case "keep" | "let_go" as action:
                return actions.set_kept(run, gift, kept=action == "keep")
            case "more_like" | "already_has" | "not_for_them" | "replace" as action:
                return actions.refine_card(run, action, gift, today)
            case "cheaper" | "others" | "back" as action:
                return actions.refine_set(run, action, today)
            case "try_again":
                return actions.try_again(run, today)
        return False

    return act(request, run, change)


@own_run
@require_POST
def cancel(request: HttpRequest, run: Run) -> HttpResponse:
    return act(request, run, partial(actions.cancel, run))


def _as_sentences(parts: list[str]) -> str:
    ended = [part if part[-1] in ".!?…" else f"{part}." for part in parts[:-1]]
    return " ".join([*ended, *parts[-1:]])
