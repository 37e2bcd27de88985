"""Which shop's widget a request or a run comes from."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from giftgenius.runs.models import Run
from giftgenius.widget.models import Embed
from giftgenius.widget.visitors import is_framed

HEADER = "X-Embed"


def embed_of(request: HttpRequest) -> Embed | None:
    """A frame whose embed is gone must not go on as the whole site."""
    key = request.headers.get(HEADER) if is_framed(request) else None
    return get_object_or_404(Embed, key=key) if key else None


def embed_behind(run: Run) -> Embed | None:
    return Embed.objects.filter(key=run.embed).first() if run.embed else None
