"""The built-in library as a place to search."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import partial
from zlib import crc32

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Found
from agents.domain.money import convert
from agents.domain.ports import Embedder
from agents.guard.clock import offload
from agents.knowledge.gift_kinds import gift_kinds
from agents.knowledge.labels import topic_label
from agents.knowledge.library import Idea, ideas_by_id
from agents.knowledge.niches import NamedIdea, named_ideas, niches
from agents.knowledge.situations import situations
from agents.ranking.idea_index import (
    ideas_for_interest,
    ideas_for_situation,
    ideas_with_words,
)
from agents.ranking.likeliest import likeliest_of
from agents.ranking.line_up import HITS_FOR_A_QUERY, best_hits, share_of
from agents.ranking.recipient import recipient_of
from agents.ranking.relevance import Relevance
from agents.ranking.rules import allows
from agents.ranking.shortlist import shortlist
from agents.ranking.topics import Topic
from agents.sources.base import Source
from agents.sources.idea_search import IdeaSearch
from agents.sources.shop_links import link_for, search_language, search_origins, site_tags

MOST_OF_A_TOPIC, MOST_NEXT_DOOR = 16, 3
ROOM_TO_CHOOSE = Decimal("1.1")  # times the bottom of an idea's range
# Even an interest with ideas of its own may have none of these kinds.
_WISHED_AS: dict[str | None, str] = {"outing": "experience", "cause": "charity"}


class IdeasSource(Source):
    name = "search_gifts"
    label = "Gift ideas"
    description = "Search a library of gift ideas, with experiences, at typical prices."
    canary_query = "gardening"

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self.link_origins = search_origins()
        self.by_query = IdeaSearch(embedder)
        if site_tags():  # Amazon's terms ask for this wherever a link carries a tag
            self.notice = "As an Amazon Associate we earn from qualifying purchases."

    async def search(self, queries: Sequence[str], brief: Brief) -> Found:
        find = self._hits if brief.model_leads else self.find
        return Found(await offload(lambda: find(queries, brief)))

    def _hits(self, queries: Sequence[str], brief: Brief) -> list[Candidate]:
        """Each query's own. The best for the person make up for queries that find little."""
        hits = []
        for query in queries:
            matches = (
                as_candidate(idea, brief, query)
                for idea in self.by_query.matches(query)
                if (brief.age or 0) <= idea.ages[1] or idea.ages[1] >= 99
            )
            hits += best_hits(matches, brief, share_of(queries))
        is_enough = sum(allows(hit, brief) for hit in hits) >= HITS_FOR_A_QUERY
        return hits if is_enough else [*hits, *best_hits(self.find((), brief), brief)]

    def find(self, queries: Sequence[str], brief: Brief) -> list[Candidate]:
        return shortlist(self.gather(queries, brief), brief, self._embedder)

    def gather(self, queries: Sequence[str], brief: Brief) -> list[Candidate]:
        """All that may have to do with the person."""
        age, relevance = min(recipient_of(brief).age, 99), Relevance(brief, self._embedder)
        found: dict[str, Candidate] = {}
        for idea, query in _look(queries, relevance, brief):
            if idea.id not in found and idea.ages[0] <= age <= idea.ages[1]:
                found[idea.id] = as_candidate(idea, brief, query)
        named = [
            _built_on(topic, idea, brief)
            for topic in relevance.topics
            for idea in named_ideas().values()
            if _is_called_for(idea, topic, relevance.kinds) and idea.ages[0] <= age <= idea.ages[1]
        ]
        return [*found.values(), *named]


