"""What one message from the user turned out to say."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from agents.domain.message import Language, Money
from agents.domain.profile import Profile

Gap = Literal["budget", "interests"]
CardAction = Literal["keep", "more_like", "already_has", "not_for_them", "replace"]
SetAction = Literal["cheaper", "others", "dearer", "other_kind", "no_rush", "back"]
Remark = Literal["why", "which", "compare", "about", "thanks", "bought"]  # wants words, not cards


class Setting(BaseModel, frozen=True):
    """What a message is read against."""

    today: date
    country: str  # the profile's, else the browser's, else the site's
    language: Language = "en"  # of the conversation so far
    known: Profile = Profile()
    awaiting: tuple[Gap, ...] = ()  # just asked: a bare "30" or "kintsugi" answers it
    cards_shown: int = 0
    card_titles: tuple[str, ...] = ()  # in their order, so that "the teapot" names a card
    card_in_focus: int | None = None  # the place of the one last spoken of, which "it" means


class OtherRecipient(BaseModel, frozen=True):
    label: str  # as the user named them: "daughter", "Uncle Pete"
    text: str  # their part of the message, which can start a run of its own


class Reading(BaseModel, frozen=True):
    profile: Profile = Profile()  # only what this message says
    language: Language | None = None  # null when the message is too short to tell
    off_topic: bool = False
    unknown: tuple[Gap, ...] = ()  # the user says they don't know, or don't mind
    set_action: SetAction | None = None
    card_actions: tuple[tuple[CardAction, int], ...] = ()  # with the card's place, from 1
    remark: Remark | None = None
    cards_named: tuple[int, ...] = ()  # the places of those that the remark is about
    unsure: tuple[str, ...] = ()  # mentioned, but it is unclear whether as a yes or as a no
    new_recipient: bool = False  # it moves on to another person
    others: tuple[OtherRecipient, ...] = ()  # further recipients, who are in no way in `profile`
    shared_budget: Money | None = None  # one sum for all of them; `profile` has a share of it
