"""`propose_ideas`: the model's own ideas, as a source beside the library."""

from typing import Any, get_args

from pydantic import Field

from agents.domain.candidate import Form, Found
from agents.domain.money import as_amount
from agents.guard.health import MODEL
from agents.guard.model_text import flaw_in_text
from agents.guard.symptoms import Symptom, ToolFailure
from agents.knowledge.library import Trait
from agents.run.briefing import brief_of
from agents.run.history import Reply
from agents.run.state import RunState
from agents.sources.proposals import Proposal, candidate_for
from agents.tools.base import Arguments
from agents.tools.search import SearchTool

MAX_IDEAS = 10
LONGEST = {"title": 120, "description": 400, "search": 120}
# The rest can be read from an idea's words, and listing them all costs tokens.
_WORTH_DECLARING = "alcohol caffeine food sweets gluten nuts dairy meat leather wool scent blades"


class ProposedIdea(Arguments):
    title: str
    description: str = Field(description="One sentence")
    search: str = Field(description="Words that find it in a shop")
    typical_price: float = Field(gt=0, lt=10**9, description="In the budget's currency")
    form: Form | None = None
    involves: list[str] | None = Field(None, description=f"Any of: {_WORTH_DECLARING}")
    min_age: int | None = Field(None, ge=0, le=120)


class Proposals(Arguments):
    ideas: list[ProposedIdea] = Field(min_length=1, max_length=MAX_IDEAS)


class ProposeIdeas(SearchTool):
    arguments: Any = Proposals
    needs_model = True

    def is_of_use(self, state: RunState) -> bool:
        return state.turn.planner == "model"

    def gist(self, args: Any) -> tuple[str, ...]:
        return tuple(sorted(idea.title.casefold() for idea in args.ideas))

    async def run(self, args: Any, state: RunState) -> Found:
        brief, found = brief_of(state), Found([])
        for idea in args.ideas:
            proposal = _proposal(idea)
            flaws = (
                flaw_in_text(getattr(idea, field), limit, {proposal.price})
                for field, limit in LONGEST.items()
            )
            if flaw := next(filter(None, flaws), ""):
                found.dropped.append(flaw)
            else:
                found.candidates.append(candidate_for(proposal, brief))
        return found

    def blemishes(self, output: Found) -> list[tuple[str, ToolFailure]]:
        """A bad idea is the model's doing, not this tool's."""
        problems = (f"An idea was dropped: {flaw}" for flaw in output.dropped[:1])
        return [(MODEL, ToolFailure(Symptom.BAD_TEXT, problem)) for problem in problems]

    def apply(self, output: Found, state: RunState) -> Reply:
        staying = {pick.id for pick in state.turn.staying}
        for idea in output.candidates:
            if idea.id not in staying:  # proposed again, it may have been made to fit
                state.candidates.pop(idea.id, None)
        reply = super().apply(output, state)
        return Reply(facts=reply.facts | ({"dropped": output.dropped} if output.dropped else {}))

    def canary_arguments(self) -> Any:
        idea = {"title": "Stoneware mug", "description": "It keeps coffee warm.", "search": "mug"}
        return Proposals.model_validate({"ideas": [idea | {"typical_price": 20}]})


def _proposal(idea: ProposedIdea) -> Proposal:
    declared = (word.strip().lower() for word in idea.involves or ())
    return Proposal(
        title=" ".join(idea.title.split()),
        description=idea.description,
        search=" ".join(idea.search.split()),
        price=as_amount(idea.typical_price),
        form=idea.form or "thing",
        involves=tuple(word[:40] for word in declared)[: len(get_args(Trait))],
        min_age=idea.min_age or 0,
    )
