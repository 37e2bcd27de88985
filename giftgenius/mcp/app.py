"""The `/mcp` route: check the request, then hand it to the SDK."""

import asyncio
from typing import TYPE_CHECKING, Any

from giftgenius.mcp.access import MAX_BODY_BYTES, rejection_of
from giftgenius.process.background import spawn

if TYPE_CHECKING:
    from mcp.server.streamable_http_manager import StreamableHTTPSessionManager


class McpApplication:
    def __init__(self) -> None:
        self._holder: asyncio.Task[None] | None = None
        self._ready: asyncio.Future[StreamableHTTPSessionManager]

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if rejection := rejection_of(scope):
            await rejection(scope, receive, send)
            return
        if self._holder is None or self._holder.done():
            self._ready = asyncio.get_running_loop().create_future()
            self._holder = spawn(self._hold_manager_open())
        # Shielded, or a client that left early would cancel the wait for all the others.
        manager = await asyncio.shield(self._ready)
        await manager.handle_request(scope, receive, send)

    async def _hold_manager_open(self) -> None:
        """Daphne has no ASGI lifespan, which is where the SDK expects this to happen."""
        try:
            manager = await asyncio.to_thread(_new_manager)
            async with manager.run():
                self._ready.set_result(manager)
                await asyncio.Event().wait()
        finally:
            self._ready.cancel()  # if the start failed, nobody is left waiting


def _new_manager() -> "StreamableHTTPSessionManager":
    # The SDK takes over a second to import, which a site with no MCP clients need not pay.
    from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

    from giftgenius.mcp.server import new_server

    return StreamableHTTPSessionManager(
        new_server(), stateless=True, max_request_body_size=MAX_BODY_BYTES
    )


mcp_application = McpApplication()
