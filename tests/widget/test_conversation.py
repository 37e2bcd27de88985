from agents.domain.profile import Profile
from agents.knowledge.reading import Reading
from agents.run import turns
from giftgenius.runs.models import Run
from tests.widget.visitor import REQUEST, html, texts


def titles(response):
    return texts(response, ".card-title")


def test_the_page_shows_what_was_said_and_the_numbered_cards_stay(visitor):
    run = visitor.ask()
    before = titles(visitor.open(run))
    for words in ("blorp zzz <b>", "what's the weather like?", "flim flam"):
        visitor.do(run, "say", text=words)
    page = visitor.open(run)
    assert (run.status, titles(page)) == ("completed", before)
    assert texts(page, ".card-number") == [f"Number {n}" for n in range(1, len(before) + 1)]
    lines = texts(page, ".later [dir]")
    assert lines[1::2] == ["blorp zzz <b>", "what's the weather like?", "flim flam"]
    assert "nothing has changed" in lines[2]


def test_the_cap_that_cheaper_sets_is_a_chip_that_can_be_removed(visitor):
    run = visitor.do(visitor.ask(), "refine", do="cheaper")
    chip = next(c for c in html(visitor.open(run)).css(".chip") if "Cheaper: up to $" in c.text())
    visitor.do(run, "remove", chip=chip.css_first("button").attributes["value"])
    state = run.load_state()
    assert (state.price_ceiling, state.profile.budget_max) == (None, 60)


def test_undo_is_offered_only_after_a_change(visitor):
    run = visitor.ask()
    first = visitor.open(run)
    assert not texts(first, "[value=back]")
    assert texts(visitor.open(visitor.do(run, "refine", do="others")), "[value=back]") == ["Undo"]
    assert titles(visitor.open(visitor.do(run, "refine", do="back"))) == titles(first)


def test_notes_and_situations_are_chips_that_can_be_edited_and_removed(visitor):
    run = visitor.ask()
    profile = visitor.edit(run, notes="left-handed, mostly\r\n<i>shy</i>", situations="always cold")
    assert (profile.notes, profile.situations) == (
        ("left-handed, mostly", "<i>shy</i>"),
        ("always cold",),
    )
    assert "<i>shy</i>" in texts(visitor.open(run), ".chip a")
    visitor.do(run, "remove", chip="notes:<i>shy</i>")
    assert run.load_state().profile.notes == ("left-handed, mostly",)


def test_the_editor_keeps_what_was_typed_when_another_tab_has_moved_on(visitor):
    run = visitor.ask()
    typed = visitor.editor_values(run) | {"interests": "chess"}
    response = visitor.post(run, "edit", revision=run.revision - 1, **typed)
    page = html(response)
    assert (response.status_code, page.css_first("#interests").attributes["value"]) == (
        409,
        "chess",
    )
    assert page.css_first("[name=revision]").attributes["value"] == str(Run.objects.get().revision)


def test_moving_on_leaves_the_first_shortlist_and_its_link_in_the_history(visitor, monkeypatch):
    run = visitor.ask()
    visitor.do(run, "share")
    token, before = run.share_token, titles(visitor.open(run))
    niece = Reading(
        profile=Profile(age=6, interests=("unicorns",), budget_max=20), new_recipient=True
    )
    monkeypatch.setattr(turns, "read_request", lambda *_: niece)
    visitor.do(run, "say", text="Now my niece")

    assert run.load_state().profile == niece.profile
    assert set(texts(visitor.client.get("/"), ".history a [dir]")) == {"Now my niece", REQUEST}
    assert titles(visitor.open(Run.objects.exclude(id=run.id).get())) == before
    assert titles(visitor.client.get(f"/shared/{token}/")) == before
