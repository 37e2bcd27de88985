"""What the loop needs from a tool."""

import json
from contextlib import suppress
from typing import Any, Generic, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, model_validator

from agents.guard.symptoms import ToolFailure
from agents.guard.validator import expect
from agents.run.canary import searched_canary_state
from agents.run.history import Reply
from agents.run.phases import Phase
from agents.run.state import RunState

_NULLS = ("", "none", "null", "n/a")


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _as_plainly_meant(cls, given: object) -> object:
        """Models write "None" for null, and put a list in a string or leave out its brackets."""
        if not isinstance(given, dict):
            return given
        meant = dict(given)
        for name in given.keys() & cls.model_fields.keys():
            field, value = cls.model_fields[name], given[name]
            kinds = (field.annotation, *get_args(field.annotation))
            if type(None) in kinds and isinstance(value, str) and value.strip().lower() in _NULLS:
                meant[name] = None
            elif list in map(get_origin, kinds) and not isinstance(value, list | None):
                meant[name] = _listed(value)
        return meant


def _listed(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    return value if isinstance(value, list) else [value]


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
    needs_model = False  # the built-in planner never calls it

    async def is_set_up(self) -> bool:
        return True

    def is_of_use(self, state: RunState) -> bool:
        """Within its phases, whether there is anything for it to do."""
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
