"""What the live shops share: settings, the choice of queries, rate limits and tokens."""

import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import Any

from agents.domain.brief import Brief
from agents.domain.candidate import Found
from agents.guard.symptoms import Symptom, ToolFailure
from agents.ranking.rules import is_in_budget
from agents.shops.connection import Reply, send
from agents.shops.rate import RateLimit
from agents.shops.replies import gather_answers
from agents.shops.tokens import AccessToken
from agents.sources.base import Source

MAX_QUERIES = 3
MAX_QUERY_LENGTH = 200


class LiveShop(Source):
    key: str  # starts its candidates' ids and, in capitals, names its settings
    default_url: str
    default_notice = ""
    default_per_second: int
    batch_size: int  # ids in one look-up
    token: AccessToken | None = None

    def __init__(self, environ: Mapping[str, str]) -> None:
        self.environ = environ
        self.url = self.setting("URL", self.default_url).rstrip("/")
        self.notice = self.setting("NOTICE", self.default_notice)

    # A shop fills these in. `find` and `fetch` start with a slot for one request in hand.

    async def find(self, words: str, brief: Brief) -> Found:
        raise NotImplementedError

    async def fetch(self, ids: Sequence[str], brief: Brief) -> Found:
        raise NotImplementedError

    def headers(self, token: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {token}"} if token else {}

    def asked_to_wait(self, reply: Reply) -> float | None:
        """For how many seconds, if the reply is the shop's "slow down"."""
        return seconds_to_wait(reply.headers.get("Retry-After")) if reply.status == 429 else None

    # The rest is the same for all.

    def setting(self, name: str, default: str = "") -> str:
        return self.environ.get(f"GIFTGENIUS_{self.key.upper()}_{name}", "").strip() or default

    def bad_setting(self, name: str, rule: str) -> ToolFailure:
        """Raised on use rather than at start-up: staff get an incident, and other shops go on."""
        return ToolFailure(Symptom.CREDENTIALS, f"GIFTGENIUS_{self.key.upper()}_{name} {rule}")

    @cached_property
    def rate(self) -> RateLimit:
        per_second = self.setting("PER_SECOND", str(self.default_per_second))
        if not per_second.isdecimal() or not int(per_second):
            raise self.bad_setting("PER_SECOND", "must be a whole number, 1 or more")
        return RateLimit(self.key, int(per_second), self.environ.get("REDIS_URL", ""))

    async def search(self, queries: Sequence[str], brief: Brief) -> Found:
        found = await self.search_some(queries, brief)
        # Shops' own price filters are loose, and know nothing of shipping.
        fitting = [candidate for candidate in found.candidates if is_in_budget(candidate, brief)]
        return replace(found, candidates=fitting)

    async def search_some(self, queries: Sequence[str], brief: Brief) -> Found:
        """The best query waits its turn. The others go only if no other run needs the slots."""
        usable: dict[str, str] = {}
        for query in queries:
            if words := keywords(query):
                usable.setdefault(words.casefold(), query)
        if not usable:
            return Found([])
        await self._get_ready()
        spare = await self.rate.take_spare(min(len(usable), MAX_QUERIES) - 1)
        chosen = list(usable.values())[: 1 + spare]
        return await gather_answers(self._find_and_mark(query, brief) for query in chosen)

    async def look_up(self, ids: Sequence[str], brief: Brief) -> Found:
        """Ids past the first batch get the spare slots, so put those that matter first."""
        ids = [each for each in dict.fromkeys(ids) if each.startswith(f"{self.key}:")]
        batches = self.batches(ids)
        if not batches:
            return Found([])
        await self._get_ready()
        spare = await self.rate.take_spare(len(batches) - 1)
        gone: set[str] = set()

        async def fetch(batch: Sequence[str]) -> Found:
            answer = await self.fetch(batch, brief)
            # Several that vanish at once are more likely to be a fault at the shop.
            if not answer.dropped and (answer.candidates or len(batch) == 1):
                gone.update(set(batch) - {candidate.id for candidate in answer.candidates})
            return answer

        found = await gather_answers(map(fetch, batches[: 1 + spare]))
        by_id = {candidate.id: candidate for candidate in found.candidates}
        return Found([by_id[each] for each in ids if each in by_id], found.dropped, frozenset(gone))

    def batches(self, ids: Sequence[str]) -> list[Sequence[str]]:
        return [ids[at : at + self.batch_size] for at in range(0, len(ids), self.batch_size)]

    async def ask(self, method: str, path: str, **request: Any) -> Reply:
        """Send a request. It goes again, once each, for a stale token and after a short pause."""
        own_headers = request.pop("headers", {})
        renewed = waited = False
        while True:
            token = await self.token.get() if self.token else ""
            headers = self.headers(token) | own_headers
            reply = await send(method, self.url + path, headers=headers, **request)
            if token and token in reply.text:  # the guard's scrubber knows only the settings
                reply = replace(reply, text=reply.text.replace(token, "[token]"))

            if (seconds := self.asked_to_wait(reply)) is not None:
                await self.rate.pause(seconds)
                if waited:
                    raise reply.failure(Symptom.RATE_LIMITED)
                waited = True
            elif reply.status == 401 and self.token and not renewed:
                self.token.forget(token)
                renewed = True
            else:
                return reply
            await self.rate.take()

    async def _get_ready(self) -> None:
        # The token comes first, or requests with slots a second apart would leave together.
        if self.token:
            await self.token.get()
        await self.rate.take()

    async def _find_and_mark(self, query: str, brief: Brief) -> Found:
        found = await self.find(keywords(query), brief)
        marked = [candidate.model_copy(update={"query": query}) for candidate in found.candidates]
        return replace(found, candidates=marked)


def keywords(query: str) -> str:
    """Words alone: a shop's firewall may answer anything that looks like code with a 403."""
    kept = (
        letter if unicodedata.category(letter)[0] in "LMN" or letter in "'’&+.-" else " "
        for letter in query[:MAX_QUERY_LENGTH]
    )
    return " ".join(word for word in "".join(kept).split() if any(map(str.isalnum, word)))


def seconds_to_wait(retry_after: object) -> float:
    """Read a Retry-After, which is a number of seconds or a date. A second at least."""
    with suppress(ValueError):
        return max(1.0, float(str(retry_after)))
    with suppress(ValueError, TypeError):
        until = parsedate_to_datetime(str(retry_after))
        return max(1.0, (until - datetime.now(UTC)).total_seconds())
    return 1.0
