from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse

from giftgenius.catalog.models import Store
from giftgenius.widget.browser import origin_of, public_address
from giftgenius.widget.fields import country_names
from giftgenius.widget.models import Embed


class EmbedForm(forms.ModelForm[Embed]):
    country = forms.ChoiceField(
        choices=lambda: [
            ("", "The shop's own, or else the visitor's"),
            *country_names("en").items(),
        ],
        required=False,
        help_text=Embed._meta.get_field("country").help_text,
    )

    class Meta:
        widgets = {
            "accent": forms.TextInput(attrs={"type": "color"}),
            "origins": forms.Textarea(attrs={"rows": 4, "cols": 60}),
            "stores": forms.CheckboxSelectMultiple,
        }

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("stores") and given.get("every_store"):
            self.add_error("every_store", "Choose either some stores or every store, not both.")
        elif not (self.instance.pk or given.get("stores") or given.get("every_store")):
            given["stores"] = Store.objects.filter(name__iexact=given.get("name", ""))


@admin.register(Embed)
class EmbedAdmin(admin.ModelAdmin[Embed]):
    form = EmbedForm
    list_display = ["name", "origins", "shows"]
    fieldsets = [
        (None, {"fields": ["name", "accent", "origins"]}),
        (
            "What it shows",
            {"fields": ["stores", "every_store", "with_ideas", "with_live_shops", "country"]},
        ),
    ]
    change_form_template = "widget/admin/embed.html"

    def shows(self, embed: Embed) -> str:
        stores = ["every store"] if embed.scope.stores is None else map(str, embed.stores.all())
        others = ["gift ideas"] * embed.with_ideas + ["live shops"] * embed.with_live_shops
        return ", ".join([*stores, *others]) or "nothing yet"

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """A new embed shows its own store and nothing else."""
        initial: dict[str, Any] = dict.fromkeys(
            ["every_store", "with_ideas", "with_live_shops"], False
        )
        stores = Store.objects.all()
        if (chosen := request.GET.get("stores", "")).isdecimal():
            stores = stores.filter(pk=chosen)
        if len(found := stores[:2]) == 1:
            initial |= {
                "stores": [found[0].pk],
                "name": found[0].name,
                "origins": found[0].shop_url,
            }
        return super().get_changeform_initial_data(request) | initial

    def save_related(self, request: HttpRequest, form: Any, *args: Any, **options: Any) -> None:
        super().save_related(request, form, *args, **options)
        embed = form.instance
        if embed.shop and not (embed.shop.size or embed.with_ideas or embed.with_live_shops):
            advice = "It has nothing to show yet. Choose a store that has products."
            self.message_user(request, advice, messages.WARNING)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> HttpResponse:
        context["address"] = public_address(origin_of(request))
        return super().render_change_form(request, context, *args, **options)

    def response_add(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        """Stay on the page, which now shows the snippet."""
        if "_save" in request.POST:
            posted = request.POST.copy()
            posted["_continue"] = "1"
            request.POST = posted  # type: ignore[assignment]
        return super().response_add(request, *args, **options)
