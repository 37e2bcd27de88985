"""What monitoring asks for."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from giftgenius.process.disk import has_room
from giftgenius.runs.models import Run


@never_cache
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """Another server would be no better off without Redis or workers, so those are no failure."""
    parts = {"database": _state_of(_database_answers)}
    if settings.GIFTGENIUS_WORKERS:
        from giftgenius.operations.services import redis_answers, worker_is_alive

        parts["redis"] = _state_of(redis_answers)
        parts["workers"] = _state_of(worker_is_alive) if parts["database"] == "ok" else "unknown"
    if not has_room():
        parts["disk"] = "full"
    if parts["database"] != "ok" or "disk" in parts:
        return JsonResponse({"status": "down", **parts}, status=503)
    return JsonResponse({"status": "degraded" if "down" in parts.values() else "ok", **parts})


def _database_answers() -> bool:
    Run.objects.exists()
    return True


def _state_of(is_up: Callable[[], bool]) -> str:
    try:
        return "ok" if is_up() else "down"
    except Exception:
        return "down"


@never_cache
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    if not (_has_token(request) or request.user.is_staff):
        return HttpResponse(
            "Send the metrics token as a bearer token, or sign in as staff.\n",
            content_type="text/plain",
            status=401,
            headers={"WWW-Authenticate": "Bearer"},
        )
    # Imported here, since every command loads the routes.
    from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

    from giftgenius.operations.metrics import InstallMetrics

    return HttpResponse(generate_latest(InstallMetrics()), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _has_token(request: HttpRequest) -> bool:
    token = settings.GIFTGENIUS_METRICS_TOKEN
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    return bool(token) and scheme.lower() == "bearer" and constant_time_compare(given, token)
