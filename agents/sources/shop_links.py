"""Where someone in each country would go to buy an idea."""

from functools import cache
from urllib.parse import quote, quote_plus

from agents.domain.message import Language
from agents.knowledge.library import Entry, Idea, read_data


class Shop(Entry):
    name: str
    search: str  # an address, with {query} or {slug} where the words go
    language: Language = "en"
    countries: tuple[str, ...] = ()


class Shops(Entry):
    local: tuple[Shop, ...]
    elsewhere: Shop
    web: Shop


@cache
def _shops() -> Shops:
    return Shops.model_validate(read_data("ranking", "shops.yaml"))


def search_link(idea: Idea, country: str, language: Language) -> tuple[str, str]:
    """A shop's name and the address of a search in it. No one shop sells outings and downloads."""
    shops = _shops()
    if idea.form == "thing":
        shop = next((shop for shop in shops.local if country in shop.countries), shops.elsewhere)
        language = shop.language
    else:
        shop = shops.web
    words = idea.search.of(language)
    slug = quote("-".join(words.split()), safe="")
    return shop.name, shop.search.format(query=quote_plus(words), slug=slug)
