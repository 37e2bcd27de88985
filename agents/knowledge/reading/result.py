"""What one message from the user turned out to say."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from agents.domain.message import Language
from agents.domain.profile import Profile

Gap = Literal["budget", "interests"]
CardAction = Literal["keep", "more_like", "already_has", "not_for_them"]
SetAction = Literal["cheaper", "others"]


class Setting(BaseModel, frozen=True):
    """What a message is read against."""

    today: date
    country: str  # the profile's, else the browser's, else the site's
    language: Language = "en"  # of the conversation so far
    known: Profile = Profile()
    awaiting: tuple[Gap, ...] = ()  # just asked: a bare "30" or "kintsugi" answers it
    cards_shown: int = 0


class Reading(BaseModel, frozen=True):
    profile: Profile = Profile()  # only what this message says
    language: Language | None = None  # null when the message is too short to tell
    off_topic: bool = False
    unknown: tuple[Gap, ...] = ()  # the user says they don't know, or don't mind
    set_action: SetAction | None = None
    card_actions: tuple[tuple[CardAction, int], ...] = ()  # with the card's place, from 1
