"""Runs inside an install: gives every table a row, and lists all the rows that there are."""

import json
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from uuid import uuid4

from django.apps import apps
from django.db import connection

AWKWARD = "a\t\\N\n'🎁"
VALUES = {
    "BinaryField": bytes(range(256)),
    "BooleanField": True,
    "CharField": "ñ\t\\",
    "DateField": datetime(2027, 2, 28, tzinfo=UTC).date(),
    "DateTimeField": datetime(2027, 3, 1, 2, 3, 4, 567891, tzinfo=UTC),
    "DecimalField": Decimal("12.34"),
    "DurationField": timedelta(days=2, microseconds=7),
    "FloatField": 0.1 + 0.2,
    "GenericIPAddressField": "2001:db8::1",
    "JSONField": {"b": [1, 2.5, None], "a": AWKWARD},
    "TextField": AWKWARD,
    "UUIDField": uuid4(),
}


def models():
    return sorted(apps.get_models(include_auto_created=True), key=lambda m: m._meta.db_table)


def fill():
    for model in models():
        a_row_of(model)


def a_row_of(model):
    if row := model._base_manager.first():
        return row
    values = {
        field.name: a_value_for(field)
        for field in model._meta.concrete_fields
        if field is not model._meta.auto_field
    }
    return model._base_manager.bulk_create([model(**values)])[0]


def a_value_for(field):
    if field.is_relation:
        return None if field.related_model is field.model else a_row_of(field.related_model)
    value = VALUES.get(field.get_internal_type(), 7)
    return value[: field.max_length] if isinstance(value, str) else value


def dump():
    assert {m._meta.db_table for m in models()} == {*connection.introspection.table_names()} - {
        "django_migrations"
    }
    tables = {
        model._meta.db_table: sorted(
            json.dumps(row, sort_keys=True, default=repr)
            for row in model._base_manager.values_list()
        )
        for model in models()
    }
    print(json.dumps(tables))
