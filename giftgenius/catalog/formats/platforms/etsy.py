"""Etsy's download of listings for sale: a row for each, with no link and usually no id."""

from urllib.parse import urlencode

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.offers import MAX_TITLE, OfferReader
from giftgenius.catalog.formats.records import Row
from giftgenius.catalog.formats.variants import digest

SEARCH_CHARS = 140  # Etsy's longest title


def plain_rows(reader: OfferReader) -> list[Row]:
    searched = False
    for row in reader.table.rows:
        title = cells.plain_text(row["title"], MAX_TITLE)
        row.setdefault("id", row["listing"] or row["sku"] or digest(title))
        if row["listing"].isdigit():
            row.setdefault("link", f"https://www.etsy.com/listing/{row['listing']}")
        elif "link" not in row:
            row["link"] = f"{reader.shop_url}?{urlencode({'search_query': title[:SEARCH_CHARS]})}"
            searched = True
    if searched:
        reader.table.notes.append(
            "Etsy's file has no links, so each product leads to a search for its title in the "
            "shop. The store's address should be like https://www.etsy.com/shop/NAME."
        )
    return reader.table.rows
