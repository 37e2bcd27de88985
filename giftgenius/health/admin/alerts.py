from django.contrib import admin

from giftgenius.health.admin.read_only import ReadOnly
from giftgenius.health.models import Alert


@admin.register(Alert)
class AlertAdmin(ReadOnly, admin.ModelAdmin[Alert]):
    list_display = ["subject", "channel", "created_at", "delivery"]
    list_filter = ["channel"]
    fields = ["subject", "body", "channel", "created_at", "attempts", "delivery"]

    def delivery(self, alert: Alert) -> str:
        if alert.sent_at:
            return "Sent"
        return f"{'Waiting' if alert.due_at else 'Given up'}. {alert.error}"
