"""Passing a store's corrected currency or address on to the products that took theirs from it."""

from django.db import transaction
from django.db.models import Case, Expression, Q, TextField, Value, When
from django.db.models.functions import Concat, Substr

from giftgenius.catalog.formats.borrowing import LINKS
from giftgenius.catalog.formats.links import site_of
from giftgenius.catalog.matching import live_products
from giftgenius.catalog.models import Store
from giftgenius.catalog.publishing import begin_generation

Change = tuple[str, Q, Expression]  # a field, the products in which it changes, and its new value


def correct_products(store: Store, *, old_currency: str, old_address: str) -> int:
    """Returns how many changed. They become a new generation, so that every process follows."""
    changes: list[Change] = []
    if store.currency not in ("", old_currency):
        changes.append(("currency", ~Q(currency=store.currency), Value(store.currency)))
    if old_address and store.shop_url not in ("", old_address):
        changes += [_moved(field, old_address, store.shop_url) for field in LINKS]
    changed: set[int] = set()
    with transaction.atomic():
        Store.objects.select_for_update().get(pk=store.pk)
        for field, which, value in changes:
            products = live_products(store).filter(which, borrowed__contains=field)
            changed.update(products.values_list("pk", flat=True))
            products.update(**{field: value})
        if changed:
            generation = begin_generation(store)
            live_products(store).update(generation=generation)
            Store.objects.filter(pk=store.pk).update(generation=generation)
    return len(changed)


def _moved(field: str, old: str, new: str) -> Change:
    """A link was made from the whole address or, for a path like /mug, from its site alone."""

    def rebased(start: str, instead: str) -> Concat:
        return Concat(Value(instead), Substr(field, len(start) + 1), output_field=TextField())

    whole = When(Q(**{f"{field}__startswith": old}), then=rebased(old, new))
    value = Case(whole, default=rebased(site_of(old), site_of(new)))
    return field, Q(**{f"{field}__startswith": site_of(old)}), value
