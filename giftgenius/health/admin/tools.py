"""The health board, and what operators can do from it."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path

from agents.guard.health import MODEL
from giftgenius.health.admin.drills import drill_view
from giftgenius.health.admin.read_only import ReadOnly
from giftgenius.health.alerts import channels, send_test_alert
from giftgenius.health.charts import charts_by_tool
from giftgenius.health.figures import takeovers, thin_interests
from giftgenius.health.models import Incident, Tool
from giftgenius.health.probes import probe_tools
from giftgenius.health.registry import NOT_CONFIGURED, Entry, entries, register_tools
from giftgenius.health.switching import MAX_NOTE, BadNote, ChangedMeanwhile, switch

BOARD = "admin:health_tool_changelist"
LATEST_INCIDENTS = 6

View = Callable[[HttpRequest], HttpResponse]


@admin.register(Tool)
class ToolAdmin(ReadOnly, admin.ModelAdmin[Tool]):
    actions = ["reset", "switch_off"]
    ordering = ["name"]
    fields = ["name"]

    def has_reset_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("health.reset_tool")

    @admin.action(permissions=["reset"], description="Reset")
    def reset(self, request: HttpRequest, tools: QuerySet[Tool]) -> None:
        _switch(request, tools, Tool.State.ENABLED, "back on")

    @admin.action(permissions=["reset"], description="Switch off")
    def switch_off(self, request: HttpRequest, tools: QuerySet[Tool]) -> None:
        _switch(request, tools, Tool.State.DISABLED, "switched off")

    def get_urls(self) -> list[URLPattern]:
        views = {
            "probe": _from_a_button(probe_view),
            "test_alert": _from_a_button(test_alert_view),
            "drill": drill_view,
        }
        own = [
            path(
                f"{name.replace('_', '-')}/",
                self.admin_site.admin_view(
                    permission_required("health.test_tool", raise_exception=True)(view)
                ),
                name=f"health_{name}",
            )
            for name, view in views.items()
        ]
        return own + super().get_urls()

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        register_tools()
        return super().changelist_view(request, _board())

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= _table([context["original"]], entries())
        return super().render_change_form(request, context, *args, **kwargs)


def _from_a_button(view: View) -> View:
    """Signing in again comes back to the button's address without its form."""

    def checked(request: HttpRequest) -> HttpResponse:
        if request.method == "POST":
            return view(request)
        messages.info(request, "Nothing was done. Press the button again.")
        return redirect(BOARD)

    return checked


def probe_view(request: HttpRequest) -> HttpResponse:
    tools = [entry.tool for entry in probe_tools()]
    if lost := [tool.name for tool in tools if tool.reachable is False and not tool.doubt]:
        messages.warning(request, f"The probe could not reach {', '.join(lost)}.")
    if unsure := [f"{tool} ({tool.get_doubt_display()})" for tool in tools if tool.doubt]:
        messages.warning(request, f"The probe has no verdict on {', '.join(unsure)}.")
    if not (lost or unsure):
        messages.success(request, "The probe found no tool unreachable.")
    return redirect(BOARD)


def test_alert_view(request: HttpRequest) -> HttpResponse:
    alerts = send_test_alert(request.user.get_username())
    for alert in alerts:
        if alert.sent_at:
            messages.success(request, f"The test alert went out by {alert.channel}.")
        else:
            messages.error(request, f"The test alert failed by {alert.channel}. {alert.error}")
    if not alerts:
        messages.warning(
            request, "The test alert went to the log alone: no mail or webhook is set."
        )
    return redirect(BOARD)


def _switch(request: HttpRequest, tools: QuerySet[Tool], state: Tool.State, outcome: str) -> None:
    who, note = request.user.get_username(), request.POST.get("note", "")
    try:
        for tool in tools:
            changed = switch(tool.name, state, who, note, seen=request.POST.get("seen"))
            messages.success(
                request, f"The tool {tool} is {'' if changed else 'already '}{outcome}."
            )
    except (BadNote, ChangedMeanwhile) as error:
        messages.error(request, str(error))


def _table(tools: list[Tool], everything: list[Entry]) -> dict[str, Any]:
    charts = charts_by_tool()
    return {
        "rows": [(tool, charts[tool.name]) for tool in tools],
        "idle": [entry.tool for entry in everything if entry.state == NOT_CONFIGURED],
        "max_note": MAX_NOTE,
    }


def _board() -> dict[str, Any]:
    everything = entries()
    in_use = [entry.tool for entry in everything if entry.state != NOT_CONFIGURED]
    in_use.sort(
        key=lambda tool: (tool.is_working, not tool.trouble, tool.state == Tool.State.DISABLED)
    )
    unresolved = Incident.objects.exclude(status=Incident.Status.RESOLVED)
    taken_over, reasons = takeovers()
    return {
        "title": "Health board",
        **_table(in_use, everything),
        "working": sum(tool.is_working for tool in in_use),
        "alert_channels": channels(),
        "probed_at": max((tool.probed_at for tool in in_use if tool.probed_at), default=None),
        "unresolved": unresolved.count(),
        "incidents": unresolved[:LATEST_INCIDENTS],
        "has_model": any(tool.name == MODEL for tool in in_use),
        "taken_over": taken_over,
        "reasons": reasons,
        "thin_interests": thin_interests(),
    }
