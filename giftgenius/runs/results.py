"""Builds a run's result, in the language of its conversation."""

from datetime import date
from typing import cast

from django.utils import timezone, translation
from django.utils.text import capfirst

from agents.recall import renew
from agents.run.briefing import budget_of, country_of
from agents.run.retention import without_expired
from agents.run.state import RunState
from giftgenius.runs.agent import held_to, the_agent
from giftgenius.runs.gifts import gifts_of
from giftgenius.runs.models import Run
from giftgenius.runs.schema import (
    Gift,
    Result,
    ResultNotice,
    ResultOther,
    ResultProfile,
    ResultSuggestion,
    Status,
)
from giftgenius.runs.viewing import recall_for_viewing
from giftgenius.runs.wording import Wording
from giftgenius.runs.wording.conversation import LIMIT_SENTENCES, STATUS_SENTENCES
from giftgenius.runs.wording.notices import notice_text

SHOWS_GIFTS = tuple(status for status in Run.Status if status != Run.Status.RUNNING)


async def current_state(run: Run, *, with_cards: bool = True) -> RunState:
    """The stored state, with today's facts on its cards."""
    state = stored_state(run)
    return await with_todays_cards(run, state) if with_cards else state


def stored_state(run: Run) -> RunState:
    state = run.load_state()
    state.turn.today = _today_of(state)
    return without_expired(state, timezone.now())


async def with_todays_cards(run: Run, state: RunState) -> RunState:
    await renew(the_agent(), state)
    if state.forgotten:
        agent = await held_to(the_agent(), state, run.scope, run.embed)
        await recall_for_viewing(agent, run, state)
    return state


def _today_of(state: RunState) -> date:
    """The site's date, unless cards found today show that the user's own is a day behind it."""
    today, theirs = timezone.localdate(), state.turn.today
    found = (item.checked_at for item in state.candidates.values() if item.checked_at)
    is_behind = (today - theirs).days == 1 and today in map(timezone.localdate, found)
    return theirs if is_behind else max(today, theirs)


async def load_result(run: Run) -> Result:
    return result_of(run, await current_state(run, with_cards=run.status in SHOWS_GIFTS))


def result_of(run: Run, state: RunState) -> Result:
    with translation.override(state.language):
        wording = Wording(country_of(state))
        turn, outcome = state.turn, state.outcome
        gifts = gifts_of(state, wording) if run.status in SHOWS_GIFTS else []
        message = wording.sentences(outcome.message) if outcome else STATUS_SENTENCES[run.status]
        return Result(
            run_id=run.id,
            status=cast(Status, run.status),
            message=" ".join(filter(None, [str(message), _unavailable_note(gifts)])),
            profile=ResultProfile.model_validate(state.profile.model_dump()),
            gifts=gifts,
            notices=[
                ResultNotice(tool=notice.tool, message=notice_text(notice, has_gifts=bool(gifts)))
                for notice in turn.notices
            ],
            planner=turn.planner,
            stopped_by=turn.stopped_by,
            limit_note=str(LIMIT_SENTENCES.get(turn.stopped_by or "", "")),
            suggestions=[
                ResultSuggestion(text=capfirst(wording.sentence(answer.label)), topic=answer.topic)
                for answer in (outcome.suggestions if outcome else ())
            ],
            language=state.language,
            price_limit=price_limit_text(state, wording),
            can_undo=bool(state.snapshots),
            others=[ResultOther(label=other.label, text=other.text) for other in state.others],
        )


def _unavailable_note(gifts: list[Gift]) -> str:
    if not (count := sum(not gift.available for gift in gifts)):
        return ""
    return translation.ngettext(
        "%(count)s of these is now gone or no longer fits, and I can replace it.",
        "%(count)s of these are now gone or no longer fit, and I can replace them.",
        count,
    ) % {"count": count}


def price_limit_text(state: RunState, wording: Wording) -> str:
    if state.price_ceiling is not None:
        amount, label = state.price_ceiling, translation.gettext("Cheaper: up to %(money)s")
    elif state.price_floor is not None:
        amount, label = state.price_floor, translation.gettext("Dearer: from %(money)s")
    else:
        return ""
    return label % {"money": wording.money(amount, budget_of(state).currency)}


def as_text(result: Result) -> str:
    """The result for a terminal, or for a chat that cannot draw cards."""
    blocks = [" ".join(filter(None, [result.message, result.limit_note]))]
    blocks += [notice.message for notice in result.notices]
    if result.suggestions:
        blocks.append(" | ".join(suggestion.text for suggestion in result.suggestions))
    with translation.override(result.language):
        typical = translation.gettext("an idea, at a typical price")
        estimate = translation.gettext("the idea and its price are an AI's estimate")
    for place, gift in enumerate(result.gifts, start=1):
        kind = estimate if gift.by_ai else typical if gift.kind == "idea" else ""
        price = [gift.price_text, gift.approx_price_text, gift.condition_text, gift.shipping_text]
        offer = ", ".join(filter(None, [*price, kind]))
        facts = [offer, gift.shop, gift.delivery_text, gift.checked_text]
        lines = [
            f"{place}. {gift.title}",
            " · ".join(filter(None, facts)),
            gift.why,
            gift.purchase_url if gift.available else gift.unavailable_text,
        ]
        blocks.append("\n   ".join(_one_line(line) for line in lines if line))
    blocks += dict.fromkeys(gift.shop_notice for gift in result.gifts if gift.shop_notice)
    return "\n\n".join(filter(None, blocks))


def _one_line(text: str) -> str:
    """A shop's title must not be able to move a terminal's cursor or start a line of its own."""
    return "".join(letter for letter in " ".join(text.split()) if letter.isprintable())
