"""What a user can do to a run. The browser, MCP and the command line all come through here.

Each function takes the run as the caller saw it. If it has moved on since, nothing changes and
the function returns False. One that opens a run or a turn raises `Busy` past the traffic limits.
"""

import re
from collections.abc import Callable
from datetime import date

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.domain.message import Language
from agents.domain.profile import Profile
from agents.domain.scope import EVERYWHERE, Scope
from agents.knowledge.reading.result import CardAction, SetAction
from agents.run import refining, turns
from agents.run.limits import MAX_REQUEST_LENGTH
from agents.run.state import RunState
from giftgenius.runs.admission import admit_visitor
from giftgenius.runs.dispatch import dispatch, dispatcher
from giftgenius.runs.models import Run
from giftgenius.runs.moving_on import set_aside
from giftgenius.runs.storage import columns_for, lease_end
from giftgenius.runs.wording import count_text

NO_FIELDS = Profile()
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class BadRequest(ValueError):
    """Its message is for the user."""


def clean_text(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > MAX_REQUEST_LENGTH:
        raise BadRequest(
            _("That is %(length)s characters long. Please shorten it to %(limit)s or fewer.")
            % {"length": count_text(len(text)), "limit": count_text(MAX_REQUEST_LENGTH)}
        )
    if not (text := _UNSTORABLE.sub(" ", text).strip()):
        raise BadRequest(_("Tell me a little about the person first."))
    return text


def start_run(
    text: str,
    *,
    channel: Run.Channel,
    owner: str = "",
    fields: Profile = NO_FIELDS,
    country: str | None = None,
    language: Language = "en",
    today: date | None = None,
    request_key: str = "",
    scope: Scope = EVERYWHERE,
    embed: str = "",
    prepare: Callable[[RunState], None] | None = None,  # adds what is known from elsewhere
) -> Run:
    """`country`, `language` and `today` are the browser's. A repeated key gives the same run."""
    text = clean_text(text)
    admit_visitor()
    state = turns.first_turn(
        text,
        fields,
        today=today or timezone.localdate(),
        home_country=country or settings.GIFTGENIUS_COUNTRY,
        language=language,
    )
    if prepare:
        prepare(state)
    run = Run(
        channel=channel,
        owner=owner,
        request_key=request_key,
        embed=embed,
        stores=scope.stores,
        with_ideas=scope.ideas,
        with_live_shops=scope.live_shops,
        title=Run.title_for(text),
        lease_until=lease_end(),
        **columns_for(state),
    )
    try:
        with transaction.atomic():
            run.save(force_insert=True)
            _set_going(run)
    except IntegrityError:
        return Run.objects.get(owner=owner, request_key=request_key)
    return run


def say(run: Run, text: str, fields: Profile = NO_FIELDS, today: date | None = None) -> bool:
    """Answer the question, or refine the cards in words."""
    text = clean_text(text)
    return _open_turn(run, today, lambda state, day: turns.say(state, text, fields, day))


def edit_profile(
    run: Run, profile: Profile, today: date | None = None, *, interrupt: bool = False
) -> bool:
    """With `interrupt`, a search in progress is cancelled first."""
    return _open_turn(
        run, today, lambda state, day: turns.edit_profile(state, profile, day), interrupt=interrupt
    )


def refine_set(run: Run, action: SetAction, today: date | None = None) -> bool:
    return _open_turn(run, today, lambda state, day: turns.refine_set(state, action, day))


def lift_price_limits(run: Run, today: date | None = None) -> bool:
    return _open_turn(run, today, turns.lift_price_limits, interrupt=True)


def try_again(run: Run, today: date | None = None) -> bool:
    return _open_turn(run, today, turns.try_again)


def refine_card(run: Run, action: CardAction, gift_id: str, today: date | None = None) -> bool:
    if action == "keep":
        return set_kept(run, gift_id, kept=True)
    return _shows(run.load_state(), gift_id) and _open_turn(
        run, today, lambda state, day: turns.refine_card(state, action, gift_id, day)
    )


def set_kept(run: Run, gift_id: str, *, kept: bool) -> bool:
    state = run.load_state()
    if run.is_running or not _shows(state, gift_id):
        return False
    refining.set_kept(state, gift_id, kept)
    return _update(run, **columns_for(state))


def cancel(run: Run) -> bool:
    """Steps move the revision on, so this goes by the turn alone."""
    cancelled = Run.objects.filter(id=run.id, turn=run.turn, status=Run.Status.RUNNING).update(
        status=Run.Status.CANCELLED,
        revision=F("revision") + 1,
        holder="",
        lease_until=None,
        updated_at=timezone.now(),
    )
    run.refresh_from_db()
    dispatcher.announce(run.id)
    return bool(cancelled)


def _shows(state: RunState, gift_id: str) -> bool:
    return any(pick.id == gift_id for pick in state.picks)


def _open_turn(
    run: Run,
    today: date | None,
    change: Callable[[RunState, date], None],
    *,
    interrupt: bool = False,
) -> bool:
    if run.is_running and not interrupt:
        return False
    admit_visitor()
    if run.is_running:
        turn = run.turn
        cancel(run)
        if run.turn != turn:
            return False
    state = run.load_state()
    last_turn, was_cut_short = state.turn, state.outcome is None
    change(state, today or timezone.localdate())
    with transaction.atomic():
        running = {"status": Run.Status.RUNNING, "holder": "", "lease_until": lease_end()}
        opened = _update(run, **columns_for(state), **running)
        if opened and was_cut_short and last_turn.moved_on and not state.turn.moved_on:
            set_aside(run.id, state.model_copy(update={"turn": last_turn}))
        if opened:
            _set_going(run)
    return opened


def _update(run: Run, **columns: object) -> bool:
    columns["revision"] = run.revision + 1
    if not Run.objects.filter(id=run.id, revision=run.revision).update(**columns):
        return False
    for name, value in columns.items():
        setattr(run, name, value)
    transaction.on_commit(lambda: dispatcher.announce(run.id))
    return True


def _set_going(run: Run) -> None:
    if run.channel != Run.Channel.COMMAND:  # `find` does its own work
        dispatch(run.id)
