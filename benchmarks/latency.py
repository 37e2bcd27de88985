"""From the click on Send to the stepper and the cards, in Chromium, with the built-in planner."""

import shutil

from playwright.sync_api import Browser, sync_playwright

from benchmarks.scratch import in_scratch_folder
from benchmarks.workload import (
    CATALOGUE,
    IS_SHORT,
    NO_CATALOGUE,
    address,
    different_requests,
    percentiles,
    stocked_install,
)
from tests.operations.install import Install
from tests.support.browser import LAUNCH_FLAGS

WARM_UP, REQUESTS = 10, 60 if IS_SHORT else 100
COPIES = (1,) if IS_SHORT else (1, 10)
SETTLE_MILLISECONDS = 500  # the start page has finished loading long before anyone has typed
# Shops' pictures are blocked here, because Playwright's routing would delay every request.
FLAGS = [
    *LAUNCH_FLAGS,
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# Each time is taken in the frame that first draws the element.
STOPWATCH = """() => new Promise((resolve) => {
  const started = performance.now();
  let progress;
  const look = () => {
    const ended = document.querySelector('#view[data-status]:not([data-status="running"])');
    const now = (performance.now() - started) / 1000;
    if (ended || document.querySelector("#stepper")) progress ??= now;
    if (ended) resolve([progress, now, document.querySelectorAll("article").length]);
    else requestAnimationFrame(look);
  };
  document.querySelector("[data-send]").click();
  requestAnimationFrame(look);
})"""


def report() -> str:
    return in_scratch_folder(__name__) if CATALOGUE.exists() else NO_CATALOGUE


def measure(browser: Browser, install: Install) -> str:
    page = browser.new_page(locale="en-US")
    timings = []
    for number, text in enumerate(different_requests(WARM_UP + REQUESTS)):
        page.set_extra_http_headers({"X-Forwarded-For": address(number)})
        page.goto(install.url)
        page.fill("textarea#text", text)
        page.wait_for_timeout(SETTLE_MILLISECONDS)
        timings.append(page.evaluate(STOPWATCH))
    progress, cards, counts = map(list, zip(*timings[WARM_UP:], strict=True))
    with_cards = sum(count >= 3 for count in counts)
    return f"{percentiles(progress)} | {percentiles(cards)} | {with_cards} of {REQUESTS}"


def main() -> None:
    print("| Products | First progress, median | p95 | Cards, median | p95 | Three cards or more |")
    print("|---|---|---|---|---|---|")
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        for copies in COPIES:
            with stocked_install(copies) as install:
                [[products]] = install.query("SELECT COUNT(*) FROM catalog_product")
                print(f"| {products:,} | {measure(browser, install.start())} |")


if __name__ == "__main__":
    main()
