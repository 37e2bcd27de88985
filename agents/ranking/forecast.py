"""How a strict judge would rate an idea for this person, from 0 for wrong to 3 for a delight.

It is a sum over the signs below, with weights that `training/forecast.py` fits to judged cards.
"""

from collections.abc import Iterator
from functools import cache
from math import log2

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.knowledge.library import Idea, read_data
from agents.knowledge.niches import NamedIdea, known_names, niches
from agents.knowledge.situations import situations
from agents.ranking.circumstances import is_a_hard_time
from agents.ranking.particulars import Match, Particulars
from agents.ranking.relevance import Relevance, Tie
from agents.ranking.rules import halvings_of_budget
from agents.ranking.steering import wishes_met
from agents.ranking.topics import Topic

Signs = Iterator[tuple[str, float]]

WRONG, POOR, FINE, DELIGHT = range(4)


def forecast(signs: dict[str, float], *, by_meaning: bool) -> float:
    weights = _weights()["by meaning" if by_meaning else "by words"]
    return sum(weights.get(name, 0) * value for name, value in signs.items())


def signs_of(
    candidate: Candidate, idea: Idea, ties: list[Tie], relevance: Relevance, brief: Brief
) -> dict[str, float]:
    topic = next((one for one in relevance.topics if one.label == ties[0].subject), None)
    footing, match = _footing(idea, ties[0], topic), relevance.particulars.match(idea)
    signs = (
        ("any idea", 1),
        (f"tie: {footing}", 1),
        *_of_the_idea(idea, ties[0], footing, match),
        *_of_the_ties(idea, ties, topic, relevance, brief),
        *_of_the_match(idea, ties[0], topic, footing, relevance.particulars),
        *_of_the_person(candidate, idea, relevance, brief),
    )
    return {name: float(value) for name, value in signs if value}


def _footing(idea: Idea, tie: Tie, topic: Topic | None) -> str:
    """The tie, in finer grades."""
    if isinstance(idea, NamedIdea) and topic:
        is_known = topic.own or topic.name in known_names()
        name = "niche" if topic.own in niches() else "known name" if is_known else "phrase"
        return f"built on a {name if topic.is_narrower else 'whole interest'}"
    if tie.how == "interest" and topic:
        if topic.is_narrower:
            return "their niche" if topic.own else "has their phrase"
        return "interest" if tie.strength == 1 else "interest, filed second"
    if tie.how == "need":
        return f"situation that {situations()[tie.subject].weight}"
    if tie.how == "detail" and idea.interests:
        whose = "a near" if tie.key else "a named" if tie.is_a_guess else "another"
        return f"detail, of {whose} interest"
    return tie.how


def _of_the_idea(idea: Idea, tie: Tie, footing: str, match: Match) -> Signs:
    yield f"idea: {idea.id}", 1
    yield f"role: {idea.role}", 1
    yield f"form: {idea.form}", 1
    yield "personal", "personal" in idea.kinds
    if not footing.startswith(("detail", "near")):
        yield f"appeal {idea.appeal}, {'as filed' if tie.how == 'interest' else 'otherwise'}", 1
    yield "filed under nothing", not idea.interests
    yield "needs a cue, and has one", (idea.appeal < FINE) * max(match.lead, 0)
    if idea.level:
        yield f"{idea.level}, for {'an expert' if tie.is_expert else 'anyone'}", 1


def _of_the_ties(
    idea: Idea, ties: list[Tie], topic: Topic | None, relevance: Relevance, brief: Brief
) -> Signs:
    tie = ties[0]
    yield "a guess", tie.is_a_guess
    yield "two ties", len(ties) > 1
    yield "an interest and a situation", {"interest", "need"} <= {one.how for one in ties}
    if topic:
        yield "interests named before it", min(relevance.topics.index(topic), 3)
        yield "other interests", min(len(relevance.topics) - 1, 3)
        yield "in their own words", tie.how == "interest" and topic.label != topic.name
        yield "for an expert", tie.is_expert
        yield "an interest, beside a situation", bool(relevance.needs)
        if isinstance(idea, NamedIdea):
            yield f"built on: {topic.sort}", 1
            yield "built on a part of an interest", bool(topic.key and not topic.own)
    elif tie.how == "need":
        yield "place in the situation's list", 1 - tie.strength
        yield "an everyday need", situations()[tie.subject].is_everyday
        yield "a situation, beside an interest", bool(relevance.topics)
        yield "other situations", min(len(relevance.needs) - 1, 2)
    else:
        yield f"{tie.how}, beside an interest", bool(relevance.topics)
    yield "not made for a hard time", is_a_hard_time(brief) and all(t.how != "need" for t in ties)


