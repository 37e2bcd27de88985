"""`save_profile`: records what the user said about the person."""

import re
from collections.abc import Iterator
from datetime import date
from textwrap import shorten
from typing import Self

from pydantic import Field, field_validator, model_validator

from agents.domain.currencies import countries, currency_of, is_currency_code
from agents.domain.money import as_amount
from agents.domain.profile import (
    MAX_AGE,
    MAX_BUDGET,
    MAX_NOTE_LENGTH,
    MAX_TOPIC_LENGTH,
    MAX_TOPICS,
    Gender,
    Profile,
)
from agents.knowledge.grounds import Grounds
from agents.knowledge.reading import in_our_words
from agents.run.briefing import budget_of, country_of
from agents.run.history import Call, Reply
from agents.run.limits import Limits
from agents.run.phases import open_gaps, phase_of
from agents.run.snapshots import start_afresh
from agents.run.state import RunState, Turn
from agents.run.turns import follow_reading, take_in, take_in_reading
from agents.tools.base import OPEN_PHASES, Arguments, Tool

_MOVES_ON = re.compile(r'"new_recipient":\s*true')
HARD_FIELDS = {"age", "avoid", "deliver_by"}


class ProfileArguments(Arguments):
    relationship: str | None = Field(None, description="In English")
    age: int | None = Field(None, ge=0, le=MAX_AGE)
    gender: Gender | None = None
    occasion: str | None = Field(None, description="In English")
    interests: list[str] | None = Field(None, description="In the user's own words")
    avoid: list[str] | None = Field(None, description="Ruled out or owned. Each is a veto")
    situations: list[str] | None = Field(None, description="In English: grief, new parent")
    notes: list[str] | None = Field(None, description="Short; what else matters")
    budget_min: float | None = Field(None, ge=0, le=int(MAX_BUDGET))
    budget_max: float | None = Field(None, ge=0, le=int(MAX_BUDGET))
    currency: str | None = Field(None, description="ISO 4217")
    country: str | None = Field(None, description="To deliver to; ISO 3166")
    deliver_by: date | None = None
    clear: list[str] | None = Field(None, description="Fields or saved entries taken back")
    new_recipient: bool | None = Field(None, description="Start afresh for another person")

    @field_validator("notes", "situations")
    @classmethod
    def _shortened(cls, value: list[str] | None) -> list[str] | None:
        """These only inform, so a long one is cut rather than refused."""
        phrases = (shorten(phrase, MAX_NOTE_LENGTH, placeholder="…") for phrase in value or ())
        return list(filter(None, phrases))[:MAX_TOPICS] or None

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
        fields = self.model_dump(exclude_none=True, exclude={"clear", "new_recipient"})
        for name in fields.keys() & {"budget_min", "budget_max"}:
            fields[name] = as_amount(fields[name])
        fields["situations"] = [phrase.lower() for phrase in self.situations or ()]
        return in_our_words(Profile(**fields))


class Understanding(Profile, frozen=True):
    """What a message adds to the profile, and what it takes back."""

    cleared: tuple[str, ...] = ()
    is_new_recipient: bool = False
    groundless: tuple[str, ...] = ()  # what was dropped, for the model to know


