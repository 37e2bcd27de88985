from decimal import Decimal

import pytest
from django.utils import translation

from agents.domain.message import Message
from agents.domain.profile import Profile
from agents.knowledge.library import interests
from agents.knowledge.reading import Setting
from agents.run.state import Notice, Outcome, SourceState, Suggestion
from giftgenius.runs.models import Run
from giftgenius.widget.forms import ProfileForm
from giftgenius.widget.preview import render_preview
from tests.widget.visitor import html, texts


def shown(run):
    return [pick.id for pick in run.load_state().picks]


def store(run, state, status):
    Run.objects.filter(id=run.id).update(state=state.model_dump_json(), status=status)


def test_an_ideas_card_says_that_its_price_is_typical_and_its_link_a_search(visitor):
    cards = html(visitor.open(visitor.ask())).css("article")
    assert 3 <= len(cards) <= 5
    for card in cards:
        assert "typical price" in card.css_first(".card-price").text()
        assert "Search on" in card.css_first(".card-link").text()
        assert "noreferrer" in card.css_first(".card-link").attributes["rel"]
        assert card.css_first("img").attributes["src"].startswith("/icons/")


def test_two_missing_things_are_answered_in_one_message(visitor):
    run = visitor.ask("Something for my sister")
    page = visitor.open(run)
    liked, budget = texts(page, ".choice:has([name=interest])"), texts(page, ".choice")[-1]
    visitor.do(run, "say", interest=liked[:2], budget=budget, text="She is 34")
    profile = run.load_state().profile
    assert (run.status, profile.age, profile.budget_max) == ("completed", 34, 100)
    assert len(profile.interests) == 2


def test_i_dont_know_answers_what_the_choices_left_open(visitor):
    run = visitor.ask("Something for my sister")
    visitor.do(run, "say", budget="Up to $25", answer="I don't know")
    profile = run.load_state().profile
    assert (run.status, profile.budget_max, profile.interests) == ("completed", 25, ())


def test_one_missing_thing_takes_one_tap(visitor):
    page = visitor.open(visitor.ask("My sister loves cooking"))
    assert not texts(page, ".choice")
    assert "Up to $50" in texts(page, "button[name=answer]")


def test_a_models_suggestions_can_be_combined_when_both_things_are_missing(visitor):
    run = visitor.ask("Something for my sister")
    state = run.load_state()
    offered = [Suggestion(label=Message.verbatim(text)) for text in ("$30", "Yoga")]
    state.outcome = Outcome(status="needs_input", message=(), suggestions=offered)
    store(run, state, "needs_input")
    assert texts(visitor.open(run), ".choice") == ["$30", "Yoga"]


def test_kept_cards_stay_and_rejected_ones_never_return(visitor):
    run = visitor.ask()
    kept, owned, unwanted = shown(run)[:3]
    for action, gift in [("keep", kept), ("already_has", owned), ("not_for_them", unwanted)]:
        visitor.do(run, "refine", do=action, gift=gift)
    for action in ("cheaper", "others"):
        visitor.do(run, "refine", do=action)
        assert kept in shown(run)
        assert not {owned, unwanted} & set(shown(run))
    visitor.do(run, "refine", do="let_go", gift=kept)
    assert not texts(visitor.open(run), "article.kept")


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("say", {"text": "He is vegan"}),
        ("refine", {"do": "others"}),
        ("remove", {"chip": "budget:"}),
        ("share", {}),
        ("cancel", {"turn": 0}),
    ],
)
def test_a_stale_tab_changes_nothing_and_gets_the_current_view(visitor, action, fields):
    run = visitor.ask()
    response = visitor.post(run, action, revision=run.revision - 1, **fields)
    assert response.status_code == 409
    assert len(texts(response, "article")) == len(shown(run))
    assert texts(response, "#say") == [fields.get("text", "")]
    assert Run.objects.get().revision == run.revision


def test_a_refinement_that_is_too_long_is_explained_and_kept(visitor):
    response = visitor.post(visitor.ask(), "say", text="x" * 4001)
    assert response.status_code == 400
    assert "4,001" in texts(response, "#problem")[0]
    assert texts(response, "#say") == ["x" * 4001]


def test_a_cancelled_run_can_be_tried_again(visitor):
    run = visitor.do(visitor.begin(), "cancel")
    assert texts(visitor.open(run), "#message, .stepper-caption") == [
        "Step 1 of 4: stopped",
        "Search cancelled.",
    ]
    assert visitor.do(run, "refine", do="try_again").status == "completed"


def test_a_poll_is_empty_until_something_changes(visitor):
    run = visitor.ask()
    assert visitor.open(run, f"?unless={run.revision}").status_code == 204
    behind = visitor.open(run, f"?unless={run.revision - 1}")
    assert texts(behind, "#view h1") and not texts(behind, "header")


def test_removing_a_chip_during_a_search_searches_again_without_it(visitor):
    run = visitor.do(visitor.begin(), "remove", chip="interests:cooking")
    assert (run.status, run.turn) == ("completed", 2)
    assert run.load_state().profile.interests == ("gardening",)


