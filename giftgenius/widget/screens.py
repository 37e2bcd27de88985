"""Gathers what a run's screen shows. Pages, socket messages and previews share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from agents.domain.profile import Profile
from agents.run.briefing import country_of
from agents.run.journal import Progress
from agents.run.phases import Phase
from agents.run.state import RunState, SourceState
from giftgenius.runs.gifts import gifts_of
from giftgenius.runs.models import Run
from giftgenius.runs.results import result_of
from giftgenius.runs.schema import Gift, Result
from giftgenius.runs.wording import Wording
from giftgenius.widget.browser import public_address
from giftgenius.widget.chips import chips_of, price_chips
from giftgenius.widget.drawings import own_path
from giftgenius.widget.stepper import progress_of, stepper_of

BARE = "widget/bare.html"  # the layout for our script, which uses nothing around the screen
LINES_IN_SIGHT = 3
HEADINGS = {
    "running": _("Looking for the right gift"),
    "needs_input": _("One quick question"),
    "completed": _("Your shortlist"),
    "insufficient": _("Not quite a shortlist yet"),
    "timed_out": _("That took too long"),
    "cancelled": _("Stopped for now"),
    "failed": _("That didn't work"),
}


@dataclass(frozen=True)
class Answers:
    """A question's suggestions. A tap sends at once only if it answers all that was asked."""

    whole: Sequence[str] = ()
    interests: Sequence[str] = ()
    budgets: Sequence[str] = ()
    others: Sequence[str] = ()
    shrug: str = ""  # "I don't know", which answers whatever the choices have not


@dataclass(frozen=True)
class Line:
    text: str
    is_ours: bool


def run_context(run: Run, state: RunState, origin: str) -> dict[str, Any]:
    """Call it, and render it, with the run's language active."""
    result, progress, country = result_of(run, state), progress_of(run, state), country_of(state)
    wording = Wording(country)
    opening, *talk = _talk(state, wording) or [Line(run.title, is_ours=False)]
    context = {
        "run": run,
        "result": result,
        "heading": HEADINGS[run.status],
        "request_text": opening.text,
        "older_talk": talk[:-LINES_IN_SIGHT],
        "talk": talk[-LINES_IN_SIGHT:],
        "moved_on": state.turn.moved_on and result.can_undo,
        "chips": chips_of(progress.profile, wording, country) + price_chips(state, wording),
        "stepper": _stepper(progress, run.status, run.revision, state.language),
        "gifts": _cards_that_stand(state) if run.is_running else for_page(result.gifts),
        "answers": _answers(result, state),
        # Django is slow to find that a name is missing.
        **dict.fromkeys(("preview", "text", "problem", "share_url", "layout"), ""),
    }
    if run.share_token:
        context["share_url"] = public_address(origin) + reverse("shared", args=[run.share_token])
    return context


def render_pushed_run(run: Run, state: RunState, origin: str, *, framed: bool = False) -> str:
    with translation.override(state.language):
        context = run_context(run, state, origin) | {"layout": BARE, "framed": framed}
        return render_to_string("widget/run.html", context)


def render_pushed_progress(progress: Progress, revision: int, language: str) -> str:
    return _stepper(progress, Run.Status.RUNNING, revision, language)


def _stepper(progress: Progress, status: str, revision: int, language: str) -> str:
    sources = tuple(progress.sources.items())
    return _drawn_stepper(progress.phase, sources, status, revision, language)


@lru_cache(maxsize=2048)  # most runs pass through the same few
def _drawn_stepper(
    phase: Phase,
    sources: tuple[tuple[str, SourceState], ...],
    status: str,
    revision: int,
    language: str,
) -> str:
    progress = Progress(phase=phase, profile=Profile(), sources=dict(sources))
    with translation.override(language):
        context = {"stepper": stepper_of(progress, status), "revision": revision}
        return render_to_string("widget/run/stepper.html", context)


def for_page(gifts: list[Gift]) -> list[Gift]:
    """Our own pictures load by path, so they show whatever address the site is reached by."""
    return [
        gift.model_copy(update={"image_url": path[0]})
        if (path := own_path(gift.image_url))
        else gift
        for gift in gifts
    ]


def _talk(state: RunState, wording: Wording) -> list[Line]:
    """What has been said, up to the latest answer, which has a place of its own."""
    lines = []
    for turn in state.earlier:
        lines += [
            Line(turn.text, is_ours=False),
            Line(wording.sentences(turn.answer), is_ours=True),
        ]
    return [line for line in (*lines, Line(state.turn.text, is_ours=False)) if line.text]


def _cards_that_stand(state: RunState) -> list[Gift]:
    """The last cards stay, dimmed, while new ones are found, so that the page does not jump."""
    gifts = gifts_of(state, Wording(country_of(state))) if state.picks else []
    return for_page([gift for gift in gifts if gift.id in state.candidates])


def _answers(result: Result, state: RunState) -> Answers:
    offered = state.outcome.suggestions if state.outcome else ()
    topics: dict[str | None, list[str]] = {"interests": [], "budget": [], None: [], "shrug": []}
    for suggestion, worded in zip(offered, result.suggestions, strict=True):
        is_shrug = suggestion.label.code == "dont_know"
        topics["shrug" if is_shrug else suggestion.topic].append(worded.text)

    # A model's suggestions name no topic, so there the profile tells how much was asked.
    knows_neither = not (state.profile.has_budget or state.profile.interests)
    if (topics["interests"] and topics["budget"]) or (topics[None] and knows_neither):
        return Answers((), topics["interests"], topics["budget"], topics[None], *topics["shrug"])
    return Answers(whole=[suggestion.text for suggestion in result.suggestions])
