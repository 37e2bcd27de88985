from django.contrib.auth.management.commands import createsuperuser

from giftgenius.process.commands import PreparedCommand


class Command(PreparedCommand, createsuperuser.Command):
    """Django's own command, made to work on a new data folder."""
