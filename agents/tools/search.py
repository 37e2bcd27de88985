"""The search tools: one for each source."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from pydantic import Field, field_validator

from agents.domain.candidate import Candidate, Found
from agents.guard.symptoms import Symptom, ToolFailure
from agents.guard.validator import expect, is_web_address, keep_good_items
from agents.run.briefing import brief_of, rules_of
from agents.run.canary import canary_state
from agents.run.history import Reply
from agents.run.phases import Phase
from agents.run.state import RunState, SourceState
from agents.sources.base import Source
from agents.tools.base import Arguments, Tool

MAX_QUERIES = 8
MAX_QUERY_LENGTH = 120
_FILLER = {"a", "an", "the", "for", "of", "and", "to", "gift", "present", "idea", "best", "good"}


class Queries(Arguments):
    queries: list[str] = Field(description="Up to four, of two to four words")

    @field_validator("queries")
    @classmethod
    def _usable(cls, queries: list[str]) -> list[str]:
        queries = list(dict.fromkeys(" ".join(query.split()) for query in queries if query))
        if not 1 <= len(queries) <= MAX_QUERIES:
            raise ValueError(f"give from 1 to {MAX_QUERIES} queries that are not blank")
        if any(len(query) > MAX_QUERY_LENGTH for query in queries):
            raise ValueError(f"keep each query within {MAX_QUERY_LENGTH} characters")
        return queries


class SearchTool(Tool[Queries, Found]):
    arguments = Queries
    output = Found
    phases = frozenset({Phase.COLLECT_PROFILE, Phase.SEARCH, Phase.FORMAT})

    def __init__(self, source: Source) -> None:
        self.source = source
        self.name = source.name
        self.description = source.description

    async def is_set_up(self) -> bool:
        return await self.source.is_set_up()

    def is_of_use(self, state: RunState) -> bool:
        """A model may search in the step that saves the profile."""
        return state.turn.planner == "model" or not state.turn.unread

    def gist(self, args: Queries) -> tuple[str, ...]:
        """Order, case, plurals and filler words make no new search."""
        words = re.findall(r"\w+", " ".join(args.queries).casefold())
        singular = {word.removesuffix("s") if len(word) > 3 else word for word in words}
        return tuple(sorted(singular - _FILLER)) or ("gift",)

    async def run(self, args: Queries, state: RunState) -> Found:
        return await self.source.search(args.queries, brief_of(state))

    async def look_up(self, ids: Sequence[str], state: RunState) -> Found:
        found = await self.source.look_up(ids, rules_of(state))
        return replace(self.check(found), gone=found.gone)

    def check(self, output: object) -> Found:
        found = keep_good_items(expect(output, Found))
        now = datetime.now(UTC)
        return Found([self._stamped(item, now) for item in found.candidates], found.dropped)

    def blemishes(self, output: Found) -> list[tuple[str, ToolFailure]]:
        return [(self.name, ToolFailure(Symptom.BAD_ITEM, why)) for why in output.dropped[:1]]

    def apply(self, output: Found, state: RunState) -> Reply:
        for candidate in output.candidates:
            if (
                not state.candidates.setdefault(candidate.id, candidate).relevance
                and candidate.relevance
            ):
                state.candidates[candidate.id] = candidate
            state.forgotten.pop(candidate.id, None)
        state.unfiltered = state.unfiltered or bool(output.candidates)
        on_show = {pick.id for pick in state.picks} | set(state.owned)
        ids = list(dict.fromkeys(candidate.id for candidate in output.candidates))
        own = {key for key, item in state.candidates.items() if item.tool == self.name}
        count = len((own - on_show) | set(ids))
        state.turn.sources[self.name] = SourceState(state="found", count=count)
        return Reply(facts={"found": len(ids)})

    def carry_on(self, state: RunState) -> None:
        earlier = state.turn.sources.get(self.name)
        count = earlier.count if earlier else 0
        # What an earlier round found still stands.
        state.turn.sources[self.name] = SourceState(
            state="found" if count else "unavailable", count=count
        )

    def canary_arguments(self) -> Queries:
        return Queries(queries=[self.source.canary_query])

    def canary_state(self, country: str) -> RunState:
        return canary_state(self.source.canary_country or country, self.source.canary_query)

    def _stamped(self, candidate: Candidate, now: datetime) -> Candidate:
        keep_for, picture = self.source.keep_for, candidate.image_url
        is_ours = candidate.kind == "idea" and picture.startswith("/")
        stamp = {
            "tool": self.name,
            "checked_at": now,
            "expires_at": None if keep_for is None else now + keep_for,
            "image_url": picture if is_ours or is_web_address(picture) else "",
        }
        return candidate.model_copy(update=stamp)
