"""The channel layer of a site that is one process."""

import time
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

TIDY_EVERY_SECONDS = 1.0


class LocalLayer(InMemoryChannelLayer):
    """Channels' own goes through every socket's queue for each message, and starts a task too."""

    _tidy_at = 0.0

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        self._clean_expired()
        for channel in list(self.groups.get(group, ())):
            with suppress(ChannelFull):
                await self.send(channel, message)

    def _clean_expired(self) -> None:
        if (now := time.monotonic()) >= self._tidy_at:
            self._tidy_at = now + TIDY_EVERY_SECONDS
            super()._clean_expired()  # type: ignore[misc]
