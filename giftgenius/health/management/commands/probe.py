from typing import Any

from django.core.management import CommandError

from giftgenius.health.alerts import send_due_alerts
from giftgenius.health.models import Tool
from giftgenius.health.probes import probe_tools
from giftgenius.health.terminal import table
from giftgenius.process.commands import PreparedCommand


class Command(PreparedCommand):
    help = "Send a canary request to every tool. Exits 1 if an enabled one cannot be reached."
    requires_system_checks = []  # it reports what the check would, and files it

    def handle(self, *args: Any, **options: Any) -> None:
        entries = probe_tools()
        rows = [(e.tool.name, e.state, *_verdict(e.tool)) for e in entries]
        self.stdout.write(table(("Tool", "State", "Reachable", "Problem"), rows))
        send_due_alerts()
        lost = [e.tool.name for e in entries if e.tool.reachable is False and not e.tool.is_out]
        if lost:
            raise CommandError(f"Enabled but unreachable: {', '.join(lost)}")


def _verdict(tool: Tool) -> tuple[bool | None, str]:
    return (None, tool.get_doubt_display()) if tool.doubt else (tool.reachable, tool.probe_error)