def test_removing_a_wanted_thing_stops_it_being_wanted(visitor):
    run = visitor.ask("A laptop for $5")
    assert run.load_state().profile.wanted == ("laptop",)
    profile = visitor.do(run, "remove", chip="interests:laptop").load_state().profile
    assert profile.wanted == profile.interests == ()


@pytest.mark.parametrize(
    "text",
    [
        "My teenage son wants a laptop, loves chess, hates football, $200-300, birthday, in Canada",
        "A mi madre de 70 años le gusta el jardín, no bebe, hasta 29,90 euros, para mañana",
    ],
)
def test_saving_the_editor_untouched_changes_nothing(visitor, text):
    run = visitor.ask(text)
    before = run.load_state().profile
    assert visitor.edit(run) == before


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_interest_survives_the_editor(language):
    for key in interests():
        known = Profile(interests=(key,))
        setting = Setting(today="2030-01-01", country="US", language=language, known=known)
        with translation.override(language):
            form = ProfileForm(
                {"interests": ProfileForm(None, setting)["interests"].value()}, setting
            )
            assert form.is_valid()
            assert form.profile() == known


def test_the_editor_puts_words_into_the_librarys_own(visitor):
    changes = {"relationship": "Mum", "interests": "Knitting; cooking", "budget": "£20-30"}
    profile = visitor.edit(visitor.ask(), **changes)
    assert (profile.relationship, profile.gender) == ("mother", "female")
    assert profile.interests == ("knitting", "cooking")
    assert (profile.budget_min, profile.budget_max, profile.currency) == (20, Decimal(30), "GBP")


def test_an_exact_age_and_a_rough_one_replace_each_other(visitor):
    run = visitor.ask("My teenage son loves chess, $40")
    profile = visitor.edit(run, age="8")
    assert (profile.age, profile.life_stage) == (8, None)
    profile = visitor.edit(run, life_stage="adult")
    assert (profile.age, profile.life_stage) == (None, "adult")


def test_a_thing_moved_to_the_other_list_leaves_the_first(visitor):
    run = visitor.ask()
    profile = visitor.edit(run, avoid="cooking")
    assert (profile.interests, profile.avoid) == (("gardening",), ("cooking",))
    profile = visitor.edit(run, interests="gardening, cooking")
    assert (profile.interests, profile.avoid) == (("gardening", "cooking"), ())


@pytest.mark.parametrize(
    ("field", "typed"),
    [("age", "200"), ("budget", "lots"), ("deliver_by", "2001-01-01"), ("avoid", "x" * 61)],
)
def test_a_bad_value_in_the_editor_loses_nothing(visitor, field, typed):
    run = visitor.ask()
    response = visitor.post(run, "edit", occasion="Diwali", **{field: typed})
    assert response.status_code == 400
    assert texts(response, f"#{field}_error")
    assert html(response).css_first(f"#{field}").attributes["value"] == typed
    assert b'value="Diwali"' in response.content


def test_a_limit_and_a_missing_source_are_told_beside_the_cards(visitor):
    run = visitor.ask()
    state = run.load_state()
    state.turn.stopped_by = "max_steps"
    state.turn.notify(Notice(tool="search_gifts_local_store"))
    state.turn.sources["search_gifts_local_store"] = SourceState(state="unavailable")
    store(run, state, "completed")
    page = visitor.open(run)
    limit, notice = texts(page, ".note")
    assert "limit of steps" in limit
    assert "isn't answering" in notice
    assert texts(page, ".sources .unavailable") == ["Our store catalog unavailable"]
    assert texts(page, "article")


def test_a_share_link_shows_the_cards_alone_until_it_is_withdrawn(visitor, new_visitor):
    run = visitor.do(visitor.ask("My dad Ebenezer loves gardening, up to $60"), "share")
    link = html(visitor.open(run)).css_first("#share-link").attributes["value"]
    friend = new_visitor().client
    page = friend.get(link)
    assert texts(page, ".card-title") == texts(visitor.open(run), ".card-title")
    assert not html(page).css("form:not(.guest-actions), .chip, .card-why")
    assert b"Ebenezer" not in page.content
    assert run.id.encode() not in page.content

    visitor.do(run, "share", do="withdraw")
    assert friend.get(link).status_code == 404
    visitor.do(run, "share")
    assert friend.get(link).status_code == 404


def test_a_share_link_uses_the_public_address_once_there_is_one(visitor, settings):
    settings.BASE_URL_IS_GIVEN, settings.GIFTGENIUS_BASE_URL = True, "https://gifts.example"
    run = visitor.do(visitor.ask(), "share")
    assert f"https://gifts.example/shared/{run.share_token}/".encode() in visitor.open(run).content


def test_a_preview_of_an_unsaved_run_has_its_controls_switched_off(visitor, rf):
    page = html(render_preview(rf.get("/"), Run(status="completed"), visitor.ask().load_state()))
    assert page.css("fieldset[disabled] article")
    assert not page.css("[data-status], .chip a[href]")
