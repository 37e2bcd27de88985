from django.urls import path

from giftgenius.storefront import views

urlpatterns = [
    path("runs/<slug:run_id>/click/", views.click, name="click"),
    path("shared/<slug:token>/click/", views.click_on_shared, name="click_on_shared"),
]
