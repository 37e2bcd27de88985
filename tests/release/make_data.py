"""Uses an install as people would, and saves what it wrote in `data/COMMIT`.

Run it once for a release, in a checkout of that release with this folder copied in:

    python -m tests.release.make_data

Never make a release's data again with later code: that it is old is the point.
"""

import json
import re
import secrets
import sqlite3
import subprocess
import tempfile
import threading
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from agents.guard.symptoms import Symptom
from tests.operations.install import Install
from tests.release.people import HIDDEN, PASSWORD, TOYS, Person, key_of, sheet, toys_on
from tests.support.model_server import ModelServer
from tests.support.needs import ROOT
from tests.support.services import Postgres, Redis, postgres_program
from tests.support.site import wait_until
from tests.support.turns import NIECE

SETTINGS = {
    "GIFTGENIUS_SECRET_KEY": "",  # so that it makes its own
    "GIFTGENIUS_ENV_FILE": "/dev/null",
    "GIFTGENIUS_BREAKER_FAILURES": "1",
    "GIFTGENIUS_MODEL_SECONDS": "300",
    "GIFTGENIUS_TURN_SECONDS": "600",
}
ADD_STAFF = f"""
from django.contrib.auth.models import Group, User
User.objects.create_superuser("sam", password={PASSWORD!r})
for name, group in [("olga", "Operators"), ("rui", "Reviewers")]:
    user = User.objects.create_user(name, password={PASSWORD!r}, is_staff=True)
    user.groups.add(Group.objects.get(name=group))
"""


def use(site, model):
    """Returns what people would have kept: their cookies and links, and what they saw."""
    site.stock(sheet(TOYS))
    site.python(ADD_STAFF)
    command_run = site.command("find", NIECE, "--json").stdout
    if has_workers := "REDIS_URL" in site.environ:
        site.add_worker()
    site.start()
    token = secrets.token_hex(32)
    visitor, sam, shopper = Person(site), Person(site), Person(site, headers={"X-Visitor": token})

    sam.sign_in("sam")
    sam.submit("/admin/catalog/product/hide/", store=1, key=key_of(HIDDEN), hide="on")
    embed = {"name": "Toy Corner", "accent": "#1f6f5c", "origins": "https://shop.example"}
    sam.submit("/admin/widget/embed/add/", **embed)

    runs = {"shared": visitor.ask(NIECE)}
    assert visitor.ending(runs["shared"]) == visitor.act(runs["shared"], "share") == "completed"

    # The model never answers this run's third step.
    is_stuck = threading.Event()
    model.script = [*[model.play_well] * 2, lambda _: is_stuck.set() or threading.Event().wait()]
    runs["mid_turn"] = visitor.ask(NIECE)
    assert is_stuck.wait(30)

    # The next run trips it, so the built-in planner makes the rest.
    model.fault = Symptom.SERVER_ERROR
    runs["finished"] = visitor.ask(NIECE)
    assert visitor.ending(runs["finished"]) == "completed"
    wait_until(lambda: site.query("SELECT 1 FROM health_tool WHERE state = 'tripped'"), "the trip")
    gifts = visitor.gifts(runs["finished"])
    visitor.act(runs["finished"], "refine", do="keep", gift=gifts[0])
    runs["waiting"] = visitor.ask("my niece is 6 and loves unicorns")
    assert visitor.ending(runs["waiting"]) == "needs_input"
    runs["embedded"] = shopper.ask("mi sobrina tiene 6 años y le encantan los unicornios, 25 USD")
    assert shopper.ending(runs["embedded"]) == "completed"

    [(incident,)] = site.query("SELECT id FROM health_incident")
    notes = {
        "write_up": "The provider was down for an hour.",
        "causes-0-what": "An outage at the provider",
        "causes-0-how_to_check": "Open its status page.",
        "causes-0-fix": "Wait, then reset the tool.",
    }
    counts = {"causes-TOTAL_FORMS": 1, "causes-INITIAL_FORMS": 0}
    sam.submit(f"/admin/health/incident/{incident}/change/", **notes | counts)

    [(share,)] = site.query("SELECT share_token FROM runs_run WHERE share_token <> ''")
    [(embed_key,)] = site.query("SELECT key FROM widget_embed")
    facts = {
        "visitor_cookies": {"giftgenius_visitor": visitor.cookies["giftgenius_visitor"]},
        "staff_cookies": {"sessionid": sam.cookies["sessionid"]},
        "embed_headers": {"X-Visitor": token},
        "embed": f"/embed/{embed_key}/",
        "share": f"/shared/{share}/",
        "shared_toys": toys_on(visitor.read(f"/shared/{share}/")),
        "finished_gifts": gifts,
        "command_run": json.loads(command_run)["runId"],
        "incident": incident,
        "runs": runs,
    }

    for worker in site.workers:
        worker.kill()
        worker.wait()
    file = {"file": ("kites.csv", sheet(["Box Kite", "Stunt Kite"]))}
    facts["upload"] = sam.submit("/admin/catalog/import/add/", file, store="Kites").url.path
    if has_workers:  # with none alive, this run and that upload stay queued
        runs["queued"] = visitor.ask(NIECE)
    else:
        wait_until(lambda: site.query("SELECT 1 FROM catalog_import WHERE status = 'ready'"), "it")
    site.kill()
    facts["secret_key"] = (site.folder / "secret_key").read_text()
    return facts | {"written_at": datetime.now(UTC).isoformat()}


def dump(site):
    if url := site.environ.get("DATABASE_URL"):
        sql = output_of(postgres_program("pg_dump"), "--inserts", "--no-owner", url)
        return re.sub(r"(?m)^(--.*|\\(un)?restrict .*)?\n", "", sql + "\n")
    with closing(sqlite3.connect(site.folder / "giftgenius.sqlite3")) as database:
        return "\n".join(database.iterdump()) + "\n"


def save(target, **settings):
    with (
        tempfile.TemporaryDirectory() as folder,
        ModelServer() as model,
        Install(Path(folder), **SETTINGS | model.environ | settings) as site,
    ):
        facts = use(site, model)
        target.with_suffix(".json").write_text(json.dumps(facts, indent=2) + "\n")
        target.with_suffix(".sql").write_text(dump(site), encoding="utf-8")


def output_of(*command):
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8").strip()


def main():
    if output_of("git", "status", "--porcelain", "--", ".", ":!tests"):
        raise SystemExit("The code differs from its commit.")
    folder = Path(__file__).parent / "data" / output_of("git", "rev-parse", "--short=7", "HEAD")
    folder.mkdir(parents=True)
    save(folder / "sqlite")
    with Postgres() as postgres, Redis() as redis:
        save(folder / "postgresql", DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url())


if __name__ == "__main__":
    main()
