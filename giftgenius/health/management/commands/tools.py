import getpass
import os
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from giftgenius.health.models import Tool
from giftgenius.health.registry import Entry, entries, tool_names, tool_states
from giftgenius.health.switching import BadNote, switch
from giftgenius.health.terminal import iso, table
from giftgenius.process.commands import PreparedCommand

STATES = {"enable": Tool.State.ENABLED, "disable": Tool.State.DISABLED}
HEADINGS = ("Tool", "State", "Reachable", "Recent failures", "Last failure", "Last error")


class Command(PreparedCommand):
    help = "List the tools, or reset one or switch it off."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("action", nargs="?", choices=list(STATES))
        parser.add_argument("name", nargs="?", help="the tool to enable or disable")
        parser.add_argument("--note", default="", help="why; kept with your name and the time")
        parser.add_argument("--json", action="store_true", help="print the list as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        said = options["action"] and change(options["action"], options["name"], options["note"])
        if options["json"]:
            self.write_json([as_json(entry) for entry in entries()])
        else:
            self.stdout.write(said or table(HEADINGS, [as_row(entry) for entry in entries()]))


def change(action: str, name: str | None, note: str) -> str:
    if name is None or name not in tool_names():
        problem = f"There is no tool called {name!r}." if name else f"Name the tool to {action}."
        raise CommandError(f"{problem} The tools are: {', '.join(tool_names())}.")
    try:
        changed = switch(name, STATES[action], f"{os_user()} (command line)", note)
    except BadNote as error:
        raise CommandError(f'{error} Give it as --note "...".') from error
    return f"{name} is {'now' if changed else 'already'} {tool_states()[name]}."


def os_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container may run under a number that has no name
        return f"user {os.getuid()}"


def as_json(entry: Entry) -> dict[str, object]:
    tool = entry.tool
    return {
        "name": tool.name,
        "state": entry.state,
        "recentFailures": tool.recent_failures,
        "lastError": tool.last_error or None,
        "lastFailureAt": iso(tool.last_failure_at),
        "reachable": None if tool.doubt else tool.reachable,
        **({"doubt": tool.doubt} if tool.doubt else {}),
    }


def as_row(entry: Entry) -> tuple[object, ...]:
    tool = entry.tool
    failures = (tool.recent_failures, tool.last_failure_at, tool.last_error)
    return (tool.name, entry.state, tool.get_doubt_display() or tool.reachable, *failures)
