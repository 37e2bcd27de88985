"""Files that can be imported once somebody answers a question about them."""

from collections import Counter

from giftgenius.catalog.formats.records import FileProblem, Table, quoted

SETTINGS = {
    "currency": ("its currency", "currency (--currency)"),
    "shop_url": ("full product links", "address (--shop-url), or add a link column"),
}


class NeedsHelp(FileProblem):
    """`asks` holds "columns", or names of `SETTINGS`. The admin shows a form instead of advice."""

    def __init__(self, table: Table, asks: list[str], finding: str, advice: str = "") -> None:
        super().__init__(f"{finding} {advice}".strip())
        self.asks = asks
        self.finding = finding
        self.columns = table.columns
        self.skipped = table.skipped


def columns_missing(table: Table, missing: str) -> NeedsHelp:
    found = ", ".join(quoted(column["label"]) for column in table.columns[:12])
    return NeedsHelp(
        table,
        ["columns"],
        f"No {missing} column was recognised.",
        f"The headings found are {found}. "
        "Name them title, price and link, or match the columns in the admin.",
    )


def columns_tie(table: Table, labels: list[str], holds: str) -> NeedsHelp:
    return NeedsHelp(
        table,
        ["columns"],
        f"The columns {' and '.join(map(quoted, labels[:3]))} could each be the {holds}.",
        "Remove or rename the duplicate, or match the columns in the admin.",
    )


def settings_missing(table: Table, names: list[str]) -> NeedsHelp:
    lacking, wanted = zip(*(SETTINGS[name] for name in names), strict=True)
    return NeedsHelp(
        table,
        names,
        f"The {'shop' if table.listed_by else 'file'} doesn't give {' or '.join(lacking)}.",
        f"Give the store's {' and '.join(wanted)}.",
    )


def no_products(table: Table) -> NeedsHelp:
    reasons = Counter(skip["reason"] for skip in table.skipped)
    first_rows = {skip["reason"]: skip["row"] for skip in reversed(table.skipped)}
    examples = [f"Row {first_rows[reason]}: {reason}" for reason, _ in reasons.most_common(3)]
    source = "shop" if table.listed_by else "file"
    finding = " ".join([f"The {source} has no products that can be sold.", *examples])
    return NeedsHelp(table, ["columns"] if table.columns and table.skipped else [], finding)
