"""Chromium against Daphne, with the built-in planner."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAUNCH_FLAGS, OUTSIDE, answer_locally
from tests.support.loopback import Loopback, Reply
from tests.support.needs import program
from tests.widget.browsing import (
    SETTLED,
    ask,
    button,
    press,
    run_id,
    submit,
    titles,
    watch_for_errors,
)
from tests.widget.visitor import REQUEST

PHONE = {"viewport": {"width": 360, "height": 740}}
HOSTILE = '"><img src=x onerror=alert(1)><script>alert(1)</script>{{ 7|add:7 }}' + "W" * 90


@pytest.fixture(scope="module")
def site(make_module_site):
    return make_module_site().start()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_from_an_example_to_cards_that_survive_a_reload(site, page):
    errors = watch_for_errors(page)
    page.goto(site.url)
    expect(button(page, "Find gifts")).to_be_disabled()
    page.get_by_role("link", name="My niece is 6").click()
    page.keyboard.press("Enter")

    expect(page.get_by_role("heading", name="Your shortlist")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("gifts")
    expect(page.locator(".sources .found")).to_contain_text("found")
    shown = titles(page)
    assert 3 <= len(shown) <= 5
    page.reload()
    assert titles(page) == shown
    page.go_back()
    expect(page.locator(".history")).to_contain_text("My niece is 6")
    assert not errors


def test_a_double_click_starts_one_run(site, page):
    page.goto(site.url)
    page.locator("#text").fill("My twin loves chess, $30")
    button(page, "Find gifts").dblclick()
    expect(page.locator(SETTLED)).to_be_visible()
    assert site.query("select count(*) from runs_run where title like 'My twin%'") == [(1,)]


def test_the_second_click_of_a_double_click_does_not_hit_the_next_gift(site, page):
    ask(page, site)
    second = titles(page)[1]
    press(page, button(page, "Not for them").first)
    button(page, "Not for them").first.dispatch_event("click", {"detail": 2})
    press(page, button(page, "Keep").last)
    assert titles(page)[0] == second


def test_a_question_and_the_editor_in_spanish_on_a_phone(site, new_page):
    page = new_page(locale="es-ES", **PHONE)
    errors = watch_for_errors(page)
    page.goto(site.url)
    assert not scrolls_sideways(page)
    submit(page, "Un regalo para mi hermana")
    expect(button(page, "Enviar")).to_be_disabled()
    page.get_by_role("checkbox").first.check()
    page.get_by_role("radio").last.check()
    assert not scrolls_sideways(page)
    press(page, button(page, "Enviar"))
    expect(page.locator(".card-price").first).to_contain_text("€")
    assert not scrolls_sideways(page)

    page.get_by_role("link", name="Cambiar: Hasta").click()
    expect(page.get_by_label("Presupuesto")).to_be_focused()
    assert not scrolls_sideways(page)
    page.get_by_label("Presupuesto").fill("29,90")
    press(page, button(page, "Guardar y buscar"))
    expect(page.locator(".chips")).to_contain_text("29,90")
    assert not errors


def test_refining_keeps_the_keyboards_place_and_a_half_typed_message(site, page):
    ask(page, site)
    kept, unwanted = titles(page)[:2]
    page.locator("#say").fill("He is veg")
    press(page, button(page, "Keep").first)
    expect(button(page, "Keep").first).to_be_focused()
    press(page, button(page, "Not for them").nth(1))
    expect(page.locator("#say")).to_have_value("He is veg")

    page.locator("#say").fill("He is vegan, actually")
    press(page, button(page, "Send"))
    expect(page.locator("#say")).to_have_value("")
    press(page, button(page, "Show others"))
    expect(page.locator("h1")).to_be_in_viewport()
    assert kept in titles(page)
    assert unwanted not in titles(page)


def test_a_change_in_another_tab_arrives_without_disturbing_the_typing(site, page):
    ask(page, site)
    other = page.context.new_page()
    other.goto(page.url)
    page.locator("#say").fill("He is ")
    press(other, button(other, "Keep").first)
    expect(page.locator("article.kept")).to_have_count(1)
    page.keyboard.type("vegan")
    expect(page.locator("#say")).to_have_value("He is vegan")


def test_an_older_rendering_never_replaces_a_newer_one(site, page):
    ask(page, site)
    older = page.content()
    press(page, button(page, "Keep").first)
    page.evaluate(
        "async html => (await import('/static/widget/screen.js')).showPushed(html)", older
    )
    expect(page.locator("article.kept")).to_have_count(1)


def test_a_shared_link_opens_elsewhere_but_the_run_does_not(site, page, new_page):
    ask(page, site)
    press(page, button(page, "Share these gifts"))
    friend = new_page()
    friend.goto(page.locator("#share-link").input_value())
    assert titles(friend) == titles(page)
    # The friend's page finds out and reloads itself, which would abort a reload of ours.
    with friend.expect_navigation() as reloaded:
        press(page, button(page, "Withdraw the link"))
    assert reloaded.value.status == new_page().goto(page.url).status == 404


def test_a_blocked_socket_still_ends_in_the_result(site, page):
    page.route_web_socket("**/socket/", lambda socket: socket.close(code=1001))
    ask(page, site)
    assert len(titles(page)) >= 3


def test_it_works_without_javascript(site, new_page):
    page = new_page(java_script_enabled=False)
    ask(page, site)
    press(page, button(page, "Keep").first)
    expect(page.locator("article.kept")).to_have_count(1)


def test_a_refusal_or_an_outage_is_shown_and_loses_nothing(site, page):
    page.goto(site.url)
    submit(page, "x" * 4001)
    expect(page.locator("#text")).to_be_focused()
    expect(page.locator("#text_error")).to_contain_text("4,001 characters")
    page.route("**/", lambda route: route.fulfill(status=502, body="db-7 is down"), times=1)
    submit(page)
    expect(page.locator("#unsent")).to_be_visible()
    expect(page.locator("#text")).to_have_value(REQUEST)


def test_hostile_text_stays_text_and_a_broken_picture_is_replaced(site, new_page):
    page = new_page(**PHONE)
    errors = watch_for_errors(page)
    ask(page, site, f"{REQUEST} {HOSTILE}")
    [(stored,)] = site.query("select state from runs_run where id = ?", run_id(page))
    state = json.loads(stored)
    pick = state["picks"][0]
    pick["why"] = [{"code": "verbatim", "text": HOSTILE}]
    shops_own = {"title": HOSTILE, "description": HOSTILE, "shop": HOSTILE, "kind": "product"}
    state["candidates"][pick["id"]] |= shops_own | {"image_url": "https://shop.example/gone.jpg"}
    site.query("update runs_run set state = ? where id = ?", json.dumps(state), run_id(page))
    referers = []

    def gone(route):
        referers.append(route.request.headers.get("referer"))
        route.fulfill(status=404)

    page.route("https://shop.example/**", gone)
    page.reload()
    expect(page.locator(".card-picture").first).to_have_attribute("src", "/icons/gift.svg")
    expect(page.locator("blockquote")).to_contain_text(HOSTILE)
    assert titles(page)[0] == HOSTILE
    assert page.locator("main script, main img:not(.card-picture)").count() == 0
    assert not scrolls_sideways(page)
    assert referers and not any(referers)
    assert not errors


class Shop(Loopback):
    """Reached as localhost, it is another site than the widget's 127.0.0.1."""

    body = ""

    @property
    def origin(self):
        return self.url.replace("127.0.0.1", "localhost")

    def handle(self, request):
        return Reply(f"<!DOCTYPE html><body>{self.body}", headers={"Content-Type": "text/html"})


