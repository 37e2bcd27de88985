"""Finding a store by a name that someone typed, and the stores that uploads make."""

import unicodedata

from django.db import transaction
from django.db.models import ForeignObjectRel

from giftgenius.catalog.models import Import, Store


def find_store(name: str) -> Store | None:
    """Case, accents and spacing don't count, unless two stores differ in nothing else."""
    stores = Store.objects.order_by("pk")
    alike = (store for store in stores.iterator() if _plain(store.name) == _plain(name))
    return stores.filter(name=name).first() or next(alike, None)


def find_or_add_store(name: str, *, provisional: bool = False) -> Store:
    defaults = {"provisional": provisional}
    return find_store(name) or Store.objects.get_or_create(name=name, defaults=defaults)[0]


def drop_if_provisional(store_id: int | None) -> None:
    """Delete a store that was made for an upload, if nothing has come of it."""
    with transaction.atomic():
        unused = Store.objects.select_for_update().filter(provisional=True, last_generation=0)
        store = unused.filter(pk=store_id or 0).first()
        if not store or store.imports.filter(status__in=Import.WORKING + Import.WAITING).exists():
            return
        if not _is_chosen_elsewhere(store):
            store.imports.update(store=None)
            store.delete()


def _is_chosen_elsewhere(store: Store) -> bool:
    """By an embed, for one. This app can't name those models, which are of the layers above."""
    return any(
        relation.field.model._base_manager.filter(**{relation.field.name: store}).exists()
        for relation in Store._meta.get_fields(include_hidden=True)
        if isinstance(relation, ForeignObjectRel)
        and relation.field.model._meta.app_label not in ("catalog", "search")
    )


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("’", "'"))
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())
