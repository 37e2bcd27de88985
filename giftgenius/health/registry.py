"""Every tool and the model, with its declared state."""

from dataclasses import dataclass

from django.db.models import Q

from agents.drills.probing import set_up_tools
from agents.guard.health import MODEL
from giftgenius.health.doubts import has_lasted
from giftgenius.health.models import Tool
from giftgenius.health.side_loop import wait_for
from giftgenius.runs.agent import the_agent

NOT_CONFIGURED = "not_configured"


@dataclass(frozen=True)
class Entry:
    tool: Tool
    is_set_up: bool

    @property
    def state(self) -> str:
        return self.tool.state if self.is_set_up or self.tool.is_out else NOT_CONFIGURED


def tool_names() -> list[str]:
    return [*the_agent().tools, MODEL]


def entries() -> list[Entry]:
    rows, set_up = Tool.objects.in_bulk(), wait_for(set_up_tools(the_agent()))
    return [Entry(rows.get(name) or Tool(name=name), name in set_up) for name in tool_names()]


def tool_states() -> dict[str, str]:
    """Each is `enabled`, `tripped`, `disabled` or `not_configured`. Blocking."""
    return {entry.tool.name: str(entry.state) for entry in entries()}


def register_tools() -> None:
    """Give every tool its row."""
    missing = set(tool_names()) - set(Tool.objects.values_list("name", flat=True))
    Tool.objects.bulk_create([Tool(name=name) for name in sorted(missing)], ignore_conflicts=True)


def tools_in_trouble() -> list[Tool]:
    in_trouble = ~Q(state=Tool.State.ENABLED) | Q(reachable=False) | ~Q(doubt="")
    tools = Tool.objects.filter(in_trouble, name__in=tool_names()).order_by("name")
    return [tool for tool in tools if not tool.only_in_doubt or has_lasted(tool)]
