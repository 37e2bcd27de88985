"""A shop's permission to show the widget on its own pages."""

import re
import secrets
from functools import cached_property
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models

from agents.domain.scope import Scope, ShopRange
from agents.ranking.counter.outline import home_country
from giftgenius.catalog.models import Store
from giftgenius.catalog.ranges import range_of

HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")
DEFAULT_PORTS = {"http": 80, "https": 443}


def new_embed_key() -> str:
    return secrets.token_hex(8)


def origin_in(address: str) -> str:
    """The origin of an address as staff paste it: any path goes, and the default is https."""
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not HOST.fullmatch(host) or parts.scheme not in DEFAULT_PORTS or parts.username:
        raise ValidationError(
            f"“{address}” is not a site's address. Write each one in full, "
            "such as https://shop.example.com; wildcards are not allowed."
        )
    suffix = "" if port in (None, DEFAULT_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{suffix}"


class Embed(models.Model):
    key = models.CharField(max_length=16, unique=True, default=new_embed_key, editable=False)
    name = models.CharField(max_length=60, help_text="Shown at the top of the widget.")
    accent = models.CharField(
        "accent color",
        max_length=7,
        default="#a52a43",
        validators=[RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "Write a color such as #1f6f5c.")],
        help_text="For buttons and highlights. Text is adjusted to stay readable.",
    )
    origins = models.TextField(
        "allowed origins",
        help_text="The sites that may show it, one a line, such as https://shop.example.com. "
        "List the address with www and the one without separately.",
    )

    # The defaults are what embeds did before they had a scope. The admin's form starts narrower.
    stores = models.ManyToManyField(
        Store, blank=True, related_name="+", help_text="Whose products it shows."
    )
    every_store = models.BooleanField(
        default=True, db_default=True, help_text="Show all stores, also those added later."
    )
    with_ideas = models.BooleanField(
        "gift ideas", default=True, db_default=True, help_text="They link to other shops."
    )
    with_live_shops = models.BooleanField(
        "live shops",
        default=True,
        db_default=True,
        help_text="Amazon, Etsy and Shopify's catalog, as far as they are set up.",
    )
    country = models.CharField(
        max_length=2,
        blank=True,
        default="",
        db_default="",
        help_text="Where gifts go, and so the currency, unless the visitor says otherwise.",
    )

    def __str__(self) -> str:
        return self.name

    @property
    def origin_list(self) -> list[str]:
        """Checked on every read, since these go into a header."""
        addresses = re.split(r"[\s,]+", self.origins.strip(", \r\n")) if self.origins else []
        return list(dict.fromkeys(map(origin_in, addresses)))

    @cached_property
    def scope(self) -> Scope:
        chosen = tuple(self.stores.order_by("pk").values_list("pk", flat=True))
        stores = None if self.every_store and not chosen else chosen
        return Scope(stores, self.with_ideas, self.with_live_shops)

    @cached_property
    def shop(self) -> ShopRange | None:
        return None if self.scope.stores is None else range_of(self.scope.stores)

    def country_for(self, guess: str) -> str:
        return self.country or (home_country(self.shop, guess) if self.shop else guess)

    def clean(self) -> None:
        try:
            self.origins = "\n".join(self.origin_list)
        except ValidationError as error:
            raise ValidationError({"origins": error}) from None
