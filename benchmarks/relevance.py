"""nDCG@10 of product search on the ESCI judgements, beside plain BM25."""

import gzip
import json
import logging
import math
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median, stdev
from time import process_time
from typing import Any

import bm25s
import django
from Stemmer import Stemmer

from benchmarks.scratch import in_scratch_folder

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "relevance"
DEPTH = 10
DISCOUNTS = [1 / math.log2(rank + 2) for rank in range(DEPTH)]

Row = dict[str, Any]
Search = Callable[[str], list[str]]
Gains = dict[str, float]


def report() -> str:
    if not DATA.is_dir():
        return "Skipped: ../shared/data/relevance is missing."
    return in_scratch_folder(__name__)


def read_products() -> list[Row]:
    with gzip.open(DATA / "esci_products.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [
            {
                "key": product["asin"],
                "title": product["title"],
                "description": f"{product['bullet_points'] or ''}\n{product['description'] or ''}",
                "brand": product["brand"] or "",
                "category": " > ".join(product["category"]),
            }
            for product in map(json.loads, lines)
        ]


def read_judgements() -> dict[str, Gains]:
    judged = json.loads((DATA / "esci_us_judgments.json").read_text(encoding="utf-8"))
    return {
        entry["query"]: {one["docId"]: float(one["rating"]) / 100 for one in entry["ratings"]}
        for entry in judged["judgmentRatings"]
    }


def ndcg(keys: list[str], gains: Gains) -> float:
    def discounted(values: list[float]) -> float:
        return sum(value * discount for value, discount in zip(values, DISCOUNTS, strict=False))

    ideal = discounted(sorted(gains.values(), reverse=True))
    return discounted([gains.get(key, 0) for key in keys]) / ideal if ideal else 0


def plain_bm25(products: list[Row]) -> Search:
    """bm25s as it comes, with English stems and stop words, over all the text that we index."""

    def tokenize(texts: list[str]) -> Any:
        stemmer = Stemmer("english")
        return bm25s.tokenize(texts, stemmer=stemmer, return_ids=False, show_progress=False)

    texts = ["{title} {brand} {category} {description}".format(**row) for row in products]
    logging.getLogger("bm25s").setLevel(logging.WARNING)
    index = bm25s.BM25()
    index.index(tokenize(texts), show_progress=False)

    def search(text: str) -> list[str]:
        places = index.retrieve(tokenize([text]), k=DEPTH, show_progress=False).documents[0]
        return [products[place]["key"] for place in places]

    return search


def served(text: str) -> list[str]:
    from agents.domain.ports import ProductQuery
    from giftgenius.catalog.search import product_search

    [found] = product_search.search([ProductQuery(text, "US", DEPTH)])
    return [candidate.id.rpartition(":")[2] for candidate in found]


def milliseconds(texts: list[str]) -> float:
    """Median CPU time for a search the size of one gift request's: nine queries of 45 results."""
    from agents.domain.ports import ProductQuery
    from giftgenius.catalog.search import product_search

    times = []
    for start in range(0, len(texts) - 8, 9):
        queries = [ProductQuery(text, "US", 45) for text in texts[start : start + 9]]
        started = process_time()
        product_search.search(queries)
        times.append(1000 * (process_time() - started))
    return median(times)


def stock_store(products: list[Row]) -> None:
    from giftgenius.catalog.models import Product, Store
    from giftgenius.process.commands import prepare_database

    prepare_database()
    store = Store.objects.create(name="ESCI", generation=1)
    Product.objects.bulk_create(
        Product(store=store, generation=1, price=1, currency="USD", **row) for row in products
    )


def measure() -> str:
    from giftgenius.catalog.search import embedder, index_products

    products, judgements = read_products(), read_judgements()

    def score(search: Search) -> list[float]:
        return [ndcg(search(query), gains) for query, gains in judgements.items()]

    stock_store(products)
    baseline = score(plain_bm25(products))
    results = {"Plain BM25": baseline, "Served, words alone": score(served)}
    started = process_time()
    index_products()
    if embedder.embed(["ready?"]) is None:
        return f"{table(results, baseline)}\n\nThe embedding model is off, or could not be loaded."
    rate = len(products) / (process_time() - started)
    results["Served, words and meaning"] = score(served)
    new, repeated = milliseconds(list(judgements)), milliseconds(list(judgements)[-9:] * 9)
    return (
        f"{table(results, baseline)}\n\nCPU time at {len(products):,} products: {rate:.0f} titles "
        f"embedded a second; {new:.0f} ms for nine queries already embedded, "
        f"{repeated:.0f} ms for nine already answered."
    )


def table(results: dict[str, list[float]], baseline: list[float]) -> str:
    """Queries 1, 3, 5 and so on were used for tuning; the others are held out."""
    lines = ["| nDCG@10 | Held out | Gain (± standard error) | Tuning |", "|---|---|---|---|"]
    for name, scores in results.items():
        gains = [ours - plain for ours, plain in zip(scores[1::2], baseline[1::2], strict=True)]
        gain = f"{mean(gains):+.3f} ± {stdev(gains) / len(gains) ** 0.5:.3f}" if any(gains) else ""
        lines.append(f"| {name} | {mean(scores[1::2]):.3f} | {gain} | {mean(scores[::2]):.3f} |")
    return "\n".join(lines)


if __name__ == "__main__":
    django.setup()
    print(measure())
