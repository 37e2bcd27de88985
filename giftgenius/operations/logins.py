"""Throttles staff logins, with django-axes."""

from typing import Any

from axes.backends import AxesStandaloneBackend
from django.http import HttpRequest


class ThrottlingBackend(AxesStandaloneBackend):
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> None:
        if request is not None:  # a script's call has no client to hold back
            super().authenticate(request, **credentials)
