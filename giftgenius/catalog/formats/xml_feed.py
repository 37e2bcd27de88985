"""Google Merchant feeds in RSS and Atom."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from giftgenius.catalog.formats.cells import flag
from giftgenius.catalog.formats.headers import heading
from giftgenius.catalog.formats.limits import check_rows
from giftgenius.catalog.formats.records import FileProblem, Row, Table, quoted
from giftgenius.catalog.formats.shipping import as_line, spell_out

MAX_ITEM_ELEMENTS = 20_000
PADDING = re.compile(rb"\A(?:\xef\xbb\xbf)?\s*")
# Read only where an item has nothing better.
STAND_INS = {
    "content": "description",
    "encoded": "description",
    "structured_description": "description",
    "structured_title": "title",
    "guid": "link",
    "enclosure": "image",
    "additional_image_link": "image",
    "published": "",  # Atom's is a date
}


def read_xml(content: bytes) -> Table:
    if b"<!doctype html" in content[:200].lower():
        raise _not_a_feed("html")
    table = Table()
    try:
        for number, item in enumerate(_items(PADDING.sub(b"", content, count=1)), 1):
            check_rows(number)
            table.rows.append(Row(number, _cells(item)))
    except DefusedXmlException:
        raise FileProblem("The feed declares XML entities, which aren't accepted.") from None
    except ParseError as error:
        raise FileProblem(
            f"The feed isn't well-formed XML, or is cut short ({error}). "
            "Write & as &amp;, declare xmlns:g, and save it in the encoding that it states."
        ) from None
    except (LookupError, ValueError):
        raise FileProblem("The feed's encoding isn't supported. Save it as UTF-8.") from None
    if not table.rows:
        raise FileProblem("The feed has no products: no item in its channel, and no entry.")
    return table


def _items(content: bytes) -> Iterator[Element]:
    """Each item or entry, forgotten as soon as the next is asked for."""
    events = iterparse(io.BytesIO(content), events=("start", "end"))
    _, root = next(events)
    if _name(root.tag) not in ("rss", "feed", "rdf", "channel"):
        raise _not_a_feed(_name(root.tag))
    depth = held = 0
    for event, element in events:
        if event == "start":
            depth += 1
            held += 1
            if held > MAX_ITEM_ELEMENTS:
                raise FileProblem(f"An item is past the limit of {MAX_ITEM_ELEMENTS:,} elements.")
            continue
        depth -= 1
        if depth < 2 and _name(element.tag) in ("item", "entry"):
            yield element
            element.clear()
            held = 0


def _cells(item: Element) -> dict[str, str]:
    cells: dict[str, str] = {}
    shipping = []
    for child in sorted(item, key=lambda element: _meaning(element.tag)):
        field = _meaning(child.tag)[-1]
        if field == "shipping":
            shipping.append(_shipping(child))
        elif field and field not in cells and (text := _text(child)):
            cells[field] = text
    if "on_sale" in cells and not flag(cells["on_sale"]):
        cells.pop("sale_price", None)
    if shipping:
        cells["shipping"] = "\n".join(shipping)
    return cells


@lru_cache(maxsize=1024)
def _meaning(tag: str) -> tuple[int, int, str]:
    """An element's field, after what sorts it: Google's own, then RSS and Atom's, then others'."""
    name = _name(tag)
    if name in STAND_INS:
        return 3, 0, STAND_INS[name]
    field, rank = heading(name)
    origin = 0 if "base.google.com" in tag else 1 if "}" not in tag or "/Atom}" in tag else 2
    return origin, rank, field


def _shipping(element: Element) -> str:
    if not len(element):
        return spell_out("shipping", _text(element))
    return as_line({_name(part.tag): _text(part) for part in element})


def _text(element: Element) -> str:
    name, attributes = _name(element.tag), element.attrib
    if address := attributes.get("href") or attributes.get("url"):
        if name == "enclosure":
            return address if element.get("type", "").startswith("image/") else ""
        is_page_or_picture = name != "content" and element.get("rel", "alternate") == "alternate"
        return address.strip() if is_page_or_picture else ""
    if name == "guid" and element.get("isPermaLink") == "false":
        return ""
    inner = next((part for part in element if _name(part.tag) in ("url", "content")), element)
    text = " ".join(inner.itertext()).strip()
    return f"{text} {attributes['currency']}" if text and "currency" in attributes else text


@lru_cache(maxsize=1024)
def _name(tag: str) -> str:
    return tag.rpartition("}")[2].lower()


def _not_a_feed(root: str) -> FileProblem:
    kind = "a web page (HTML)" if root == "html" else f"XML that starts with {quoted(root)}"
    return FileProblem(f"The file is {kind}, not an RSS or Atom product feed.")