@pytest.fixture
def shop(site):
    with Shop() as shop:
        site.query(
            "replace into widget_embed (key, name, accent, origins) values (?, ?, ?, ?)",
            *("fern", "Fern & Co", "#ffdd00", shop.origin),
        )
        shop.body = f'<script src="{site.url}/static/widget/embed.js" data-key="fern"></script>'
        yield shop


@pytest.fixture
def strict_page(browser, tmp_path):
    """Chromium with its setting "Block third-party cookies" on."""
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text('{"profile": {"cookie_controls_mode": 1}}')
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=program("chromium"), args=LAUNCH_FLAGS, locale="en-US"
    ) as context:
        context.route(OUTSIDE, answer_locally)
        yield context.pages[0]


def test_on_a_shops_page_without_cookies_a_run_belongs_to_its_visitor(
    site, shop, strict_page, new_page
):
    page, frame = strict_page, strict_page.frame_locator("iframe")
    errors, pushed = watch_for_errors(page), []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda html: pushed.append(html))
    )
    page.goto(shop.origin)
    expect(frame.locator(".brand")).to_have_text("Fern & Co")
    try_cookie = "() => (document.cookie = 'a=1; SameSite=None; Secure') && document.cookie"
    assert frame.locator("body").evaluate(try_cookie) == ""

    submit(frame)
    expect(frame.locator(SETTLED)).to_be_visible()
    press(frame, button(frame, "Keep").first)
    expect(frame.locator(".card-link").first).to_have_css("background-color", "rgb(255, 221, 0)")
    expect(frame.locator(".card-link").first).to_have_css("color", "rgb(0, 0, 0)")
    height = frame.locator("body").evaluate(
        "body => Math.ceil(body.getBoundingClientRect().height)"
    )
    expect(page.locator("iframe")).to_have_css("height", f"{height}px")

    page.evaluate("document.body.style.color = 'white'")
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
    page.route("**/share/", lambda route: route.abort())
    button(frame, "Share these gifts").click()
    expect(frame.locator("#unsent")).to_be_in_viewport()

    page.reload()
    expect(frame.locator("article.kept")).to_have_count(1)
    assert pushed
    assert not errors

    stranger = new_page()
    assert stranger.goto(f"{site.url}/runs/{run_id(frame)}/").status == 404
    stranger.goto(page.frames[1].url)
    expect(stranger.locator("#text")).to_be_visible()
    expect(stranger.locator(".history")).to_have_count(0)

    frame.get_by_role("link", name="New search").click()
    frame.get_by_role("link", name="Español").click()
    frame.get_by_role("button", name="Eliminar").click()
    button(frame, "Borrar para siempre").click()
    expect(frame.locator(".history")).to_have_count(0)
    expect(button(frame, "Buscar regalos")).to_be_visible()


def test_no_other_origin_can_frame_it_and_nobody_the_other_pages(site, shop, page):
    for origin, path in [(shop.url, "/embed/fern/"), (shop.origin, "/"), (shop.origin, "/admin/")]:
        shop.body = f'<iframe src="{site.url}{path}"></iframe>'
        with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
            page.goto(origin)
