"""Gathers what a list's pages show: each person's gifts and progress, and the sums."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property

from django.db.models import Count, Exists, OuterRef, Q
from django.utils.translation import gettext as _

from agents.ranking.delivery import delivery_of, late_until
from agents.run.briefing import country_of, rules_of
from agents.run.state import RunState
from giftgenius.people.cards import Keepsake, keepsake_of, shortlist_of, title_of, todays_cards
from giftgenius.people.lists.actions import is_archived, latest_searches, places_of
from giftgenius.people.lists.budgets import Purse, shares_of
from giftgenius.people.models import (
    Circle,
    GiftList,
    ListPlace,
    PersonGift,
    PersonSearch,
    SharedGift,
)
from giftgenius.people.together import Opinion, opinions_on
from giftgenius.runs.models import Run
from giftgenius.runs.schema import Gift
from giftgenius.runs.wording import Wording
from giftgenius.runs.wording.notices import notice_text
from giftgenius.widget.stepper import progress_of, stepper_of

LONGEST_DELIVERY = 120  # days


@dataclass
class ListedGift:
    place_id: int | None
    kept: Keepsake
    chosen: PersonGift | None = None
    opinion: Opinion | None = None
    card: Gift | None = None  # none for one that was bought elsewhere
    cost: Decimal | None = None  # with any known shipping, in the card's currency
    order_by: date | None = None
    is_late: bool = False

    @property
    def title(self) -> str:
        is_bare_link = self.card is None or self.card.price is None
        return title_of(self.chosen) if self.chosen and is_bare_link else self._card_title

    @property
    def _card_title(self) -> str:
        return self.card.title if self.card else self.kept["title"]

    @property
    def is_bought(self) -> bool:
        return bool(self.chosen and self.chosen.is_given)

    @property
    def likely_paid(self) -> Decimal | None:
        return self.chosen.paid if self.chosen and self.is_bought else self.cost

    @property
    def is_claimed(self) -> bool:
        return bool(self.opinion and self.opinion.claimed_as)

    @property
    def is_to_order(self) -> bool:
        return bool(self.chosen) and not (self.is_bought or self.is_claimed)


@dataclass
class Standings:
    """One person's."""

    place: ListPlace
    share: Decimal | None
    search: PersonSearch | None
    gifts: list[ListedGift] = field(default_factory=list)

    @cached_property
    def state(self) -> RunState | None:
        return self.search.run.load_state() if self.search else None

    @property
    def settled(self) -> list[ListedGift]:
        return [gift for gift in self.gifts if gift.chosen or gift.is_claimed]

    @property
    def suggested(self) -> list[ListedGift]:
        return [gift for gift in self.gifts if not (gift.chosen or gift.is_claimed)]

    @property
    def is_searching(self) -> bool:
        return bool(self.search and self.search.run.is_running)

    @property
    def is_outdated(self) -> bool:
        return bool(self.search and self.search.budget != self.share)

    @property
    def needs_search(self) -> bool:
        is_served = self.settled or self.is_searching or (self.suggested and not self.is_outdated)
        return not is_served

    @property
    def status(self) -> str:
        if self.is_searching or self.place.queued:
            return "searching" if self.is_searching else "queued"
        if self.settled:
            return "planned" if any(gift.is_to_order for gift in self.settled) else "done"
        return "choose" if self.suggested else "without"

    @property
    def progress(self) -> str:
        if self.search and self.state and self.is_searching:
            run = self.search.run
            return stepper_of(progress_of(run, self.state), run.status).caption
        all_bought = all(gift.is_bought for gift in self.settled)
        return {
            "queued": _("Waiting its turn"),
            "planned": _("To order"),
            "done": _("Bought") if all_bought else _("Taken care of"),
            "choose": _("Ready to choose"),
            "without": _("No gift yet"),
        }[self.status]

    @property
    def remarks(self) -> list[str]:
        """What went wrong in the search, or why it found too little."""
        if not self.search or not self.state or self.is_searching or self.settled:
            return []
        status, outcome = self.search.run.status, self.state.outcome
        notices = self.state.turn.notices
        remarks = [notice_text(notice, has_gifts=bool(self.suggested)) for notice in notices]
        if status != Run.Status.COMPLETED:
            wording = Wording(country_of(self.state))
            stopped = _("The search stopped before it was finished.")
            remarks.insert(0, wording.sentences(outcome.message) if outcome else stopped)
        return remarks


def standings_of(gift_list: GiftList, viewer: str = "") -> list[Standings]:
    """From the database alone: the gifts have no cards yet."""
    places = places_of(gift_list)
    shares, searches = shares_of(gift_list, places), latest_searches(places)
    chosen = list(PersonGift.objects.filter(place__in=places))
    opinions = opinions_on(places, viewer)
    rows = [Standings(place, shares[place.id], searches.get(place.id)) for place in places]
    for row in rows:
        own = {each.gift.gift_id: each for each in opinions if each.gift.place_id == row.place.id}
        row.gifts = list(_gifts(row, [g for g in chosen if g.place_id == row.place.id], own))
    return rows


def _gifts(
    row: Standings, chosen: Sequence[PersonGift], opinions: dict[str, Opinion]
) -> Iterator[ListedGift]:
    for gift in chosen:
        yield ListedGift(row.place.id, keepsake_of(gift), gift, opinions.get(gift.gift_id))
    found = shortlist_of(row.state) if row.state else []
    found += [keepsake_of(opinion.gift) for opinion in opinions.values()]
    seen = {gift.gift_id for gift in chosen}
    for kept in found:
        if kept["gift_id"] not in seen:
            seen.add(kept["gift_id"])
            yield ListedGift(row.place.id, kept, opinion=opinions.get(kept["gift_id"]))


