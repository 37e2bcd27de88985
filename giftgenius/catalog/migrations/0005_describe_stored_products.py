import re
from typing import Any

from django.db import migrations


def describe_what_is_stored(apps: Any, schema_editor: Any) -> None:
    """Work out from each store's last import what its products took from the store."""
    stores = apps.get_model("catalog", "Store").objects
    stores.exclude(feed_url="").update(feed_kind="file")
    for store in stores.all():
        record = store.imports.filter(status="done").order_by("pk").last()
        if not record or not record.columns:
            continue
        examples = {column["field"]: " ".join(column["examples"]) for column in record.columns}
        prices = examples.get("price", "") + examples.get("regular_price", "")
        borrowed = []
        if not examples.get("currency") and not re.search("[A-Za-z€£]", prices):
            borrowed.append("currency")
        if "://" not in examples.get("link", ""):
            borrowed.append("purchase_url")
        store.products.update(borrowed=" ".join(borrowed))


class Migration(migrations.Migration):
    dependencies = [("catalog", "0004_connected_shops")]

    operations = [migrations.RunPython(describe_what_is_stored, migrations.RunPython.noop)]
