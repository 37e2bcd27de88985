from typing import Any

from channels.routing import URLRouter
from django.urls import re_path

from giftgenius.widget.consumers import RunConsumer


async def refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


watch: Any = RunConsumer.as_asgi()
sockets = URLRouter(
    [re_path(r"^runs/(?P<run_id>[0-9a-f]{32})/socket/$", watch), re_path("", refuse)]
)
