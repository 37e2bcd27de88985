"""`docs/settings.md` is the one home of every setting."""

import re

from agents.shops import live_shops
from tests.support.needs import ROOT

PAGE = ROOT / "docs/settings.md"
NAME = r"(?:GIFTGENIUS|OPENAI)_[A-Z_]+|DATABASE_URL|REDIS_URL"
INTERNAL = {"GIFTGENIUS_COMMAND"}  # scripts/giftgenius passes its own name in this


def tabled(page):
    """The names in the first column of a page's tables."""
    cells = re.findall(r"^\|([^|\n]*)\|", page.read_text(), re.MULTILINE)
    return re.findall(NAME, " ".join(cells))


def named_in_the_code():
    files = [*(ROOT / "giftgenius").rglob("*.py"), *(ROOT / "agents").rglob("*.py")]
    source = "\n".join(file.read_text() for file in files)
    outright = re.findall(rf'\benv(?:iron)?(?:\.\w+)?[(\[]\s*"([A-Z_]+)"|"({NAME})"', source)
    return {read or named for read, named in outright} - {"DJANGO_SETTINGS_MODULE"} - INTERNAL


def built_by_the_shops():
    """Shops put their settings' names together, some when they are made and some on use."""
    asked = set()

    class Recorder(dict):
        def get(self, name, default=None):
            asked.add(name)
            return "1"

    for shop in live_shops(Recorder()):
        for kind in type(shop).__mro__:
            module = ROOT.joinpath(*kind.__module__.split(".")).with_suffix(".py")
            if module.is_file():
                for name in re.findall(r"\.setting\([\"'](\w+)", module.read_text()):
                    shop.setting(name)
    return asked


def as_documented(name):
    return re.sub(r"_(SHOPIFY|ETSY|AMAZON)_(?=(PER_SECOND|NOTICE|URL|AUTH_URL)$)", "_SHOP_", name)


def test_the_page_lists_each_setting_of_the_code_once():
    in_code = {as_documented(name) for name in named_in_the_code() | built_by_the_shops()}
    assert sorted(tabled(PAGE)) == sorted(in_code)


def test_no_other_page_has_a_table_of_settings():
    others = {ROOT / "README.md", *(ROOT / "docs").rglob("*.md")} - {PAGE}
    assert {page.name: names for page in others if (names := tabled(page))} == {}
