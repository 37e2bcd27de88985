from django.urls import path

from giftgenius.widget.views import pictures

urlpatterns = [path("icons/<slug:name>.svg", pictures.icon, name="icon")]
