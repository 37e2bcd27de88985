"""`save_profile`: records what the user said about the person."""

import re
from datetime import date
from decimal import Decimal
from typing import Self

from pydantic import Field, field_validator, model_validator

from agents.domain.currencies import countries, currency_of, is_currency_code
from agents.domain.profile import MAX_AGE, MAX_BUDGET, MAX_TOPIC_LENGTH, MAX_TOPICS, Gender, Profile
from agents.knowledge.reading import in_our_words
from agents.run.briefing import budget_of, country_of
from agents.run.history import Reply
from agents.run.limits import Limits
from agents.run.phases import open_gaps, phase_of
from agents.run.state import RunState, Turn
from agents.run.turns import take_in
from agents.tools.base import OPEN_PHASES, Arguments, Tool

BUDGET_FIELDS = {"budget_min", "budget_max", "currency"}


class ProfileArguments(Arguments):
    relationship: str | None = Field(None, description="To the user, in English: mother, coworker")
    age: int | None = Field(None, ge=0, le=MAX_AGE, description="The recipient's, in years")
    gender: Gender | None = Field(None, description="Only if the user's words give it")
    occasion: str | None = Field(None, description="In English: birthday, christmas")
    interests: list[str] | None = Field(None, description="A word or two each, in English")
    avoid: list[str] | None = Field(None, description="Disliked, ruled out or already owned")
    budget_min: float | None = Field(None, ge=0, le=int(MAX_BUDGET))
    budget_max: float | None = Field(None, ge=0, le=int(MAX_BUDGET))
    currency: str | None = Field(None, description="Of the budget, as an ISO 4217 code")
    country: str | None = Field(None, description="To deliver to, as an ISO 3166 two-letter code")
    deliver_by: date | None = Field(None, description="The last day it may arrive, YYYY-MM-DD")

    @field_validator(
        "relationship", "occasion", "gender", "currency", "country", "deliver_by", mode="before"
    )
    @classmethod
    def _blank_is_unknown(cls, value: object) -> object:
        return value or None

    @field_validator("relationship", "occasion", "interests", "avoid")
    @classmethod
    def _short(cls, value: str | list[str] | None) -> str | list[str] | None:
        words = [value] if isinstance(value, str) else value or []
        if len(words) > MAX_TOPICS or any(len(word) > MAX_TOPIC_LENGTH for word in words):
            raise ValueError(f"give at most {MAX_TOPICS}, of {MAX_TOPIC_LENGTH} characters each")
        return value

    @field_validator("currency")
    @classmethod
    def _known_currency(cls, value: str | None) -> str | None:
        if value and not is_currency_code(value.upper()):
            raise ValueError("use an ISO 4217 code such as USD or EUR")
        return value and value.upper()

    @field_validator("country")
    @classmethod
    def _known_country(cls, value: str | None) -> str | None:
        if value and value.upper() not in countries():
            raise ValueError("use a two-letter ISO 3166 code such as US or GB")
        return value and value.upper()

    @model_validator(mode="after")
    def _ordered_budget(self) -> Self:
        if self.budget_min and self.budget_max is not None and self.budget_min > self.budget_max:
            raise ValueError("budget_min is above budget_max")
        return self

    def as_profile(self) -> Profile:
        fields = self.model_dump(exclude_none=True)
        for name in fields.keys() & {"budget_min", "budget_max"}:
            fields[name] = Decimal(f"{fields[name]:.2f}".removesuffix(".00"))
        return in_our_words(Profile(**fields))


