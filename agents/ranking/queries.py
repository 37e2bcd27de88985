"""What to type into a shop's search box for this person."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, zip_longest

from agents.brief import Brief
from agents.knowledge.library import Idea, interests
from agents.messages import Language
from agents.profile import Profile
from agents.ranking.exclusions import rules_out_words
from agents.ranking.features import features_of
from agents.ranking.idea_index import ideas_for_interest
from agents.ranking.recipient import Recipient, recipient_of
from agents.ranking.topics import Topic, topics_of
from agents.ranking.vocabulary import people

QUERIES_A_ROUND = 6
SUGGESTIONS = 6
_FOR_CHILDREN = {"en": "{} kids", "es": "{} niños"}
_AS_A_GIFT = {"en": "{} gift", "es": "regalo {}"}


def queries_for(brief: Brief, round_number: int) -> list[str]:
    """Each round goes further down one list: own searches first, then those of neighbours."""
    start = (round_number - 1) * QUERIES_A_ROUND
    return all_queries(brief)[start : start + QUERIES_A_ROUND]


def all_queries(brief: Brief) -> list[str]:
    person, topics, language = recipient_of(brief), topics_of(brief), brief.language
    if topics:
        own = [topic_queries(topic, person, language) for topic in topics]
        near = [
            interest_queries(key, person, language)[:2] for topic in topics for key in topic.near
        ]
        queries = _in_turns(own)[: 2 * QUERIES_A_ROUND] + _in_turns(near)
    else:
        queries = general_queries(person, language)
    liked = [card.query or features_of(card).kind or "" for card in brief.liked]
    distinct = dict.fromkeys(filter(None, liked + queries))
    return [query for query in distinct if not rules_out_words(query, brief.avoid)]


def general_queries(person: Recipient, language: Language) -> list[str]:
    known = people().queries
    return _in_turns(known[key].of(language) for key in person.situations if key in known)


def topic_queries(topic: Topic, person: Recipient, language: Language) -> tuple[str, ...]:
    if topic.key:
        return interest_queries(topic.key, person, language)
    for_children = (_FOR_CHILDREN[language].format(topic.label),) if person.is_child else ()
    as_a_gift = () if topic.wanted else (_AS_A_GIFT[language].format(topic.label),)
    return (*for_children, topic.label, *as_a_gift)


@lru_cache(maxsize=2048)
def interest_queries(key: str, person: Recipient, language: Language) -> tuple[str, ...]:
    interest = interests()[key]
    name = interest.name.of(language)
    from_ideas = [
        idea.search.of(language) for idea in ideas_for_interest(key) if _is_for(idea, person)
    ]
    if not person.is_child:
        first, *rest = interest.queries.of(language)
        return (first, *rest[:1], _AS_A_GIFT[language].format(name), *rest[1:], *from_ideas)
    own = interest.child_queries.of(language) if interest.child_queries else ()
    return (*own[:2], _FOR_CHILDREN[language].format(name), *own[2:], *from_ideas)


def _is_for(idea: Idea, person: Recipient) -> bool:
    return idea.form == "thing" and idea.ages[0] <= person.age <= idea.ages[1]


def _in_turns(lists: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))


def suggested_interests(profile: Profile) -> list[str]:
    """Common interests at this age. Gender has no say: it never stands in for interests."""
    situations = recipient_of(profile).situations
    lists = people().suggestions
    keys = chain.from_iterable(lists.get(situation, ()) for situation in situations)
    offered = [
        key
        for key in dict.fromkeys(keys)
        if key in interests()
        and key not in profile.interests
        and not rules_out_words(key, profile.avoid)
        and set(interests()[key].involves).isdisjoint(profile.avoid)
    ]
    return offered[:SUGGESTIONS]
