from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest
from django.utils import timezone, translation

from agents.domain.currencies import currency_of
from agents.knowledge.reading import Setting, read_request
from giftgenius.runs.admission import Busy
from giftgenius.runs.models import Run
from giftgenius.widget.examples import examples_for
from tests.widget.visitor import REQUEST, html, texts


def test_the_answer_to_a_submit_already_shows_the_stepper_and_what_was_understood(visitor):
    response = visitor.client.post("/", {"text": REQUEST}, headers={"HX-Request": "true"})
    assert texts(response, ".stepper-caption") == ["Step 1 of 4: getting to know them"]
    assert texts(response, ".chip:not(.add)") == ["Father", "Gardening", "Cooking", "Up to $60"]


def test_without_javascript_a_running_page_reloads_itself_until_the_result(visitor):
    assert b'http-equiv="refresh"' in visitor.open(visitor.begin()).content
    assert b'http-equiv="refresh"' not in visitor.open(visitor.ask()).content


def test_the_same_submission_twice_is_one_run(visitor):
    assert visitor.begin(request_key="k") == visitor.begin(request_key="k")


def test_new_words_in_a_form_reached_by_going_back_are_a_new_run(visitor):
    assert visitor.begin(request_key="k") != visitor.begin("My aunt knits", request_key="k")


@pytest.mark.parametrize(
    ("text", "message"), [("é" * 4001, "4,001 characters"), (" \n ", "Tell me a little")]
)
def test_a_request_that_is_too_long_or_empty_is_explained_and_kept(visitor, text, message):
    response = visitor.client.post("/", {"text": text, "budget": "30"})
    assert response.status_code == 400
    assert message in texts(response, ".error")[0]
    assert html(response).css_first("#text").text() == text
    assert html(response).css_first("#budget").attributes["value"] == "30"
    assert not Run.objects.exists()


@pytest.mark.parametrize(
    ("typed", "low", "high", "currency"),
    [
        ("25", None, "25", "USD"),
        (" $25 ", None, "25", "USD"),
        ("29,90", None, "29.90", "USD"),
        ("1,200", None, "1200", "USD"),
        ("1 200 €", None, "1200", "EUR"),
        ("20-40", "20", "40", "USD"),
        ("fifty quid", None, "50", "GBP"),
    ],
)
def test_a_budget_is_read_as_people_type_it(visitor, typed, low, high, currency):
    fields = visitor.begin(budget=typed).load_state().turn.fields
    assert (fields.budget_min, fields.budget_max) == (low and Decimal(low), Decimal(high))
    assert fields.currency == currency


def test_a_bare_budget_is_in_the_chosen_countrys_money(visitor):
    assert visitor.begin(budget="500", country="MX").load_state().turn.fields.currency == "MXN"


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        *(("budget", typed) for typed in ["lots", "-5", "$-5", "0", "1e9", "9" * 15, "2\0"]),
        ("deliver_by", "2001-01-01"),
        ("deliver_by", "soon"),
        ("country", "XX"),
    ],
)
def test_a_bad_field_gets_its_own_message_and_loses_nothing(visitor, field, typed):
    response = visitor.client.post("/", {"text": REQUEST, field: typed})
    assert response.status_code == 400
    assert texts(response, f"details[open] #{field}_error")
    assert texts(response, "#text") == [REQUEST]


@pytest.mark.parametrize(
    ("accepted", "country"),
    [
        ("en-GB,en;q=0.9", "GB"),
        ("es-419,es-MX;q=0.9", "MX"),
        ("es,en-GB;q=0.5", "US"),
        (";;", "US"),
    ],
)
def test_the_country_comes_from_the_browsers_first_language(new_visitor, accepted, country):
    visitor = new_visitor(**{"Accept-Language": accepted})
    assert visitor.begin().load_state().home_country == country


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Auckland", 2), ("../x", 1), ("Europe", 1)])
def test_today_is_the_browsers_own(new_visitor, monkeypatch, zone, day):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 3, 1, 20, tzinfo=UTC))
    run = new_visitor(**{"X-Time-Zone": zone}).begin()
    assert run.load_state().turn.today == date(2030, 3, day)


def test_a_busy_site_says_so_and_keeps_what_was_typed(visitor, monkeypatch):
    run = visitor.ask()
    edited = visitor.editor_values(run) | {"interests": "chess"}

    def refuse(client):
        raise Busy("Too many just now.", 7)

    monkeypatch.setattr("giftgenius.runs.admission.admit", refuse)
    for response, typed in [
        (visitor.client.post("/", {"text": "My aunt knits"}), b"My aunt knits"),
        (visitor.post(run, "say", text="He is vegan"), b"He is vegan"),
        (visitor.post(run, "edit", **edited), b'value="chess"'),
        (visitor.post(run, "refine", do="cheaper"), b"<article"),
        (visitor.post(run, "remove", chip="budget:"), b"<article"),
    ]:
        assert (response.status_code, response["Retry-After"]) == (429, "7")
        assert texts(response, "#problem") == ["Too many just now."]
        assert typed in response.content
    assert Run.objects.get().revision == run.revision


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("country", ["US", "GB", "ES", "MX", "JP", "CA"])
def test_every_example_is_a_complete_request_in_the_visitors_money(language, country):
    with translation.override(language):
        examples = examples_for(country)
    for text in examples.values():
        read = read_request(text, Setting(today=date(2030, 1, 1), country=country)).profile
        assert read.interests and read.relationship and read.budget_max, text
        assert read.currency == currency_of(country), text


def test_the_start_page_lists_this_browsers_runs_and_deletes_them(visitor, new_visitor):
    old, new = visitor.begin("My aunt knits"), visitor.begin("My son skates")
    new_visitor().begin("Someone else's")
    Run.objects.filter(id=old.id).update(updated_at=timezone.now() - timedelta(days=2))
    listed = texts(visitor.client.get("/"), ".history a")
    assert listed == ["My son skates 1 minute ago", "My aunt knits 2 days ago"]

    visitor.post(old, "delete")
    assert texts(visitor.client.get("/"), ".history a span") == [new.title]
    assert visitor.open(old).status_code == 404


def test_the_language_switch_is_remembered(visitor):
    visitor.client.get("/?language=es")
    assert texts(visitor.client.get("/"), "[data-send]") == ["Buscar regalos"]


def test_a_runs_page_is_in_the_language_that_was_written(visitor):
    response = visitor.open(visitor.ask("A mi padre le encanta cocinar, hasta 50 euros"))
    assert html(response).css_first("html").attributes["lang"] == "es"
    assert texts(response, "h1") == ["Tu selección"]
