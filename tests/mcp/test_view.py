"""The view in Chromium, under a host built on the official bridge."""

import subprocess

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.mcp.support import CHESS_PLAYER, HIKER, HOST, MARKUP_TITLE, PICTURES, SPANISH


class Chat:
    def __init__(self, page):
        self.page = page
        self.view = page.frame_locator("iframe")
        self.cards = self.view.locator(".card")
        self.titles = self.view.locator(".card-title")
        self.words = self.view.get_by_role("textbox")

    def host(self, expression, argument=None):
        return self.page.evaluate(f"argument => host.{expression}", argument)

    def ask(self, words, **view_options):
        """The host's model calls the tool, and the host shows the result."""
        result = self.host("call(argument)", {"userGoal": words}).get("structuredContent")
        self.host("openView(argument)", view_options)
        self.host("showResult()")
        self.view.locator("#result[aria-busy=false]").wait_for(state="attached")
        return result

    def button(self, name, card=None):
        within = self.view if card is None else self.cards.nth(card)
        return within.get_by_role("button", name=name, exact=True)

    def after(self, deed):
        """Do something in the view, and return what the host's model is then told."""
        told = self.host("contexts.length")
        deed()
        self.page.wait_for_function("told => host.contexts.length > told", arg=told)
        return self.host("contexts.at(-1)")

    def press(self, name, card=None):
        return self.after(self.button(name, card).click)

    def type(self, words):
        self.words.fill(words)
        return self.after(lambda: self.words.press("Enter"))


@pytest.fixture(scope="module")
def host_script(node_program):
    bundle = [node_program("esbuild"), HOST / "host.js", "--bundle", "--minify"]
    return subprocess.run(bundle, capture_output=True, check=True).stdout


@pytest.fixture
def chat(page, site, host_script):
    """The host's page has the site's origin, so that its client may call the route."""
    crashes = []
    page.on("pageerror", lambda error: crashes.append(error))
    page.route("**/host/", lambda route: route.fulfill(path=HOST / "index.html"))
    page.route("**/host/host.js", lambda route: route.fulfill(body=host_script))
    page.goto(f"{site.url}/host/")
    chat = Chat(page)
    chat.host("connect()")
    yield chat
    assert crashes == chat.host("errors") == []


def test_it_shows_the_cards_and_opens_their_links_through_the_host(chat):
    found = chat.ask(HIKER)
    expect(chat.view.get_by_role("heading", level=1)).to_have_text(found["message"])
    expect(chat.titles).to_have_text([gift["title"] for gift in found["gifts"]])
    picture = chat.cards.first.locator("img")
    assert picture.evaluate("img => img.decode().then(() => img.naturalWidth)") > 0

    link = found["gifts"][0]["purchaseUrl"]
    chat.cards.first.get_by_role("link").click()
    chat.page.wait_for_function("host.links.length")
    assert chat.host("links") == [link]

    chat.host("refusesLinks = true")
    chat.cards.first.get_by_role("link").click()
    expect(chat.view.get_by_role("alert")).to_contain_text(link)


def test_the_buttons_refine_and_the_hosts_model_is_told(chat):
    found = chat.ask(HIKER)
    kept, owned, unwanted = (gift["title"] for gift in found["gifts"][:3])

    told = chat.press("Keep", card=0)
    assert f'chose "keep" on "{kept}"' in told and found["runId"] in told
    expect(chat.button("Keep", card=0)).to_have_attribute("aria-pressed", "true")
    expect(chat.button("Keep", card=0)).to_be_focused()

    chat.press("Already has it", card=1)
    chat.press("Not for them", card=chat.titles.all_inner_texts().index(unwanted))
    before = chat.titles.all_inner_texts()
    assert not {owned, unwanted} & set(before)

    told = chat.press("Show others")
    assert set(before) & set(chat.titles.all_inner_texts()) == {kept}
    assert all(title in told for title in [owned, *chat.titles.all_inner_texts()])

    assert "I looked for new ones at $" in chat.press("Cheaper")
    assert "Kept by the user" not in chat.press("Keep", card=0)
    assert "Kept by the user: 1" in chat.press("More like this", card=0)


def test_a_question_is_answered_by_suggestions(chat):
    suggestions = chat.ask("a gift for my sister")["suggestions"]
    budget, hobby = (
        next(each["text"] for each in suggestions if each["topic"] == topic)
        for topic in ("budget", "interests")
    )
    chat.button(hobby).click()
    told = chat.press(budget)
    assert hobby in told and budget in told and "status: completed" in told


