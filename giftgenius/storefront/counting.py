"""Adds what happens in an embed's runs to its totals. A search counts on the day that it began."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from hashlib import sha1
from itertools import count
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone

from agents.knowledge.labels import is_known_topic
from agents.ranking.counter.owning_up import shortfalls
from agents.run.briefing import brief_of, budget_of
from agents.run.state import RunState
from agents.sources.local_store import LocalStoreSource
from giftgenius.process.prepared import Prepared
from giftgenius.process.totals import Totals
from giftgenius.runs.models import Run, ShownCard
from giftgenius.runs.shown import turn_ended
from giftgenius.storefront.models import Counted, DailyTotal, Measure
from giftgenius.widget.models import Embed

SAYS_WHAT_LACKS = ("not_in_range", "caveat_nothing_for", "advice_not_found")
BAND_TOPS = (10, 25, 50)  # times each power of ten


class Event(NamedTuple):
    measure: Measure
    subject: str = ""
    title: str = ""


@receiver(post_save, sender=Run)
def count_search(instance: Run, created: bool, raw: bool, **details: Any) -> None:
    if created and not raw and instance.embed and instance.channel == Run.Channel.WEB:
        _add(instance.embed, timezone.localdate(instance.created_at), [Event(Measure.SEARCH)])


@Prepared
def _embed_and_start(run_id: str) -> QuerySet[Run, tuple[str, datetime]]:
    runs = Run.objects.filter(id=run_id, channel=Run.Channel.WEB).exclude(embed="")
    return runs.values_list("embed", "created_at")


@receiver(turn_ended)
def count_ending(run_id: str, state: RunState, cards: list[ShownCard], **details: Any) -> None:
    for embed, created_at in _embed_and_start.rows(run_id):
        events = [_of_card(Measure.SHOWN, card) for card in cards]
        events += _not_yet_counted(run_id, dict(_once_a_search(state)))
        _add(embed, timezone.localdate(created_at), events)


def count_click(run: Run, card: ShownCard) -> None:
    """Once for each card of a search: a double click, or a second look, is no more interest."""
    with transaction.atomic():
        events = _not_yet_counted(run.id, {card.gift_id: _of_card(Measure.CLICK, card)})
        _add(run.embed, timezone.localdate(), events)


@receiver(post_delete, sender=Embed)
def forget_totals(instance: Embed, **details: Any) -> None:
    DailyTotal.objects.filter(embed=instance.key).delete()


def band_of(budget: Decimal) -> tuple[int, int]:
    """More than the first, and up to the second."""
    low = 0
    for top in (top * 10**power for power in count() for top in BAND_TOPS):
        if budget <= top:
            break
        low = top
    return low, top


def _once_a_search(state: RunState) -> Iterator[tuple[str, Event]]:
    if state.picks:
        yield "cards", Event(Measure.CARDS)
    if state.profile.has_budget:
        budget = budget_of(state)
        low, top = band_of(budget.amount)
        yield "budget", Event(Measure.BUDGET, f"{budget.currency} {low} {top}")
    said = list(state.outcome.message if state.outcome else ())
    if state.shop and state.turn.planner == "model" and state.turn.sources:  # in its own words
        said += shortfalls([], list(state.candidates.values()), brief_of(state))
    for message in said:
        for topic in message.topics if message.code in SAYS_WHAT_LACKS else ():
            known = topic if is_known_topic(topic) else ""
            yield f"lack {known}", Event(Measure.LACK, known)


def _of_card(measure: Measure, card: ShownCard) -> Event:
    """An idea's id and name may echo the visitor, and a live shop's details may not be kept."""
    if card.source == LocalStoreSource.name:
        return Event(measure, card.gift_id, card.title)
    return Event(measure, card.source)


def _not_yet_counted(run_id: str, events: dict[str, Event]) -> list[Event]:
    digests = {sha1(name.encode()).hexdigest(): event for name, event in events.items()}
    return [
        event
        for digest, event in digests.items()
        if Counted.objects.get_or_create(run_id=run_id, what=digest)[1]
    ]


def _add(embed: str, day: date, events: Sequence[Event]) -> None:
    keys = ["embed", "day", "measure", "subject", "title"]
    totals = Totals(DailyTotal._meta.db_table, keys, ["total"], save_every=0)
    for measure, subject, title in events:
        totals.add((embed, day.isoformat(), measure.value, subject, title), 1)
    totals.save()
