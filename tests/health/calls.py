"""Reports as the guard would make them."""

from agents.guard.health import CallReport
from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.health import store

ETSY = "search_gifts_etsy"
DOWN = ToolFailure(Symptom.SERVER_ERROR, "HTTP 503: No answer from the index")
BUSY = ToolFailure(Symptom.RATE_LIMITED, "HTTP 429")


def report(failure=DOWN, tool=ETSY, run_id="run", seconds=0.5):
    return store.record(CallReport(tool, run_id, seconds, failure))


def trip(tool=ETSY):
    while not report(tool=tool):
        pass
    store.record_canary(tool, DOWN)
