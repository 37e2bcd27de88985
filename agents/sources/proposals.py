"""Makes candidates of a model's own ideas. Their labels are not trusted: their words count too."""

import hashlib
from dataclasses import dataclass
from decimal import Decimal

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Form
from agents.ranking.features import features_of_text
from agents.sources.base import Source
from agents.sources.shop_links import link_for

PICTURES = {"thing": "gift", "experience": "ticket", "digital": "mail"}
# A description may mention a book or a kitchen in passing, but not these.
NEVER_IN_PASSING = frozenset(
    (
        "alcohol",
        "caffeine",
        "gluten",
        "nuts",
        "dairy",
        "meat",
        "leather",
        "wool",
        "candles",
        "blades",
    )
)


@dataclass(frozen=True)
class Proposal:
    title: str
    description: str
    search: str
    price: Decimal
    form: Form
    involves: tuple[str, ...]
    min_age: int


class ProposalsSource(Source):
    """On wherever the library's ideas are."""

    name = "propose_ideas"
    label = "The AI's own ideas"
    description = (
        "Offer up to eight gifts of your own: real, specific things that can be bought. Code "
        "links each to a shop's search, and drops any that breaks the user's limits."
    )

    def __init__(self, library: Source) -> None:
        self._library = library
        self.notice = library.notice  # its links carry the same partner tag

    async def is_set_up(self) -> bool:
        return await self._library.is_set_up()


def candidate_for(idea: Proposal, brief: Brief) -> Candidate:
    shop, link = link_for(idea.search, idea.form, brief)
    named = [features_of_text(words) for words in (idea.title, idea.search, *idea.involves)]
    described = features_of_text(idea.description).traits & NEVER_IN_PASSING
    return Candidate(
        id=f"ai:{hashlib.sha256(idea.title.casefold().encode()).hexdigest()[:6]}",
        kind="idea",
        proposed=True,
        title=idea.title,
        description=idea.description,
        category=idea.search,  # the link leads to these words, so the rules must read them
        price=idea.price,
        currency=brief.currency,
        image_url=f"/icons/{PICTURES[idea.form]}.svg",
        purchase_url=link,
        shop=shop,
        form=idea.form,
        min_age=idea.min_age,
        involves=tuple(sorted(described.union(idea.involves, *(each.traits for each in named)))),
    )
