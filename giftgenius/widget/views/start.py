"""The start page: a new request, and this browser's earlier ones."""

import hashlib
import json
import secrets
from datetime import datetime, timedelta
from http import HTTPStatus

from babel.dates import format_timedelta
from django.conf import settings
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from agents.domain.profile import Profile
from agents.domain.scope import EVERYWHERE
from agents.knowledge.reading import Setting
from giftgenius.runs.actions import start_run
from giftgenius.runs.admission import Busy
from giftgenius.runs.dispatch import dispatcher
from giftgenius.runs.models import Run
from giftgenius.runs.wording import active_language
from giftgenius.widget.browser import country_of_browser, today_of
from giftgenius.widget.embeds import embed_of
from giftgenius.widget.examples import examples_for
from giftgenius.widget.forms import RequestForm
from giftgenius.widget.models import Embed
from giftgenius.widget.views.pages import FormRefusal, arrive_at
from giftgenius.widget.visitors import (
    is_framed,
    owner_of,
    private,
    remember,
    runs_of,
    submitted_run,
)

LISTED_RUNS = 50

# With the `request`, its valid `form` and its `key`. A receiver may answer in place of a new run.
search_requested = Signal()


@private
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    chosen = request.POST.get("language") or request.GET.get("language")
    chosen = chosen if chosen in dict(settings.LANGUAGES) else None
    with translation.override(chosen or active_language()):
        response = _submit(request) if request.method == "POST" else _page(request)
        response.setdefault("Content-Language", active_language())
    remember(request, response)
    if chosen and request.method == "GET" and not is_framed(request):
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            chosen,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            samesite="Lax",
        )
    return response


@private
@require_POST
def delete(request: HttpRequest, run_id: str) -> HttpResponse:
    run = get_object_or_404(runs_of(owner_of(request)).only("id"), id=run_id)
    run.delete()
    dispatcher.announce(run_id)
    # A frame has no cookie to carry its language across the redirect.
    language = request.POST.get("language", "") if is_framed(request) else ""
    return redirect(reverse("start", query={"language": language} if language else None))


def _submit(request: HttpRequest) -> HttpResponse:
    embed = embed_of(request)
    form = RequestForm(request.POST, _setting(request, embed))
    if not form.is_valid():
        return FormRefusal("", HTTPStatus.BAD_REQUEST).mark(_page(request, form))
    if not (owner := owner_of(request)):
        message = _("Your browser needs to accept our cookie. Please try once more.")
        return FormRefusal(message, HTTPStatus.BAD_REQUEST).mark(_page(request, form, message))

    key = _request_key(request, form)
    if key and (run := submitted_run.first(owner, key)):
        return arrive_at(request, run)
    try:
        answers = search_requested.send(Run, request=request, form=form, key=key)
        for _receiver, answer in answers:
            if isinstance(answer, HttpResponse):
                return answer
        run = start_run(
            form.cleaned_data["text"],
            channel=Run.Channel.WEB,
            owner=owner,
            fields=Profile(**form.details()),
            country=form.setting.country,
            language=form.setting.language,
            today=form.setting.today,
            request_key=key,
            scope=embed.scope if embed else EVERYWHERE,
            embed=embed.key if embed else "",
        )
    except Busy as busy:
        return FormRefusal.of(busy).mark(_page(request, form, busy.message))
    return arrive_at(request, run)


def _request_key(request: HttpRequest, form: RequestForm) -> str:
    """The same for a double click, but not for new words in a form reached by going back."""
    if not (key := request.POST.get("request_key")):
        return ""
    return hashlib.sha256(json.dumps([key, form.cleaned_data], default=str).encode()).hexdigest()


def _setting(request: HttpRequest, embed: Embed | None) -> Setting:
    country = country_of_browser(request)
    return Setting(
        today=today_of(request),
        country=embed.country_for(country) if embed else country,
        language=active_language(),
    )


def _page(request: HttpRequest, form: RequestForm | None = None, problem: str = "") -> HttpResponse:
    runs = runs_of(owner_of(request)).order_by("-updated_at").values("id", "title", "updated_at")
    embed = embed_of(request)
    setting = _setting(request, embed)
    examples = examples_for(setting.country, embed.shop if embed else None)
    context = {
        "form": form or RequestForm(None, setting),
        "text": request.POST.get("text") or examples.get(request.GET.get("example", ""), ""),
        "problem": problem,
        "request_key": secrets.token_hex(16),
        "examples": examples,
        "runs": [{**run, "age": _how_long_ago(run["updated_at"])} for run in runs[:LISTED_RUNS]],
    }
    return render(request, "widget/start.html", context)


def _how_long_ago(moment: datetime) -> str:
    elapsed = max(timezone.now() - moment, timedelta(minutes=1))
    return format_timedelta(-elapsed, add_direction=True, locale=active_language())
