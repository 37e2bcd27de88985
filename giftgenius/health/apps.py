from django.apps import AppConfig
from django.core import checks
from django.db.models.signals import post_migrate


class HealthConfig(AppConfig):
    name = "giftgenius.health"

    def ready(self) -> None:
        from giftgenius.health.checks import every_tool_can_be_reached
        from giftgenius.health.groups import create_groups

        checks.register(every_tool_can_be_reached)
        post_migrate.connect(create_groups, sender=self)
