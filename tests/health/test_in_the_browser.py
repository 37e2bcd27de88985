from playwright.sync_api import expect

from agents.guard.symptoms import Symptom
from tests.support.loopback import PLANTED_HOST, PLANTED_SECRET
from tests.support.shops import FakeEtsy
from tests.support.site import wait_until

NOTICE = "Etsy isn't answering, so these come from the other sources."
OPERATOR = """
from django.contrib.auth.models import Group, User
user = User.objects.create_user("ana", password="a long walk", is_staff=True)
user.groups.add(Group.objects.get(name="Operators"))
"""


def search(page, site):
    page.goto(site.url)
    page.locator("textarea[name=text]").fill("My sister loves pottery. Up to $60.")
    page.get_by_role("button", name="Find gifts").click()
    expect(page.locator("article.card").first).to_be_visible()


def test_a_breaker_trips_is_reset_in_the_admin_and_the_tool_returns(make_site, new_page):
    with FakeEtsy() as etsy:
        site = make_site(**etsy.environ, GIFTGENIUS_BREAKER_FAILURES="2")
        site.python(OPERATOR)
        site.start()
        visitor, admin, frames, blocked = new_page(), new_page(), [], []
        visitor.on(
            "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f))
        )
        admin.on("console", lambda line: "Content Security" in line.text and blocked.append(line))

        etsy.fault = Symptom.STACK_TRACE
        for _ in range(2):
            search(visitor, site)
            expect(visitor.get_by_text(NOTICE).first).to_be_visible()
        seen = visitor.content() + str(frames)
        assert PLANTED_HOST not in seen and PLANTED_SECRET not in seen
        wait_until(
            lambda: site.query("SELECT 1 FROM health_tool WHERE state = 'tripped'"), "a trip"
        )

        etsy.fault, calls = None, len(etsy.requests)
        search(visitor, site)
        expect(visitor.get_by_text(NOTICE).first).to_be_visible()
        assert len(etsy.requests) == calls

        admin.goto(f"{site.url}/admin/")
        admin.get_by_label("Username").fill("ana")
        admin.get_by_label("Password").first.fill("a long walk")
        admin.get_by_role("button", name="Log in").click()
        banner = admin.locator(".trouble-banner")
        expect(banner).to_contain_text("search_gifts_etsy is tripped")
        admin.get_by_role("link", name="Open the health board").click()
        admin.get_by_role("button", name="Probe now").click()
        row = admin.locator("#search_gifts_etsy")
        expect(row).to_contain_text("Answering again since")
        row.get_by_role("button", name="Reset…").click()
        row.get_by_role("textbox").fill("Etsy mended its search")
        row.get_by_role("button", name="Reset", exact=True).click()
        expect(row).to_contain_text("Enabled")
        expect(banner).to_have_count(0)

        search(visitor, site)
        expect(visitor.locator("article.card.product").first).to_contain_text("Etsy")
        expect(visitor.get_by_text(NOTICE)).to_have_count(0)

        admin.get_by_role("link", name="Run a drill").click()
        admin.get_by_role("button", name="Run the drill").click()
        expect(admin.frame_locator("iframe").get_by_text(NOTICE).first).to_be_visible()
        assert not blocked
