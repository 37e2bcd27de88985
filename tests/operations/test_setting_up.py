import re
import subprocess
import sys
from unittest.mock import Mock

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from giftgenius.operations.checks import check_many_machines, check_values
from giftgenius.operations.management.commands import worker
from giftgenius.process import commands
from tests.operations.install import Install
from tests.support.needs import ROOT
from tests.support.site import free_port

PAGE = (ROOT / "docs/deployment.md").read_text()
EXTRA = ["procrastinate", "psycopg", "psycopg_pool", "channels_redis", "redis"]


def urls():
    return {
        "DATABASE_URL": f"postgresql://gifts@127.0.0.1:{free_port()}/gifts",
        "REDIS_URL": f"redis://127.0.0.1:{free_port()}/0",
    }


def without_the_extra(install, code):
    code = f"import sys; sys.modules.update(dict.fromkeys({EXTRA})); {code}"
    return subprocess.run(
        [sys.executable, "-c", code], env=install.environ, capture_output=True, text=True
    )


def documented_settings(heading):
    """The first example of settings under a heading of the deployment page."""
    section = PAGE.partition(f"## {heading}\n")[2]
    example = re.search(r"```sh\n(GIFTGENIUS_BASE_URL.*?)```", section, re.DOTALL)[1]
    return dict(line.split("=", 1) for line in example.splitlines())


@pytest.mark.parametrize("heading", ["One process", "Many machines"])
def test_the_documented_production_set_up_passes_the_deployment_checks(tmp_path, heading):
    settings = documented_settings(heading)
    ours = urls() | {"GIFTGENIUS_DATA_DIR": str(tmp_path), "GIFTGENIUS_SECRET_KEY": "0123abcd" * 8}
    settings |= {name: value for name, value in ours.items() if name in settings}
    install = Install(tmp_path, **{"GIFTGENIUS_SECRET_KEY": ""} | settings)
    assert "no issues" in install.command("check", "--deploy", "--fail-level", "WARNING").stdout


def test_the_page_gives_the_limits_true_defaults(settings):
    page = (ROOT / "docs/settings.md").read_text()
    rows = re.findall(r"^\| `(GIFTGENIUS_\w+)` \| `(\d+)` \|", page, re.MULTILINE)
    defaults = [(name, value) for name, value in rows if hasattr(settings, name)]
    assert len(defaults) >= 6
    assert [(name, f"{getattr(settings, name):.0f}") for name, _ in defaults] == defaults


def test_one_process_needs_nothing_of_the_extra(make_site):
    code = "import giftgenius.process.logs, giftgenius.asgi, giftgenius.urls"
    done = without_the_extra(make_site(), f"{code}, giftgenius.operations.server")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({}, "[scale]"),
        ({"DATABASE_URL": "mysql://db/gifts"}, "postgresql://"),
        ({"DATABASE_URL": "postgresql://gifts:pa/ss@db/gifts"}, "percent-encoded"),
        ({"DATABASE_URL": "", "GIFTGENIUS_DAILY_TOKENS": "2,000"}, "GIFTGENIUS_DAILY_TOKENS"),
        ({"DATABASE_URL": "", "GIFTGENIUS_MAX_SOCKETS": "-1"}, "GIFTGENIUS_MAX_SOCKETS"),
    ],
)
def test_a_set_up_that_cannot_work_says_why_in_one_line(tmp_path, settings, advice):
    done = without_the_extra(Install(tmp_path, **urls() | settings), "import giftgenius.settings")
    (line,) = done.stderr.splitlines()
    assert advice in line


def test_a_database_that_is_not_there_is_reported_without_a_traceback(tmp_path):
    done = Install(tmp_path, **urls()).command("worker", check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("CommandError: Can't open the database")


def test_a_worker_waits_for_a_database_that_is_restarting(settings, monkeypatch):
    settings.GIFTGENIUS_WORKERS = True
    opening = Mock(side_effect=[CommandError("Can't open it"), OperationalError(), None])
    monkeypatch.setattr(commands, "prepare_database", opening)
    monkeypatch.setattr(worker, "prepare", Mock())
    monkeypatch.setattr(worker, "RETRY_SECONDS", 0)
    worker.Command().prepare()
    assert (opening.call_count, worker.prepare.call_count) == (3, 1)


@pytest.mark.parametrize(("workers", "warning"), [(True, "W001"), (False, "W002")])
def test_half_a_set_up_gets_a_warning(settings, workers, warning):
    settings.REDIS_URL, settings.GIFTGENIUS_WORKERS = "redis://redis", workers
    assert [message.id for message in check_many_machines()] == [f"giftgenius.{warning}"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("GIFTGENIUS_BASE_URL", "gifts.example.com"),
        ("GIFTGENIUS_BASE_URL", "https://example.com/gifts"),
        ("GIFTGENIUS_KEEP_RUNS_DAYS", 0),
    ],
)
def test_a_value_that_would_do_harm_is_an_error_that_names_it(settings, name, value):
    setattr(settings, name, value)
    (error,) = check_values()
    assert error.is_serious() and name in error.msg


@pytest.mark.parametrize("command", ["worker", "runserver"])
def test_the_wrong_command_points_to_serve(db, command):
    with pytest.raises(CommandError, match="giftgenius serve"):
        call_command(command)


@pytest.mark.parametrize(("protocol", "status"), [("https", 200), ("http", 301), (None, 200)])
def test_only_a_proxys_word_sends_a_visitor_to_https(db, client, settings, protocol, status):
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    settings.SECURE_SSL_REDIRECT = True
    headers = {"X-Forwarded-Proto": protocol} if protocol else {}
    assert client.get("/", headers=headers).status_code == status
