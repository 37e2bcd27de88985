"""The patterns in `cues.yaml`, compiled."""

import re
from functools import cache

from agents.knowledge.reading.lexicon import data


def expanded(patterns: str) -> str:
    """One expression for a list of patterns, with each <name> filled in."""
    choices = "|".join(entry.strip('"') for entry in patterns.split(", "))
    return "(?:" + re.sub(r"<(\w+)>", lambda name: expanded(data("cues")[name[1]]), choices) + ")"


@cache
def whole_words(patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S){expanded(patterns)}(?!\S)")


@cache
def cue_words() -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]+", " ".join(data("cues").values())))


@cache
def cue(name: str) -> re.Pattern[str]:
    return whole_words(data("cues")[name])


@cache
def closing_cue(name: str) -> re.Pattern[str]:
    """The cue, only where it ends the text searched."""
    return re.compile(rf"(?<!\S){expanded(data('cues')[name])} ?$")
