"""What reading a shop's file gives."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import TypedDict

Progress = Callable[[int, int], None]  # done, total


def no_progress(done: int, total: int) -> None:
    pass


def quoted(value: str) -> str:
    """A cell's text, for a message."""
    text = " ".join("".join(c if c.isprintable() else " " for c in value[:61]).split())
    return f"“{text[:60]}…”" if len(value) > 60 else f"“{text}”"


class FileProblem(Exception):
    """The file as a whole cannot be imported. The message says why, and what to do."""


class RowProblem(Exception):
    """One row cannot be imported. The message is the reason given for skipping it."""


class ShippingRule(TypedDict):
    country: str
    cost: str | None
    min_days: int | None
    max_days: int | None


class Skipped(TypedDict):
    row: int
    reason: str


class Column(TypedDict):
    label: str
    field: str  # a key of columns.yaml, or "" for a column that isn't read
    examples: list[str]


class Row(dict[str, str]):
    """The cells that aren't empty, by field. `number` is the one a spreadsheet would show."""

    __slots__ = ("number",)

    def __init__(self, number: int, cells: dict[str, str]) -> None:
        super().__init__(cells)
        self.number = number

    def __missing__(self, field: str) -> str:
        return ""

    def with_cells_of(self, other: "Row", fields: Sequence[str]) -> "Row":
        """A copy under the other's number, with these fields as the other has or lacks them."""
        cells = {name: text for name, text in self.items() if text and name not in fields}
        return Row(other.number, cells | {name: other[name] for name in fields if name in other})


@dataclass
class Table:
    """A file's rows, before they are read as products. An XML feed has no `columns`."""

    rows: list[Row] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unread: set[tuple[int, str]] = field(default_factory=set)  # each cell's row and trouble
    listed_by: str = ""  # the kind of shop, if the rows are from its own list and not a file

    def has(self, name: str) -> bool:
        return any(column["field"] == name for column in self.columns)

    def skip(self, rows: Iterable[Row], reason: object) -> None:
        self.skipped.extend(Skipped(row=row.number, reason=str(reason)) for row in rows)


@dataclass(slots=True, kw_only=True)
class Offer:
    """A product or one of its variants. The fields are those of the `Product` model."""

    key: str
    title: str
    price: Decimal
    currency: str
    purchase_url: str
    cart_url: str = ""
    borrowed: str = field(default="", compare=False)
    description: str = ""
    sale_price: Decimal | None = None
    sale_starts: datetime | None = None
    sale_ends: datetime | None = None
    image_url: str = ""
    in_stock: bool | None = None
    back_order: bool = False
    available_on: date | None = None
    expires_at: datetime | None = None
    adult: bool = False
    condition: str = ""
    digital: bool = False
    category: str = ""
    brand: str = ""
    rating: float | None = None
    review_count: int | None = None
    gender: str = ""
    age_group: str = ""
    shipping: list[ShippingRule] = field(default_factory=list)
    handling_days: int | None = None
    unclear: tuple[str, ...] | None = None


@dataclass
class Catalogue:
    format: str
    offers: list[Offer]
    skipped: list[Skipped]
    notes: list[str]
    columns: list[Column]
    unread: list[Skipped] = field(default_factory=list)  # cells of rows that were still imported
