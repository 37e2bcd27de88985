"""Runs in the admin: read-only, each with its timeline."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.html import format_html

from agents.run.journal import StepRecord
from agents.run.retention import without_expired
from giftgenius.health.admin.read_only import ReadOnly
from giftgenius.health.figures import REASONS
from giftgenius.health.templatetags.health import clock, stop_reason
from giftgenius.runs.models import Run
from giftgenius.runs.results import result_of


class PlannerFilter(admin.SimpleListFilter):
    """With fixed choices: Django's own filter would read every run to find them."""

    title = parameter_name = "planner"
    known = {"model": "The model", "builtin": "The built-in planner"}

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(self.known.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Run]) -> QuerySet[Run]:
        wanted = {str(self.parameter_name): self.value()}
        return queryset if self.value() is None else queryset.filter(**wanted)


class LimitFilter(PlannerFilter):
    title, parameter_name = "limit reached", "stopped_by"
    known = REASONS


@admin.register(Run)
class RunAdmin(ReadOnly, admin.ModelAdmin[Run]):
    list_display = ["title", "badge", "channel", "planner", "limit", "latest"]
    list_filter = ["status", "channel", PlannerFilter, LimitFilter, "updated_at"]
    search_fields = ["^id", "title"]
    ordering = ["-updated_at"]
    fields = ["title"]
    list_per_page = 50
    show_full_result_count = False

    @admin.display(description="Status", ordering="status")
    def badge(self, run: Run) -> str:
        return format_html('<span class="badge {}">{}</span>', run.status, run.get_status_display())

    @admin.display(description="Limit reached", ordering="stopped_by")
    def limit(self, run: Run) -> str:
        return stop_reason(run.stopped_by)

    @admin.display(description="Updated", ordering="updated_at")
    def latest(self, run: Run) -> str:
        return clock(run.updated_at)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Run]:
        return super().get_queryset(request).defer("state")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Run], search_term: str
    ) -> tuple[QuerySet[Run], bool]:
        """A search for a saved person holds their name and notes, which staff don't browse."""
        return super().get_search_results(request, queryset.filter(is_personal=False), search_term)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": "Runs"})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        run: Run = context["original"]
        state = without_expired(run.load_state(), timezone.now())
        steps = [StepRecord.model_validate(each.step) for each in run.checkpoints.all()]
        for call in (call for step in steps for call in step.calls if run.is_personal):
            call.arguments = "(not shown)"
            call.reply = call.reply and call.reply.model_copy(update={"facts": {}})
        context |= {
            "title": "Run",
            "subtitle": None,
            "said": filter(None, [*(turn.text for turn in state.earlier), state.turn.text]),
            "result": result_of(run, state),
            "steps": steps,
            "active_seconds": sum(step.seconds for step in steps),
            "tokens_in": sum(step.tokens_in for step in steps),
            "tokens_out": sum(step.tokens_out for step in steps),
        }
        return super().render_change_form(request, context, *args, **kwargs)
