from django.contrib import admin

from giftgenius.health.admin import alerts, incidents, runs, tools

__all__ = ["alerts", "incidents", "runs", "tools"]

admin.site.site_title = admin.site.site_header = "GiftGenius"
admin.site.index_title = "Administration"
