"""Tells a full disk from a passing outage: no wait will cure it."""

import errno
import tempfile
import time

from django.conf import settings
from django.utils.translation import gettext as _

ROOM_NEEDED = 256 * 1024
REMEMBERED_SECONDS = 30
_SIGNS = ("disk is full", "No space left on device")

_full_until = 0.0


def is_full_disk(error: BaseException) -> bool:
    """SQLite reports some failed writes only as an I/O error."""
    global _full_until
    is_full = any(sign in str(error) for sign in _SIGNS)
    if is_full or ("disk I/O error" in str(error) and not has_room()):
        _full_until = time.monotonic() + REMEMBERED_SECONDS
        return True
    return False


def has_room() -> bool:
    """The database's own disk may be another, so its latest complaint counts too."""
    try:
        with tempfile.TemporaryFile(dir=settings.GIFTGENIUS_DATA_DIR) as file:
            file.write(bytes(ROOM_NEEDED))
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            return False
    return time.monotonic() >= _full_until


def apology() -> str:
    return _(
        "We can't save anything just now, because our storage is full. "
        "Nothing is wrong with your request: please try again later."
    )
