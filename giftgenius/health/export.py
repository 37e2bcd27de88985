"""An incident as Markdown, for a review. Nothing in it can become markup, a link or a picture."""

import re
from datetime import UTC, datetime

from giftgenius.health.models import Incident, StateChange
from giftgenius.health.shown import what_users_saw
from giftgenius.health.templatetags.health import duration

_MARKUP = re.compile(r"[\\`*\[\]<>#|~&!$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")


def as_markdown(incident: Incident) -> str:
    facts = {
        "Signature": incident.signature,
        "Status": incident.status,
        "Count": f"{incident.count:,}",
        "Runs affected": f"{incident.runs_affected:,}",
        "First seen": _time(incident.first_seen),
        "Last seen": _time(incident.last_seen),
    }
    if incident.resolved_at:
        facts["Last resolved"] = f"{_time(incident.resolved_at)} by {incident.resolved_by}"
    sections = {
        "Message": [_block(incident.message)],
        "Past causes": [
            f"### {_text(cause.what)}\n\nHow to check:\n\n{_block(cause.how_to_check)}\n\n"
            f"Fix:\n\n{_block(cause.fix)}"
            for cause in incident.causes.all()
        ],
        "Write-up": [_block(incident.write_up)] if incident.write_up else [],
        "What the user was shown": [_text(line) for line in what_users_saw(incident)],
        "Trips and resets": [_change(change) for change in incident.changes.reverse()],
        "Sample of occurrences": [
            f"Number {each.number:,}, at {_time(each.at)}:\n\n{_block(each.detail)}"
            for each in incident.occurrences.all()
        ],
    }
    parts = [f"# {_text(str(incident))}"]
    parts.append("\n".join(f"- **{name}:** {_text(value)}" for name, value in facts.items()))
    for heading, blocks in sections.items():
        parts += [f"## {heading}", *(blocks or ["None."])]
    return "\n\n".join(parts) + "\n"


def _change(change: StateChange) -> str:
    out = f", after {duration(change.out_for)} out" if change.out_for is not None else ""
    return (
        f"{_time(change.at)}: {change.verb} by {_text(change.who)}{out}.\n\n{_block(change.note)}"
    )


def _time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _block(text: str) -> str:
    """The fence is longer than any run of backticks inside it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([f"{fence}text", *text.splitlines(), fence])
