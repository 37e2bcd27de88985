"""Browsing products by their pictures, and hiding some."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Exists, F, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils import timezone

from giftgenius.catalog.models import HiddenProduct, Product, Store
from giftgenius.catalog.search.offers import for_sale
from giftgenius.catalog.summary import tile

IS_HIDDEN = Exists(HiddenProduct.objects.filter(store=OuterRef("store"), key=OuterRef("key")))


class StateFilter(admin.SimpleListFilter):
    title = "state"
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [
            ("offered", "On offer"),
            ("hidden", "Hidden"),
            ("sold-out", "Sold out"),
            ("no-picture", "Without a picture"),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Product]) -> QuerySet[Product]:
        states = {
            "offered": queryset.exclude(IS_HIDDEN).filter(pk__in=for_sale()),
            "hidden": queryset.filter(IS_HIDDEN),
            "sold-out": queryset.filter(in_stock=False),
            "no-picture": queryset.filter(image_url=""),
        }
        return states.get(self.value() or "", queryset)


class HideForm(forms.Form):
    """By store and key, since a product's row is replaced at every import."""

    store = forms.ModelChoiceField(Store.objects.all())
    key = forms.CharField(max_length=255, strip=False)
    hide = forms.BooleanField(required=False)
    place = forms.IntegerField(required=False)


@admin.register(Product)
class ProductAdmin(admin.ModelAdmin[Product]):
    list_display_links = None
    list_filter = ["store", StateFilter]
    list_per_page = 48
    list_select_related = ["store"]
    ordering = ["pk"]
    search_fields = ["title", "brand", "=key"]
    show_facets = admin.ShowFacets.NEVER
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Product]:
        live = super().get_queryset(request).filter(generation=F("store__generation"))
        return live.annotate(is_hidden=IS_HIDDEN)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Product | None = None) -> bool:
        """Products come from files, so changing one means hiding it and nothing else."""
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Product | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        hide = path("hide/", self.admin_site.admin_view(self.hide), name="catalog_product_hide")
        return [hide, *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response = super().changelist_view(request, {"title": "Products"})
        if isinstance(response, TemplateResponse) and "cl" in (page := response.context_data or {}):
            now = timezone.now()
            page["tiles"] = [
                tile(item, now, item.store) | {"product": item} for item in page["cl"].result_list
            ]
        return response

    def hide(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        form = HideForm(request.POST)
        if not form.is_valid():
            raise BadRequest
        product = {"store": form.cleaned_data["store"], "key": form.cleaned_data["key"]}
        if form.cleaned_data["hide"]:
            HiddenProduct.objects.get_or_create(**product)
        else:
            HiddenProduct.objects.filter(**product).delete()
        page = reverse("admin:catalog_product_changelist")
        place = form.cleaned_data["place"] or 1
        return HttpResponseRedirect(f"{page}?{request.GET.urlencode()}#product-{place}")