def covered_counts(circle: Circle) -> dict[str, tuple[int, int]]:
    """For each list, how many of its people have a gift, and how many it has."""
    chosen = PersonGift.objects.filter(place=OuterRef("id"))
    claimed = SharedGift.objects.filter(place=OuterRef("id")).exclude(claimed_by="")
    places = ListPlace.objects.filter(gift_list__circle=circle).order_by().values("gift_list")
    counts = places.annotate(
        covered=Count("id", filter=Q(Exists(chosen) | Exists(claimed))), everyone=Count("id")
    )
    return {row["gift_list"]: (row["covered"], row["everyone"]) for row in counts}


def version_of(gift_list: GiftList, viewer: str = "") -> tuple[object, ...]:
    """It differs whenever the list's pages would."""
    searches = PersonSearch.objects.filter(place__gift_list=gift_list).order_by("id")
    return (
        Circle.objects.filter(id=gift_list.circle_id).values_list("revision").first(),
        list(searches.values_list("run", "run__revision")),
        [opinion.gist for opinion in opinions_on(gift_list.places.all(), viewer)],
    )


def draw_cards(gift_list: GiftList, gifts: Sequence[ListedGift], today: date) -> None:
    kept = (gift.kept for gift in gifts)
    cards = todays_cards(kept, gift_list.country, gift_list.currency, today)
    for gift in gifts:
        gift.card = cards.gifts.get(gift.kept["gift_id"])
        if item := cards.state.candidates.get(gift.kept["gift_id"]):
            gift.cost = item.price + (item.shipping.cost or 0)
            if gift.is_to_order and gift_list.date and gift_list.date >= today:
                _time_order(gift, cards.state, gift_list.date)


def _time_order(gift: ListedGift, state: RunState, deadline: date) -> None:
    """The last day to order on, where the shop says how long delivery takes."""
    item = state.candidates[gift.kept["gift_id"]]
    rules = rules_of(state).model_copy(update={"deliver_by": deadline})
    gift.is_late = late_until(item, rules) is not None
    usual = item.model_copy(update={"shipping": item.shipping.model_copy(update={"faster": ()})})
    item = item if late_until(usual, rules) else usual  # express costs more than was planned
    if not gift.is_late and delivery_of(item, rules).kind == "estimated":
        days = (deadline - timedelta(days=back) for back in range(LONGEST_DELIVERY))
        in_time = (d for d in days if not late_until(item, rules.model_copy(update={"today": d})))
        gift.order_by = next(in_time, rules.today)


class ListOverview:
    def __init__(self, gift_list: GiftList, today: date) -> None:
        self.gift_list = gift_list
        self.is_archived = is_archived(gift_list, today)
        self.rows = standings_of(gift_list)
        gifts = [gift for row in self.rows for gift in row.gifts]
        draw_cards(gift_list, gifts, today)
        self.planned, self.spent = Purse(gift_list.currency), Purse(gift_list.currency)
        self.unpriced = 0
        for gift in gifts:
            self._count(gift)
        wording = Wording(gift_list.country)
        self.planned_text, self.spent_text = self.planned.text(wording), self.spent.text(wording)

    def _count(self, gift: ListedGift) -> None:
        if gift.chosen and gift.is_bought and gift.chosen.paid is not None:
            self.spent.add(gift.chosen.paid, gift.chosen.currency)
        elif gift.is_to_order and gift.cost is not None and gift.card and gift.card.currency:
            self.planned.add(gift.cost, gift.card.currency)
        else:
            self.unpriced += gift.is_bought or gift.is_to_order

    @property
    def without(self) -> list[Standings]:
        return [row for row in self.rows if not row.settled]

    @property
    def to_search(self) -> list[Standings]:
        return [row for row in self.rows if row.needs_search]

    @property
    def is_busy(self) -> bool:
        return any(row.is_searching for row in self.rows)

    @property
    def is_choosing(self) -> bool:
        return any(row.status == "choose" for row in self.rows)

    @property
    def has_queue(self) -> bool:
        return any(row.place.queued for row in self.rows)

    @property
    def to_order(self) -> list[tuple[Standings, ListedGift]]:
        """The most pressing first. What needs no delivery can wait."""

        def urgency(gift: ListedGift) -> tuple[bool, bool, date]:
            is_instant = bool(gift.card and gift.card.delivery == "instant")
            is_lost = gift.is_late or bool(gift.card and not gift.card.available)
            return not is_lost, is_instant, gift.order_by or date.max

        gifts = ((row, gift) for row in self.rows for gift in row.gifts if gift.is_to_order)
        return sorted(gifts, key=lambda pair: urgency(pair[1]))

    @property
    def left(self) -> Decimal | None:
        if self.gift_list.budget is None:
            return None
        left = self.gift_list.budget - self.planned.estimate - self.spent.estimate
        return left.to_integral_value() if self.is_estimate else left

    @property
    def is_estimate(self) -> bool:
        return bool(self.planned.foreign or self.spent.foreign)

    @property
    def without_rate(self) -> list[str]:
        return sorted({*self.planned.without_rate, *self.spent.without_rate})

    @property
    def is_overcommitted(self) -> bool:
        budget = self.gift_list.budget
        return budget is not None and sum(row.share or 0 for row in self.rows) > budget

    @property
    def bar(self) -> dict[str, int]:
        """Hundredths of the budget."""
        spent, planned = self.spent.estimate, self.planned.estimate
        whole = max(self.gift_list.budget or Decimal(1), spent + planned)
        return {"spent": int(100 * spent / whole), "used": int(100 * (spent + planned) / whole)}
