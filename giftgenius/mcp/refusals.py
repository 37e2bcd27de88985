"""Every way in which a tool call is turned down."""

from django.utils.translation import gettext as _
from pydantic import ValidationError

from giftgenius.runs.admission import Busy

MAX_PROBLEMS_NAMED = 3
MAX_NAME_SHOWN = 40
PROBLEMS = {"missing": "is required", "extra_forbidden": "is not an argument of this tool"}


class ToolError(Exception):
    """`message` is for the user, and `advice` tells the calling model what to do about it."""

    def __init__(self, message: str, advice: str) -> None:
        super().__init__(f"{message} {advice}")
        self.message = message


def bad_arguments(error: ValidationError, expected: list[str]) -> ToolError:
    problems = [
        f"{str(each['loc'][0])[:MAX_NAME_SHOWN]!r} {PROBLEMS.get(each['type'], 'must be text')}."
        for each in error.errors()[:MAX_PROBLEMS_NAMED]
    ]
    advice = f"{' '.join(problems)} This tool takes {' and '.join(expected)}."
    return ToolError(_("I couldn't read that request."), advice)


def bad_words(message: str) -> ToolError:
    return ToolError(message, "Nothing was changed. Call again with a corrected userGoal.")


def unknown_run() -> ToolError:
    return ToolError(
        _("I can't find that search. It may have expired."),
        "Check the runId, or call run_gift_workflow without one to start a new search.",
    )


def still_running(run_id: str) -> ToolError:
    return ToolError(
        _("I'm still working on the last message."),
        f"This userGoal was not applied. Call get_gift_run with runId {run_id} until its status "
        "is no longer running, then send the same userGoal again.",
    )


def busy(error: Busy) -> ToolError:
    """Not a 429: clients raise that as a fault, while a tool error reaches the model."""
    advice = f"Nothing was changed. Send the same call again in {error.retry_after} seconds."
    return ToolError(error.message, advice)


def our_fault() -> ToolError:
    return ToolError(
        _("Something went wrong on our side."), "The request was fine. Try again in a moment."
    )
