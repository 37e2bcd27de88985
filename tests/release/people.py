"""Visitors and staff, who know the site only by its addresses and forms."""

import httpx2
from selectolax.lexbor import LexborHTMLParser

from tests.operations.visitor import UNUSED_TLS, Screen
from tests.support.site import wait_until

PASSWORD = "correct horse"
HIDDEN = "Unicorn Night Light"
TOYS = [
    *(f"Unicorn {thing}" for thing in ["Plush Toy", "Jigsaw Puzzle", "Craft Kit", "Board Game"]),
    *(f"Unicorn {thing}" for thing in ["Backpack", "Picture Book", "Umbrella", "Kite", "Tea Set"]),
    HIDDEN,
]


def key_of(title):
    return title.lower().replace(" ", "-")


def sheet(titles):
    return "id,title,price,currency,link,image\n" + "".join(
        f"{key},{title},{22 - n}.50,USD,https://shop.example/{key},https://shop.example/{key}.jpg\n"
        for n, (title, key) in enumerate(zip(titles, map(key_of, titles), strict=True))
    )


class Person(httpx2.Client):
    def __init__(self, site, **options):
        super().__init__(
            base_url=site.url, timeout=60, verify=UNUSED_TLS, follow_redirects=True, **options
        )

    def read(self, path):
        return self.get(path).raise_for_status().text

    def submit(self, path, files=None, **form):
        if "csrftoken" not in self.cookies:
            self.read("/admin/login/" if path.startswith("/admin/") else "/")
        headers = {"X-CSRFToken": self.cookies.get("csrftoken", "")}
        return self.post(path, data=form, files=files, headers=headers)

    def sign_in(self, name):
        self.submit("/admin/login/", username=name, password=PASSWORD, next="/admin/")
        assert self.get("/admin/").url.path == "/admin/"

    def ask(self, text):
        return Screen.of(self.submit("/", text=text).raise_for_status().text).path

    def act(self, run, action, **form):
        revision = self.screen(run).revision
        self.submit(f"{run}{action}/", revision=revision, **form).raise_for_status()
        return self.ending(run)

    def screen(self, run):
        return Screen.of(self.read(run))

    def ending(self, run):
        wait_until(lambda: self.screen(run).status != "running", "the turn to end", 30)
        return self.screen(run).status

    def gifts(self, run):
        fields = LexborHTMLParser(self.read(run)).css("[name=gift]")
        return list(dict.fromkeys(field.attributes["value"] for field in fields))


def toys_on(page):
    return [title for title in TOYS if title in page]
