"""The interests and gift ideas in `data/`, checked as they load."""

import json
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Generic, Literal, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, Field

from agents.domain.candidate import Form
from agents.domain.message import Language
from agents.domain.profile import Gender

T = TypeVar("T")

Trait = Literal[
    "alcohol", "caffeine", "food", "sweets", "gluten", "nuts", "dairy", "meat",
    "leather", "wool", "scent", "cosmetics", "candles", "screens", "electronics",
    "jewelry", "clothing", "books", "toys", "plants", "decor", "kitchen", "mugs", "tools",
    "blades", "noise", "mess", "outings", "exercise", "subscriptions", "vouchers", "novelty",
]  # fmt: skip
Situation = Literal[
    "anyone", "has everything", "colleague", "teacher", "host", "romantic", "baby", "child",
    "teen", "senior", "new parent", "new home", "wedding", "graduation", "retirement", "get well",
]  # fmt: skip
KindKey = Literal[
    "experience", "personal", "funny", "practical", "handmade", "consumable", "for two", "quirky",
    "geeky", "luxury", "charity", "eco", "educational", "cosy", "digital",
]  # fmt: skip
# What a gift does for its owner.
Use = Literal[
    "gear", "upgrade", "fix", "supply", "learn", "read", "outing", "keepsake", "display", "wear",
    "play", "project", "treat", "comfort", "join", "cause",
]  # fmt: skip
Need = Literal["sight", "hearing", "hands", "mobility", "space"]


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Bilingual(Entry, Generic[T]):
    en: T
    es: T

    def of(self, language: Language) -> T:
        return self.es if language == "es" else self.en


class Interest(Entry):
    name: Bilingual[str]
    words: Bilingual[tuple[str, ...]]  # how people say that someone is into it
    product_words: Bilingual[tuple[str, ...]]  # what marks a product's title as belonging to it
    queries: Bilingual[tuple[str, ...]]  # shop searches that find presents, best first
    child_queries: Bilingual[tuple[str, ...]] | None = None
    neighbours: tuple[str, ...]
    involves: tuple[Trait, ...] = ()


class Idea(Entry):
    id: Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
    name: Bilingual[str]
    about: Bilingual[str]
    search: Bilingual[str]
    interests: tuple[str, ...] = ()  # favourites and niches may be among them
    suits: tuple[Situation, ...] = ()  # where it works without knowing an interest
    ages: tuple[int, int]
    price: tuple[int, int]  # a typical range, in US dollars
    involves: tuple[Trait, ...] = ()
    form: Form = "thing"
    gender: Gender | None = None
    icon: str  # a Lucide icon's name
    role: Use | None = None
    level: Literal["basic", "expert"] | None = None  # an old hand has it, or would still want it
    # To most of those it is filed for: 3 a delight, 2 fine, 1 only if a cue was said, 0 dull.
    appeal: Literal[0, 1, 2, 3] = 2
    kinds: tuple[KindKey, ...] = ()
    needs: tuple[Need, ...] = ()  # without which it is of no use


def read_data(*path: str) -> Any:
    """The content of one file under `data/`. The ideas are JSON, which loads far sooner."""
    content = files("agents.knowledge").joinpath("data", *path).read_bytes()
    if path[-1].endswith(".json"):
        return json.loads(content)
    return yaml.load(content, Loader=yaml.CSafeLoader)


def read_folder(folder: str) -> list[Any]:
    entries = files("agents.knowledge").joinpath("data", folder).iterdir()
    names = sorted(entry.name for entry in entries if entry.name.endswith((".yaml", ".json")))
    return [read_data(folder, name) for name in names]


@cache
def interests() -> dict[str, Interest]:
    """Every interest, by its key: the lower-case English words that profiles use."""
    return {
        key: Interest.model_validate(entry)
        for group in read_folder("interests")
        for key, entry in group.items()
    }


@cache
def ideas() -> tuple[Idea, ...]:
    return tuple(Idea.model_validate(entry) for group in read_folder("ideas") for entry in group)


@cache
def ideas_by_id() -> dict[str, Idea]:
    return {idea.id: idea for idea in ideas()}
