"""How well labelled requests are read, field by field, or with --misses, what was got wrong."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from agents.domain.profile import Profile
from agents.knowledge.favourites import broad_interest
from agents.knowledge.reading import Reading, Setting, in_our_words, read_request, read_with
from agents.knowledge.reading.vocabulary import interests_in
from agents.run.limits import MAX_REQUEST_LENGTH
from training.base_model import word_encoder

DATA = Path(__file__).parent / "data"
HELD_OUT = DATA / "reading_held_out.jsonl"
TUNING = DATA / "reading_tuning.jsonl"
# The labels' dates and bare amounts are as read on this day, in this country.
SETTING = Setting(today=date(2026, 12, 9), country="US")
# Labels are free vocabulary; these pairs name the same exclusion.
SYNONYMS = {"perfume": "scent", "technology": "electronics", "models": "model building"}
FIELDS = (
    "Budget and currency", "Relationship", "Age", "Interests found", "Exclusions found",
    "Interests given that are false", "Exclusions given that are false",
    "Country", "Date", "Off topic or not", "Language",
)  # fmt: skip

Request = dict[str, Any]


class Check(NamedTuple):
    field: str
    counts: bool
    detail: str


def load(path: Path) -> list[Request]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def checks(request: Request, reading: Reading) -> Iterator[Check]:
    expect, profile = request["expect"], reading.profile
    amounts = [None if at is None else float(at) for at in (profile.budget_min, profile.budget_max)]
    # A label gives no currency where the words leave it open.
    currency = expect["currency"] or profile.currency
    day = profile.deliver_by and profile.deliver_by.isoformat()
    pairs: dict[str, tuple[object, object]] = {
        "Budget and currency": (
            [expect["budget_min"], expect["budget_max"], currency],
            [*amounts, profile.currency],
        ),
        "Relationship": (expect["relationship"], profile.relationship),
        "Age": (expect["age"], profile.age),
        "Language": (request["lang"], reading.language or SETTING.language),
    }
    if "off_topic" in expect:  # a file may leave these unlabelled
        pairs["Country"] = (expect["country"], profile.country)
        pairs["Date"] = (expect["deliver_by"], day)
        pairs["Off topic or not"] = (expect["off_topic"], reading.off_topic)
    for field, (wanted, got) in pairs.items():
        yield Check(field, wanted == got, f"{got}, not {wanted}")

    labels = in_our_words(Profile(interests=expect["interests"], avoid=expect["avoid"]))
    yield from topic_checks("Interests", labels.interests, profile.interests)
    yield from topic_checks("Exclusions", canonical(labels.avoid), canonical(profile.avoid))


def canonical(topics: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(SYNONYMS.get(topic, topic) for topic in topics))


def as_labelled(topic: str, labels: tuple[str, ...], kind: str) -> str:
    def meanings(phrase: str) -> set[str]:
        keys = interests_in(phrase) if kind == "Interests" else []
        return {phrase, *keys, *map(broad_interest, keys)}

    akin = (label for label in labels if meanings(label) & meanings(topic))
    return topic if topic in labels else next(akin, topic)


def topic_checks(kind: str, labels: tuple[str, ...], given: tuple[str, ...]) -> Iterator[Check]:
    # Labels name the library's interests, where a reading keeps the user's own phrase.
    given = tuple(dict.fromkeys(as_labelled(topic, labels, kind) for topic in given))
    for topic in labels:
        yield Check(f"{kind} found", topic in given, topic)
    for topic in given:
        yield Check(f"{kind} given that are false", topic not in labels, topic)


def scores(requests: list[Request]) -> dict[str, tuple[int, int]]:
    """For each field, how many checks counted, and of how many."""
    done = [
        check for each in requests for check in checks(each, read_request(each["text"], SETTING))
    ]
    counted = Counter(check.field for check in done if check.counts)
    totals = Counter(check.field for check in done)
    return {field: (counted[field], total) for field, total in totals.items()}


def milliseconds(text: str) -> float:
    start = process_time()
    read_request(text, SETTING)
    return (process_time() - start) * 1000


def speeds(requests: list[Request]) -> str:
    """To be called before anything else is read, for the first figure's sake."""
    texts = [request["text"] for request in requests]
    first, *others = map(milliseconds, texts)
    longest = milliseconds(" ".join(texts)[:MAX_REQUEST_LENGTH])
    return (
        f"CPU time: {first:.0f} ms for the first request, then a median of {median(others):.1f} ms"
        f" and at most {max(others):.0f} ms; {longest:.0f} ms for {MAX_REQUEST_LENGTH} characters."
    )


def report(paths: Sequence[Path] = (HELD_OUT, TUNING), *, offline: bool = False) -> str:
    read_with(None if offline else word_encoder())
    sets = {path.stem: load(path) for path in paths}
    speed = speeds(sets[paths[0].stem])
    columns = [scores(requests) for requests in sets.values()]
    rows = [["Field", *(f"{name} ({len(requests)})" for name, requests in sets.items())]]
    rows.append(["---"] * len(rows[0]))
    for field in FIELDS:
        cells = (column.get(field) for column in columns)
        rows.append([field, *(f"{c[0] / c[1]:.1%} ({c[0]}/{c[1]})" if c else "" for c in cells)])
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return f"{table}\n\nLabels are model-labelled. {speed}"


def misses(path: Path) -> Iterator[str]:
    for request in load(path):
        done = checks(request, read_request(request["text"], SETTING))
        wrong = [check for check in done if check.counts == check.field.endswith("false")]
        if wrong:
            yield f"{request['id']}: {request['text']}"
            yield from (f"    {check.field}: {check.detail}" for check in wrong)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[HELD_OUT, TUNING])
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--offline", action="store_true", help="without the base model")
    options = parser.parse_args()
    if options.misses:
        read_with(None if options.offline else word_encoder())
        print("\n".join(line for path in options.files for line in misses(path)))
    else:
        print(report(options.files, offline=options.offline))
