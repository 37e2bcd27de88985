"""Turns a tool call into one of a run's actions. All of this blocks on the database."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from django.db.models import QuerySet
from django.utils import translation

from giftgenius.mcp import refusals
from giftgenius.process.prepared import Prepared
from giftgenius.runs import actions
from giftgenius.runs.admission import Busy, serving
from giftgenius.runs.models import Run

RUN_ID = re.compile(r"[0-9a-f]{32}")
# The view has no tool of its own, since clients without views would offer that to their model.
# It sends `[view REVISION ACTION] DETAIL` as the user's words; the detail is a gift's id or text.
FROM_THE_VIEW = re.compile(r"\[view (\d{1,9}) (\w+)\] ?(.*)", re.DOTALL)

Action = Callable[[Run, str], bool]

OPEN_A_TURN: dict[str, Action] = {
    "say": actions.say,
    "more_like": lambda run, gift_id: actions.refine_card(run, "more_like", gift_id),
    "already_has": lambda run, gift_id: actions.refine_card(run, "already_has", gift_id),
    "not_for_them": lambda run, gift_id: actions.refine_card(run, "not_for_them", gift_id),
    "replace": lambda run, gift_id: actions.refine_card(run, "replace", gift_id),
    "cheaper": lambda run, _: actions.refine_set(run, "cheaper"),
    "others": lambda run, _: actions.refine_set(run, "others"),
    "back": lambda run, _: actions.refine_set(run, "back"),
    "any_price": lambda run, _: actions.lift_price_limits(run),
    "try_again": lambda run, _: actions.try_again(run),
}
MARK_A_CARD: dict[str, Action] = {
    "keep": partial(actions.set_kept, kept=True),
    "unkeep": partial(actions.set_kept, kept=False),
}


@Prepared
def _run_with_id(run_id: str) -> QuerySet[Run]:
    return Run.objects.filter(channel=Run.Channel.MCP, id=run_id)


def find_run(run_id: str) -> Run:
    """A browser's run is as unknown here as one that never existed."""
    run_id = run_id.strip()
    if not RUN_ID.fullmatch(run_id) or not (run := _run_with_id.first(run_id)):
        raise refusals.unknown_run()
    return run


def start_run(words: str, client: str) -> Run:
    _check_words(words)
    with _serving(client):
        return actions.start_run(words, channel=Run.Channel.MCP)


def continue_run(run_id: str, words: str, client: str) -> tuple[Run, bool]:
    """The run, and whether the words were applied: those of a stale view are not."""
    run = find_run(run_id)
    with translation.override(run.load_state().language):
        sent = FROM_THE_VIEW.fullmatch(words)
        if sent and sent[2] in OPEN_A_TURN | MARK_A_CARD:
            if int(sent[1]) == run.revision and _act(run, sent[2], sent[3], client):
                return run, True
            return find_run(run_id), False
        if not _act(run, "say", words, client):
            raise refusals.still_running(run.id)
        return run, True


def _act(run: Run, action: str, detail: str, client: str) -> bool:
    if action == "say":
        _check_words(detail)
    if run.is_running:
        return False
    if action in MARK_A_CARD:
        return MARK_A_CARD[action](run, detail)
    with _serving(client):
        return OPEN_A_TURN[action](run, detail)


def _check_words(words: str) -> None:
    """Ahead of admission, so that a mistake does not use up the client's allowance."""
    try:
        actions.clean_text(words)
    except actions.BadRequest as error:
        raise refusals.bad_words(str(error)) from error


@contextmanager
def _serving(client: str) -> Iterator[None]:
    try:
        with serving(client):
            yield
    except Busy as error:
        raise refusals.busy(error) from error
