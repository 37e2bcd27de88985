"""Chromium against Daphne, with a model and a shop that answer only when the test lets them."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tests.support.model_server import ModelServer
from tests.support.shops import FakeEtsy
from tests.widget.browsing import SETTLED, button, press, run_id, submit, titles

REQUEST = "my niece is 6 and loves unicorns, up to $25"
UNHURRIED = {f"GIFTGENIUS_{limit}_SECONDS": "120" for limit in ("TURN", "MODEL", "TOOL")}


@pytest.fixture(scope="module")
def model():
    with ModelServer() as model:
        yield model


@pytest.fixture(scope="module")
def etsy():
    with FakeEtsy() as etsy:
        yield etsy


@pytest.fixture(scope="module")
def site(make_module_site, model, etsy):
    settings = model.environ | etsy.environ | UNHURRIED | {"GIFTGENIUS_LEASE_SECONDS": "2"}
    return make_module_site(**settings).start()


class Gate:
    """A model's answer that waits until `open`."""

    def __init__(self, answer):
        self._answer, self._opened = answer, threading.Event()
        self.open = self._opened.set

    def __call__(self, request):
        self._opened.wait(100)
        return self._answer(request)


@pytest.fixture
def gate(model):
    gate = Gate(model.play_well)
    yield gate
    model.script.clear()
    gate.open()


def test_each_source_shows_its_own_state_while_the_search_goes_on(site, model, etsy, gate, page):
    model.script = [model.play_well, gate]
    etsy.intercept = slow_shop = Gate(lambda request: None)
    page.goto(site.url)
    with page.expect_websocket() as opening:
        submit(page, REQUEST)
    expect(page.locator(".stepper-caption")).to_have_text("Step 2 of 4: searching")
    assert not opening.value.is_closed()
    gate.open()
    try:
        expect(page.locator(".sources .found")).to_contain_text("Our library of gift ideas")
        page.reload()  # as for a socket that opens after the search has begun
        expect(page.locator(".sources .searching")).to_contain_text("Etsy")
    finally:
        slow_shop.open()
    expect(page.locator(SETTLED)).to_be_visible()
    expect(page.locator(".sources .found")).to_have_count(2)


def test_a_search_can_be_cancelled_and_tried_again(site, model, gate, page):
    model.script = [gate]
    page.goto(site.url)
    submit(page, REQUEST)
    press(page, button(page, "Cancel"))
    expect(page.locator("#message")).to_have_text("Search cancelled.")
    gate.open()
    press(page, button(page, "Try again"))
    assert len(titles(page)) >= 3


def test_after_kill_9_the_browser_gets_the_result_and_no_step_repeats(
    site, model, etsy, gate, page
):
    model.script = [model.play_well, gate]
    page.goto(site.url)
    submit(page, REQUEST)
    expect(page.locator(".stepper-caption")).to_have_text("Step 4 of 4: choosing the best")
    page.reload()
    expect(page.locator(".sources .found")).to_have_count(2)
    searches = len(etsy.calls)

    site.kill()
    expect(page.locator("#offline")).to_be_visible()
    gate.open()
    site.start()
    expect(page.get_by_role("heading", name="Your shortlist")).to_be_visible()
    expect(page.locator("#offline")).to_be_hidden()

    steps = site.query(
        "select step from runs_checkpoint where run_id = ? order by id", run_id(page)
    )
    phases = [json.loads(step)["phase"] for (step,) in steps]
    assert phases == ["collect_profile", "filter", "format"]  # the first step also searches
    assert len(etsy.calls) == searches
