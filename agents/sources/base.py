"""What every place to search has in common."""

from collections.abc import Sequence
from datetime import timedelta

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Found


class Source:
    """One search tool. Its methods raise `ToolFailure`; the guard times and retries them."""

    name: str  # the tool's name
    label: str  # the shop's name as users know it
    description: str  # for the model: what this source has that the others lack
    keep_for: timedelta | None = None  # how long its data may be stored; None is for ever
    notice: str = ""  # what its terms say must be shown beside its gifts
    picture_origins: tuple[str, ...] = ()  # a chat host blocks pictures from anywhere else
    link_origins: tuple[str, ...] = ()  # and warns of links to anywhere else
    canary_query: str = "mug"
    canary_country: str | None = None  # if it may not serve the site's own

    async def is_set_up(self) -> bool:
        return True

    async def search(self, queries: Sequence[str], brief: Brief) -> Found:
        raise NotImplementedError

    async def look_up(self, ids: Sequence[str], brief: Brief) -> Found:
        """Fetch fresh details, in one batch. Needed by sources that set `keep_for`."""
        raise NotImplementedError

    async def renew(self, stored: Sequence[Candidate], country: str) -> list[Candidate]:
        """The same candidates as they are now, from a source that can tell without asking a shop.

        One that is gone is out of stock.
        """
        return []

    def plain_link(self, candidate_id: str, query: str, brief: Brief) -> str:
        """Where to send the user when the details are gone and cannot be looked up."""
        raise NotImplementedError