def test_typed_words_are_kept_until_they_get_through(chat):
    chat.ask("a gift for my sister")
    chat.words.fill("x" * 4001)
    chat.button("Send").click()
    expect(chat.view.get_by_role("alert")).to_have_text(
        "That is 4,001 characters long. Please shorten it to 4,000 or fewer."
    )

    chat.page.route("**/mcp", lambda route: route.abort(), times=1)
    chat.words.fill("she loves yoga, $40")
    chat.button("Send").click()
    expect(chat.view.get_by_role("alert")).to_contain_text("didn't go through")

    assert "status: completed" in chat.press("Send")
    expect(chat.words).to_be_empty()
    expect(chat.view.get_by_role("alert")).to_be_hidden()


def test_a_stale_view_catches_up_instead_of_refining_the_wrong_card(chat):
    run_id = chat.ask(HIKER)["runId"]
    latest = chat.host("call(argument)", {"userGoal": "show others", "runId": run_id})
    told = chat.type("keep the first one")

    assert "keep the first" not in told and "Kept by the user" not in told
    expect(chat.view.get_by_text("nothing was changed")).to_be_visible()
    expect(chat.titles).to_have_text([g["title"] for g in latest["structuredContent"]["gifts"]])
    expect(chat.words).to_have_value("keep the first one")


def test_a_reopened_chat_shows_the_refined_cards(chat):
    chat.ask(HIKER)
    chat.press("Show others")
    refined = chat.titles.all_inner_texts()
    chat.page.wait_for_function("host.viewState")
    chat.host("openView({})")
    chat.host("showResult()")
    expect(chat.titles).to_have_text(refined)


def test_it_follows_a_run_that_was_still_going(chat):
    chat.host("call(argument)", {"userGoal": HIKER})
    chat.host("result.structuredContent.status = 'running'")
    chat.host("result._meta['giftgenius/view'].html = 'Still looking.'")
    chat.host("openView({})")
    expect(chat.view.get_by_role("status")).to_have_text("Looking for gifts…")
    chat.host("showResult()")
    expect(chat.cards.first).to_be_visible()


def test_a_shops_text_stays_text_and_its_picture_is_allowed(chat):
    chat.ask(CHESS_PLAYER)
    card = chat.view.locator(".card.product")
    expect(card.locator(".card-title")).to_have_text(MARKUP_TITLE)
    expect(card.get_by_role("link")).to_contain_text("Rook & <i>Pawn</i>")
    expect(card.locator("img")).to_have_attribute("src", f"{PICTURES}/1.jpg")
    assert card.locator("img").evaluate("img => img.decode().then(() => img.naturalWidth)") > 0


def test_a_strict_host_gets_placeholders_and_no_dead_buttons(chat):
    chat.ask(CHESS_PLAYER, csp={}, capabilities={})
    expect(chat.view.locator(".product .no-picture")).to_be_visible()
    expect(chat.view.locator(".idea .no-picture")).to_have_count(0)
    expect(chat.button("Cheaper")).to_be_hidden()
    expect(chat.words).to_be_hidden()


def test_it_takes_the_hosts_theme_and_fits_its_frame(chat):
    styles = {"variables": {"--color-text-primary": "light-dark(rgb(1, 2, 3), rgb(250, 251, 252))"}}
    chat.ask(HIKER, context={"theme": "dark", "styles": styles})
    expect(chat.titles.first).to_have_css("color", "rgb(250, 251, 252)")
    chat.host("setTheme('light')")
    expect(chat.titles.first).to_have_css("color", "rgb(1, 2, 3)")

    chat.page.set_viewport_size({"width": 760, "height": 900})
    expect(chat.button("Previous gifts")).to_be_disabled()
    chat.button("Next gifts").click()
    expect(chat.button("Previous gifts")).to_be_enabled()

    for width in (760, 320):
        chat.page.set_viewport_size({"width": width, "height": 900})
        chat.page.frames[1].wait_for_function(
            """width => innerWidth <= width && document.documentElement.scrollWidth <= innerWidth
                && Math.abs(document.body.offsetHeight - innerHeight) <= 1""",
            arg=width,
        )


def test_it_speaks_the_runs_language(chat):
    found = chat.ask(SPANISH)
    assert found["language"] == "es"
    expect(chat.view.locator("html")).to_have_attribute("lang", "es")
    with translation.override("es"):
        expect(chat.button(translation.gettext("Cheaper"))).to_be_visible()