def _look(queries: Sequence[str], relevance: Relevance, brief: Brief) -> Iterator[tuple[Idea, str]]:
    """Ideas are filed by person, so the brief finds more of them than the queries do."""
    likeliest = partial(likeliest_of, relevance=relevance, brief=brief)
    listed: list[str] = []
    for topic in relevance.topics:
        for key in filter(None, (topic.own, topic.key)):
            yield from ((idea, "") for idea in likeliest(ideas_for_interest(key), MOST_OF_A_TOPIC))
        for key in topic.near:
            yield from ((idea, "") for idea in likeliest(ideas_for_interest(key), MOST_NEXT_DOOR))
        if topic.own in niches():
            listed += niches()[topic.own].also
        elif topic.wanted or topic.is_narrower:
            yield from ((idea, "") for idea in ideas_with_words(topic.name))
    listed += [key for need in relevance.needs for key in situations()[need].gifts]
    listed += [key for kind in relevance.kinds for key in gift_kinds()[kind].gifts]
    yield from ((ideas_by_id()[key], "") for key in listed)
    for situation in (*relevance.needs, *relevance.situations):
        suited = ideas_for_situation(situation)
        yield from ((idea, "") for idea in likeliest(suited, MOST_OF_A_TOPIC))
    yield from ((idea, "") for idea in relevance.particulars.nearest.values())
    for query in queries:
        yield from ((idea, query) for idea in likeliest(ideas_with_words(query), MOST_NEXT_DOOR))


def _is_called_for(idea: NamedIdea, topic: Topic, kinds: Sequence[str]) -> bool:
    if idea.only_if_wished:
        is_wanted = not set(idea.kinds).isdisjoint(kinds)
    else:
        is_wanted = topic.is_narrower or _WISHED_AS.get(idea.role) in kinds
    return is_wanted and topic.sort in idea.sorts


def _built_on(topic: Topic, idea: NamedIdea, brief: Brief) -> Candidate:
    """The user's own words are searched for in the user's language, whatever the shop's."""
    name = topic_label(topic.name, brief.language)
    title, words = (text.of(brief.language).format(name) for text in (idea.name, idea.search))
    shop, link = link_for(words, idea.form, brief)
    changes: dict[str, object] = {
        "id": f"idea:{idea.id}:{crc32(topic.name.casefold().encode()):08x}",
        "title": title[0].upper() + title[1:],
        "interests": (topic.label,),
        "shop": shop,
        "purchase_url": link,
    }
    return as_candidate(idea, brief, words).model_copy(update=changes)


def as_candidate(idea: Idea, brief: Brief, query: str = "") -> Candidate:
    words = idea.search.of(search_language(idea.form, brief.country, brief.language))
    shop, link = link_for(words, idea.form, brief)
    price, currency = _typical_price(idea, brief.currency)
    # To someone who means to spend more, an idea is the finer version that its range allows.
    dearest = convert(Decimal(idea.price[1]), "USD", brief.currency)
    if brief.budget_min and dearest and price < brief.budget_min <= dearest:
        price = brief.budget_min
    # To someone who has a little less, it is a plainer one: the link shows only those in budget.
    least = idea.price[0] * (1 if isinstance(idea, NamedIdea) else ROOM_TO_CHOOSE)
    plainer = convert(Decimal(least), "USD", brief.currency)
    if plainer and plainer <= brief.budget_max < price and idea.form == "thing":
        price = brief.budget_max
    return Candidate(
        id=f"idea:{idea.id}",
        kind="idea",
        title=idea.name.of(brief.language),
        description=idea.about.of(brief.language),
        price=price,
        currency=currency,
        image_url=f"/icons/{idea.icon}.svg",
        purchase_url=link,
        shop=shop,
        form=idea.form,
        min_age=idea.ages[0],
        max_age=None if idea.ages[1] >= 99 else idea.ages[1],
        gender=idea.gender,
        interests=idea.interests,
        involves=idea.involves,
        query=query,
    )


def _typical_price(idea: Idea, currency: str) -> tuple[Decimal, str]:
    """The middle of its range, with no more digits than a typical price deserves."""
    dollars = Decimal(sum(idea.price) // 2)
    local = convert(dollars, "USD", currency)
    if local is None or currency == "USD":
        return dollars, "USD"
    return Decimal(round(round(local), min(1 - local.adjusted(), 0))), currency
