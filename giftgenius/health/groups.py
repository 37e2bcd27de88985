"""The two groups that come ready."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connection

APPS = ("health", "runs")
EVERYONE = ("view_tool", "view_incident")
GROUPS = {
    "Operators": (*EVERYONE, "reset_tool", "test_tool", "view_alert"),
    "Reviewers": (
        *EVERYONE,
        *("view_run", "add_incident", "change_incident"),
        *("add_cause", "change_cause", "delete_cause"),
    ),
}


def create_groups(**kwargs: Any) -> None:
    """A group that exists is left as its administrators made it."""
    if Group._meta.db_table not in connection.introspection.table_names():
        return  # only some apps were migrated
    for label in APPS:  # Django may not have got to them yet
        create_permissions(apps.get_app_config(label), verbosity=0)
    ours = Permission.objects.filter(content_type__app_label__in=APPS)
    for name, codenames in GROUPS.items():
        group, is_new = Group.objects.get_or_create(name=name)
        if is_new:
            group.permissions.set(ours.filter(codename__in=codenames))
