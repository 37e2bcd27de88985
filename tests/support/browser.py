"""Chromium, kept on this machine: every outside request is answered locally."""

import re

LAUNCH_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
OUTSIDE = re.compile(r"^https?://(?!(127\.0\.0\.\d+|localhost)[:/])")
STAND_IN_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3">'
    '<rect width="4" height="3" fill="#fff"/><circle cx="2" cy="1.5" r="1" fill="#b9c7d6"/></svg>'
)


def answer_locally(route):
    if route.request.resource_type == "image":
        route.fulfill(content_type="image/svg+xml", body=STAND_IN_PICTURE)
    else:
        route.abort()


def new_context(browser, **options):
    context = browser.new_context(**{"locale": "en-US", **options})
    context.set_default_timeout(30_000)
    context.route(OUTSIDE, answer_locally)
    return context
