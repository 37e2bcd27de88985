"""Importing in the admin: upload, answer any questions, preview, confirm, see progress."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from giftgenius.catalog import uploads
from giftgenius.catalog.admin.import_forms import ColumnsForm, SettingsForm, UploadForm
from giftgenius.catalog.formats.limits import MAX_BYTES
from giftgenius.catalog.imports import OUTDATED
from giftgenius.catalog.models import Import, Store
from giftgenius.catalog.store_names import find_or_add_store
from giftgenius.catalog.summary import rows_by_reason
from giftgenius.health.templatetags.health import ago

REASONS_PER_PAGE = 100
FORMS: dict[str, type[ColumnsForm | SettingsForm]] = {
    "columns": ColumnsForm,
    "settings": SettingsForm,
}


@admin.register(Import)
class ImportAdmin(admin.ModelAdmin[Import]):
    list_display = ["source", "store", "status", "products", "skipped_rows", "started"]
    list_filter = ["store", "status"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Import]:
        return super().get_queryset(request).select_related("store").defer("skipped", "columns")

    def has_delete_permission(self, request: HttpRequest, obj: Import | None = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Import | None = None) -> bool:
        return self.has_add_permission(request) or super().has_view_permission(request, obj)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.progress)
        progress = path("<object_id>/progress/", view, name="catalog_import_progress")
        return [progress, *super().get_urls()]

    @admin.display(description="Products")
    def products(self, record: Import) -> str | None:
        return f"{record.summary['products']:,}" if "products" in record.summary else None

    @admin.display(description="Skipped rows")
    def skipped_rows(self, record: Import) -> str | None:
        return f"{record.summary['skipped']:,}" if "skipped" in record.summary else None

    @admin.display(description="Started", ordering="created_at")
    def started(self, record: Import) -> str:
        return ago(record.created_at)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Imports"})

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        store_admin = self.admin_site.get_model_admin(Store)
        form = UploadForm(
            *((request.POST, request.FILES) if request.method == "POST" else ()),
            initial={"store": request.GET.get("store", "")},
            may_add_store=store_admin.has_add_permission(request),
            may_connect=store_admin.has_change_permission(request),  # as for a feed's address
        )
        if form.is_valid():
            store = find_or_add_store(form.cleaned_data["store"], provisional=True)
            if file := form.cleaned_data["file"]:
                record = uploads.receive(store, file.name, file, form.cleaned_data["shop_url"])
            else:
                record = uploads.connect(store, form.cleaned_data["address"])
            return redirect("admin:catalog_import_change", record.pk)
        stores = Store.objects.order_by("name")
        context = {"form": form, "stores": stores, "megabytes": MAX_BYTES // 1_000_000}
        return self._page(request, "upload", "Import products", step=1, **context)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        record = self._record(request, object_id)
        if request.method != "POST":
            return self._show(request, record, _form_to_show(request, record))
        if not self.has_add_permission(request):
            raise PermissionDenied
        action = request.POST.get("action", "")
        if action == "confirm":
            # Another tab may have brought the preview up to date since this one was drawn.
            removed = str(record.summary.get("removed"))
            if request.POST.get("removed", removed) == removed:
                uploads.confirm(record)
            else:
                self.message_user(request, OUTDATED, "warning")
        elif action == "discard":
            uploads.discard(record)
        elif action in FORMS and record.status in Import.WAITING:
            form = FORMS[action](record, request.POST)
            if not form.is_valid():
                return self._show(request, record, form)
            uploads.revise(record, **form.answers())
        return redirect("admin:catalog_import_change", record.pk)

    def progress(self, request: HttpRequest, object_id: str) -> HttpResponse:
        record = self._record(request, object_id)
        return JsonResponse({"status": record.status, "percent": record.percent})

    def _record(self, request: HttpRequest, object_id: str) -> Import:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if not (record := self.get_object(request, object_id)):
            raise Http404
        return record

    def _show(
        self, request: HttpRequest, record: Import, form: ColumnsForm | SettingsForm | None
    ) -> HttpResponse:
        if form is not None:
            template = "columns" if isinstance(form, ColumnsForm) else "settings"
        else:
            template = "progress" if record.status in Import.WORKING else "result"
        checking = record.status in (Import.Status.READING, *Import.WAITING)
        reasons = Paginator(rows_by_reason(record.skipped), REASONS_PER_PAGE)
        return self._page(
            request,
            template,
            f"Import into {record.store}" if record.store else "Import",
            step=2 if checking else 3,
            record=record,
            form=form,
            skipped=reasons.get_page(request.GET.get("page")),
        )

    def _page(self, request: HttpRequest, name: str, title: str, **context: Any) -> HttpResponse:
        context |= self.admin_site.each_context(request) | {"title": title, "opts": self.opts}
        context["may_import"] = self.has_add_permission(request)
        return TemplateResponse(request, f"admin/catalog/import/{name}.html", context)


def _form_to_show(request: HttpRequest, record: Import) -> ColumnsForm | SettingsForm | None:
    if record.status not in Import.WAITING:
        return None
    if "columns" in request.GET or "columns" in record.summary.get("asks", []):
        return ColumnsForm(record)
    return SettingsForm(record) if record.status == Import.Status.INCOMPLETE else None
