"""Which shop's widget a request comes from."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from giftgenius.widget.models import Embed
from giftgenius.widget.visitors import is_framed

HEADER = "X-Embed"


def embed_of(request: HttpRequest) -> Embed | None:
    """A frame whose embed is gone must not go on as the whole site."""
    key = request.headers.get(HEADER) if is_framed(request) else None
    return get_object_or_404(Embed, key=key) if key else None
