"""What a request tells about where and when its visitor is."""

from datetime import date
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation.trans_real import parse_accept_lang_header

from agents.domain.currencies import countries


def country_of_browser(request: HttpRequest) -> str:
    """Only the first language's regions count: "es, en-US" says nothing about living in the US."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    tags = [tag.upper().split("-") for tag, _weight in accepted]
    regions = (part for tag in tags if tag[0] == tags[0][0] for part in tag[1:])
    return next((code for code in regions if code in countries()), settings.GIFTGENIUS_COUNTRY)


def today_of(request: HttpRequest) -> date:
    try:
        return timezone.localdate(timezone=ZoneInfo(request.headers.get("X-Time-Zone", "")))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return timezone.localdate()


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def public_address(origin: str) -> str:
    """Where a copied link should point, for someone who reached us at `origin`."""
    return str(settings.GIFTGENIUS_BASE_URL) if settings.BASE_URL_IS_GIVEN else origin
