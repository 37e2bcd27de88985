"""Steps that the browser tests share. Each takes a page or a frame."""

from playwright.sync_api import expect

from tests.widget.visitor import REQUEST

SETTLED = "#page:not([aria-busy]) #view[data-status]:not([data-status=running])"


def submit(page, text=REQUEST):
    page.locator("#text").fill(text)
    page.locator("[data-send]").click()


def ask(page, site, text=REQUEST):
    page.goto(site.url)
    submit(page, text)
    expect(page.locator(SETTLED)).to_be_visible()


def press(page, control):
    """Click, and wait for the screen that it leads to."""
    revision = page.locator("#view").get_attribute("data-revision")
    control.click()
    expect(page.locator(f"{SETTLED}:not([data-revision='{revision}'])")).to_be_visible()


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def titles(page):
    return page.locator(".card-title").all_text_contents()


def run_id(page):
    return page.locator("#view").get_attribute("data-path").split("/")[2]


def watch_for_errors(page):
    """Script errors and breaches of the Content-Security-Policy."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
    return errors
