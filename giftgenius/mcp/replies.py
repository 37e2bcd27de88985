"""A run or a refusal as a tool's result: data for programs, text for models, HTML for the view."""

from mcp.types import CallToolResult, TextContent

from giftgenius.mcp.refusals import ToolError
from giftgenius.mcp.view import render_result
from giftgenius.runs.models import Run
from giftgenius.runs.results import as_text, load_result
from giftgenius.runs.schema import Result

VIEW_KEY = "giftgenius/view"  # in `_meta`, which hosts give to the view and not to the model

TO_RETRY = 'To retry, call run_gift_workflow with this runId and the userGoal "try again".'
NEXT_STEPS = {
    "running": "The search goes on. Read it with get_gift_run and this runId.",
    "needs_input": "Ask the user, then call run_gift_workflow with the answer and this runId.",
    "failed": TO_RETRY,
    "cancelled": TO_RETRY,
}
TO_REFINE = "To refine, call run_gift_workflow with the user's words and this runId."


async def reply_with(run: Run, *, applied: bool = True) -> CallToolResult:
    result = await load_result(run)
    view = {
        "html": render_result(result, stale=not applied),
        "revision": run.revision,
        "applied": applied,
    }
    return CallToolResult(
        content=[TextContent(text=_text_of(result))],
        structured_content=result.model_dump(mode="json"),
        _meta={VIEW_KEY: view},
    )


def refuse(refusal: ToolError) -> CallToolResult:
    return CallToolResult(
        content=[TextContent(text=str(refusal))],
        is_error=True,
        _meta={VIEW_KEY: {"problem": refusal.message}},
    )


def _text_of(result: Result) -> str:
    """Complete in itself, since some clients give their model nothing else."""
    kept = [str(place) for place, gift in enumerate(result.gifts, start=1) if gift.kept]
    footer = [
        f"Kept by the user: {', '.join(kept)}" if kept else "",
        f"status: {result.status}",
        f"runId: {result.run_id}",
        NEXT_STEPS.get(result.status, TO_REFINE),
    ]
    return "\n\n".join([as_text(result), "\n".join(filter(None, footer))])
