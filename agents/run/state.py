"""Everything a run knows. Stored after each step, it is the checkpoint."""

from datetime import date
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from agents.domain.candidate import Candidate, Fit
from agents.domain.message import Language, Message
from agents.domain.profile import MAX_TOPICS, Profile
from agents.domain.scope import ShopRange
from agents.knowledge.reading.result import Gap, OtherRecipient, Reading
from agents.run.history import Exchange, Repeat

PlannerName = Literal["model", "builtin"]
StopReason = Literal["max_steps", "timeout", "loop", "model_unavailable"]
Ending = Literal["needs_input", "completed", "insufficient", "timed_out"]


class Pick(BaseModel, frozen=True):
    id: str
    why: tuple[Message, ...]


class Suggestion(BaseModel, frozen=True):
    """An answer to tap. Its wording is sent back as the user's own text."""

    label: Message
    topic: Gap | None = None


class Outcome(BaseModel, frozen=True):
    status: Ending
    message: tuple[Message, ...]
    suggestions: tuple[Suggestion, ...] = ()


class Notice(BaseModel, frozen=True):
    tool: str
    reason: Literal["unavailable", "busy", "no_rate"] = "unavailable"


class SourceState(BaseModel, frozen=True):
    state: Literal["searching", "found", "unavailable"]
    count: int = 0


def any_searching(sources: dict[str, SourceState]) -> bool:
    return any(source.state == "searching" for source in sources.values())


class Forgotten(BaseModel, frozen=True):
    """What is left of a candidate whose details may no longer be stored."""

    tool: str
    query: str
    is_gone: bool = False  # the shop has said that it no longer has it


class PastGifts(BaseModel, frozen=True):
    """What a saved person was given, owns or turned down, before this run."""

    ids: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()  # of what they have: nothing of the same kind will do either


class EarlierTurn(BaseModel, frozen=True):
    text: str
    answer: tuple[Message, ...] = ()


class Snapshot(BaseModel, frozen=True):
    """The shortlist and what it rested on, before a change that can be undone."""

    profile: Profile
    picks: list[Pick]
    candidates: dict[str, Candidate] = {}  # those that may be stored for good
    forgotten: dict[str, Forgotten] = {}
    kept: list[str] = []
    rejected: list[str] = []
    owned: list[str] = []
    price_ceiling: Decimal | None = None
    price_floor: Decimal | None = None
    earlier: list[EarlierTurn] | None = None  # the conversation, if it moved on to someone else
    past: PastGifts | None = None  # likewise


class Turn(BaseModel):
    """What one message from the user set going."""

    today: date
    number: int = 1
    text: str = ""
    fields: Profile = Profile()  # from the form: they outrank any reading of the text
    reading: Reading = Reading()
    unread: bool = False

    # The cards as the user saw them, which card numbers refer to.
    shown: list[str] = Field(default_factory=list)
    last_outcome: Outcome | None = None
    is_undoable: bool = False  # it has taken its snapshot
    is_refined: bool = False
    also_asks: bool = Field(False, exclude=True)  # in the step that is being taken
    bought: list[str] = Field(default_factory=list)  # what the user has just said they bought
    only_keeps: bool = False  # nothing has been asked that needs a search
    wants_new_cards: bool = False  # by a wish about those on show
    profile_changed: bool = False
    moved_on: bool = False  # to another recipient
    wants_other_kinds: bool = False

    staying: list[Pick] = Field(default_factory=list)  # earlier cards that are to be shown again
    liked: list[str] = Field(default_factory=list)
    # Earlier cards that are not wanted in this turn.
    passed_over: list[str] = Field(default_factory=list)

    planner: PlannerName = "builtin"
    stopped_by: StopReason | None = None
    model_steps: int = 0
    idle_steps: int = 0
    active_seconds: float = 0.0
    search_rounds: int = 0
    searched_this_round: list[str] = Field(default_factory=list)
    nothing_left_to_search: bool = False
    history: list[Exchange] = Field(default_factory=list)
    repeats: list[Repeat] = Field(default_factory=list)
    queries: list[str] = Field(default_factory=list)

    sources: dict[str, SourceState] = Field(default_factory=dict)
    notices: list[Notice] = Field(default_factory=list)

    def notify(self, notice: Notice) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    @property
    def failed_tools(self) -> set[str]:
        return {notice.tool for notice in self.notices if notice.reason != "no_rate"}


class RunState(BaseModel):
    version: Literal[1] = 1
    language: Language = "en"
    home_country: str  # the browser's or the site's: used when the profile has none
    turn: Turn
    earlier: list[EarlierTurn] = Field(default_factory=list)

    profile: Profile = Profile()
    # Interests, notes and situations that it has had and lost.
    taken_back: list[str] = Field(default_factory=list)
    others: list[OtherRecipient] = Field(default_factory=list)  # named beside this recipient
    asked: list[Gap] = Field(default_factory=list)
    questions: int = 0
    price_ceiling: Decimal | None = None  # from "cheaper"; binds new cards, not kept ones
    price_floor: Decimal | None = None  # from "dearer", likewise

    candidates: dict[str, Candidate] = Field(default_factory=dict)
    forgotten: dict[str, Forgotten] = Field(default_factory=dict)
    unfiltered: bool = False
    fits: list[Fit] = Field(default_factory=list)

    picks: list[Pick] = Field(default_factory=list)
    kept: list[str] = Field(default_factory=list)
    rejected: list[str] = Field(default_factory=list)
    owned: list[str] = Field(default_factory=list)
    past: PastGifts | None = None
    bought: list[str] = Field(default_factory=list)
    snapshots: list[Snapshot] = Field(default_factory=list)
    outcome: Outcome | None = None

    def lift_price_limits(self) -> None:
        self.price_ceiling = self.price_floor = None

    @property
    def is_a_follow_up(self) -> bool:
        """A cancelled turn leaves no outcome, and perhaps no cards."""
        return bool(self.turn.last_outcome or self.turn.shown or self.snapshots)

    # Never stored: each turn takes them afresh, by the run's columns.
    shop: ShopRange | None = Field(None, exclude=True)
    featured: frozenset[str] = Field(frozenset(), exclude=True)

    def change_profile(self, profile: Profile) -> None:
        if profile == self.profile:
            return
        if (profile.budget_max, profile.currency) != (
            self.profile.budget_max,
            self.profile.currency,
        ):
            self.lift_price_limits()
        had, has = (
            dict.fromkeys((*one.interests, *one.notes, *one.situations))
            for one in (self.profile, profile)
        )
        lost = [topic for topic in had if topic not in has]
        self.taken_back = list(dict.fromkeys([*self.taken_back, *lost]))[-MAX_TOPICS:]
        self.profile = profile
        self.turn.profile_changed, self.turn.only_keeps = True, False
        self.unfiltered = bool(self.turn.sources)
        self.fits = []

    def private_words(self) -> list[str]:
        """What must not outlive the run in an incident's evidence."""
        said = [turn.text for turn in self.earlier]
        return [
            self.turn.text,
            *said,
            *self.turn.queries,
            *self.profile.interests,
            *self.profile.avoid,
            *self.profile.notes,
            *self.profile.situations,
        ]
