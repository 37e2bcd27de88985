"""How well a product answers the particulars of the request, beyond what the profile holds."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.words import key_words, words_of
from agents.ranking.idea_index import ideas_named_with
from agents.ranking.phrases import is_filler, stems

MOST_CLAUSES = 12
COMMON = 25  # a word in the names of more ideas than this tells nothing
_CLAUSE_END = re.compile(r"[.!?;:,()\n]+(?:\s|$)|\s(?:but|and|so|pero|y|así que)\s", re.IGNORECASE)
_AGAINST = re.compile(
    r"\b(?:no|not|never|nothing|none|hates?|dislikes?|allergic|already|used to|gave up|quit|without"
    r"|\w+n['’]t|dont|doesnt|isnt|cant|wont|ni|nada|nunca|odia|sin|ya tiene|al[eé]rgic[oa])\b",
    re.IGNORECASE,
)


def clauses_of(texts: Iterable[str]) -> tuple[str, ...]:
    parts = (part.strip() for text in texts for part in _CLAUSE_END.split(text))
    return tuple(dict.fromkeys(filter(None, parts)))


def is_against(clause: str) -> bool:
    """It may be a dislike, or only a want: "can't open jars"."""
    return _AGAINST.search(clause) is not None


def without_dislikes(clauses: Sequence[str], avoid: Sequence[str]) -> tuple[str, ...]:
    """The longest few, of those that name nothing to be avoided."""
    unwanted = [words for words in map(key_words, avoid) if words]
    kept = [one for one in clauses if not any(words <= key_words(one) for words in unwanted)]
    return tuple(sorted(kept, key=len, reverse=True)[:MOST_CLAUSES])


@lru_cache(maxsize=256)
def in_favour(clauses: tuple[str, ...], avoid: tuple[str, ...]) -> tuple[str, ...]:
    """Words can't tell "loves golf" from "hates golf", so a clause that may be against is out."""
    return without_dislikes([one for one in clauses if not is_against(one)], avoid)


def echo(candidate: Candidate, brief: Brief) -> str:
    """A telling word of the request that the product's name takes up: "chalk", for a climber."""
    theirs = _telling_words(brief.said, brief.avoid, brief.interests)
    title = key_words(candidate.title)
    return next((word for folded, word in theirs.items() if folded in title), "")


@lru_cache(maxsize=256)
def _telling_words(
    said: tuple[str, ...], avoid: tuple[str, ...], liked: tuple[str, ...]
) -> dict[str, str]:
    """As compared, and as written."""
    known = stems(" ".join(liked))
    written = re.findall(r"[^\W\d_]{4,}", " ".join(in_favour(said, avoid)))
    return {
        folded: word.lower()
        for word in written
        for folded in words_of(word)
        if 0 < ideas_named_with(folded) <= COMMON
        and not is_filler(folded)
        and not stems(word) & known
    }
