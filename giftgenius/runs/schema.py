"""The result object that `find --json` and MCP return, and that pages are drawn from."""

from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from agents.domain.candidate import Condition
from agents.domain.message import Language
from agents.domain.profile import Gender, Profile
from agents.knowledge.reading.result import Gap
from agents.run.state import PlannerName, StopReason

Status = Literal[
    "running", "needs_input", "completed", "insufficient", "timed_out", "cancelled", "failed"
]


class CamelCase(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True
    )


class ResultProfile(CamelCase):
    relationship: str | None
    age: int | None
    gender: Gender | None
    occasion: str | None
    interests: list[str]
    avoid: list[str]
    notes: list[str] = []
    situations: list[str] = []
    budget_min: float | None
    budget_max: float | None
    currency: str | None
    country: str | None
    deliver_by: date | None


class Gift(CamelCase):
    id: str
    kind: Literal["product", "idea"] = Field(
        description="An idea has a typical price, and its link is a search in a shop"
    )
    title: str
    short_description: str
    why: str
    price: float | None = Field(description="Null once it is gone, or a shop can't be asked again")
    currency: str | None
    approx_price: float | None = Field(None, description="In the user's currency, if that differs")
    image_url: str
    purchase_url: str
    cart_url: str = Field("", description="Adds it to the shop's cart, where there is such a link")
    shop: str
    delivery: Literal["estimated", "instant", "unknown"] = "unknown"
    arrives_by: date | None = None
    condition: Condition = "new"
    kept: bool = False
    by_ai: bool = Field(False, description="The idea and its price are an AI's estimate")
    available: bool = Field(True, description="False once it is gone or outside the hard rules")
    checked_at: datetime | None = Field(None, description="When a live shop gave this price")

    # The same facts in the user's language and formats.
    price_text: str = ""
    approx_price_text: str = ""
    condition_text: str = ""
    shipping_text: str = ""
    delivery_text: str = ""
    unavailable_text: str = ""
    checked_text: str = ""
    shop_notice: str = Field("", description="The shop's terms require showing this with the gift")


class ResultNotice(CamelCase):
    tool: str
    message: str


class ResultSuggestion(CamelCase):
    text: str = Field(description="An answer to offer; send it back as the user's words")
    topic: Gap | None


class ResultOther(CamelCase):
    label: str
    text: str = Field(description="Send it as the words of a new run")


class Result(CamelCase):
    run_id: str
    status: Status
    message: str = Field(description="For the user: the question, the summary, or what to relax")
    profile: ResultProfile
    gifts: list[Gift]
    notices: list[ResultNotice] = Field(description="What was unavailable, in the user's words")
    planner: PlannerName
    stopped_by: StopReason | None
    limit_note: str = Field(description="For the user, when a limit cut the search short")
    suggestions: list[ResultSuggestion]
    language: Language
    price_limit: str = Field("", description="What cheaper or dearer has set for new cards")
    can_undo: bool = Field(False, description='Send "go back" to undo the last change')
    others: list[ResultOther] = Field([], description="Further recipients that the message named")

    @classmethod
    def refusal(cls, message: str) -> "Result":
        """For a request that started no run."""
        return cls(
            run_id="",
            status="failed",
            message=message,
            profile=ResultProfile.model_validate(Profile().model_dump()),
            gifts=[],
            notices=[],
            planner="builtin",
            stopped_by=None,
            limit_note="",
            suggestions=[],
            language="en",
        )
