"""The built-in library as a place to search."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Found
from agents.domain.message import Language
from agents.domain.money import convert
from agents.domain.ports import Embedder
from agents.guard.clock import offload
from agents.knowledge.library import Idea, ideas_by_id
from agents.ranking.idea_index import (
    ideas_for_interest,
    ideas_for_situation,
    ideas_with_words,
)
from agents.ranking.recipient import recipient_of
from agents.ranking.relevance import Relevance
from agents.ranking.shortlist import shortlist
from agents.sources.base import Source
from agents.sources.shop_links import link_for, search_language


class IdeasSource(Source):
    name = "search_gifts"
    label = "Gift ideas"
    description = (
        "Built-in gift ideas for most interests and ages, including experiences and digital "
        "gifts. Prices are typical ones, and each links to a search in a shop."
    )
    canary_query = "gardening"

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    async def search(self, queries: Sequence[str], brief: Brief) -> Found:
        return Found(await offload(lambda: self.find(queries, brief)))

    def find(self, queries: Sequence[str], brief: Brief) -> list[Candidate]:
        age = recipient_of(brief).age
        found: dict[str, Candidate] = {}
        for idea, query in self._look(queries, brief):
            if idea.id not in found and idea.ages[0] <= min(age, 99) <= idea.ages[1]:
                found[idea.id] = as_candidate(idea, brief, query)
        return shortlist(found.values(), brief, self._embedder)

    def _look(self, queries: Sequence[str], brief: Brief) -> Iterator[tuple[Idea, str]]:
        """Ideas are filed by person, so the brief finds more of them than the queries do."""
        relevance = Relevance(brief, self._embedder)
        for topic in relevance.topics:
            own = ideas_for_interest(topic.key) if topic.key else ideas_with_words(topic.label)
            own += ideas_for_interest(topic.label) if topic.is_narrower else []
            near = [idea for key in topic.near for idea in ideas_for_interest(key)]
            yield from ((idea, "") for idea in own + near)
        for situation in relevance.situations:
            yield from ((idea, "") for idea in ideas_for_situation(situation))
        for query in queries:
            yield from ((idea, query) for idea in ideas_with_words(query))


def as_candidate(idea: Idea, brief: Brief, query: str = "") -> Candidate:
    words = idea.search.of(search_language(idea.form, brief.country, brief.language))
    shop, link = link_for(words, idea.form, brief)
    candidate = _candidate(idea.id, shop, link, brief.currency, brief.language, query)
    # To someone who means to spend more, an idea is the finer version that its range allows.
    dearest = convert(Decimal(idea.price[1]), "USD", brief.currency)
    if brief.budget_min and dearest and candidate.price < brief.budget_min <= dearest:
        return candidate.model_copy(update={"price": brief.budget_min})
    return candidate


@lru_cache(maxsize=4096)
def _candidate(
    key: str, shop: str, link: str, currency: str, language: Language, query: str
) -> Candidate:
    idea = ideas_by_id()[key]
    price, currency = _typical_price(idea, currency)
    return Candidate(
        id=f"idea:{idea.id}",
        kind="idea",
        title=idea.name.of(language),
        description=idea.about.of(language),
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
