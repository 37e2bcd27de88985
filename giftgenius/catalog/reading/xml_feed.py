"""Google Merchant feeds in RSS and Atom."""

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from giftgenius.catalog.reading.headers import heading
from giftgenius.catalog.reading.limits import check_rows
from giftgenius.catalog.reading.records import FileProblem, Row, Table, quoted
from giftgenius.catalog.reading.shipping import PARTS

MAX_ITEM_ELEMENTS = 20_000
ATOM_FIELDS = {"content": "description", "published": ""}  # the latter is a date


def read_xml(content: bytes) -> Table:
    if b"<!doctype html" in content[:200].lower():
        raise _not_a_feed("html")
    table = Table()
    fields: dict[str, str] = {}
    try:
        for number, item in enumerate(_items(content), 1):
            check_rows(number)
            table.rows.append(Row(number, _cells(item, fields)))
    except DefusedXmlException:
        raise FileProblem("The feed declares XML entities, which aren't accepted.") from None
    except ParseError as error:
        raise FileProblem(
            f"The feed isn't well-formed XML, or is cut short ({error}). "
            "Write & as &amp;, and save it in the encoding that it declares, normally UTF-8."
        ) from None
    except (LookupError, ValueError):
        raise FileProblem("The feed's encoding isn't supported. Save it as UTF-8.") from None
    return table


def _items(content: bytes) -> Iterator[Element]:
    """Each item or entry, forgotten as soon as the next is asked for."""
    events = iterparse(io.BytesIO(content), events=("start", "end"))
    _, root = next(events)
    if _name(root) not in ("rss", "feed", "rdf"):
        raise _not_a_feed(_name(root))
    depth = held = 0
    for event, element in events:
        if event == "start":
            depth += 1
            held += 1
            if held > MAX_ITEM_ELEMENTS:
                raise FileProblem(f"An item is past the limit of {MAX_ITEM_ELEMENTS:,} elements.")
            continue
        depth -= 1
        if depth < 2 and _name(element) in ("item", "entry"):
            yield element
            element.clear()
            held = 0


def _cells(item: Element, fields: dict[str, str]) -> dict[str, str]:
    cells: dict[str, str] = {}
    shipping = []
    # Google's own attributes come before those of RSS and Atom.
    for child in sorted(item, key=lambda element: "base.google.com" not in element.tag):
        if child.tag not in fields:
            name = _name(child)
            fields[child.tag] = ATOM_FIELDS.get(name, heading(name)[0])
        field = fields[child.tag]
        if field == "shipping":
            parts = {_name(part): _text(part).replace(":", " ") for part in child}
            shipping.append(":".join(" ".join(parts.get(name, "").split()) for name in PARTS))
        elif field and field not in cells and (text := _text(child)):
            cells[field] = text
    if shipping:
        cells["shipping"] = "\n".join(shipping)
    return cells


def _text(element: Element) -> str:
    if "href" in element.attrib:
        return element.attrib["href"] if element.get("rel", "alternate") == "alternate" else ""
    return " ".join(element.itertext()).strip()


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def _not_a_feed(root: str) -> FileProblem:
    kind = "a web page (HTML)" if root == "html" else f"XML that starts with {quoted(root)}"
    return FileProblem(f"The file is {kind}, not an RSS or Atom product feed.")
