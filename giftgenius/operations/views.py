"""What monitoring asks for."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from giftgenius.runs.models import Run


@never_cache
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """Without Redis the site is slower but works, so a load balancer should go on using it."""
    parts = {"database": _state_of(Run.objects.exists)}
    if settings.GIFTGENIUS_WORKERS:
        from giftgenius.operations.redis import ping

        parts["redis"] = _state_of(ping)
    if parts["database"] != "ok":
        return JsonResponse({"status": "down", **parts}, status=503)
    return JsonResponse({"status": "degraded" if "down" in parts.values() else "ok", **parts})


def _state_of(check: Callable[[], object]) -> str:
    try:
        check()
    except Exception:
        return "down"
    return "ok"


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
