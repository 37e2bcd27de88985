"""Pushes a run's screen to its browser, as HTML. The browser sends nothing back.

With `?unless=REVISION` it leaves out the first screen, if that is the one the browser has.
"""

from typing import Any
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import parse_cookie

from agents.run.journal import Progress
from giftgenius.process.database import on_database_thread
from giftgenius.runs.events import group_of
from giftgenius.runs.models import Run
from giftgenius.runs.results import SHOWS_GIFTS, current_state
from giftgenius.widget.screens import render_pushed_progress, render_pushed_run
from giftgenius.widget.visitors import COOKIE, owned_run, owner_for

# A socket cannot carry our header, so a frame offers its token as a second protocol after this.
PROTOCOL = "giftgenius"
GONE = 4404


class RunConsumer(AsyncWebsocketConsumer):
    revision = -1  # of the last whole screen sent
    language = "en"

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Without Channels' visit to the database thread before every message."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        headers = {name.decode(): text.decode("latin-1") for name, text in self.scope["headers"]}
        protocols = list(self.scope.get("subprotocols", ()))
        is_framed = self.is_framed = protocols[:1] == [PROTOCOL]
        token = protocols[-1] if is_framed else parse_cookie(headers.get("cookie", "")).get(COOKIE)
        self.owner, self.origin = owner_for(token or ""), headers.get("origin", "")
        self.run_id = self.scope["url_route"]["kwargs"]["run_id"]
        if not self.owner or not _is_ours(self.origin, headers.get("host", "")):
            await self.close()
            return

        # Joined before the run is read, so that nothing can happen unseen in between.
        self.groups = [group_of(self.run_id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        if run := await self._load():
            await self.accept(PROTOCOL if is_framed else None)
            if self.scope.get("query_string") == f"unless={run.revision}".encode():
                self.revision, self.language = run.revision, run.load_state().language
            else:
                await self._send_run(run)
        else:
            await self.close()

    async def run_progress(self, event: dict[str, Any]) -> None:
        if 0 <= self.revision <= event["revision"]:
            progress = Progress.model_validate_json(event["progress"])
            await self.send(render_pushed_progress(progress, event["revision"], self.language))

    async def run_changed(self, event: dict[str, Any]) -> None:
        if self.revision < 0:  # refused, and not yet gone from the group
            return
        if (run := await self._load()) is None:
            await self.close(GONE)
        elif run.revision > self.revision:
            await self._send_run(run)

    async def _load(self) -> Run | None:
        return await on_database_thread(owned_run.first)(self.owner, self.run_id)

    async def _send_run(self, run: Run) -> None:
        state = await current_state(run, with_cards=run.status in SHOWS_GIFTS)
        self.revision, self.language = run.revision, state.language
        if run.is_running:
            await self.send(render_pushed_run(run, state, self.origin))
        else:  # other apps' parts of a finished screen read the database
            render = on_database_thread(render_pushed_run)
            await self.send(await render(run, state, self.origin, framed=self.is_framed))


def _is_ours(origin: str, host: str) -> bool:
    """Cookies go to every port of a host, so the port must match too."""
    public = urlsplit(settings.GIFTGENIUS_BASE_URL)
    return origin in (f"http://{host}", f"https://{host}", f"{public.scheme}://{public.netloc}")