class SaveProfile(Tool[ProfileArguments, Profile]):
    name = "save_profile"
    description = (
        "Record what the user has said about the recipient, the budget and delivery. It merges "
        "with what is saved; pass null for anything not said. Call it first after each message."
    )
    arguments = ProfileArguments
    output = Profile
    phases = OPEN_PHASES

    def __init__(self, limits: Limits) -> None:
        self._limits = limits

    def objection(self, args: ProfileArguments, state: RunState) -> str:
        today = state.turn.today
        if args.deliver_by and args.deliver_by < today:
            return f"deliver_by is in the past: today is {today}."
        if _limits_are_settled(state.turn) and _loosens(args.as_profile(), state):
            return "Only the user can widen the budget or move the date. Keep to the saved ones."
        return ""

    async def run(self, args: ProfileArguments, state: RunState) -> Profile:
        said = args.as_profile()
        read = state.turn.reading.profile
        if state.turn.unread:
            said = read if said == Profile() else _with_overlooked_rules(said, read)
        else:
            # No new words from the user, so nothing that they ruled out can come back.
            interests = tuple(key for key in said.interests if key not in state.profile.avoid)
            said = said.model_copy(update={"interests": interests})
        if _invents_a_budget(said, state.turn):
            said = said.model_copy(update=read.model_dump(include=BUDGET_FIELDS))
        if said.has_budget and not (said.currency or state.profile.currency):
            currency = currency_of(said.country or country_of(state))
            said = said.model_copy(update={"currency": currency})
        return said

    def apply(self, output: Profile, state: RunState) -> Reply:
        take_in(state, output)
        if state.turn.reading.off_topic and (output.interests or output.relationship):
            state.turn.reading = state.turn.reading.model_copy(update={"off_topic": False})
        return Reply(
            facts={
                "saved": state.profile.model_dump(mode="json", exclude_defaults=True),
                "missing": open_gaps(state, self._limits),
                "next_phase": phase_of(state, self._limits).value,
            }
        )

    def carry_on(self, state: RunState) -> None:
        if state.turn.unread:
            take_in(state, state.turn.reading.profile)

    def canary_arguments(self) -> ProfileArguments:
        return ProfileArguments.model_validate({"relationship": "friend", "interests": ["coffee"]})


def _limits_are_settled(turn: Turn) -> bool:
    """After a search, or when the user only chose among cards, whose titles the model sees."""
    reading = turn.reading
    only_chose = not turn.text or bool(reading.card_actions or reading.set_action)
    return bool(turn.sources) or (turn.number > 1 and only_chose and reading.profile == Profile())


def _invents_a_budget(said: Profile, turn: Turn) -> bool:
    """The message names a ceiling, and the planner's is neither within it nor a number in it."""
    ceiling = turn.reading.profile.budget_max
    if ceiling is None or not said.has_budget:
        return False
    if said.budget_max is None:
        return True
    numbers = re.findall(r"\d+", re.sub(r"(?<=\d)[.,](?=\d{3}\b)", "", turn.text))
    return said.budget_max > ceiling and str(int(said.budget_max)) not in numbers


def _loosens(news: Profile, state: RunState) -> bool:
    """Shop text reaches the model, and must not be able to talk it out of the user's limits."""
    saved, budget = state.profile, budget_of(state)
    return bool(
        (news.budget_max is not None and news.budget_max > budget.amount)
        or (news.budget_min is not None and news.budget_min >= budget.amount)
        or (news.currency and news.currency != budget.currency)
        or (news.deliver_by and saved.deliver_by and news.deliver_by > saved.deliver_by)
    )


def _with_overlooked_rules(said: Profile, read: Profile) -> Profile:
    """Fill in from the built-in reading the hard rules and hints that the planner left out."""
    filled = {
        "avoid": tuple(
            dict.fromkeys(said.avoid + tuple(k for k in read.avoid if k not in said.interests))
        ),
        "age": read.age if said.age is None else said.age,
        "life_stage": read.life_stage if said.age is None else None,
        "relationship": said.relationship or read.relationship,
        "gender": said.gender or read.gender,
        "country": said.country or read.country,
        "deliver_by": min(filter(None, (said.deliver_by, read.deliver_by)), default=None),
        "wanted": tuple(key for key in read.wanted if any(key in own for own in said.interests)),
    }
    if not said.has_budget and read.has_budget:
        filled |= read.model_dump(include=BUDGET_FIELDS)
    return said.model_copy(update=filled)
