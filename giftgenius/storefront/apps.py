from importlib import import_module

from django.apps import AppConfig


class StorefrontConfig(AppConfig):
    name = "giftgenius.storefront"

    def ready(self) -> None:
        import_module(f"{self.name}.counting")  # for its receivers
