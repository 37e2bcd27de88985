"""What a release wrote is opened by today's code, which goes on using it.

`make_data.py` says how the data was made. If a test here fails, an upgrade would: change the code
or the migration, never the data.
"""

import json
import re
import sqlite3
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.operations.install import Install
from tests.release.people import HIDDEN, TOYS, Person, key_of, sheet, toys_on
from tests.support.services import Postgres, Redis, query
from tests.support.site import wait_until

DUMPS = sorted((Path(__file__).parent / "data").glob("*/*.sql"))
STORED_TIME = re.compile(r"(?<=')\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")
# Each "table.column" that a migration drops or rewrites on purpose.
CHANGED_ON_PURPOSE = set()


def as_if_just_written(sql, written_at):
    """Or the runs, the session and the upload would expire as the calendar advances."""
    age = datetime.now(UTC) - datetime.fromisoformat(written_at)
    return STORED_TIME.sub(lambda old: f"{datetime.fromisoformat(old[0]) + age:%F %T}", sql)


def columns_of(site):
    if "DATABASE_URL" in site.environ:
        sql = """SELECT table_name, column_name FROM information_schema.columns
            WHERE table_schema = 'public'"""
    else:
        sql = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
            WHERE t.type = 'table' AND t.name <> 'sqlite_sequence'"""
    tables = {}
    for table, column in site.query(sql):
        if f"{table}.{column}" not in CHANGED_ON_PURPOSE:
            tables.setdefault(table, []).append(f'{table}."{column}"')
    return tables


def rows_of(site, tables):
    return {
        table: site.query(f"SELECT {', '.join(columns)} FROM {table}")
        for table, columns in tables.items()
    }


def confirm(admin, page):
    progress = page.replace("/change/", "/progress/")
    wait_until(lambda: admin.get(progress).json()["status"] == "ready", "the preview", 20)
    admin.submit(page, action="confirm").raise_for_status()
    wait_until(lambda: admin.get(progress).json()["status"] == "done", "the import", 20)


@pytest.fixture(scope="module", params=DUMPS, ids=lambda dump: f"{dump.parent.name}-{dump.stem}")
def site(request, tmp_path_factory):
    """Migrated and serving. `facts` is what its users kept, and `rows` are before and after."""
    dump, folder = request.param, tmp_path_factory.mktemp("release")
    facts = json.loads(dump.with_suffix(".json").read_text())
    sql = as_if_just_written(dump.read_text(encoding="utf-8"), facts["written_at"])
    (folder / "secret_key").write_text(facts["secret_key"])
    settings = {"GIFTGENIUS_SECRET_KEY": ""}
    with ExitStack() as stack:
        if dump.stem == "postgresql":
            settings["DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
            settings["REDIS_URL"] = stack.enter_context(Redis()).url()
            query(settings["DATABASE_URL"], sql)
        else:
            with closing(sqlite3.connect(folder / "giftgenius.sqlite3")) as database:
                database.executescript(sql)
        site = stack.enter_context(Install(folder, **settings))
        tables = columns_of(site)
        before = rows_of(site, tables)
        site.command("migrate", "--skip-checks")
        site.facts, site.rows = facts, (before, rows_of(site, tables))
        if "REDIS_URL" in settings:
            site.add_worker()
        site.start().wait_for_workers()
        yield site
        assert "Traceback" not in site.logs


@pytest.fixture
def visitor(site):
    with Person(site, cookies=site.facts["visitor_cookies"]) as person:
        yield person


@pytest.fixture
def admin(site):
    """Signed in since before the upgrade."""
    with Person(site, cookies=site.facts["staff_cookies"]) as person:
        yield person


@pytest.fixture
def stranger(site):
    with Person(site) as person:
        yield person


def test_migrating_keeps_every_row_of_every_table(site):
    before, after = site.rows
    assert len(before["runs_run"]) == len(site.facts["runs"]) + 1  # and the command's
    for table, rows in before.items():
        assert [row for row in rows if row not in after[table]] == [], table


def test_runs_still_belong_to_their_browser(site, visitor, stranger):
    start_page = visitor.read("/")
    for name, run in site.facts["runs"].items():
        assert (run in start_page) == (name != "embedded"), name
        assert stranger.get(run).status_code == 404


def test_the_waiting_run_takes_its_answer(site, visitor):
    run = site.facts["runs"]["waiting"]
    assert visitor.ending(run) == "needs_input"
    assert visitor.act(run, "say", text="up to $25") == "completed"
    assert toys_on(visitor.read(run))  # so it remembers the unicorns


def test_the_finished_run_is_refined_around_its_kept_card(site, visitor):
    run = site.facts["runs"]["finished"]
    kept, *others = site.facts["finished_gifts"]
    assert visitor.gifts(run) == [kept, *others]
    assert visitor.act(run, "refine", do="others") == "completed"
    assert set(visitor.gifts(run)) & {kept, *others} == {kept}


def test_runs_in_mid_turn_or_in_the_queue_are_finished(site, visitor):
    runs = site.facts["runs"]
    for name in runs.keys() & {"mid_turn", "queued"}:
        assert visitor.ending(runs[name]) == "completed", name
        assert toys_on(visitor.read(runs[name]))


def test_the_commands_run_goes_on(site):
    result = site.json("find", "up to $20", "--run", site.facts["command_run"])
    assert (result["status"], result["profile"]["age"]) == ("completed", 6)
    assert all(gift["price"] <= 20 for gift in result["gifts"])


def test_the_share_link_shows_the_same_gifts(site, stranger):
    assert toys_on(stranger.read(site.facts["share"])) == site.facts["shared_toys"] != []


def test_the_embed_opens_and_its_run_goes_on(site, stranger):
    frame = stranger.get(site.facts["embed"])
    assert "Toy Corner" in frame.text
    assert "https://shop.example" in frame.headers["Content-Security-Policy"]
    run = site.facts["runs"]["embedded"]
    with Person(site, headers=site.facts["embed_headers"]) as shopper:
        seen = shopper.gifts(run)
        assert shopper.act(run, "refine", do="not_for_them", gift=seen[0]) == "completed"
        assert set(seen) - set(shopper.gifts(run)) == {seen[0]}
        assert shopper.get(run).headers["Content-Language"] == "es"


def test_the_store_is_searched_and_imported_again_and_its_product_stays_hidden(
    site, stranger, admin
):
    def search():
        run = stranger.ask("a unicorn night light for my niece, who is 6, up to $25")
        assert stranger.ending(run) == "completed"
        page = stranger.read(run)
        assert f"shop.example/{key_of(HIDDEN)}" not in page
        return page

    assert "shop.example/unicorn-" in search()
    file = {"file": ("toys.csv", sheet([*TOYS, "Unicorn Star Night Light"]))}
    confirm(admin, admin.submit("/admin/catalog/import/add/", file, store="Toys").url.path)
    wait_until(lambda: "shop.example/unicorn-star" in search(), "the new product", 15)
    assert toys_on(admin.read("/admin/catalog/product/?state=hidden")) == [HIDDEN]


def test_the_upload_is_previewed_and_confirmed(site, admin):
    """On PostgreSQL the preview is a queued job, which names its function by the old path."""
    confirm(admin, site.facts["upload"])
    assert "Stunt Kite" in admin.read("/admin/catalog/product/")


def test_an_operator_resets_the_tripped_tool_but_reads_no_runs(site, stranger):
    state = "SELECT state FROM health_tool WHERE name = 'model'"
    assert site.query(state) == [("tripped",)]
    stranger.sign_in("olga")
    stranger.submit("/admin/health/tool/", action="reset", _selected_action="model", note="Back.")
    assert site.query(state) == [("enabled",)]
    assert stranger.get("/admin/runs/run/").status_code == 403


def test_a_reviewer_reads_runs_and_resolves_the_incident_but_runs_no_drill(site, stranger):
    stranger.sign_in("rui")
    for run in site.facts["runs"].values():
        page = f"/admin/runs/run/{run.split('/')[2]}/change/"
        assert stranger.get(page).raise_for_status().url.path == page
    assert stranger.get("/admin/health/tool/drill/").status_code == 403

    incidents, number = "/admin/health/incident/", site.facts["incident"]
    page = stranger.read(f"{incidents}{number}/change/")
    assert "The provider was down for an hour." in page
    assert "An outage at the provider" in page
    stranger.submit(incidents, action="resolve", _selected_action=number)
    assert site.query("SELECT status, resolved_by FROM health_incident") == [("resolved", "rui")]
