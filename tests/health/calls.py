"""Reports as the guard would make them."""

from asgiref.sync import async_to_sync

from agents.guard.health import CallReport
from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.runs.agent import the_agent

ETSY = "search_gifts_etsy"
DOWN = ToolFailure(Symptom.SERVER_ERROR, "HTTP 503: No answer from the index")
BUSY = ToolFailure(Symptom.RATE_LIMITED, "HTTP 429")


def report(failure=DOWN, tool=ETSY, run_id="run", seconds=0.5, process=None):
    health = process or the_agent().health
    return async_to_sync(health.record)(CallReport(tool, run_id, seconds, failure))


def report_canary(failure, tool=ETSY):
    async_to_sync(the_agent().health.record_canary)(tool, failure)


def unavailable(process=None):
    return async_to_sync((process or the_agent().health).unavailable)()


def trip(tool=ETSY):
    while not report(tool=tool):
        pass
    report_canary(DOWN, tool)
