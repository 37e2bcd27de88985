"""The ASGI application: pages, sockets and background work in one process."""

import os
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "giftgenius.settings")
pages = get_asgi_application()

# These import models, so Django must be set up first.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from giftgenius import lifecycle  # noqa: E402
from giftgenius.runs.assembly import warm_up  # noqa: E402

router = ProtocolTypeRouter({"http": pages})


async def application(scope: Any, receive: Any, send: Any) -> None:
    lifecycle.start()
    await router(scope, receive, send)


warm_up()
lifecycle.start_with_daphne()
