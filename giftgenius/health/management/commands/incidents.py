from argparse import ArgumentParser
from typing import Any

from giftgenius.health.models import Incident
from giftgenius.health.terminal import iso, table
from giftgenius.process.commands import PreparedCommand

HEADINGS = ("Status", "Tool", "Symptom", "Count", "Last seen", "Message")


class Command(PreparedCommand):
    help = "List the incident catalogue, latest first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print the list as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        incidents = Incident.objects.all()
        if options["json"]:
            self.write_json([as_json(incident) for incident in incidents])
            return
        rows = [(i.status, i.tool, i.symptom, i.count, i.last_seen, i.message) for i in incidents]
        self.stdout.write(table(HEADINGS, rows) if rows else "No incidents.")


def as_json(incident: Incident) -> dict[str, object]:
    return {
        "signature": incident.signature,
        "tool": incident.tool,
        "symptom": incident.symptom,
        "count": incident.count,
        "firstSeen": iso(incident.first_seen),
        "lastSeen": iso(incident.last_seen),
        "status": incident.status,
    }
