from functools import partial
from typing import Any

from django.db import migrations

NAME = "Xenova/all-MiniLM-L6-v2"
# The first release fetched the main branch, which was at this commit.
PINNED = f"{NAME}@751bff37182d3f1213fa05d7196b954e230abad9"


def rename(old: str, new: str, apps: Any, schema_editor: Any) -> None:
    apps.get_model("search", "Vector").objects.filter(model=old).update(model=new)
    indexes = apps.get_model("search", "StoreIndex").objects
    indexes.filter(embedded_with=old).update(embedded_with=new)


class Migration(migrations.Migration):
    dependencies = [("search", "0001_initial")]

    operations = [
        migrations.RunPython(partial(rename, NAME, PINNED), partial(rename, PINNED, NAME))
    ]
