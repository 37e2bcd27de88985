"""From the network's scores for each word to labelled stretches of words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.tagger.keys import key_chooser
from agents.knowledge.reading.tagger.labels import FAMILIES, KEYED, LABELS
from agents.knowledge.reading.tagger.network import WordScores

_MEMBERS = np.array([[label in family for family in FAMILIES] for label in LABELS], np.float32)
# A thing that is missed costs more than a stray one, whose label can still be "other".
_LEANING = np.array([0.6 if family == ("",) else 1 for family in FAMILIES], np.float32)


@dataclass(frozen=True)
class Tag:
    span: Span
    label: str
    odds: dict[str, float]  # of each label in its family, adding up to 1
    presence: float  # how likely it is that these words are of the family at all
    key: str = ""  # which situation, kind of gift or wish
    key_odds: float = 1

    def chance(self, *labels: str) -> float:
        return sum(self.odds.get(label, 0) for label in labels)


def tags_in(scores: WordScores, words: Sequence[str]) -> Iterator[Tag]:
    families = ((scores.labels @ _MEMBERS) * _LEANING).argmax(axis=1).tolist()
    start = 0
    for end in range(1, len(families) + 1):
        if end == len(families) or families[end] != families[start] or scores.opens[end] > 0:
            if families[start]:
                yield _tag(Span(start, end), FAMILIES[families[start]], scores, words)
            start = end


def _tag(span: Span, family: Sequence[str], scores: WordScores, words: Sequence[str]) -> Tag:
    means = scores.labels[span.start : span.end].mean(axis=0).tolist()
    votes = {label: means[LABELS.index(label)] for label in family}
    presence = sum(votes.values())
    odds = {label: vote / presence for label, vote in votes.items()}
    label = max(odds, key=odds.__getitem__)
    if label not in KEYED:
        return Tag(span, label, odds, presence)
    key, key_odds = key_of(span, KEYED[label], scores, words)
    return Tag(span, label, odds, presence, key, key_odds if key else 0)


def key_of(span: Span, family: str, scores: WordScores, words: Sequence[str]) -> tuple[str, float]:
    votes = None if scores.keys is None else scores.keys[span.start : span.end]
    return key_chooser().choose(family, words[span.start : span.end], votes)
