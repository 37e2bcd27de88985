"""A store's currency and address, as people type them in a command or a form."""

from urllib.parse import urlsplit, urlunsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from giftgenius.catalog.formats.currencies import currencies_for


def clean_currency(value: str) -> str:
    if not value.strip():
        return ""
    codes = currencies_for(value.strip())
    if len(codes) != 1:
        raise ValidationError(f"The currency “{value}” isn't a code such as USD or EUR.")
    return next(iter(codes))


def clean_shop_url(value: str) -> str:
    if not (value := value.strip()):
        return ""
    address = value if "://" in value else f"https://{value}"
    problem = f"The shop's address “{value}” isn't like https://shop.example."
    URLValidator(["http", "https"], message=problem.replace("%", "%%"))(address)
    parts = urlsplit(address)
    if parts.username or len(address) > 200:
        raise ValidationError(problem)
    return urlunsplit((parts.scheme, parts.netloc, parts.path.rstrip("/"), "", ""))


def clean_feed_url(value: str) -> str:
    """The address of a shop or a file. It may hold a key, so no message repeats it."""
    if not (value := value.strip()):
        return ""
    address = value if "://" in value else f"https://{value}"
    URLValidator(["http", "https"], message="That isn't like https://shop.example.")(address)
    return address


def without_login(address: str) -> str:
    parts = urlsplit(address)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()[:200]
