"""What a server and a worker both do as they start."""

import ctypes
import gc
import platform
import sys

from giftgenius.process.background import spawn
from giftgenius.process.periodic import CATCH_UP, LOAD_RATES, every_minute
from giftgenius.runs.agent import warm_up
from giftgenius.runs.dispatch import dispatcher


def prepare() -> None:
    """Load what runs need, and keep the garbage collector away from it."""
    warm_up()
    if platform.libc_ver()[0] == "glibc":  # it holds on to what loading has freed
        ctypes.CDLL(None).malloc_trim(0)
    # Each full collection would otherwise walk the libraries and the word lists, in one long pause.
    gc.freeze()
    gc.set_threshold(10_000, 50)
    # In a rush, a dozen threads would otherwise spend a tenth of the time passing the lock around.
    sys.setswitchinterval(0.025)


def start_worker() -> None:
    dispatcher.start()
    spawn(every_minute(CATCH_UP))
    spawn(every_minute(LOAD_RATES))
