"""How much one circle may hold, and for how long."""

from django.utils.translation import gettext_lazy as _

from giftgenius.runs.actions import BadRequest
from giftgenius.runs.wording import count_text

KEEP_YEARS = 3  # since the last use
NAME_LENGTH = 60
TITLE_LENGTH = 200
NOTES_LENGTH = 2000
MOST_TURNED_DOWN = 200  # for a person; past that, the oldest are forgotten

MOST = {"people": 1000, "lists": 300, "places": 100, "gifts": 500, "dates": 20, "likes": 500}
TOO_MANY = {
    "people": _("You can save up to %(limit)s people. Delete some to make room."),
    "lists": _("You can keep up to %(limit)s lists. Delete an old one to make room."),
    "places": _("A list holds up to %(limit)s people. Start another list for the rest."),
    "gifts": _("I can remember up to %(limit)s gifts for one person. Remove some old ones first."),
    "dates": _("A person can have up to %(limit)s dates. Remove one to make room."),
    "likes": _("This gift already has %(limit)s likes, which is as high as I count."),
}


def check_room(kind: str, wanted: int) -> None:
    if wanted > MOST[kind]:
        raise BadRequest(TOO_MANY[kind] % {"limit": count_text(MOST[kind])})
