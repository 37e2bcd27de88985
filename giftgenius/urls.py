from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("admin/", admin.site.urls),
    path("", include("giftgenius.operations.urls")),
    path("", include("giftgenius.widget.urls")),
    path("", include("giftgenius.people.urls")),
    path("", include("giftgenius.storefront.urls")),
]
