import pytest
from django.test import Client

from giftgenius.runs.actions import start_run
from giftgenius.runs.models import Run
from giftgenius.widget.visitors import COOKIE, owner_for
from tests.widget.visitor import REQUEST, Visitor, html, texts

ACTIONS = ["say", "refine", "cancel", "edit", "remove", "share", "delete"]
TOKEN = "5e" * 32


def test_another_browser_finds_nothing(visitor, new_visitor):
    run, stranger = visitor.ask(), new_visitor()
    responses = [stranger.open(run), stranger.open(run, "edit/"), Client().get(f"/runs/{run.id}/")]
    responses += [stranger.post(run, action, text="hi", do="others") for action in ACTIONS]
    assert {response.status_code for response in responses} == {404}
    assert Run.objects.get().revision == run.revision


@pytest.mark.parametrize("channel", [Run.Channel.MCP, Run.Channel.COMMAND])
def test_runs_from_elsewhere_never_open_in_a_browser(visitor, channel):
    owner = owner_for(visitor.client.cookies[COOKIE].value)
    for run in (
        start_run(REQUEST, channel=channel),
        start_run(REQUEST, channel=channel, owner=owner),
    ):
        assert visitor.open(run).status_code == 404
        assert Client().get(f"/runs/{run.id}/").status_code == 404
    assert not texts(visitor.client.get("/"), ".history a")


def test_the_token_is_set_before_the_first_submit_and_only_its_hash_is_stored(visitor):
    cookie = visitor.client.cookies[COOKIE]
    assert cookie["httponly"]
    assert visitor.begin().owner not in ("", cookie.value)


def test_a_submit_without_the_cookie_starts_nothing_and_works_the_second_time(db):
    client = Client()
    response = client.post("/", {"text": REQUEST})
    assert (response.status_code, texts(response, "#text")) == (400, [REQUEST])
    assert client.post("/", {"text": REQUEST}).status_code == 302


def test_a_form_from_another_site_is_refused(db):
    client = Client(enforce_csrf_checks=True)
    token = html(client.get("/")).css_first("[name=csrfmiddlewaretoken]").attributes["value"]
    refused = client.post("/", {"text": REQUEST})
    assert (refused.status_code, texts(refused, "h1")) == (403, ["That form has expired"])
    assert client.post("/", {"text": REQUEST, "csrfmiddlewaretoken": token}).status_code == 302


def test_a_frame_needs_no_cookie_and_its_runs_are_its_own(db, new_visitor):
    framed = Visitor(Client(enforce_csrf_checks=True, headers={"X-Visitor": TOKEN}))
    framed.client.cookies.clear()
    run = framed.begin()
    assert framed.open(run).status_code == 200
    assert new_visitor(**{"X-Visitor": "6f" * 32}).open(run).status_code == 404


@pytest.mark.parametrize("header", ["", "nonsense", TOKEN])
def test_with_the_header_the_cookie_counts_for_nothing(visitor, header):
    run = visitor.begin()
    response = visitor.client.post(f"/runs/{run.id}/delete/", headers={"X-Visitor": header})
    assert response.status_code == 404


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/admin", "/nowhere", "/icons/gift.svg"])
def test_every_response_has_the_strict_policy_and_cannot_be_framed(visitor, path):
    response = visitor.client.get(path)
    policy = response["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert response["Referrer-Policy"] == "same-origin"


def test_private_pages_are_never_cached(visitor):
    run = visitor.do(visitor.ask(), "share")
    for path in ("/", f"/runs/{run.id}/", f"/shared/{run.share_token}/"):
        assert "no-store" in visitor.client.get(path)["Cache-Control"]


def test_a_fault_shows_a_kind_page_and_no_detail(visitor, monkeypatch):
    run = visitor.begin()
    monkeypatch.setattr(Run, "load_state", lambda run: open("/srv/secret-path"))  # noqa: PTH123, SIM115
    visitor.client.raise_request_exception = False
    response = visitor.open(run)
    assert (response.status_code, texts(response, "h1")) == (500, ["Something went wrong"])
    assert b"secret-path" not in response.content


def test_a_wrong_host_is_not_echoed(visitor):
    response = visitor.client.get("/", headers={"Host": "planted.invalid"})
    assert (response.status_code, texts(response, "h1")) == (400, ["I couldn't read that"])
    assert b"planted" not in response.content
