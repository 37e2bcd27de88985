"""Small everyday needs, which people describe in place of a hobby."""

import numpy as np

from agents.domain.message import Language
from agents.knowledge.library import ideas_by_id
from agents.knowledge.situations import everyday_needs_in, situations
from agents.ranking.cues import cue_matcher
from agents.ranking.detail import clauses_of
from agents.ranking.matcher import Meaning, matcher

BORNE_OUT, PLAIN = 8.0, 11.5  # the matcher's scores
NEAREST = 3
FEWEST_WORDS, LONGEST = 6, 100  # of a message; in characters, of a need
TELLING = 0.5


def needs_told(text: str, language: Language, *, is_all_we_have: bool) -> tuple[str, ...]:
    """The library's keys or, where nothing else was understood, the user's own words."""
    cued, clauses = everyday_needs_in(text), clauses_of([text])
    is_worth_a_look = cued or (is_all_we_have and len(text.split()) >= FEWEST_WORDS)
    meaning = matcher().meaning(clauses, language) if is_worth_a_look and clauses else None
    if meaning is None:
        return cued
    needs = tuple(key for key in cued if _is_borne_out(key, meaning))
    return needs or (_in_their_words(clauses, meaning) if is_all_we_have else ())


def _is_borne_out(key: str, meaning: Meaning) -> bool:
    """Words that merely occur together are no need: "reads menus by her phone's torch"."""
    places = cue_matcher("en").places
    return any(meaning.scores[places[gift]] >= BORNE_OUT for gift in situations()[key].gifts)


def _in_their_words(clauses: tuple[str, ...], meaning: Meaning) -> tuple[str, ...]:
    """The clause that calls for a remedy, if one plainly does."""
    ids, nearest = cue_matcher("en").ids, np.argsort(-meaning.scores)[:NEAREST]
    remedies = (at for at in nearest if getattr(ideas_by_id().get(ids[at]), "role", "") == "fix")
    if (best := next(remedies, None)) is None or meaning.scores[best] < PLAIN:
        return ()
    clause = clauses[int((meaning.telling**TELLING * meaning.by_clause[:, best]).argmax())]
    return (clause,) if len(clause) <= LONGEST else ()
