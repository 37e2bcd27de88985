"""The incident catalogue in the admin."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import connection, models
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.text import Truncator

from agents.drills.probing import CALL_FAILED
from agents.guard.scrubbing import scrub
from agents.guard.signatures import message_of, signature_of
from agents.guard.symptoms import Symptom
from giftgenius.health import incidents
from giftgenius.health.admin.careful import CarefulForm, CarefulFormSet
from giftgenius.health.export import as_markdown
from giftgenius.health.models import Cause, Incident
from giftgenius.health.registry import tool_names
from giftgenius.health.shown import what_users_saw
from giftgenius.health.templatetags.health import ago, symptom_name
from giftgenius.runs.models import Run

RELATED_CAUSES = 5


class NewIncidentForm(forms.ModelForm[Incident]):
    """It gets the signature that the guard would give it, so that later failures join it."""

    tool = forms.ChoiceField(choices=lambda: [(name, name) for name in [*tool_names(), "planner"]])
    message = forms.CharField(
        widget=forms.Textarea({"rows": 5, "class": "vLargeTextField"}),
        help_text="The error as it appeared, so that later failures like it join this entry.",
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.keys() >= {"tool", "symptom", "message"}:
            symptom, detail = _as_filed(Symptom(data["symptom"]), data["message"])
            data["symptom"], data["message"] = symptom.value, scrub(detail)
            signature = signature_of(data["tool"], symptom, message_of(symptom, data["message"]))
            if Incident.objects.filter(signature=signature).exists():
                raise forms.ValidationError(f"It has an entry already: search for {signature}.")
            self.instance.signature, self.instance.count = signature, 1
        if "first_seen" in data:
            self.instance.last_seen = data["first_seen"]
        return data


def _as_filed(chosen: Symptom, pasted: str) -> tuple[Symptom, str]:
    """The errors on a tool's page have their symptom in front, which outranks the one chosen."""
    pasted = pasted.replace("\r\n", "\n")
    for symptom in Symptom:
        for heading in (f"{symptom}: ", f"{CALL_FAILED}{symptom.label}\n"):
            if pasted.startswith(heading):
                return symptom, pasted.removeprefix(heading)
    return chosen, pasted


class SymptomFilter(admin.SimpleListFilter):
    """Only the symptoms that have been seen."""

    title = parameter_name = "symptom"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        seen = Incident.objects.order_by("symptom").values_list("symptom", flat=True).distinct()
        return [(symptom, symptom_name(symptom)) for symptom in seen]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Incident]) -> QuerySet[Incident]:
        return queryset.filter(symptom=self.value()) if self.value() else queryset


class CauseInline(admin.StackedInline[Cause, Incident]):
    model = Cause
    form = CarefulForm
    formset = CarefulFormSet
    extra = 0
    verbose_name_plural = "Causes, each with its check and its fix"
    formfield_overrides = {
        models.CharField: {"widget": forms.TextInput({"class": "vLargeTextField"})},
        models.TextField: {"widget": forms.Textarea({"rows": 2, "class": "vLargeTextField"})},
    }


