"""When one of these fails, `scripts/translate` is the way to mend it."""

import re
import shutil

from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po
from django.core.management import call_command

from giftgenius.mcp.watching import STEP_MESSAGES
from tests.support.needs import ROOT, program

CATALOGUE = "giftgenius/locale/es/LC_MESSAGES/django"
BLANK = re.compile(r"%\(\w+\)[sd]|</?\w+>")


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def entries(path, read=read_po):
    with path.open("rb") as file:
        usable = (message for message in read(file) if message.id and not message.fuzzy)
        return {forms(message.id): forms(message.string) for message in usable}


def test_every_string_in_the_source_is_translated(tmp_path, monkeypatch, settings):
    program("xgettext")
    # On a copy, because extraction writes beside the files that it reads.
    for folder in ("giftgenius", "templates"):
        skipped = shutil.ignore_patterns("__pycache__", "migrations", "*.po")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=skipped)
    monkeypatch.chdir(tmp_path)
    settings.LOCALE_PATHS = [tmp_path / "giftgenius/locale"]
    call_command("makemessages", locale=["es"], ignore=["templates/admin/*"], verbosity=0)

    used, translated = entries(tmp_path / f"{CATALOGUE}.po"), entries(ROOT / f"{CATALOGUE}.po")
    assert {(text,) for text in ["Find gifts", "Nothing in this box"]} <= used.keys()
    assert {(step,) for step in STEP_MESSAGES.values()} <= used.keys()
    assert [text for text in used if not all(translated.get(text, [""]))] == []


def test_translations_keep_their_placeholders_and_markup():
    for english, spanish in entries(ROOT / f"{CATALOGUE}.po").items():
        for source, translation in zip(english, spanish, strict=True):
            assert sorted(BLANK.findall(source)) == sorted(BLANK.findall(translation)), source


def test_the_compiled_catalogue_is_up_to_date():
    assert entries(ROOT / f"{CATALOGUE}.mo", read_mo) == entries(ROOT / f"{CATALOGUE}.po")
