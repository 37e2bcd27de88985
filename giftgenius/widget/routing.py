from typing import Any

from channels.routing import URLRouter
from django.urls import re_path

from giftgenius.widget.consumers import RunConsumer


async def refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


# Django's stubs type a route's target as a view, which an ASGI application is not.
route: Any = re_path
sockets = URLRouter(
    [route(r"^runs/(?P<run_id>[0-9a-f]{32})/socket/$", RunConsumer.as_asgi()), route("", refuse)]
)
