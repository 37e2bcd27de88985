"""What the agent tells the user, as codes that the web layer words and translates."""

from datetime import date
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

Language = Literal["en", "es"]


class Money(BaseModel, frozen=True):
    amount: Decimal
    currency: str


class Message(BaseModel, frozen=True):
    """A code and the typed blanks that its sentence fills in."""

    code: str
    count: int | None = None
    money: Money | None = None
    day: date | None = None
    topics: tuple[str, ...] = ()  # interests or exclusions, translated where the library has them
    text: str = ""  # shown as it is

    @classmethod
    def verbatim(cls, text: str) -> "Message":
        return cls(code="verbatim", text=text)
