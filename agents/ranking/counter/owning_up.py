"""What an honest assistant says of the things that the shop could not offer."""

from collections.abc import Sequence
from decimal import Decimal

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.message import Message, Money
from agents.domain.money import convert
from agents.domain.words import key_words
from agents.knowledge.labels import topic_label
from agents.ranking.advice import rounded_up
from agents.ranking.appraisal import appraise
from agents.ranking.counter.choosing import is_the_shops, named_by
from agents.ranking.counter.matching import mentions
from agents.ranking.exclusions import rules_out_words
from agents.ranking.recipient import HAS_EVERYTHING
from agents.ranking.rules import cost_of, is_in_budget, is_permitted, is_sold_there

SURE_MATCH = 0.25  # a relevance


def shortfalls(
    cards: Sequence[Candidate], seen: Sequence[Candidate], brief: Brief
) -> list[Message]:
    """For each interest or thing asked for: that it costs more, or that the shop has none."""
    products = [one for one in (*cards, *seen) if is_the_shops(one) and is_permitted(one, brief)]
    messages, lacking = [], []
    for topic in dict.fromkeys((*brief.wanted, *brief.interests)):
        if topic == HAS_EVERYTHING or rules_out_words(topic, brief.avoid):
            continue
        costs = [cost_of(one, brief) for one in _serving(topic, products, brief)]
        if not costs:
            lacking.append(topic)
        elif (least := min(cost or Decimal(0) for cost in costs)) > brief.budget_max:
            money = Money(amount=rounded_up(least), currency=brief.currency)
            messages.append(Message(code="advice_starts_at", money=money, topics=(topic,)))
    if lacking:
        messages.append(Message(code="not_in_range", topics=tuple(lacking)))
    if messages and cards and all(is_the_shops(card) and not card.query for card in cards):
        messages.append(Message(code="range_instead"))
    return messages


def why_so_few(count: int, seen: Sequence[Candidate], brief: Brief) -> list[Message]:
    """Empty where the usual advice knows better: a date, a country, a minimum or a rate."""
    shop = brief.shop
    most = convert(brief.budget_max, brief.currency, shop.currency) if shop else None
    if not shop or most is None or not all(is_sold_there(one, brief) for one in seen):
        return []
    if shop.lowest > most:
        code, amount = "range_starts_at", shop.lowest
    elif shop.budgets[0] > most and shop.size > count:
        code, amount = "range_wider_at", shop.budgets[0]
    else:
        return [] if brief.deliver_by or brief.budget_min else [Message(code="range_ends")]
    return [Message(code=code, money=Money(amount=amount, currency=shop.currency))]


def _serving(topic: str, products: Sequence[Candidate], brief: Brief) -> list[Candidate]:
    alone = {"interests": (topic,), "wanted": (topic,) * (topic in brief.wanted)}
    only_this = brief.model_copy(update=alone | {"excluded_ids": frozenset(), "owned": ()})
    tied = {
        one.candidate.id
        for one in appraise(products, only_this, None)
        if one.ties[0].how in ("wanted", "interest")
    }
    words = key_words(topic_label(topic, "en"))
    plain = [
        one
        for one in products
        if one.id in tied
        or named_by(one, [topic])
        or (topic not in brief.wanted and mentions(one, words))
    ]
    # A mere likeness is no ground for naming a price.
    close = (one for one in products if one.query == topic and one.relevance >= SURE_MATCH)
    return plain or [one for one in close if is_in_budget(one, brief)]


def in_the_shops_words(
    message: Sequence[Message], cards: Sequence[Candidate], seen: Sequence[Candidate], brief: Brief
) -> list[Message]:
    """The turn's message, led by any shortfall, and without what would then be untrue."""
    owned_up = shortfalls(cards, seen, brief)
    codes = {one.code for one in owned_up}
    untrue = {"found"} if "range_instead" in codes else set()
    if not cards or any(card.query for card in cards):
        untrue.add("assumed_interests")
    rest = [one for one in message if one.code not in untrue and one not in owned_up]
    return [*owned_up, *rest]
