"""Visitors to each sample shop, from their raw words to cards, as `find --store` serves them.

`python -m benchmarks.counter --cards` prints every answer of the tuning set.
"""

import argparse
import asyncio
import re
import sys
from collections import Counter
from io import StringIO
from pathlib import Path
from typing import Any

import django
import yaml
from django.core.management import call_command

from benchmarks.requests import IN_SCRATCH, NOTHING_TO_ADD
from benchmarks.scratch import in_scratch_folder

VISITORS = Path(__file__).resolve().parent / "data" / "shop_visitors.yaml"
SAMPLES = Path(__file__).resolve().parents[2] / "shared/data"
GROUPS = ("tuning", "held_out")
ENOUGH = 3


def open_shop(name: str, shop: dict[str, Any]) -> list[tuple[str, float]]:
    """Import it, and list the title and price of all that it has on offer."""
    from giftgenius.catalog.models import Store
    from giftgenius.catalog.search.offers import on_offer

    if not Store.objects.filter(name=name).exists():
        given = {"currency": shop["currency"]} if "currency" in shop else {}
        options = {"store": name, "shop_url": "https://shop.example", **given}
        call_command("import", str(SAMPLES / shop["file"]), stdout=StringIO(), **options)
    store = Store.objects.get(name=name)
    return [(one.title, float(one.price)) for one in on_offer(store.pk, store.generation)]


async def visit(text: str, start: dict[str, Any]) -> Any:
    """The visitor answers any question with "I don't know"."""
    from giftgenius.runs.management.commands.find import find

    result = await find(text, None, **start)
    for _ in range(2):
        if result.status == "needs_input":
            result = await find(NOTHING_TO_ADD[result.language], result.run_id)
    return result


def marks(titles: list[str], affordable: list[str], apt: str | None) -> Counter[str]:
    def any_apt(names: list[str]) -> bool:
        return bool(apt) and any(re.search(apt, name, re.IGNORECASE) for name in names)

    can_meet = len(affordable) >= ENOUGH
    return Counter(
        visitors=1,
        can_meet=can_meet,
        three=can_meet and len(titles) >= ENOUGH,
        has_apt=any_apt(affordable),
        apt=any_apt(affordable) and any_apt(titles[:ENOUGH]),
    )


def row(name: str, sums: Counter[str]) -> str:
    three, apt = (
        f"{sums[a]:d} of {sums[b]:d}" for a, b in (("three", "can_meet"), ("apt", "has_apt"))
    )
    return f"| {name} | {sums['visitors']} | {three} | {apt} |"


def measure(options: argparse.Namespace) -> None:
    django.setup()
    from giftgenius.assembly import start_in, warm_up
    from giftgenius.catalog.search.embedding import load_model
    from giftgenius.process.commands import prepare_database

    prepare_database()
    if not load_model(download=True):
        print("The embedding model was not loaded, so this is by words alone.\n")
    shops = yaml.safe_load(VISITORS.read_text(encoding="utf-8"))
    by_shop = {name: Counter() for name in options.shops or shops}
    by_group = {group: Counter() for group in (GROUPS[:1] if options.cards else GROUPS)}
    warm_up()
    with asyncio.Runner() as runner:
        for name, sums in by_shop.items():
            products, start = open_shop(name, shops[name]), start_in(name)
            for group, of_group in by_group.items():
                for text, budget, *apt in shops[name].get(group, ()):
                    result = runner.run(visit(text, start))
                    titles = [gift.title for gift in result.gifts]
                    affordable = [title for title, price in products if price <= budget]
                    earned = marks(titles, affordable, apt[0] if apt else None)
                    sums.update(earned)
                    of_group.update(earned)
                    if options.cards:
                        missed = (
                            earned["can_meet"] + earned["has_apt"] > earned["three"] + earned["apt"]
                        )
                        cards = " | ".join(title[:40] for title in titles)
                        print(f"{'MISSED ' * missed}{text}\n  {result.message}\n  {cards}")
    print("| Shop | Visitors | Three cards | An apt one among the first three |\n|---|---|---|---|")
    for name, sums in (by_shop | {f"All, {key}": sums for key, sums in by_group.items()}).items():
        print(row(name.replace("_", " ").capitalize(), sums))


def report(*arguments: str) -> str:
    if not SAMPLES.exists():
        return "Skipped: ../shared/data is missing."
    return in_scratch_folder("benchmarks.counter", *arguments, IN_SCRATCH)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.counter", description=__doc__)
    parser.add_argument("shops", nargs="*", metavar="SHOP", help=f"as named in {VISITORS.name}")
    parser.add_argument("--cards", action="store_true", help="print the tuning set's answers")
    parser.add_argument(IN_SCRATCH, action="store_true", dest="here", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.here:
        measure(options)
    else:
        print(report(*sys.argv[1:]))


if __name__ == "__main__":
    main()
