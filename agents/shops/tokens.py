"""An OAuth access token: fetched once for all concurrent runs, and renewed before it ends."""

import asyncio
import time
from concurrent.futures import Future
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from agents.guard.symptoms import Symptom, ToolFailure
from agents.shops.connection import send

RENEW_AFTER = 0.9  # of the token's life


class Grant(BaseModel):
    access_token: str = Field(pattern=r"^[!-~]+$")  # it goes into a header
    expires_in: int = 3600


class AccessToken:
    def __init__(self, url: str, **request: Any) -> None:
        self._url = url
        self._request = request
        self._value = ""
        self._good_until = 0.0
        self._fetch: Future[Exception | None] | None = None

    async def get(self) -> str:
        # If the run that is fetching gets cancelled, one of those waiting takes over.
        while time.monotonic() >= self._good_until:
            if (fetch := self._fetch) is None:
                return await self._fetch_for_all()
            if error := await asyncio.wrap_future(fetch):
                raise error
        return self._value

    def forget(self, refused: str) -> None:
        if refused == self._value:  # or else another run has renewed it already
            self._good_until = 0.0

    async def _fetch_for_all(self) -> str:
        fetch = self._fetch = Future()
        fetch.set_running_or_notify_cancel()  # now a cancelled waiter cannot cancel it for the rest
        failure = None
        try:
            grant = await self._ask()
            self._value = grant.access_token
            self._good_until = time.monotonic() + grant.expires_in * RENEW_AFTER
            return self._value
        except Exception as error:
            failure = error
            raise
        finally:
            self._fetch = None
            fetch.set_result(failure)

    async def _ask(self) -> Grant:
        reply = await send("POST", self._url, **self._request)
        if reply.status == 400:  # OAuth's status for a wrong client or scope
            raise reply.failure(Symptom.CREDENTIALS)
        try:
            return Grant.model_validate(reply.data())
        except (ToolFailure, ValidationError) as error:
            if reply.status >= 300:
                raise
            # Even a broken reply may hold a working token, so it is never quoted.
            symptom = error.symptom if isinstance(error, ToolFailure) else Symptom.WRONG_SHAPE
            raise ToolFailure(symptom, "The token reply is unreadable") from None
