"""Replacing a store's products, all at once as far as any search can tell."""

from collections.abc import Sequence
from dataclasses import fields

from django.db import transaction
from django.db.models import Max

from giftgenius.catalog.models import Product, Store
from giftgenius.catalog.reading.records import Offer


def publish(store: Store, offers: Sequence[Offer]) -> None:
    with transaction.atomic():
        generation = (store.products.aggregate(last=Max("generation"))["last"] or 0) + 1
        names = [field.name for field in fields(Offer)]
        Product.objects.bulk_create(
            Product(store=store, generation=generation, **{n: getattr(offer, n) for n in names})
            for offer in offers
        )
        Store.objects.filter(pk=store.pk).update(generation=generation)
        store.products.filter(generation__lt=generation).delete()
