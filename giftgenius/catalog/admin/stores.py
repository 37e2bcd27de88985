"""Stores in the admin."""

import re
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import Truncator

from agents.domain.currencies import countries
from giftgenius.catalog import search
from giftgenius.catalog.corrections import correct_products
from giftgenius.catalog.feeds import feed_host, refresh_due_feeds
from giftgenius.catalog.matching import live_products
from giftgenius.catalog.models import FeedKind, Store
from giftgenius.catalog.store_names import find_store
from giftgenius.catalog.store_settings import clean_currency, clean_feed_url, clean_shop_url
from giftgenius.health.templatetags.health import ago
from giftgenius.process.background import run_in_background

WIDE = {"class": "vURLField"}


class StoreForm(forms.ModelForm[Store]):
    currency = forms.CharField(
        required=False, help_text="Such as USD or EUR. For shipping, and for files that name none."
    )
    shop_url = forms.CharField(
        label="Address",
        required=False,
        widget=forms.TextInput(WIDE),
        help_text="Such as https://shop.example. For files without product links.",
    )
    countries = forms.CharField(
        label="Countries served",
        required=False,
        help_text="Two-letter codes, such as DE, AT, CH. Leave it empty to set no limit.",
    )
    # Never sent back to the browser, because feed addresses often hold a key.
    new_feed_url = forms.CharField(
        label="New feed address",
        required=False,
        widget=forms.TextInput({**WIDE, "autocomplete": "off"}),
        help_text="A WooCommerce or Shopify shop's address, or that of any file that can be "
        "imported. Once saved, only its host is shown.",
    )
    stop_feed = forms.BooleanField(label="Stop using the feed", required=False)

    class Meta:
        model = Store
        fields = ["name", "currency", "shop_url", "countries", "shipping_cost", "delivery_days"]
        help_texts = {
            "shipping_cost": "For one gift. 0 is free; empty is unknown.",
            "delivery_days": "Business days from order to door, at most.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["countries"] = ", ".join(self.instance.countries)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        twin = find_store(name) if name != self.instance.name else None
        if twin and twin != self.instance:
            raise forms.ValidationError(f"There is already a store called “{twin.name}”.")
        return name

    def clean_new_feed_url(self) -> str:
        return clean_feed_url(self.cleaned_data["new_feed_url"])

    def clean_currency(self) -> str:
        return clean_currency(self.cleaned_data["currency"])

    def clean_shop_url(self) -> str:
        return clean_shop_url(self.cleaned_data["shop_url"])

    def clean_countries(self) -> list[str]:
        typed = re.findall(r"[^\s,;]+", self.cleaned_data["countries"].upper())
        codes = ["GB" if code == "UK" else code for code in typed]
        if unknown := [code for code in codes if code not in countries()]:
            raise forms.ValidationError(f"“{unknown[0]}” isn't a two-letter country code.")
        return list(dict.fromkeys(codes))

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("shipping_cost") and self.cleaned_data.get("currency") == "":
            self.add_error("currency", "Give the currency of the shipping cost.")


@admin.register(Store)
class StoreAdmin(admin.ModelAdmin[Store]):
    form = StoreForm
    list_display = ["name", "product_count", "last_import", "feed"]
    ordering = ["name"]
    readonly_fields = ["last_import", "feed"]
    actions = ["refresh_feeds"]

    def get_fieldsets(self, request: HttpRequest, obj: Store | None = None) -> Any:
        feed = ["feed", "feed_hours"]
        if obj is None or self.has_change_permission(request, obj):
            feed += ["new_feed_url", *(["stop_feed"] if obj and obj.feed_url else [])]
        delivery = {
            "fields": ["countries", "shipping_cost", "delivery_days"],
            "description": "A feed's own costs and times come before these.",
        }
        return [
            (None, {"fields": ["name", "currency", "shop_url", *(["last_import"] if obj else [])]}),
            ("Delivery", delivery),
            ("Feed", {"fields": feed}),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Stores"})

    def save_model(self, request: HttpRequest, obj: Store, form: Any, change: bool) -> None:
        obj.provisional = False
        edited = [*StoreForm.Meta.fields, "feed_hours", "provisional"]
        if form.cleaned_data["new_feed_url"] or form.cleaned_data["stop_feed"]:
            obj.feed_url, obj.feed_kind = form.cleaned_data["new_feed_url"], ""
            edited += ["feed_url", "feed_kind"]
        corrected = [
            name
            for name in ("currency", "shop_url")
            if change and getattr(obj, name) not in ("", form.initial[name])
        ]
        if corrected or "feed_url" in edited or "feed_hours" in form.changed_data:
            obj.feed_due_at = timezone.now()
            edited.append("feed_due_at")
        # Saving every field could undo an import that has just moved the store's pointer.
        obj.save(update_fields=edited if change else None)
        if corrected:
            self._correct_products(request, obj, form.initial)
        if obj.feed_url and "feed_due_at" in edited:
            run_in_background(refresh_due_feeds)

    def _correct_products(self, request: HttpRequest, store: Store, old: dict[str, Any]) -> None:
        changed = correct_products(store, old_currency=old["currency"], old_address=old["shop_url"])
        if changed:
            run_in_background(search.index_products)
            text = f"{changed:,} product{pluralize(changed)} now follow{pluralize(changed, 's,')}"
            self.message_user(request, f"{text} the change. No price was converted.")
        elif live_products(store).exists():
            text = "No product changed, since their source gives its own currency or links."
            self.message_user(request, f"{text} Correct those, and import again.", "warning")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Counts, where Django would load and list every product."""
        products = sum(live_products(store).count() for store in objs)
        return list(map(str, objs)), {"stores": len(objs), "products": products}, set(), []

    @admin.display(description="Products")
    def product_count(self, store: Store) -> str:
        address = reverse("admin:catalog_product_changelist")
        count = f"{live_products(store).count():,}"
        return format_html('<a href="{}?store__id__exact={}">{}</a>', address, store.pk, count)

    @admin.display(description="Last import")
    def last_import(self, store: Store) -> str | None:
        if not (record := store.imports.only("store", "status", "problem", "updated_at").last()):
            return None
        return format_html(
            '<a href="{}">{}</a>, {}. {}',
            reverse("admin:catalog_import_change", args=[record.pk]),
            record.get_status_display(),
            ago(record.updated_at),
            Truncator(record.problem).chars(160),
        )

    @admin.display(description="Feed")
    def feed(self, store: Store) -> str:
        if not store.feed_url:
            return "None"
        kind = "" if store.feed_kind in ("", FeedKind.FILE) else store.get_feed_kind_display()
        return f"{kind and f'{kind} at '}{feed_host(store)}, every {store.feed_hours} h"

    @admin.action(description="Refresh the selected stores' feeds now", permissions=["change"])
    def refresh_feeds(self, request: HttpRequest, stores: QuerySet[Store]) -> None:
        if stores.exclude(feed_url="").update(feed_due_at=timezone.now()):
            run_in_background(refresh_due_feeds)
            self.message_user(request, "The refresh has begun. Follow it under Imports.")
        else:
            self.message_user(request, "None of those stores has a feed address.", "warning")
