import asyncio
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils.module_loading import import_string

from giftgenius.process.commands import COMMAND, PreparedCommand
from giftgenius.process.database import on_database_thread
from giftgenius.runs import actions
from giftgenius.runs.agent import ASSEMBLY, warm_up
from giftgenius.runs.models import Run
from giftgenius.runs.results import as_text, load_result, result_of, with_todays_cards
from giftgenius.runs.runner import work_on
from giftgenius.runs.schema import Result


class Command(PreparedCommand):
    help = "Find gifts for the person described, in this process."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("text", help="the request; - reads one request from each line of input")
        parser.add_argument("--run", metavar="ID", help="answer or refine this earlier run")
        parser.add_argument("--store", metavar="NAME", help="search as this store's widget would")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        self.as_json, self.run_id = options["json"], options["run"]
        if options["store"] is not None and self.run_id:
            raise CommandError("A run keeps the store that it began with: leave --store out.")
        self.start = {} if options["store"] is None else start_in(options["store"])
        warm_up()
        with asyncio.Runner() as runner:
            if options["text"] == "-":
                succeeded = self.answer_each(runner, sys.stdin)
            else:
                succeeded = self.answer(runner, options["text"])
        if not succeeded:
            sys.exit(1)

    def answer_each(self, runner: asyncio.Runner, lines: Iterable[str]) -> bool:
        succeeded = True
        for line in lines:
            if text := line.removeprefix("\ufeff").strip():
                succeeded &= self.answer(runner, text)
        return succeeded

    def answer(self, runner: asyncio.Runner, text: str) -> bool:
        try:
            result = runner.run(find(text, self.run_id, **self.start))
        except actions.BadRequest as error:  # still a result, so that output matches input
            result = Result.refusal(str(error))
        self.write(result)
        return result.status != "failed"

    def write(self, result: Result) -> None:
        if self.as_json:
            self.write_json(result.model_dump(mode="json"))
            return
        self.stdout.write(as_text(result))
        if result.run_id:
            self.stdout.write(
                f'\nTo answer or refine: {COMMAND} find "..." --run {result.run_id}\n\n'
            )


def start_in(store: str) -> dict[str, Any]:
    """Stores and embeds are of the layers above."""
    try:
        return dict(import_string(f"{ASSEMBLY}.start_in")(store))
    except LookupError as error:
        raise CommandError(error) from None


async def find(text: str, run_id: str | None, **start: Any) -> Result:
    run = await on_database_thread(open_turn)(text, run_id, **start)
    state = await work_on(run.id)
    await on_database_thread(run.refresh_from_db)()
    return result_of(run, await with_todays_cards(run, state)) if state else await load_result(run)


def open_turn(text: str, run_id: str | None, **start: Any) -> Run:
    if run_id is None:
        return actions.start_run(text, channel=Run.Channel.COMMAND, **start)
    run = Run.objects.filter(id=run_id, channel=Run.Channel.COMMAND).first()
    if run is None:
        raise CommandError(f"This command started no run with the id {run_id}.")
    if run.is_running and not run.is_abandoned:  # only time tells a dead holder from a live one
        time.sleep(settings.GIFTGENIUS_LEASE_SECONDS)
        run.refresh_from_db()
    if run.is_abandoned:  # by a `find` that was killed; the new words take over from it
        actions.cancel(run)
    if not actions.say(run, text):
        raise CommandError("Another process is working on that run. Try again in a moment.")
    return run
