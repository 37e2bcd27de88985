"""What the loop needs from a tool."""

import json
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from agents.guard.symptoms import ToolFailure
from agents.guard.validator import expect
from agents.run.canary import searched_canary_state
from agents.run.history import Reply
from agents.run.phases import Phase
from agents.run.state import RunState


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, allow_inf_nan=False)


Args = TypeVar("Args", bound=Arguments)
Output = TypeVar("Output")

OPEN_PHASES = frozenset(Phase) - {Phase.DONE}


class Tool(Generic[Args, Output]):
    """`run` changes nothing; its output reaches the state through `check`, then `apply`."""

    name: str
    description: str
    arguments: type[Args]
    output: type[Output]
    phases: frozenset[Phase]
    idempotent = True

    async def is_set_up(self) -> bool:
        return True

    def objection(self, args: Args, state: RunState) -> str:
        """Why these well-formed arguments must not be run now, as advice to the model."""
        return ""

    def gist(self, args: Args) -> tuple[str, ...]:
        """What two calls share when one repeats the other. Empty if none ever does."""
        return (json.dumps(args.model_dump(mode="json", exclude_none=True)).lower(),)

    async def run(self, args: Args, state: RunState) -> Output:
        raise NotImplementedError

    def check(self, output: object) -> Output:
        return expect(output, self.output)

    def blemishes(self, output: Output) -> list[tuple[str, ToolFailure]]:
        """Parts of a usable output that were thrown away, and the tool to file each under."""
        return []

    def apply(self, output: Output, state: RunState) -> Reply:
        raise NotImplementedError

    def carry_on(self, state: RunState) -> None:
        """Move the run forward without this tool."""
        raise NotImplementedError

    def canary_arguments(self) -> Args:
        return self.arguments()

    def canary_state(self, country: str) -> RunState:
        return searched_canary_state(country)

    async def run_checked(self, args: Args, state: RunState) -> Output:
        return self.check(await self.run(args, state))

    async def run_canary(self, country: str) -> Output:
        return await self.run_checked(self.canary_arguments(), self.canary_state(country))


AnyTool = Tool[Any, Any]
