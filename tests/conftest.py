import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import LAUNCH_FLAGS, new_context
from tests.support.needs import program
from tests.support.site import Site

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def prepared_folder(tmp_path_factory):
    """Migrated once, since copying is much quicker."""
    site = Site(tmp_path_factory.mktemp("prepared"))
    site.command("migrate")
    return site.folder


def sites(tmp_path_factory, prepared_folder):
    with ExitStack() as stack:

        def make(**settings):
            folder = tmp_path_factory.mktemp("site")
            shutil.copytree(prepared_folder, folder, dirs_exist_ok=True)
            site = Site(folder, **settings)
            stack.callback(site.stop)
            return site

        yield make


@pytest.fixture
def make_site(tmp_path_factory, prepared_folder):
    """`make_site(SETTING="value").start()` serves an install of its own."""
    yield from sites(tmp_path_factory, prepared_folder)


@pytest.fixture(scope="module")
def make_module_site(tmp_path_factory, prepared_folder):
    yield from sites(tmp_path_factory, prepared_folder)


@pytest.fixture(scope="module")
def browser():
    """Playwright holds this thread's event loop: keep async and ORM tests in other modules."""
    chromium = program("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=LAUNCH_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Each page is another visitor, with cookies of its own."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(new_context(browser, **options)).new_page()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def base_model(monkeypatch, settings):
    """The real embedding model, which the reader is lent too."""
    from agents.knowledge import meaning
    from giftgenius.catalog import search
    from giftgenius.catalog.search.embedding import load_model

    settings.GIFTGENIUS_EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2"
    if not load_model(download=True):
        pytest.skip("The embedding model can't be had.")
    monkeypatch.setattr(meaning, "_encoder", search.word_encoder)
    assert meaning.has_meaning("reading") and meaning.has_meaning("ranking")
    return search.embedder
