"""What is narrower than an interest: niches, well-known names, and ideas to build on a name."""

from functools import cache
from typing import Literal

from agents.knowledge.library import Bilingual, Entry, Idea, read_data

Sort = Literal[
    "craft", "sport", "outdoor", "game", "collecting", "instrument", "music genre", "dance",
    "performance", "genre", "subject", "language", "cuisine", "food", "drink", "tech", "animal",
    "plant", "vehicle", "place", "musician", "author", "artist", "screen", "video game",
    "character", "team", "athlete", "figure", "film genre", "listening", "snack", "goods", "breed",
    "passing",  # a pleasure that no gift answers, such as gossip
    "pursuit", "thing",  # something that they do, or like, of no sort that can be told
]  # fmt: skip


class Niche(Entry):
    name: Bilingual[str]
    words: tuple[str, ...]  # every way to name it, in either language
    sort: Sort
    interest: str | None = None  # the nearest
    is_close: bool = False  # that interest's gifts would please too
    also: tuple[str, ...] = ()  # ideas filed elsewhere that are just right for it


class NamedIdea(Idea):
    """Its name and its search have "{}" where the name of what they love goes."""

    sorts: tuple[Sort, ...]
    only_if_wished: bool = False  # for one of its kinds


@cache
def niches() -> dict[str, Niche]:
    return {key: Niche.model_validate(entry) for key, entry in read_data("niches.yaml").items()}


@cache
def known_names() -> dict[str, Sort]:
    """Artists, teams, places, animals and the like, as they are written."""
    return {name: sort for sort, names in read_data("names.yaml").items() for name in names}


@cache
def named_ideas() -> dict[str, NamedIdea]:
    entries = map(NamedIdea.model_validate, read_data("named_ideas.yaml"))
    return {idea.id: idea for idea in entries}
