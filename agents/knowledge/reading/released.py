"""Released functions of the reader that went by patterns, answered by the tagger."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum

from agents.domain.profile import Profile
from agents.knowledge.reading.follow_ups import read_wishes
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.phrases import ruled_out_topic, wanted_topic
from agents.knowledge.reading.result import CardAction, Reading, SetAction, Setting
from agents.knowledge.reading.tagger.labels import THINGS
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.topics import mentions_in, profile_of

Stance = Enum("Stance", "NEUTRAL LIKES DOES HAS WANTS DISLIKES NEGATED OWNS ASIDE RETRACTS")
_STANCES = dict(zip(THINGS, ("LIKES", "LIKES", "WANTS", "OWNS", "DISLIKES", "ASIDE"), strict=True))


@dataclass(frozen=True)
class Passage:
    span: Span
    stance: Stance


@dataclass(frozen=True)
class Phrase:
    span: Span
    is_whole_item: bool


def passages(text: Text, cast: Cast) -> list[Passage]:
    return [Passage(tag.span, Stance[_STANCES[tag.label]]) for tag in text.tagged(*THINGS)]


def listed_phrases(text: Text, passage: Span) -> Iterator[Phrase]:
    return (Phrase(tag.span, True) for tag in text.tagged(*THINGS) if tag.span.start in passage)


def grievances(text: Text, wishes: list[Span]) -> Iterator[tuple[Span, str]]:
    spans = (tag.span for tag in text.tagged("no", "own"))
    return ((span, topic) for span in spans if (topic := ruled_out_topic(text, span)))


def is_a_pastime(text: Text, span: Span, passage: Passage) -> bool:
    return text.chance(span, "like", "expert") > 0.5


def wanted_thing(text: Text, phrase: Span, *, after_a_cue: bool) -> str | None:
    return wanted_topic(text, phrase) if after_a_cue or text.chance(phrase, "want") > 0.5 else None


def read_topics(text: Text, cast: Cast, known: Profile, *, awaited: bool) -> Profile:
    return profile_of(mentions_in(text, cast, awaited=awaited), known)


def read_card_actions(text: Text, cards_shown: int) -> tuple[tuple[CardAction, int], ...]:
    return _wishes(text, cards_shown).card_actions


def read_set_action(text: Text, cards_shown: int) -> SetAction | None:
    return _wishes(text, cards_shown).set_action


def _wishes(text: Text, cards_shown: int) -> Reading:
    setting = Setting(today=date.min, country="", cards_shown=cards_shown)
    again = Text(text.line, text.language, ("cards",))
    return read_wishes(again, setting) or Reading()
