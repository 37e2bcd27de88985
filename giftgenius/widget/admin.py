from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from giftgenius.widget.browser import origin_of, public_address
from giftgenius.widget.models import Embed

if TYPE_CHECKING:
    EmbedModelAdmin = admin.ModelAdmin[Embed]
else:
    EmbedModelAdmin = admin.ModelAdmin


@admin.register(Embed)
class EmbedAdmin(EmbedModelAdmin):
    list_display = ["name", "origins"]
    fields = ["name", "accent", "origins"]
    change_form_template = "widget/admin/embed.html"

    def get_form(self, request: HttpRequest, *args: Any, **options: Any) -> Any:
        widgets = {
            "accent": forms.TextInput(attrs={"type": "color"}),
            "origins": forms.Textarea(attrs={"rows": 4, "cols": 60}),
        }
        return super().get_form(request, *args, **options, widgets=widgets)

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
