"""What to type into a shop's search box for this person."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, zip_longest

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.message import Language
from agents.domain.profile import Profile
from agents.knowledge.favourites import favourites
from agents.knowledge.gift_kinds import gift_kinds
from agents.knowledge.labels import topic_label
from agents.knowledge.library import interests
from agents.knowledge.niches import NamedIdea
from agents.knowledge.situations import situations
from agents.ranking.circumstances import guiding
from agents.ranking.exclusions import rules_out_words, unless_liked
from agents.ranking.features import idea_of
from agents.ranking.idea_index import ideas_for_interest
from agents.ranking.recipient import Recipient, recipient_of
from agents.ranking.steering import wished_kinds
from agents.ranking.topics import Topic, topics_of
from agents.ranking.word_lists import people

QUERIES_A_ROUND = 6
SUGGESTIONS = 6
_FOR_CHILDREN = {"en": "{} kids", "es": "{} niños"}
_AS_A_GIFT = {"en": "{} gift", "es": "regalo {}"}
_FAVOURITES = {  # for a grown-up, then for a child
    "en": (("{} gift", "{}", "{} book"), ("{} toy", "{}", "{} kids game")),
    "es": (("regalo {}", "{}", "libro {}"), ("juguete {}", "{}", "juego {} niños")),
}


def queries_for(brief: Brief, round_number: int) -> list[str]:
    """Each round goes further down one list: chosen searches first, then plainer ones."""
    start = (round_number - 1) * QUERIES_A_ROUND
    return all_queries(brief)[start : start + QUERIES_A_ROUND]


def all_queries(brief: Brief) -> list[str]:
    person, topics, language = recipient_of(brief), topics_of(brief), brief.language
    lists = [topic_queries(topic, person, language) for topic in topics]
    lists += [situations()[key].queries.of(language) for key in guiding(brief)]
    if not brief.wanted:
        lists += [gift_kinds()[key].queries.of(language) for key in wished_kinds(brief)]
    queries = _in_turns(lists) if lists else general_queries(person, language)
    liked = [_more_like(card, language) for card in brief.liked]
    distinct = dict.fromkeys(filter(None, liked + queries))
    return [query for query in distinct if not rules_out_words(query, unless_liked(brief, query))]


def _more_like(card: Candidate, language: Language) -> str:
    idea = idea_of(card)
    return idea.search.of(language) if idea and not isinstance(idea, NamedIdea) else card.query


@cache
def library_queries() -> frozenset[str]:
    """Every search that the library could have written, for anyone."""
    lists = list(people().queries.values())
    for interest in interests().values():
        lists += filter(None, (interest.queries, interest.child_queries, interest.product_words))
    return frozenset(query for queries in lists for query in queries.en + queries.es)


def general_queries(person: Recipient, language: Language) -> list[str]:
    known = people().queries
    return _in_turns(known[key].of(language) for key in person.situations if key in known)


def topic_queries(topic: Topic, person: Recipient, language: Language) -> tuple[str, ...]:
    if topic.key and not topic.is_narrower:
        return interest_queries(topic.key, person, language)
    name = topic_label(topic.name, language) if topic.own else topic.name
    wider = interest_queries(topic.key, person, language)[:2] if topic.key else ()
    if topic.own in favourites():
        return (*(form.format(name) for form in _FAVOURITES[language][person.is_child]), *wider)
    for_children = (_FOR_CHILDREN[language].format(name),) if person.is_child else ()
    as_a_gift = () if topic.wanted else (_AS_A_GIFT[language].format(name),)
    own = (idea.search.of(language) for idea in ideas_for_interest(topic.own or "")[:2])
    return (*for_children, name, *as_a_gift, *own, *wider)


@lru_cache(maxsize=2048)
def interest_queries(key: str, person: Recipient, language: Language) -> tuple[str, ...]:
    interest = interests()[key]
    name = interest.name.of(language)
    things = interest.product_words.of(language)
    if not person.is_child:
        own, plain = interest.queries.of(language), _AS_A_GIFT[language].format(name)
        return (*own[:2], plain, *own[2:], *things)
    own = interest.child_queries.of(language) if interest.child_queries else ()
    plain, *things_for_children = map(_FOR_CHILDREN[language].format, (name, *things))
    return (*own[:2], plain, *own[2:], *things_for_children)


def _in_turns(lists: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))


def suggested_interests(profile: Profile) -> list[str]:
    """Common interests at this age. Gender has no say: it never stands in for interests."""
    lists = people().suggestions
    keys = chain.from_iterable(
        lists.get(situation, ()) for situation in recipient_of(profile).situations
    )
    offered = [
        key
        for key in dict.fromkeys(keys)
        if key in interests()
        and key not in profile.interests
        and not rules_out_words(key, profile.avoid)
        and set(interests()[key].involves).isdisjoint(profile.avoid)
    ]
    return offered[:SUGGESTIONS]
