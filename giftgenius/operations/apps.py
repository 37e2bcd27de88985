from django.apps import AppConfig
from django.core import checks

from giftgenius.operations.checks import check_many_machines


class OperationsConfig(AppConfig):
    name = "giftgenius.operations"

    def ready(self) -> None:
        checks.register(check_many_machines)