@admin.register(Incident)
class IncidentAdmin(admin.ModelAdmin[Incident]):
    list_display = ["what", "badge", "count", "runs_affected", "since", "latest"]
    list_filter = ["status", "tool", SymptomFilter, "last_seen"]
    search_fields = [
        *("signature", "message", "write_up", "occurrences__detail"),
        *("causes__what", "causes__how_to_check", "causes__fix"),
    ]
    actions = ["resolve", "reopen"]
    inlines = [CauseInline]
    formfield_overrides = {
        models.TextField: {"widget": forms.Textarea({"rows": 5, "class": "vLargeTextField"})}
    }

    @admin.display(description="Incident", ordering="signature")
    def what(self, incident: Incident) -> str:
        message = Truncator(incident.message).chars(90)
        return format_html('{}<span class="aside">{}</span>', str(incident), message)

    @admin.display(description="Status", ordering="status")
    def badge(self, incident: Incident) -> str:
        label = incident.get_status_display()
        return format_html('<span class="badge {}">{}</span>', incident.status, label)

    @admin.display(description="First seen", ordering="first_seen")
    def since(self, incident: Incident) -> str:
        return ago(incident.first_seen)

    @admin.display(description="Last seen", ordering="last_seen")
    def latest(self, incident: Incident) -> str:
        return ago(incident.last_seen)

    @admin.action(permissions=["change"], description="Resolve")
    def resolve(self, request: HttpRequest, chosen: QuerySet[Incident]) -> None:
        messages.success(request, f"Resolved: {self._resolve(request, chosen)}.")

    def _resolve(self, request: HttpRequest, chosen: QuerySet[Incident]) -> int:
        for incident in chosen.exclude(status=Incident.Status.RESOLVED):
            self.log_change(request, incident, "Resolved.")
        return incidents.resolve(chosen, request.user.get_username())

    @admin.action(permissions=["change"], description="Reopen")
    def reopen(self, request: HttpRequest, chosen: QuerySet[Incident]) -> None:
        resolved = chosen.filter(status=Incident.Status.RESOLVED)
        for incident in resolved:
            self.log_change(request, incident, "Reopened.")
        count = resolved.update(status=Incident.Status.OPEN)
        messages.success(request, f"Reopened: {count}.")

    def has_delete_permission(self, request: HttpRequest, obj: Incident | None = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Incident | None = None) -> list[Any]:
        return ["write_up"] if obj else ["tool", "symptom", "message", "first_seen", "write_up"]

    def get_form(
        self, request: HttpRequest, obj: Incident | None = None, change: bool = False, **kwargs: Any
    ) -> type[forms.ModelForm[Incident]]:
        own = {"form": CarefulForm if obj else NewIncidentForm}
        return super().get_form(request, obj, change, **kwargs | own)

    def save_model(self, request: HttpRequest, obj: Incident, form: Any, change: bool) -> None:
        # Failures go on being counted while someone writes.
        obj.save(update_fields=["write_up"] if change else None)
        if "_resolve" in request.POST:
            self._resolve(request, Incident.objects.filter(id=obj.id))

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        """Two saves at once take turns, so that the second sees what the first did."""
        incident = super().get_object(request, object_id, from_field)
        if incident and request.method == "POST" and connection.in_atomic_block:
            return Incident.objects.select_for_update().get(id=incident.id)
        return incident

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        """A double click sends a new cause twice."""
        for cause in formset.save(commit=False):
            words = {name: getattr(cause, name) for name in ("what", "how_to_check", "fix")}
            if cause.pk or not form.instance.causes.filter(**words).exists():
                cause.save()
        for cause in formset.deleted_objects:
            cause.delete()

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": "Incident catalogue"})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if incident := context["original"]:
            context |= _evidence(incident)
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        export = self.admin_site.admin_view(self.export_view)
        own = path("<int:number>/export/", export, name="health_incident_export")
        return [own, *super().get_urls()]

    def export_view(self, request: HttpRequest, number: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return HttpResponse(
            as_markdown(get_object_or_404(Incident, id=number)),
            content_type="text/markdown; charset=utf-8",
            headers={"Content-Disposition": f'attachment; filename="incident-{number}.md"'},
        )


def _evidence(incident: Incident) -> dict[str, Any]:
    sample = list(incident.occurrences.all())
    runs = Run.objects.filter(id__in=[occurrence.run_id for occurrence in sample])
    alike = Cause.objects.filter(incident__tool=incident.tool, incident__symptom=incident.symptom)
    return {
        "title": str(incident),
        "subtitle": None,
        "shown": what_users_saw(incident),
        "sample": sample,
        "live_runs": set(runs.values_list("id", flat=True)),
        "related_causes": alike.exclude(incident=incident)[:RELATED_CAUSES],
    }
