"""The parts that every run shares. It holds no run's state."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agents.domain.ports import Embedder
from agents.guard.gate import Gate
from agents.guard.health import Health
from agents.planners.base import Planner, RemotePlanner
from agents.planners.builtin import BuiltinPlanner
from agents.run.limits import Limits
from agents.sources.base import Source
from agents.sources.ideas import IdeasSource
from agents.sources.proposals import ProposalsSource
from agents.tools.answer import AnswerUser
from agents.tools.ask import AskUser
from agents.tools.base import AnyTool
from agents.tools.filter import FilterAndScore
from agents.tools.format import FormatCards
from agents.tools.profile import SaveProfile
from agents.tools.propose import ProposeIdeas
from agents.tools.refine import RefineCards
from agents.tools.search import SearchTool


@dataclass(frozen=True)
class Agent:
    tools: dict[str, AnyTool]
    health: Health
    limits: Limits
    country: str  # the site's own, for canaries
    model: RemotePlanner | None = None
    builtin: Planner = field(default_factory=BuiltinPlanner)
    gate: Gate = field(default_factory=Gate)

    @property
    def sources(self) -> dict[str, SearchTool]:
        return {name: tool for name, tool in self.tools.items() if isinstance(tool, SearchTool)}


def toolbox(sources: Sequence[Source], limits: Limits, embedder: Embedder) -> dict[str, AnyTool]:
    tools: list[AnyTool] = [
        SaveProfile(limits),
        AskUser(limits),
        RefineCards(),
        AnswerUser(),
        *(SearchTool(source) for source in sources),
        *(ProposeIdeas(ProposalsSource(s)) for s in sources if isinstance(s, IdeasSource)),
        FilterAndScore(limits, embedder),
        FormatCards(embedder),
    ]
    return {tool.name: tool for tool in tools}
