from typing import Any


async def mcp_application(scope: Any, receive: Any, send: Any) -> None:
    raise NotImplementedError
