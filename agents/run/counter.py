"""The conversation inside one shop, which goes by its aisles and prices."""

from collections.abc import Sequence

from agents.domain.message import Message, Money
from agents.domain.money import convert
from agents.domain.profile import MAX_TOPIC_LENGTH, Profile
from agents.domain.scope import Aisle, ShopRange
from agents.domain.words import key_words
from agents.knowledge.reading.result import Gap
from agents.ranking.counter.asks import shop_name_for, telling_words
from agents.ranking.detail import clauses_of, in_favour
from agents.ranking.exclusions import rules_out_words
from agents.run.briefing import budget_of
from agents.run.limits import MAX_CARDS
from agents.run.state import RunState, Suggestion

NAMED_IN_A_QUESTION = 4
OFFERED = 7


def enter_shop(state: RunState, shop: ShopRange) -> None:
    """Before each turn. Doing it twice changes nothing, so a resumed turn can."""
    state.shop = shop
    if shop.size <= MAX_CARDS and "interests" not in state.asked:
        state.asked.append("interests")  # the whole range fits on one page
    if not state.turn.sources:  # how the last cards answered an earlier request no longer counts
        for key, item in state.candidates.items():
            state.candidates[key] = item.model_copy(update={"query": "", "relevance": 0.0})
    if state.turn.unread:
        _hear_shop_words(state, shop)


def _hear_shop_words(state: RunState, shop: ShopRange) -> None:
    """No general reader knows that "Outdoor" is an aisle here, or "any pennants?" on the topic."""
    turn, reading = state.turn, state.turn.reading
    known = reading.profile
    if reading.remark or reading.card_actions:
        return
    clauses = [one for one in in_favour(clauses_of([turn.text]), known.avoid) if telling_words(one)]
    # "She loves music" tells of a taste, where a bare "Music" picks an aisle.
    is_a_request = bool(known.wanted) or not known.interests
    named = [
        name
        for clause in clauses
        if (name := shop_name_for(clause, shop))
        and (is_a_request or key_words(clause) <= telling_words(clause))
    ]
    if named:
        turn.fields = turn.fields.merged(Profile(interests=tuple(named), wanted=tuple(named)))
        turn.reading = reading.model_copy(update={"off_topic": False, "unsure": ()})
    if named and len(named) == len(clauses):
        turn.reading = turn.reading.model_copy(
            update={
                "profile": known.model_copy(update={"interests": (), "wanted": (), "notes": ()})
            }
        )
    elif not (named or known.interests or known.notes or reading.off_topic or reading.unsure):
        notes = (one for one in clauses if _is_worth_a_note(one, shop, has_cards=bool(state.picks)))
        turn.fields = turn.fields.merged(Profile(notes=tuple(notes)))


def _is_worth_a_note(clause: str, shop: ShopRange, *, has_cards: bool) -> bool:
    """Meaning can go by it, so there is no need to ask what they would like."""
    words = telling_words(clause)
    is_telling = not words.isdisjoint(shop.words) or (len(words) > 1 and not has_cards)
    return is_telling and len(clause) <= MAX_TOPIC_LENGTH


def aisle_question(gaps: Sequence[Gap], state: RunState) -> list[Message]:
    """Empty where there are no aisles to ask about."""
    names = tuple(aisle.name.lower() for aisle in _open_aisles(state)[:NAMED_IN_A_QUESTION])
    if "interests" not in gaps or len(names) < 2:
        return []
    return [
        Message(code="ask_aisle", topics=names),
        *[Message(code="ask_budget")] * ("budget" in gaps),
    ]


def shop_answers(gap: Gap, state: RunState) -> list[Suggestion]:
    if not (shop := state.shop):
        return []
    if gap == "budget":
        sums = (Money(amount=amount, currency=shop.currency) for amount in shop.budgets)
        labels = [Message(code="up_to", money=money) for money in sums]
    else:
        aisles = _open_aisles(state)[:OFFERED]
        labels = [Message(code="interest", topics=(aisle.name.lower(),)) for aisle in aisles]
    return [Suggestion(label=label, topic=gap) for label in labels if gap == "budget" or labels[1:]]


def _open_aisles(state: RunState) -> list[Aisle]:
    """Those in which their budget buys something, and that they have not ruled out."""
    if not (shop := state.shop):
        return []
    budget = budget_of(state)
    most = (
        convert(budget.amount, budget.currency, shop.currency) if state.profile.has_budget else None
    )
    return [
        aisle
        for aisle in shop.aisles
        if (most is None or aisle.lowest <= most)
        and not rules_out_words(aisle.name, state.profile.avoid)
    ]
