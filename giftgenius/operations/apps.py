from django.apps import AppConfig
from django.conf import settings
from django.core import checks

from giftgenius.operations.checks import check_many_machines, check_values


class OperationsConfig(AppConfig):
    name = "giftgenius.operations"

    def ready(self) -> None:
        checks.register(check_many_machines)
        checks.register(check_values)
        if settings.GIFTGENIUS_WORKERS:
            # Now, since `limits` fails for good if two threads make it import this at once.
            import redis  # noqa: F401
