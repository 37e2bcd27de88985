"""What is known about the person who will get the gift."""

from collections.abc import Collection
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, Field

Gender = Literal["female", "male"]
LifeStage = Literal["baby", "child", "teen", "adult", "senior"]

MAX_AGE = 120
MAX_BUDGET = Decimal(10**9)
MAX_TOPICS = 20
MAX_TOPIC_LENGTH = 60
MAX_NOTE_LENGTH = 100

Budget = Annotated[Decimal, Field(ge=0, le=MAX_BUDGET)]

_GO_TOGETHER = {
    "age": ("age", "life_stage"),
    "budget": ("budget_min", "budget_max"),
    "interests": ("interests", "wanted", "expert"),
}


class Profile(BaseModel, frozen=True):
    """Only what the user has said: null or empty means unknown."""

    relationship: str | None = None
    age: Annotated[int, Field(ge=0, le=MAX_AGE)] | None = None
    life_stage: LifeStage | None = None  # "a teenager", "in her 60s": said without an exact age
    gender: Gender | None = None
    occasion: str | None = None
    interests: tuple[str, ...] = ()
    wanted: tuple[str, ...] = ()  # those of the interests that name the very thing: "laptop"
    expert: tuple[str, ...] = ()  # those of the interests in which they are past the basics
    avoid: tuple[str, ...] = ()
    situations: tuple[str, ...] = ()  # "grief", "always cold": the library's key where it has one
    notes: tuple[str, ...] = ()  # what matters and fits no field, in the user's words
    kinds: tuple[str, ...] = ()  # of gift wished for: "experience", "handmade"
    avoid_kinds: tuple[str, ...] = ()
    budget_min: Budget | None = None
    budget_max: Budget | None = None
    currency: str | None = None
    country: str | None = None
    deliver_by: date | None = None

    @property
    def has_budget(self) -> bool:
        return self.budget_max is not None or self.budget_min is not None

    def without(self, cleared: Collection[str]) -> "Profile":
        """Each entry is a field to empty, or `field:topic` for one topic of a list."""
        profile = self
        for entry in cleared:
            field, _, topic = entry.partition(":")
            changes: dict[str, object] = {}
            for name in _GO_TOGETHER.get(field, (field,)):
                if name in Profile.model_fields and isinstance(
                    old := getattr(profile, name), tuple
                ):
                    changes[name] = tuple(other for other in old if topic and other != topic)
                elif name in Profile.model_fields:
                    changes[name] = None
            profile = profile.model_copy(update=changes)
        return profile

    def merged(self, news: "Profile") -> "Profile":
        """Add later words to earlier ones; where they disagree, the later ones win."""
        changes = news.model_dump(exclude_none=True)
        changes["interests"] = _joined(self.interests, news.interests, without=news.avoid)
        changes["wanted"] = _joined(self.wanted, news.wanted, without=news.avoid)
        changes["avoid"] = _joined(self.avoid, news.avoid, without=())
        changes["avoid"] = tuple(
            topic
            for topic in changes["avoid"]
            if topic in news.avoid or topic not in news.interests
        )
        changes["expert"] = _joined(self.expert, news.expert, without=news.avoid)
        changes["situations"] = _joined(self.situations, news.situations, without=())
        changes["notes"] = _joined(self.notes, news.notes, without=())
        changes["kinds"] = _joined(self.kinds, news.kinds, without=news.avoid_kinds)
        changes["avoid_kinds"] = _joined(
            _joined(self.avoid_kinds, (), without=news.kinds), news.avoid_kinds, without=()
        )
        if news.age is not None or news.life_stage is not None:
            changes |= {"age": news.age, "life_stage": news.life_stage}

        low = changes.get("budget_min", self.budget_min)
        high = changes.get("budget_max", self.budget_max)
        new_currency = news.has_budget and news.currency not in (None, self.currency)
        crossed = low is not None and high is not None and low >= high
        if crossed or (new_currency and self.currency):
            changes |= {"budget_min": news.budget_min, "budget_max": news.budget_max}
        return self.model_copy(update=changes)


def _joined(
    earlier: tuple[str, ...], later: tuple[str, ...], without: tuple[str, ...]
) -> tuple[str, ...]:
    topics = [topic for topic in dict.fromkeys(earlier + later) if topic not in without]
    return tuple(topics[-MAX_TOPICS:])
