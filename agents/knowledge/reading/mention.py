"""Something that a message tells of the recipient, and where."""

from dataclasses import dataclass
from typing import Literal

from agents.knowledge.reading.lexicon import Span

Verdict = Literal[
    "interest", "expert", "wanted", "avoid", "owned", "unsure", "situation", "kind", "not kind"
]


@dataclass(frozen=True)
class Mention:
    kind: Verdict
    topic: str
    span: Span
