"""Gives each embed's page a report and a list of products to feature."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest, PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Exists, F, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path, reverse
from django.utils import timezone, translation
from django.utils.html import format_html
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from giftgenius.catalog.admin.products import IS_HIDDEN
from giftgenius.catalog.models import Product
from giftgenius.catalog.summary import tile
from giftgenius.storefront.forms import DaysForm, FeatureForm
from giftgenius.storefront.models import FeaturedProduct
from giftgenius.storefront.report import EmbedReport
from giftgenius.widget.admin import EmbedAdmin
from giftgenius.widget.models import Embed

TILES_A_PAGE = 48

admin.site.unregister(Embed)


@admin.register(Embed)
class StorefrontAdmin(EmbedAdmin):
    list_display = [*EmbedAdmin.list_display, "results"]
    change_form_template = "admin/storefront/embed.html"

    def results(self, embed: Embed) -> str:
        return format_html(
            '<a href="{}">Report</a>', reverse("admin:embed_report", args=[embed.pk])
        )

    def get_urls(self) -> list[URLPattern]:
        staff_only = self.admin_site.admin_view
        return [
            path("<int:pk>/report/", staff_only(self.report), name="embed_report"),
            path("<int:pk>/featured/", staff_only(self.featured), name="embed_featured"),
            *super().get_urls(),
        ]

    @translation.override("en")
    def report(self, request: HttpRequest, pk: int) -> HttpResponse:
        context, form = self._context(request, pk, "Report"), DaysForm(request.GET)
        if not form.is_valid():
            return render(request, "admin/storefront/report.html", context | {"form": form})
        report = EmbedReport(context["original"], **form.cleaned_data)
        if "csv" in request.GET:
            name = f"{slugify(report.embed.name) or 'report'}-{report.first}-{report.last}.csv"
            response = HttpResponse(content_type="text/csv; charset=utf-8")
            response["Content-Disposition"] = str(content_disposition_header(True, name))
            report.write_csv(response)
            return response
        context |= report.context() | {
            "form": DaysForm(initial=form.cleaned_data),
            "report": report,
        }
        return render(request, "admin/storefront/report.html", context)

    def featured(self, request: HttpRequest, pk: int) -> HttpResponse:
        context = self._context(request, pk, "Featured products")
        embed, words = context["original"], request.GET.get("q", "").replace("\0", " ")
        if request.method == "POST":
            return self._feature(request, embed)
        products = _products_of(embed).filter(title__icontains=words.strip())
        page = Paginator(products, TILES_A_PAGE).get_page(request.GET.get("page"))
        tiles = [tile(product, timezone.now()) | {"product": product} for product in page]
        context |= {"page": page, "tiles": tiles, "words": words}
        return render(request, "admin/storefront/featured.html", context)

    def _feature(self, request: HttpRequest, embed: Embed) -> HttpResponse:
        if not self.has_change_permission(request, embed):
            raise PermissionDenied
        form = FeatureForm(request.POST)
        if not form.is_valid():
            raise BadRequest
        product = {name: form.cleaned_data[name] for name in ("store", "key")}
        if form.cleaned_data["feature"]:
            FeaturedProduct.objects.get_or_create(embed=embed, **product)
            self.message_user(request, "Featured. It now comes first in this list.")
        else:
            FeaturedProduct.objects.filter(embed=embed, **product).delete()
        return HttpResponseRedirect(request.get_full_path())

    def _context(self, request: HttpRequest, pk: int, page: str) -> dict[str, Any]:
        if not self.has_view_permission(request):
            raise PermissionDenied
        embed = get_object_or_404(Embed, pk=pk)
        names = {"opts": self.opts, "original": embed, "title": f"{embed}: {page.lower()}"}
        return self.admin_site.each_context(request) | names | {"page_name": page}


def _products_of(embed: Embed) -> QuerySet[Product]:
    products = Product.objects.filter(generation=F("store__generation"))
    if embed.scope.stores is not None:
        products = products.filter(store__in=embed.scope.stores)
    chosen = FeaturedProduct.objects.filter(
        embed=embed, store=OuterRef("store"), key=OuterRef("key")
    )
    marked = products.annotate(is_featured=Exists(chosen), is_hidden=IS_HIDDEN)
    return marked.order_by("-is_featured", "pk")
