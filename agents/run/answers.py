"""The built-in answers to remarks about the cards. They say only what a listing does."""

import re

from agents.domain.candidate import Candidate
from agents.domain.message import Message, Money
from agents.domain.words import key_words
from agents.knowledge.library import read_data
from agents.ranking.delivery import delivery_of
from agents.ranking.rules import cost_of
from agents.run.briefing import rules_of, still_allowed
from agents.run.state import Pick, RunState

LONGEST_QUOTE = 240
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\s*[|•\n]\s*")
_WORDS = read_data("asking.yaml")
_SMALL_TALK = key_words(_WORDS["small_talk"])
_SUBJECTS = {
    name: (key_words(words["asked"]), key_words(words.get("told", "")))
    for name, words in _WORDS["subjects"].items()
}

Numbered = list[tuple[int, Pick]]


def answer_to_remark(state: RunState) -> list[Message]:
    reading = state.turn.reading
    cards = list(enumerate(state.picks, start=1))
    named = [card for card in cards if card[0] in reading.cards_named]
    if reading.remark == "thanks":
        return [Message(code="welcome")]
    if not cards or reading.remark is None:
        return [Message(code="not_understood")]
    if reading.remark == "which":
        available = still_allowed(state, state.picks)
        place, pick = next((card for card in (*named, *cards) if card[1] in available), cards[0])
        if pick not in available:
            return [_number(place), Message(code="listing_gone")]
        return [Message(code="my_pick", count=place), *pick.why]
    if reading.remark == "compare":
        return _comparison(state, named if len(named) > 1 else cards[:2])
    kept = [card for card in cards if card[1].id in state.kept]
    meant = named or (kept if len(kept) == 1 else cards)
    if reading.remark == "bought":
        return [Message(code="bought" if len(meant) == 1 or named else "bought_which")]
    if reading.remark == "about":
        return _from_listings(state, meant)
    return _reasons(meant)


def bought_ids(state: RunState) -> list[str]:
    """The cards that the message says were bought, where it is clear which."""
    reading, shown = state.turn.reading, state.turn.shown
    if reading.remark != "bought":
        return []
    named = [key for place, key in enumerate(shown, start=1) if place in reading.cards_named]
    likely = state.kept or shown
    return named or (list(likely) if len(likely) == 1 else [])


def _reasons(cards: Numbered) -> list[Message]:
    return [part for place, pick in cards for part in (_number(place), *pick.why)]


def _number(place: int) -> Message:
    return Message(code="card_number", count=place)


def _comparison(state: RunState, cards: Numbered) -> list[Message]:
    rules = rules_of(state)
    known = {n: state.candidates[pick.id] for n, pick in cards if pick.id in state.candidates}
    costs = {n: cost for n, item in known.items() if (cost := cost_of(item, rules)) is not None}
    days = {n: day for n, item in known.items() if (day := delivery_of(item, rules).arrives_by)}
    verdicts = []
    if len(costs) == len(cards) and len(set(costs.values())) > 1:
        verdicts.append(Message(code="costs_least", count=min(costs, key=costs.__getitem__)))
    if len(days) == len(cards) and len(set(days.values())) > 1:
        verdicts.append(Message(code="arrives_first", count=min(days, key=days.__getitem__)))
    return [*_reasons(cards), *verdicts]


def _from_listings(state: RunState, cards: Numbered) -> list[Message]:
    answers = {place: _from_listing(state, state.candidates.get(pick.id)) for place, pick in cards}
    told = {place: answer for place, answer in answers.items() if answer.code not in _UNTOLD}
    if not told and len(answers) > 1:
        return [Message(code="listings_silent")]
    return [
        part for place, answer in (told or answers).items() for part in (_number(place), answer)
    ]


_UNTOLD = ("listing_silent", "listing_at_shop", "idea_varies")


def _from_listing(state: RunState, item: Candidate | None) -> Message:
    if item is None or item.expires_at:  # an answer is stored, and this shop's words may not be
        return Message(code="listing_at_shop")
    if item.in_stock is False:
        return Message(code="listing_gone")
    asked = key_words(state.turn.text) - _SMALL_TALK
    subjects = {name for name, (words, _) in _SUBJECTS.items() if words & asked}
    if "delivery" in subjects:
        delivery = delivery_of(item, rules_of(state))
        return Message(code=f"delivery_{delivery.kind}", day=delivery.arrives_by)
    if "price" in subjects:
        code = "price_typical" if item.kind == "idea" else "price_listed"
        return Message(code=code, money=Money(amount=item.price, currency=item.currency))
    if item.kind == "idea":
        return Message(code="idea_varies")

    # The product's own name is in most sentences, and answers nothing.
    own_name = key_words(item.title)
    sought = (asked - own_name).union(*(_SUBJECTS[name][1] for name in subjects))
    sentences = [*_SENTENCE_END.split(item.description), item.title]
    best = max(sentences, key=lambda sentence: len(key_words(sentence) & sought))
    if not key_words(best) & sought:
        return Message(code="listing_silent")
    quote = best if len(best) <= LONGEST_QUOTE else best[:LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"
    return Message(code="listing_says", text=quote)
