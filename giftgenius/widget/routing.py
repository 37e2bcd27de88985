from typing import Any

from channels.routing import URLRouter
from django.urls import re_path

from giftgenius.widget.consumers import RunConsumer


async def refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


# Django's stubs type a route's target as a view, which an ASGI application is not.
targets: dict[str, Any] = {
    r"^runs/(?P<run_id>[0-9a-f]{32})/socket/$": RunConsumer.as_asgi(),
    "": refuse,
}
routes: list[Any] = [re_path(pattern, target) for pattern, target in targets.items()]
sockets = URLRouter(routes)
