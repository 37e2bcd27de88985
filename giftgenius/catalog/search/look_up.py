"""Products by their candidates' ids, straight from the live rows."""

import re
from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from giftgenius.catalog.models import HiddenProduct

from .catalogue import tidy_connection
from .offers import Details, details, for_sale
from .vectors import ROWS_PER_QUERY, batches

CANDIDATE_ID = re.compile(r"store:(\d{1,18}):(.*)")


def look_up(ids: Sequence[str], country: str) -> dict[str, Details]:
    keys = defaultdict(list)
    for match in filter(None, map(CANDIDATE_ID.fullmatch, ids)):
        keys[int(match[1])].append(match[2])
    hidden = HiddenProduct.objects.filter(store=OuterRef("store"), key=OuterRef("key"))
    live = for_sale().filter(~Exists(hidden), generation=F("store__generation"))
    now = timezone.now()
    with tidy_connection():
        found = [
            details(product, product.store, country, now)
            for store, wanted in keys.items()
            for batch in batches(wanted, ROWS_PER_QUERY)
            for product in live.filter(store=store, key__in=batch).select_related("store")
        ]
    return {fields["id"]: fields for fields in found}
