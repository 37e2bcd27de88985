"""From the raw text of labelled requests to cards, through the real loop.

It uses the configured model, if there is one. docs/gifts.md explains the files and the figures.
"""

import argparse
import asyncio
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from io import StringIO
from pathlib import Path

import django
from django.core.management import call_command
from django.utils import translation

from agents.agent import Agent
from agents.domain.profile import Profile
from agents.guard.health import Unrecorded
from agents.loop import run_turn
from agents.run import turns
from agents.run.briefing import country_of
from agents.run.journal import Progress, StepRecord
from agents.run.state import RunState
from benchmarks.scoring import Answer, Request, cards_for_a_judge, misses, read_lines, table
from benchmarks.scratch import in_scratch_folder, model_settings

HARD = Path(__file__).resolve().parent / "data" / "hard_requests.jsonl"
CATALOGUE = Path(__file__).resolve().parents[2] / "shared/data/catalogue/products.csv.gz"
TODAY = date(2026, 3, 2)
NOTHING_TO_ADD = {"en": "I don't know", "es": "No lo sé"}
IN_SCRATCH = "--in-this-data-folder"


class StepLog(list[StepRecord]):
    async def commit(self, state: RunState, step: StepRecord, progress: Progress) -> None:
        self.append(step)

    async def show(self, progress: Progress) -> None:
        pass


async def converse(agent: Agent, request: Request) -> tuple[RunState, list[StepRecord]]:
    steps = StepLog()
    state = turns.first_turn(
        request["text"], Profile(), today=TODAY, home_country="US", language=request["lang"]
    )
    await run_turn(agent, request["id"], state, steps)
    for _ in range(agent.limits.questions):
        if not state.outcome or state.outcome.status != "needs_input":
            break
        turns.say(state, NOTHING_TO_ADD[state.language], Profile(), TODAY)
        await run_turn(agent, request["id"], state, steps)
    return state, steps


async def answer_all(requests: Sequence[Request]) -> list[Answer]:
    from giftgenius.runs.agent import the_agent
    from giftgenius.runs.gifts import gifts_of
    from giftgenius.runs.wording import Wording

    agent, answers = replace(the_agent(), health=Unrecorded()), []
    for request in requests:
        state, steps = await converse(agent, request)
        with translation.override(state.language):
            wording = Wording(country_of(state))
            message = wording.sentences(state.outcome.message if state.outcome else ())
            answers.append(Answer(request, state, steps, message, gifts_of(state, wording)))
    return answers


def measure(options: argparse.Namespace) -> str:
    django.setup()
    from giftgenius.catalog.search import embedder, product_search
    from giftgenius.catalog.search.embedding import load_model
    from giftgenius.process.commands import prepare_database
    from giftgenius.runs.agent import the_agent, warm_up

    prepare_database()
    if options.catalogue and not product_search.has_products():
        call_command("import", str(options.catalogue), store="demo", stdout=StringIO())
    load_model(download=True)
    warm_up()
    if (agent := the_agent()).model:
        agent.sources["search_gifts"].source.by_query.prepare()
    answers = asyncio.run(answer_all(read_lines(options.file)))
    if options.cards:
        lines = (json.dumps(cards_for_a_judge(one), ensure_ascii=False) for one in answers)
        options.cards.write_text("\n".join(lines) + "\n", encoding="utf-8")
    labels = options.labels or options.file.with_suffix(".labels.jsonl")
    parts = [table(answers, read_lines(labels) if options.labels or labels.exists() else [])]
    if embedder.embed(["ready?"]) is None:
        parts.append("The embedding model was not loaded, so this is by words alone.")
    return "\n\n".join([misses(answers), *parts] if options.misses else parts)


def report() -> str:
    parts = ["Ideas alone:", _in_scratch([str(HARD)])]
    if not CATALOGUE.exists():
        return "\n\n".join([*parts, "Skipped the catalogue: ../shared/data/catalogue is missing."])
    return "\n\n".join([*parts, "With the catalogue:", _in_scratch([str(HARD), "--catalogue"])])


def _in_scratch(arguments: Sequence[str]) -> str:
    return in_scratch_folder(
        "benchmarks.requests", *arguments, IN_SCRATCH, settings=model_settings(), cwd=Path.cwd()
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.requests", description=__doc__)
    add = parser.add_argument
    add("file", type=Path, nargs="?", default=HARD, help="the requests, one JSON object a line")
    add("--catalogue", type=Path, nargs="?", const=CATALOGUE, help="import these products first")
    add("--cards", type=Path, metavar="OUT", help="write each request's cards, for a judge")
    add("--labels", type=Path, help="the judge's; by default NAME.labels.jsonl beside the requests")
    add("--misses", action="store_true", help="list what each request got wrong")
    add(IN_SCRATCH, action="store_true", dest="here", help="keep the configured data and shops")
    options = parser.parse_args()
    for path in filter(None, (options.file, options.catalogue, options.labels)):
        if not path.is_file():
            parser.error(f"there is no file at {path}")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "giftgenius.settings")
    print(measure(options) if options.here else _in_scratch(sys.argv[1:]))


if __name__ == "__main__":
    main()
