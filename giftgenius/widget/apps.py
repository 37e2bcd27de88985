from django.apps import AppConfig


class WidgetConfig(AppConfig):
    name = "giftgenius.widget"
    verbose_name = "Widget on shops' sites"
