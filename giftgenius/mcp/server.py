"""The MCP server: two tools and their view.

It is the SDK's low-level server, so that every error is in our own words and the view's image
domains can follow the catalogue.
"""

import logging
from importlib.metadata import version
from typing import Any

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.apps import APP_MIME_TYPE, EXTENSION_ID

from agents.guard.guard import failure_from
from agents.guard.scrubbing import scrub
from giftgenius.mcp import refusals, tools, turns
from giftgenius.mcp.pictures import link_origins, own_origin, picture_origins
from giftgenius.mcp.replies import refuse, reply_with
from giftgenius.mcp.view import VIEW_URI, render_page
from giftgenius.mcp.watching import watch
from giftgenius.process.database import on_database_thread, on_side_thread
from giftgenius.process.disk import apology, is_full_disk
from giftgenius.runs.admission import client_of

logger = logging.getLogger(__name__)

Context = ServerRequestContext[Any, Any]


def new_server() -> Server[Any]:
    server = Server(
        "giftgenius",
        title="GiftGenius",
        version=version("giftgenius"),
        instructions=tools.INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_resources=list_resources,
        on_list_resource_templates=list_resource_templates,
        on_read_resource=read_resource,
    )
    server.extensions[EXTENSION_ID] = {}
    return server


async def run_gift_workflow(context: Context, given: dict[str, Any]) -> types.CallToolResult:
    arguments = tools.RunArguments.read(given)
    words, client = arguments.user_goal, client_of(context.request.scope if context.request else {})
    if run_id := (arguments.run_id or "").strip():  # models often fill in "" for "none"
        run, applied = await on_side_thread(turns.continue_run)(run_id, words, client)
    else:
        run, applied = await on_side_thread(turns.start_run)(words, client), True

    async def report(progress: int, message: str) -> None:
        await context.session.report_progress(progress, message=message)

    if run.is_running:
        run = await watch(run, report)
    return await reply_with(run, applied=applied)


async def get_gift_run(context: Context, given: dict[str, Any]) -> types.CallToolResult:
    arguments = tools.GetArguments.read(given)
    return await reply_with(await on_database_thread(turns.find_run)(arguments.run_id))


HANDLERS = {tools.RUN_GIFT_WORKFLOW.name: run_gift_workflow, tools.GET_GIFT_RUN.name: get_gift_run}


async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
    if params.name not in HANDLERS:
        raise MCPError(types.INVALID_PARAMS, f"Unknown tool. Use {' or '.join(HANDLERS)}.")
    given = params.arguments or {}
    try:
        return await HANDLERS[params.name](context, given)
    except refusals.ToolError as refusal:
        return refuse(refusal)
    except Exception as error:
        if is_full_disk(error):
            return refuse(refusals.ToolError(apology(), "Tell the user; only staff can mend it."))
        # Left to the SDK, the exception's text would go to the client, and unscrubbed to the log.
        detail = scrub(failure_from(error).detail, map(str, given.values()))
        logger.error("%s failed: %s", params.name, detail)
        return refuse(refusals.our_fault())


async def list_tools(context: Context, params: object) -> types.ListToolsResult:
    return types.ListToolsResult(tools=[tools.RUN_GIFT_WORKFLOW, tools.GET_GIFT_RUN])


async def list_resources(context: Context, params: object) -> types.ListResourcesResult:
    view = types.Resource(
        uri=VIEW_URI,
        name="gift_cards",
        title="Gift cards",
        description="Shows a gift search as cards, with its question and its refine buttons.",
        mime_type=APP_MIME_TYPE,
        _meta=await _view_meta(),
    )
    return types.ListResourcesResult(resources=[view])


async def list_resource_templates(
    context: Context, params: object
) -> types.ListResourceTemplatesResult:
    """There are none, but clients ask any server that has resources."""
    return types.ListResourceTemplatesResult(resource_templates=[])


async def read_resource(
    context: Context, params: types.ReadResourceRequestParams
) -> types.ReadResourceResult:
    if params.uri != VIEW_URI:
        raise MCPError(types.INVALID_PARAMS, f"Unknown resource. The only one is {VIEW_URI}.")
    page = types.TextResourceContents(
        uri=VIEW_URI, mime_type=APP_MIME_TYPE, text=render_page(), _meta=await _view_meta()
    )
    return types.ReadResourceResult(contents=[page])


async def _view_meta() -> dict[str, Any]:
    try:
        origins, links = await picture_origins(), await link_origins()
    except Exception as error:
        logger.error("Could not list the pictures' origins: %s", scrub(failure_from(error).detail))
        raise MCPError(types.INTERNAL_ERROR, str(refusals.our_fault())) from error
    # Without ChatGPT's own keys, it warns before every link to a shop.
    policy = {"connect_domains": [], "resource_domains": origins, "redirect_domains": links}
    return {
        "ui": {"csp": {"resourceDomains": origins}, "prefersBorder": False},
        "openai/widgetDomain": own_origin(),
        "openai/widgetCSP": policy,
    }