class SaveProfile(Tool[ProfileArguments, Understanding]):
    name = "save_profile"
    description = (
        "Record what the message says about the recipient. It adds to what is saved; null is "
        "for what was not said."
    )
    arguments = ProfileArguments
    output = Understanding
    phases = OPEN_PHASES

    def __init__(self, limits: Limits) -> None:
        self._limits = limits

    @classmethod
    def moves_on(cls, call: Call) -> bool:
        return call.name == cls.name and bool(_MOVES_ON.search(call.arguments))

    def objection(self, args: ProfileArguments, state: RunState) -> str:
        turn = state.turn
        if turn.planner == "builtin":
            return ""
        if args.deliver_by and args.deliver_by < turn.today:
            return f"deliver_by is in the past: today is {turn.today}."
        if _limits_are_settled(turn) and _loosens(args, state):
            return "Only the user can loosen a limit. Keep to the saved ones."
        return ""

    async def run(self, args: ProfileArguments, state: RunState) -> Understanding:
        turn = state.turn
        if turn.planner == "builtin":
            return Understanding()  # its arguments are for the record: the reading holds more
        said = args.as_profile()
        now = _grounds_of(state, said)
        is_new = not turn.moved_on and now.moves_on(args.new_recipient, said, state.profile)
        saved = Profile() if is_new else state.profile
        earlier = [] if is_new else [each.text for each in state.earlier]
        kept = now.grounded(said, saved, earlier, country_of(state))
        old = state.profile
        theirs = (*old.interests, *old.notes, *old.situations) if is_new else ()
        kept = now.unless_named(kept, (*state.taken_back, *theirs), saved)
        groundless = tuple(_dropped(said, kept, saved))
        if turn.unread and not turn.also_asks:
            kept = _completed(kept, args, turn.reading.profile)
        if kept.has_budget and not (kept.currency or saved.currency):
            currency = currency_of(kept.country or country_of(state))
            kept = kept.model_copy(update={"currency": currency})
        return Understanding(
            **dict(kept),
            cleared=now.taken_back(args.clear or (), saved),
            is_new_recipient=is_new,
            groundless=groundless,
        )

    def apply(self, output: Understanding, state: RunState) -> Reply:
        turn = state.turn
        facts: dict[str, object] = {}
        if turn.planner == "builtin":
            take_in_reading(state)
            facts["saved"] = state.profile.model_dump(mode="json", exclude_defaults=True)
        else:
            if output.is_new_recipient:
                start_afresh(state)
            news = Profile(**{name: getattr(output, name) for name in Profile.model_fields})
            take_in(state, news, output.cleared)
            facts |= {
                "not_in_message": output.groundless,
                "quick_reading_also_saw": _overlooked(state),
            }
        facts["missing"] = open_gaps(state, self._limits)
        next_phase = phase_of(state, self._limits).value
        return Reply(facts={n: v for n, v in facts.items() if v} | {"next_phase": next_phase})

    def carry_on(self, state: RunState) -> None:
        if state.turn.unread:
            follow_reading(state)

    def canary_arguments(self) -> ProfileArguments:
        return ProfileArguments.model_validate({"relationship": "friend", "interests": ["coffee"]})


def _grounds_of(state: RunState, said: Profile) -> Grounds:
    """The message, with what it points back to: "same budget", or the question that it affirms."""
    turn, saved = state.turn, state.profile
    words = Grounds(turn.text, turn.reading)
    meant = [turn.text]
    if words.says_same() and said.has_budget:
        meant += [f"{saved.budget_min or ''} - {saved.budget_max or ''} {saved.currency}"]
    was_asked = turn.last_outcome and turn.last_outcome.status == "needs_input"
    if words.agrees() and was_asked and state.earlier:
        meant += [part.text for part in state.earlier[-1].answer]
    return Grounds(" . ".join(meant), turn.reading)


def _limits_are_settled(turn: Turn) -> bool:
    """After a search, or after a button: the model has seen shop text, and no new words."""
    return bool(turn.sources) or not turn.text


def _loosens(args: ProfileArguments, state: RunState) -> bool:
    news, saved, budget = args.as_profile(), state.profile, budget_of(state)
    return bool(
        args.clear
        or (args.new_recipient and not state.turn.moved_on and state.turn.shown)
        or (news.budget_max is not None and news.budget_max > budget.amount)
        or (news.budget_min is not None and news.budget_min >= budget.amount)
        or (news.currency and news.currency != budget.currency)
        or (news.deliver_by and saved.deliver_by and news.deliver_by > saved.deliver_by)
        or (news.age is not None and saved.age is not None and news.age > saved.age)
        or set(news.interests) & set(saved.avoid)
    )


def _dropped(said: Profile, kept: Profile, saved: Profile) -> Iterator[str]:
    for name, value in said:
        if isinstance(value, tuple):
            known = (*getattr(kept, name), *getattr(saved, name))
            yield from (f"{name}: {topic}" for topic in value if topic not in known)
        elif value is not None and value not in (getattr(kept, name), getattr(saved, name)):
            yield name


def _completed(said: Profile, args: ProfileArguments, read: Profile) -> Profile:
    """A model's reading stands. Only one that skipped even the budget is helped by the reader."""
    given = args.model_fields_set
    if not read.has_budget or said.has_budget or given & {"budget_min", "budget_max"}:
        return said
    skipped = {name: value for name, value in read if name not in given}
    skipped["avoid"] = tuple(key for key in read.avoid if key not in said.interests)
    if "interests" in given:
        skipped |= {"wanted": (), "expert": ()}
    if "age" in given:
        del skipped["life_stage"]
    return said.model_copy(update={n: v for n, v in skipped.items() if n not in given})


def _overlooked(state: RunState) -> dict[str, object]:
    """Limits that the reader saw and the model did not. They are advice, and never applied."""
    read = state.turn.reading.profile.model_dump(
        mode="json", include=HARD_FIELDS, exclude_defaults=True
    )
    return {name: value for name, value in read.items() if not getattr(state.profile, name)}