def _by_words(match: Match, tie: Tie) -> Signs:
    """Without the embedding model."""
    if not match.clause:
        return
    yield "any match", 1
    yield "words of a clause", min(match.words, 4)
    yield "closeness", match.closeness
    yield f"closeness, for {tie.how}", min(match.closeness, 1)
    yield "words, within their interest", _is_theirs(tie) * min(match.all_words, 4)
    yield from _among_the_others(match)


def _by_meaning(match: Match, odds: float, tie: Tie, footing: str, second_opinion: float) -> Signs:
    yield "any match", 1
    yield f"any match, for {footing}", 1
    for least in (-12, -9, -7, -5, -3):
        yield f"odds above {least}", max(odds - least, 0) / 4
    yield f"odds, for {footing}", max(odds + 7, -4) / 4
    yield "the matcher's rating", match.rating
    yield f"the matcher's rating, for {footing}", match.rating - FINE
    yield "the matcher's rating, past fine", max(match.rating - FINE, 0)
    yield "meaning of the whole", match.all_meaning
    yield "odds for its interest", max(second_opinion, -6) / 4
    yield f"odds for its interest, for {footing}", max(second_opinion, -6) / 4
    yield "no detail told", not match.clause
    yield "odds, with no detail told", (not match.clause) * max(odds + 7, -4) / 4
    if match.clause:
        yield "meaning of a clause", match.meaning
        yield "a telling clause", match.telling
        yield "words of a clause", min(match.words, 4)
        yield "words, within their interest", _is_theirs(tie) * min(match.all_words, 4)
        yield "words and meaning agree", min(match.all_words, 4) * match.all_meaning
    yield from _among_the_others(match)


def _among_the_others(match: Match) -> Signs:
    yield "words of the whole", min(match.all_words, 6)
    yield "lead on its like", min(match.lead, 0.5)
    yield "great lead on its like", min(max(match.lead - 0.15, 0), 0.35)
    yield "behind the best of its like", min(match.shortfall, 0.5)
    yield "halvings of the library to reach it", log2(1 + match.nearer)
    yield "halvings of its like to reach it", min(log2(1 + match.nearer_of_its_like), 4)
    yield "the nearest of all", not match.nearer
    yield "the best of its like", not match.shortfall
    yield "answers a denial", match.is_against


def _is_theirs(tie: Tie) -> bool:
    return tie.how in ("interest", "wider") or bool(tie.key)


def _of_the_match(
    idea: Idea, tie: Tie, topic: Topic | None, footing: str, particulars: Particulars
) -> Signs:
    match = particulars.match(idea)
    interest = (topic and (topic.own or topic.key)) or next(iter(idea.interests), "")
    if match.odds is not None:
        yield from _by_meaning(match, match.odds, tie, footing, particulars.odds_for(interest))
    elif particulars.is_by_meaning:  # it is built on a name
        yield "built on a name: odds for its interest", max(particulars.odds_for(interest), -6) / 4
        yield "built on a name: attention to it", particulars.attention_to(tie.subject)
    else:
        yield from _by_words(match, tie)


def _of_the_person(candidate: Candidate, idea: Idea, relevance: Relevance, brief: Brief) -> Signs:
    person, halvings = relevance.person, halvings_of_budget(candidate, brief)
    yield "halvings of the budget", min(halvings, 4)
    yield "further halvings of the budget", min(max(halvings - 1.5, 0), 4)
    if relevance.kinds:
        yield "of the kind wished for" if wishes_met(candidate, brief) else "of another kind", 1
    yield "for a child", person.is_child
    yield "a grown-up's, for a minor", person.is_minor and idea.ages[1] >= 99
    yield "soon outgrown", person.age > 2 and person.age >= idea.ages[1] - 1
    yield "suits their place in life", len(set(idea.suits) & set(person.situations[:-1]))
    yield "an outing, in old age", person.age >= 78 and idea.form == "experience"


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(read_data("ranking", "forecast.json"))
