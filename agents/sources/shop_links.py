"""Where someone in each country would go to buy an idea."""

import os
import re
from functools import cache
from math import ceil
from urllib.parse import quote, quote_plus, urlsplit

from agents.domain.brief import Brief
from agents.domain.candidate import Form
from agents.domain.currencies import currency_of
from agents.domain.message import Language
from agents.domain.money import convert
from agents.knowledge.library import Entry, Idea, read_data


class Shop(Entry):
    name: str
    search: str  # an address, with {query} or {slug} where the words go
    language: Language = "en"
    countries: tuple[str, ...] = ()  # its home first
    up_to: str = ""  # added to the address to cap the {price}, in whole units of its currency
    partner: str = ""  # added to the address to carry an Amazon partner {tag}


class Shops(Entry):
    local: tuple[Shop, ...]
    elsewhere: Shop
    web: Shop


@cache
def _shops() -> Shops:
    return Shops.model_validate(read_data("ranking", "shops.yaml"))


@cache
def shop_for(form: Form, country: str) -> Shop:
    """No one shop sells outings and downloads."""
    shops = _shops()
    if form != "thing":
        return shops.web
    return next((shop for shop in shops.local if country in shop.countries), shops.elsewhere)


def search_language(form: Form, country: str, language: Language) -> Language:
    return shop_for(form, country).language if form == "thing" else language


def link_for(words: str, form: Form, brief: Brief) -> tuple[str, str]:
    """A shop's name and the address of a search in it, with the budget and the partner tag."""
    shop = shop_for(form, brief.country)
    address = _address(shop, words)
    home = next(iter(shop.countries), "")
    if shop.up_to and (budget := convert(brief.budget_max, brief.currency, currency_of(home))):
        address += shop.up_to.format(price=ceil(budget))
    if tag := site_tags().get(home):
        address += shop.partner.format(tag=quote_plus(tag))
    return shop.name, address


def without_budget(address: str) -> str:
    for cap in {shop.up_to for shop in _shops().local if shop.up_to}:
        address = re.sub(r"\d+".join(map(re.escape, cap.split("{price}"))), "", address)
    return address


def search_link(idea: Idea, country: str, language: Language) -> tuple[str, str]:
    """The same for an idea, with neither budget nor tag."""
    shop = shop_for(idea.form, country)
    return shop.name, _address(shop, idea.search.of(search_language(idea.form, country, language)))


def _address(shop: Shop, words: str) -> str:
    if "{slug}" in shop.search:
        # Mercado Libre reads its filters from the path, each after an underscore.
        return shop.search.format(slug=quote("-".join(re.findall(r"[^\W_]+", words)), safe=""))
    return shop.search.format(query=quote_plus(" ".join(words.split())))


def site_tags() -> dict[str, str]:
    setting = os.environ.get("GIFTGENIUS_AMAZON_PARTNER_TAGS", "")
    return partner_tags(setting, os.environ.get("GIFTGENIUS_COUNTRY") or "US")


@cache
def partner_tags(setting: str, default_country: str) -> dict[str, str]:
    """By the country of the marketplace that each belongs to."""
    tags = {}
    for pair in re.findall(r"[^\s,;]+", re.sub(r"\s*[=:]\s*", "=", setting)):
        country, _, tag = pair.rpartition("=")
        country = (country or default_country).strip().upper()
        tags["GB" if country == "UK" else country] = tag
    return tags


def search_origins() -> tuple[str, ...]:
    shops = _shops()
    addresses = (urlsplit(shop.search) for shop in (*shops.local, shops.elsewhere, shops.web))
    return tuple(dict.fromkeys(f"{address.scheme}://{address.netloc}" for address in addresses))
