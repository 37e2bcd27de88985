import json

from tests.operations.install import Install
from tests.support.turns import NIECE

TABLES = "from tests.operations import every_table"
FILL = f"""{TABLES}
from giftgenius.catalog.models import Store
Store.objects.create(name="Closed", id=40).delete()
every_table.fill()
every_table.dump()
"""


def test_a_sqlite_install_moves_to_postgresql_with_nothing_lost(make_site, postgres):
    old = Install(make_site().folder, GIFTGENIUS_SECRET_KEY="")
    new = Install(old.folder, GIFTGENIUS_SECRET_KEY="", DATABASE_URL=postgres.new_database())
    old.stock()
    first = old.json("find", NIECE)
    before = json.loads(old.python(FILL))
    assert all(before.values())

    old.query(f"UPDATE catalog_store SET name = '{'x' * 101}'")
    refusal = new.command("copy_from_sqlite", check=False).stderr
    assert "catalog_store" in refusal and "Nothing was copied" in refusal
    assert new.query("SELECT id FROM runs_run") == []
    old.query("UPDATE catalog_store SET name = 'Toys'")

    assert str(old.folder / "secret_key") in new.command("copy_from_sqlite").stdout
    assert json.loads(new.python(f"{TABLES}; every_table.dump()")) == before
    assert new.query("SELECT nextval('catalog_store_id_seq')") == [(41,)]

    second = new.json("find", "cheaper", "--run", first["runId"])
    assert second["profile"]["interests"] == first["profile"]["interests"]
    assert second["gifts"]
    assert "already has" in new.command("copy_from_sqlite", check=False).stderr
