from urllib.parse import parse_qs, urlsplit

import pytest

from agents.sources.ideas import IdeasSource
from agents.sources.proposals import ProposalsSource
from agents.sources.shop_links import link_for


def asked(link):
    return {name: value for name, [value] in parse_qs(urlsplit(link).query).items()}


@pytest.fixture
def tags(monkeypatch):
    monkeypatch.setenv("GIFTGENIUS_AMAZON_PARTNER_TAGS", "US=ours-20, DE=ours-21")


def test_a_link_carries_the_words_and_the_budget(brief):
    shop, link = link_for("salt & pepper #1", "thing", brief(budget_max="29.50"))
    assert (shop, asked(link)) == ("Amazon", {"k": "salt & pepper #1", "high-price": "30"})


@pytest.mark.parametrize(("country", "tag"), [("US", "ours-20"), ("AT", "ours-21"), ("GB", None)])
def test_the_partner_tag_is_that_of_the_marketplace(brief, tags, country, tag):
    assert asked(link_for("mug", "thing", brief(country=country))[1]).get("tag") == tag


def test_the_budget_is_in_the_shops_currency(brief):
    _, link = link_for("mug", "thing", brief(country="JP", budget_max=50))
    assert int(asked(link)["high-price"]) > 3000


@pytest.mark.parametrize(("currency", "ending"), [("ARS", "_PriceRange_0-50"), ("CUP", "")])
def test_a_budget_with_no_rate_is_left_off(brief, tags, currency, ending):
    _, link = link_for("taza/de_mate", "thing", brief(country="AR", currency=currency))
    assert link == f"https://listado.mercadolibre.com.ar/taza-de-mate{ending}"


def test_a_web_search_takes_neither(brief, tags):
    assert asked(link_for("pottery class", "experience", brief())[1]) == {"q": "pottery class"}


def test_a_tagged_link_comes_with_amazons_notice_whoever_had_the_idea(tags):
    library = IdeasSource(embedder=None)
    assert "Amazon Associate" in library.notice
    assert ProposalsSource(library).notice == library.notice
