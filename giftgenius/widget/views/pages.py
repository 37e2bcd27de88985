"""What the views of a run share: finding it, checking a form against it, and showing it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from http import HTTPStatus

from asgiref.sync import async_to_sync
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from giftgenius.runs.actions import BadRequest
from giftgenius.runs.admission import Busy
from giftgenius.runs.models import Run
from giftgenius.runs.results import current_state, stored_state
from giftgenius.widget.browser import origin_of
from giftgenius.widget.screens import BARE, render_pushed_run, run_context
from giftgenius.widget.visitors import View, is_framed, owned_run, owner_of, private


@dataclass(frozen=True)
class FormRefusal:
    """Why a form changed nothing."""

    message: str
    status: HTTPStatus
    retry_after: int = 0

    @classmethod
    def of(cls, error: BadRequest | Busy) -> "FormRefusal":
        if isinstance(error, Busy):
            return cls(error.message, HTTPStatus.TOO_MANY_REQUESTS, error.retry_after)
        return cls(str(error), HTTPStatus.BAD_REQUEST)

    def mark(self, response: HttpResponse) -> HttpResponse:
        response.status_code = self.status
        if self.retry_after:
            response["Retry-After"] = self.retry_after
        return response


def own_run(view: View) -> View:
    """Hands the view its run, in the run's language. For anyone else there is no such page."""

    @wraps(view)
    def found(request: HttpRequest, run_id: str) -> HttpResponse:
        if not (run := owned_run.first(owner_of(request), run_id)):
            raise Http404
        with translation.override(run.load_state().language):
            return view(request, run)

    return private(found)


def is_current(request: HttpRequest, run: Run) -> bool:
    """Steps move the revision on, so a form drawn during a search goes by its turn."""
    if "turn" in request.POST:
        return request.POST["turn"] == str(run.turn)
    return request.POST.get("revision") == str(run.revision)


def act(request: HttpRequest, run: Run, change: Callable[[], bool]) -> HttpResponse:
    """Make the change unless the form is out of date, and answer with the run as it now is."""
    try:
        if is_current(request, run) and change():
            return arrive_at(request, run)
    except (BadRequest, Busy) as error:
        return refuse(request, run, FormRefusal.of(error))
    message = _("This search had already moved on, so nothing was changed. Here is the latest.")
    run = get_object_or_404(Run, id=run.id)
    return refuse(request, run, FormRefusal(message, HTTPStatus.CONFLICT))


def arrive_at(request: HttpRequest, run: Run) -> HttpResponse:
    return show(request, run, layout=BARE) if HtmxDetails(request) else redirect("run", run.id)


def refuse(request: HttpRequest, run: Run, refusal: FormRefusal) -> HttpResponse:
    typed = {"text": request.POST.get("text", ""), "picked": picked_answers(request)}
    return refusal.mark(show(request, run, problem=refusal.message, **typed))


def picked_answers(request: HttpRequest) -> list[str]:
    return [
        text for name in ("interest", "budget", "answer") for text in request.POST.getlist(name)
    ]


def show(request: HttpRequest, run: Run, **extra: object) -> HttpResponse:
    state = stored_state(run) if run.is_running else async_to_sync(current_state)(run)
    origin = origin_of(request)
    if extra == {"layout": BARE}:  # what a socket would push, with no token against forgery
        response = HttpResponse(render_pushed_run(run, state, origin, framed=is_framed(request)))
    else:
        with translation.override(state.language):
            response = render(request, "widget/run.html", run_context(run, state, origin) | extra)
    response["Content-Language"] = state.language
    return response
