"""The ASGI application: pages, sockets and background work in one process."""

import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "giftgenius.settings")
django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from giftgenius import lifecycle  # noqa: E402
from giftgenius.mcp.app import mcp_application  # noqa: E402
from giftgenius.operations.startup import prepare  # noqa: E402
from giftgenius.operations.traffic import Lanes, Pages, SocketLimit  # noqa: E402
from giftgenius.widget.routing import sockets  # noqa: E402

pages = Pages()
router = ProtocolTypeRouter({"http": Lanes(pages), "websocket": SocketLimit(sockets)})


async def application(scope: Any, receive: Any, send: Any) -> None:
    lifecycle.start()
    is_mcp = scope["type"] == "http" and scope["path"].rstrip("/") == "/mcp"
    await (mcp_application if is_mcp else router)(scope, receive, send)


prepare()
lifecycle.start_with_daphne()
