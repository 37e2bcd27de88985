"""The in-chat view: one page that needs no other file, and each result as HTML for it to show."""

from functools import cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from giftgenius.mcp.pictures import embedded
from giftgenius.runs.schema import Result

VIEW_URI = "ui://giftgenius/cards.html"

STYLES = ("widget/theme.css", "widget/cards.css", "mcp/view.css")
SCRIPTS = ("mcp/bridge.js", "mcp/view.js")


@cache
def render_page() -> str:
    context = {
        "styles": _joined(STYLES),
        "scripts": _joined(SCRIPTS),
        "phrases": {language: _phrases_in(language) for language, _name in settings.LANGUAGES},
    }
    return render_to_string("mcp/page.html", context)


def render_result(result: Result, *, stale: bool) -> str:
    gifts = [
        gift.model_copy(update={"image_url": embedded(gift.image_url)}) for gift in result.gifts
    ]
    context = {"result": result, "gifts": gifts, "stale": stale}
    with translation.override(result.language):
        return render_to_string("mcp/result.html", context)


def _joined(names: tuple[str, ...]) -> str:
    folder = settings.ASSETS_DIR / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def _phrases_in(language: str) -> dict[str, str]:
    """What the page says when it has no answer from the server to show."""
    with translation.override(language):
        return {
            "looking": _("Looking for gifts…"),
            "stopped": _("Search cancelled."),
            "unreachable": _("That didn't go through. Nothing is lost, so please try again."),
            "copyLink": _("The link couldn't be opened here. You can copy it:"),
        }
