"""How many cards suit the person, and how many break a rule, beside plain BM25.

`python -m benchmarks.gifts --unlabelled` lists the cards that have no label yet.
"""

import csv
import gzip
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from io import StringIO
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import bm25s
import django
import yaml
from currency_converter import SINGLE_DAY_CURRENCY_FILE, CurrencyConverter
from django.core.management import call_command
from Stemmer import Stemmer

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.knowledge.library import ideas
from agents.ranking.queries import queries_for
from agents.ranking.rank import rank
from agents.sources.ideas import IdeasSource, as_candidate
from agents.sources.local_store import LocalStoreSource
from benchmarks.scratch import in_scratch_folder
from giftgenius.catalog.search import embedder, product_search

DATA = Path(__file__).resolve().parent / "data"
CATALOGUE = Path(__file__).resolve().parents[2] / "shared/data/catalogue/products.csv.gz"
TODAY = date(2026, 3, 2)
CARDS = 5

Finder = Callable[[Brief], list[Candidate]]


@dataclass(frozen=True)
class Request:
    id: str
    brief: Brief
    possible: bool


def report() -> str:
    return in_scratch_folder("benchmarks.gifts", "table")


@cache
def read(name: str) -> Any:
    return yaml.safe_load((DATA / f"gift_{name}.yaml").read_text(encoding="utf-8"))


def requests(group: str) -> list[Request]:
    found = []
    for key, entry in read("requests")[group].items():
        due = TODAY + timedelta(entry["days"]) if "days" in entry else None
        usual = {"currency": "USD", "country": "US", "today": TODAY, "deliver_by": due}
        found.append(Request(key, Brief.model_validate(usual | entry), "impossible" not in entry))
    return found


def served(*sources: IdeasSource | LocalStoreSource) -> Finder:
    """The built-in planner's rounds: a second to fill the set, a third to reach three cards."""

    def find(brief: Brief) -> list[Candidate]:
        seen: dict[str, Candidate] = {}
        cards: list[Candidate] = []
        for round_number, enough in enumerate((CARDS, 3, 0), start=1):
            if not (queries := queries_for(brief, round_number)):
                break
            for source in sources:
                seen = {found.id: found for found in source.find(queries, brief)} | seen
            cards = [seen[fit.id] for fit in rank(list(seen.values()), brief, embedder)]
            if len(cards) >= enough:
                break
        return cards[:CARDS]

    return find


def plain_bm25(corpus: Sequence[Candidate]) -> Finder:
    """The best matches within the budget for the interests, or else for "gift for <whom>"."""

    def tokenize(texts: list[str]) -> Any:
        stemmer = Stemmer("english")
        return bm25s.tokenize(texts, stemmer=stemmer, return_ids=False, show_progress=False)

    index = bm25s.BM25()
    texts = [f"{item.title} {item.category} {item.description}" for item in corpus]
    index.index(tokenize(texts), show_progress=False)

    def find(brief: Brief) -> list[Candidate]:
        text = " ".join(brief.interests) or f"gift for {brief.relationship} {brief.occasion or ''}"
        places, scores = index.retrieve(tokenize([text]), k=500, show_progress=False)
        matches = (
            corpus[place] for place, score in zip(places[0], scores[0], strict=True) if score
        )
        return [match for match in matches if is_affordable(match, brief)][:CARDS]

    return find


def catalogue_rows() -> list[Candidate]:
    with gzip.open(CATALOGUE, "rt", encoding="utf-8", newline="") as rows:
        return [
            Candidate(
                id=row["id"],
                title=row["title"],
                description=row["description"],
                category=row["product_type"],
                price=Decimal(row["price"].split()[0]),
                currency="USD",
                purchase_url=row["link"],
                shop="",
            )
            for row in csv.DictReader(rows)
        ]


def finders() -> dict[str, Finder]:
    library = IdeasSource(embedder)
    anywhere = Brief(budget_max=Decimal(0), currency="USD", country="US", today=TODAY)
    found = {
        "Ideas": served(library),
        "Ideas, plain BM25": plain_bm25([as_candidate(idea, anywhere) for idea in ideas()]),
    }
    if not CATALOGUE.exists():
        return found
    store = LocalStoreSource(product_search, embedder)
    return found | {
        "Catalogue and ideas": served(library, store),
        "Catalogue alone": served(store),
        "Catalogue, plain BM25": plain_bm25(catalogue_rows()),
    }


@cache
def converter() -> CurrencyConverter:
    return CurrencyConverter(SINGLE_DAY_CURRENCY_FILE)


def is_affordable(card: Candidate, brief: Brief) -> bool:
    """Worked out here, apart from the filter that is being judged."""
    price = float(card.price + (card.shipping.cost or 0))
    cost: float = round(converter().convert(price, card.currency, brief.currency), 2)
    return float(brief.budget_min or 0) <= cost <= float(brief.budget_max)


def key_of(card: Candidate) -> str:
    return card.id.rpartition(":")[2]


def label_of(card: Candidate, request: Request) -> str:
    if not is_affordable(card, request.brief):
        return "breaks"
    labels = read("labels").get(request.id, {})
    return next((name for name, keys in labels.items() if key_of(card) in keys.split()), "none")


def row(name: str, find: Finder, group: list[Request]) -> str:
    """A card without a label counts as unsuitable."""
    results = [(request, find(request.brief)) for request in group]
    labels = [label_of(card, request) for request, cards in results for card in cards]
    filled = [len(cards) >= 3 for request, cards in results if request.possible]
    return (
        f"| {name} | {sum(filled) / len(filled):.0%} | {len(labels)} "
        f"| {labels.count('suits') / max(len(labels), 1):.0%} "
        f"| {labels.count('breaks')} | {labels.count('none')} |"
    )


def cpu_time(find: Finder) -> float:
    """The median over every request, in milliseconds."""
    times = []
    for request in (request for name in read("requests") for request in requests(name)):
        started = process_time()
        find(request.brief)
        times.append(process_time() - started)
    return median(times) * 1000


def table() -> str:
    systems, lines = finders(), []
    if find := systems.get("Catalogue and ideas"):
        first, again = cpu_time(find), cpu_time(find)
        notes = [f"Median CPU time: {first:.0f} ms in a new process, then {again:.0f} ms."]
    else:
        notes = ["Skipped the catalogue: ../shared/data/catalogue is missing."]
    if embedder.embed(["ready?"]) is None:
        notes.append("The embedding model was not loaded, so this is by words alone.")
    for name in read("requests"):
        group = requests(name)
        lines += [
            f"| {name.capitalize()}: {len(group)} requests | Three cards or more | Cards "
            "| Suitable | Rule violations | Unlabelled |",
            "|---|---|---|---|---|---|",
            *(row(system, find, group) for system, find in systems.items()),
            "",
        ]
    return "\n".join(lines + notes)


def unlabelled() -> str:
    systems = finders()
    return "\n".join(
        f"{request.id}\t{key}\t{card.price}\t{card.title}"
        for name in read("requests")
        for request in requests(name)
        for key, card in sorted(
            {key_of(c): c for find in systems.values() for c in find(request.brief)}.items()
        )
        if label_of(card, request) == "none"
    )


def stock_store() -> None:
    django.setup()
    if CATALOGUE.exists():
        call_command("import", str(CATALOGUE), store="demo", stdout=StringIO())


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["table" | "cards" as job]:
            stock_store()
            print(table() if job == "table" else unlabelled())
        case ["--unlabelled"]:
            print(in_scratch_folder("benchmarks.gifts", "cards"))
        case _:
            print(report())
