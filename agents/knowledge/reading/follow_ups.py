"""Answers to our questions, and wishes about the cards on show."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from agents.domain.profile import Profile
from agents.domain.words import key_words
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.result import CardAction, Gap, Reading, Remark, SetAction, Setting
from agents.knowledge.reading.tagger.tags import Tag
from agents.knowledge.reading.text import Text

MOST_CARDS = 5
_JOINTS = (",", "and", "but", "y", "pero")
LEAST_ODDS = 0.4
LONGEST_REREAD = 30  # words
LONGEST_NAME = 4  # words, as in "the cast iron tea pot"


def read_wishes(text: Text, setting: Setting) -> Reading | None:
    """None if a wish about a card names no card, and so may be about the person after all."""
    if not setting.cards_shown:
        return Reading()
    tags = [part for tag in text.tagged("do") for part in _card_and_set(text, tag)]
    tags = [tag for tag in tags if tag.presence * tag.key_odds >= LEAST_ODDS]
    tags = [part for tag in tags for part in _one_to_a_clause(text, tag)]
    wishes: dict[str, Any] = {}
    actions = list(_cards_ruled_out(text, setting))
    for tag in tags:
        span = _reach(text, tag, tags)
        cards = _cards(text, span, setting)
        if tag.key in get_args(CardAction):
            is_a_price = text.has("ceiling", span)  # "keep it under 4"
            if len(tags) == 1 and (is_a_price or not (cards or text.has("that_one", span))):
                return None
            cards = cards or [card for _, card in actions[-1:]] or _in_focus(setting)
            actions += [(tag.key, card) for card in cards if card <= setting.cards_shown]
        elif tag.key in get_args(SetAction):
            wishes.setdefault("set_action", tag.key)
        elif tag.key in get_args(Remark) and wishes.get("remark") in (None, "thanks"):
            if not cards and text.has("that_one", span) and tag.key not in ("which", "thanks"):
                cards = _in_focus(setting)
            named = tuple(card for card in cards if card <= setting.cards_shown)
            wishes |= {"remark": tag.key, "cards_named": named}
        elif tag.key == "next_person":
            wishes["new_recipient"] = True
        text.claim(tag.span)
    wants_more = actions or wishes.keys() & {"set_action", "new_recipient"}
    if wishes.get("remark") == "thanks" and wants_more:
        del wishes["remark"], wishes["cards_named"]
    return Reading(card_actions=tuple(dict.fromkeys(actions)), **wishes)


def _card_and_set(text: Text, tag: Tag) -> list[Tag]:
    """In "keep the first and show others", one wish is about a card and one about the rest."""
    joints = [at for at in range(tag.span.start + 1, tag.span.end - 1) if text.word(at) in _JOINTS]
    if not joints or len(text.words) > LONGEST_REREAD:
        return [tag]
    halves = (Span(tag.span.start, joints[-1]), Span(joints[-1] + 1, tag.span.end))
    card, rest = (_read_alone(text, tag, half) for half in halves)
    is_both = card.key in get_args(CardAction) and rest.key in get_args(SetAction)
    return [card, rest] if is_both and min(card.key_odds, rest.key_odds) >= LEAST_ODDS else [tag]


def _read_alone(text: Text, tag: Tag, part: Span) -> Tag:
    """Read together, two wishes blur each other."""
    alone = Text(text.said(part), text.language, text.moments)
    key, odds = alone.wish_in(alone.all) if alone.words else ("", 0)
    return replace(tag, span=part, key=key, key_odds=odds)


def _one_to_a_clause(text: Text, tag: Tag) -> list[Tag]:
    """In "keep 1 and 3, drop 4", each clause has its own wish."""
    clauses = [each for each in dict.fromkeys(map(text.clause, tag.span)) if len(each) > 1]
    if tag.key not in get_args(CardAction) or len(clauses) < 2:
        return [tag]
    parts = [replace(tag, span=each, key=text.wish_in(each)[0]) for each in clauses]
    return parts if all(part.key in get_args(CardAction) for part in parts) else [tag]


def _in_focus(setting: Setting) -> list[int]:
    if setting.cards_shown == 1:
        return [1]
    return [setting.card_in_focus] if setting.card_in_focus else []


def _reach(text: Text, tag: Tag, tags: list[Tag]) -> Span:
    """The wish and the rest of its clause, short of any other wish."""
    start, end = text.clause(tag.span.start).start, text.clause(tag.span.end - 1).end
    if any(start < other.span.end <= tag.span.start for other in tags):
        start = tag.span.start
    later = (other.span.start for other in tags if other.span.start >= tag.span.end)
    return Span(min(start, tag.span.start), max(tag.span.end, min([end, *later])))


def _cards_ruled_out(text: Text, setting: Setting) -> Iterator[tuple[str, int]]:
    """The "she has the teapot" that was tagged as a thing owned, where a card is one."""
    for tag in text.tagged("own", "no"):
        for _, card in _cards_by_title(
            text, Span(max(0, tag.span.start - 1), tag.span.end), setting
        ):
            text.claim(tag.span)
            yield "already_has" if tag.label == "own" else "not_for_them", card


def _cards(text: Text, within: Span, setting: Setting) -> list[int]:
    for span in text.find("first_few_cards"):
        if span.start in within:
            return list(range(1, (text.number(span.start + 1) or text.numbers(span)[0]) + 1))
    names = {f"card_{card}": card for card in range(1, MOST_CARDS + 1)}
    names["card_last"] = setting.cards_shown
    found = [(span.start, card) for name, card in names.items() for span in text.find(name)]
    found += [
        (span.start, text.numbers(span)[0])
        for span in text.find("card_number")
        if not text.after(span.end, "counted")
    ]
    found += _cards_by_title(text, within, setting)
    return list(dict.fromkeys(card for place, card in sorted(found) if place in within))


def _cards_by_title(text: Text, within: Span, setting: Setting) -> Iterator[tuple[int, int]]:
    """Each "the ..." that has more words in common with one title than with any other."""
    titles = [key_words(title) for title in setting.card_titles]
    for place in within:
        if not titles or not (place == within.start or text.after(place - 1, "the")):
            continue
        end = place
        while end < min(within.end, place + LONGEST_NAME) and not text.is_grammar(Span.at(end)):
            end += 1
        shared = [len(title & key_words(text.said(Span(place, end)))) for title in titles]
        if max(shared) and shared.count(max(shared)) == 1:
            yield place, shared.index(max(shared)) + 1


def read_shrugs(text: Text, *, is_follow_up: bool) -> tuple[set[Gap], bool]:
    """The topics that the user says they can't answer, and whether they said so of no topic."""
    cues: dict[Gap, str] = {"budget": "budget_unknown", "interests": "interests_unknown"}
    topics: set[Gap] = set()
    for topic, name in cues.items():
        for span in text.find(name, claimed_too=True):
            if text.chance(span, "sit") < 0.5:  # "I barely know her" is also a situation
                text.claim(span)
            topics.add(topic)
    if not is_follow_up and any(text.find("no_idea")):
        topics.add("interests")
    shrugs = [span for span in text.find("dont_know") if not text.after(span.end, "a_guess")]
    return topics, bool(shrugs) or text.has("surprise_me")


def unknown_topics(
    named: set[Gap], shrugged: bool, setting: Setting, profile: Profile
) -> tuple[Gap, ...]:
    answered: dict[Gap, bool] = {
        "budget": profile.has_budget,
        "interests": bool(profile.interests),
    }
    unknown = named | set(setting.awaiting if shrugged else ())
    return tuple(topic for topic, known in answered.items() if topic in unknown and not known)
