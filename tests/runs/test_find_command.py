import json
import subprocess
import sys
from itertools import compress

import pytest

from giftgenius.runs.management.commands.find import open_turn
from giftgenius.runs.storage import Lease
from tests.support.needs import shared_file
from tests.support.site import Site
from tests.support.turns import NIECE

CARD_FIELDS = ("id", "title", "shortDescription", "price", "currency", "shop", "why", "delivery")


@pytest.fixture(scope="module")
def site(make_module_site):
    return make_module_site()


def test_a_new_data_folder_gives_cards_in_the_contracts_shape(tmp_path):
    result = Site(tmp_path / "new").json("find", NIECE)
    assert (result["status"], result["planner"], result["stoppedBy"]) == (
        "completed",
        "builtin",
        None,
    )
    assert result["notices"] == []
    assert result["profile"] == {
        "relationship": "niece",
        "notes": [],
        "situations": [],
        "age": 6,
        "gender": "female",
        "occasion": None,
        "interests": ["unicorns"],
        "avoid": [],
        "budgetMin": None,
        "budgetMax": 25,
        "currency": "USD",
        "country": None,
        "deliverBy": None,
    }
    assert 3 <= len(result["gifts"]) <= 5
    for gift in result["gifts"]:
        assert all(gift[field] for field in CARD_FIELDS)
        assert (gift["kind"], gift["price"] <= 25) == ("idea", True)
        assert gift["imageUrl"].startswith("http://127.0.0.1")
        assert gift["purchaseUrl"].startswith("https://")


def test_a_run_is_continued_by_its_id(site):
    asked = site.json("find", "my uncle is into cycling")
    answered = site.json("find", "about forty dollars", "--run", asked["runId"])
    assert (asked["status"], answered["status"]) == ("needs_input", "completed")
    assert (answered["runId"], answered["profile"]["budgetMax"]) == (asked["runId"], 40)


def test_a_run_is_continued_straight_after_its_holder_was_killed(start, settings):
    settings.GIFTGENIUS_LEASE_SECONDS = 0.2
    run = start()
    Lease.take(run.id)
    assert open_turn("try again", run.id).turn == 2


def test_an_unknown_run_is_a_clear_error(site):
    done = site.command("find", "more", "--run", "nonsense", "--json", check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "no run with the id nonsense" in done.stderr


def test_each_line_in_gets_a_line_out(site):
    lines = f"\ufeff{NIECE}\r\n\n{'x' * 4001}\nfor my boss\n"
    done = site.command("find", "-", "--json", stdin=lines, check=False)
    statuses = [json.loads(line)["status"] for line in done.stdout.splitlines()]
    assert (statuses, done.returncode) == (["completed", "failed", "needs_input"], 1)


def test_a_request_that_is_too_long_still_gets_a_result(site):
    done = site.command("find", "x" * 4001, "--json", check=False)
    result = json.loads(done.stdout)
    assert (done.returncode, result["status"]) == (1, "failed")
    assert "4,000" in result["message"]


def test_odd_encodings_and_a_reader_that_leaves_give_no_traceback(site):
    with subprocess.Popen(
        [sys.executable, site.launcher, "find", "-", "--json"],
        env=site.environ | {"PYTHONIOENCODING": "ascii"},
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
        bufsize=0,
    ) as process:
        process.stdin.write(b"caf\xe9 " + "for my sister who hikes, €40\n".encode())
        assert "€" in process.stdout.readline().decode()
        process.stdout.close()
        process.stdin.write(b"my boss\n")
        process.stdin.close()
        assert process.stderr.read() == b""


def test_after_an_import_real_products_lead_the_cards(make_site):
    site = make_site()
    catalogue = shared_file("data/catalogue/products.csv.gz")
    products = site.json("import", catalogue, "--store", "demo")["products"]
    offers = {(p["title"], p["price"], p["imageUrl"], p["purchaseUrl"]) for p in products}
    gifts = site.json("find", NIECE)["gifts"]
    assert len(gifts) == 5
    real = [(g["title"], g["price"], g["imageUrl"], g["purchaseUrl"]) in offers for g in gifts]
    assert all("unicorn" in gift["title"].lower() for gift in compress(gifts, real))
    assert real[0] and sum(real) >= 3
