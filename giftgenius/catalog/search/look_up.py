"""Products by their candidates' ids, straight from the live rows."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from giftgenius.catalog.models import Product
from giftgenius.process.prepared import Prepared

from .catalogue import tidy_connection
from .offers import Details, details, live_products, not_hidden, store_terms
from .vectors import ROWS_PER_QUERY, batches

CANDIDATE_ID = re.compile(r"store:(\d{1,18}):(.*)")


@Prepared
def _shown(store_id: int, keys: list[str], now: datetime) -> QuerySet[Product]:
    return not_hidden(live_products(store_id, keys, now))


def look_up(ids: Sequence[str], country: str) -> dict[str, Details]:
    keys = defaultdict(list)
    for match in filter(None, map(CANDIDATE_ID.fullmatch, ids)):
        keys[int(match[1])].append(match[2])
    now = timezone.now()
    with tidy_connection():
        found = [
            details(product, store, country, now)
            for store in store_terms.objects()
            for batch in batches(keys[store.pk], ROWS_PER_QUERY)
            for product in _shown.objects(store.pk, batch, now)
        ]
    return {fields["id"]: fields for fields in found}
