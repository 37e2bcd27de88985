"""Text, links, stock and numbers from single cells."""

import html
import re
import unicodedata
from urllib.parse import quote, urlsplit

from selectolax.lexbor import LexborHTMLParser

from giftgenius.catalog.formats.records import Row, quoted
from giftgenius.catalog.formats.shop_words import meaning

MAX_HTML = 50_000
MAX_LINK = 2_000
BLOCKS = "p|div|br|hr|li|ul|ol|dl|dt|dd|h[1-6]|table|tr|td|th|blockquote|section|article|pre"
INLINE = "a|b|i|u|em|strong|span|font|sup|sub|small|img|meta|script|style|iframe|svg|video"
# Only the tags that shops use, so that "Size <M>" and "I <3 you" stay as they are.
TAG = re.compile(rf"<(?:!--|/?(?:{BLOCKS}|{INLINE})(?:\s|/?>))", re.I)
ESCAPED_TAG = re.compile(rf"&lt;(?:/(?:{BLOCKS}|{INLINE})|br ?/?)&gt;", re.I)
BLOCK_TAG = re.compile(rf"(?=</?(?:{BLOCKS})\b)", re.I)
INLINE_DATA = re.compile(r"base64,[\w+/=]{100,}")
ENTITY = re.compile(r"&#?\w{1,10};")
INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
)
USUAL_LINK = re.compile(r"https?://[\w.-]{1,255}/[\w./?=&%~+,:#-]{0,1700}", re.ASCII)
BARE_HOST = re.compile(r"www\.|(?:[a-z0-9-]+\.)+[a-z]{2,}/", re.I)
PATH = re.compile(r"/(?!/)\S|[\w.-]{2,}/\S+$")
THOUSANDS = re.compile(r"(?<=\d)[.,'’\s](?=\d{3}\b)")
NEGATIVE = re.compile(r"\((.+)\)|(.+)-")  # as accounts write it
NEXT_LINK = re.compile(r"(?:\s*[,;|]\s*|\s+)(?=https?://)|,\s")


def plain_text(value: str, limit: int) -> str:
    if "&" in value and ESCAPED_TAG.search(value):
        value = html.unescape(value[:MAX_HTML])  # HTML that was escaped once too often
    if "<" in value and TAG.search(value):
        markup = INLINE_DATA.sub("", value)[:MAX_HTML]
        page = LexborHTMLParser(BLOCK_TAG.sub(" ", markup))
        page.strip_tags(["script", "style", "iframe", "svg", "noscript", "video"])
        value = page.body.text() if page.body else ""
    elif "&" in value:
        value = ENTITY.sub(lambda entity: html.unescape(entity[0]), value[:MAX_HTML])
    value = value[:MAX_HTML].strip()
    if "  " in value or not value.isprintable():
        value = " ".join(INVISIBLE.sub("", value).split())
    return unicodedata.normalize("NFC", value[:limit])


def web_address(value: str, shop_url: str = "") -> str:
    """An absolute http(s) address, or "" if the value can't be made into one."""
    if not value or USUAL_LINK.fullmatch(value):
        return value  # nearly all of them, and parsing one is slow
    value = value.replace("&amp;", "&")
    if value.startswith("//"):
        value = f"https:{value}"
    elif BARE_HOST.match(value[:300]):
        value = f"https://{value}"
    elif shop_url and is_path(value):
        shop = urlsplit(shop_url)
        base = f"{shop.scheme}://{shop.netloc}" if value[0] == "/" else shop_url.rstrip("/")
        value = f"{base}/{value.lstrip('/')}"
    if len(value) > MAX_LINK or not value.isprintable():
        return ""
    try:
        parts = urlsplit(value)
    except ValueError:
        return ""
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in parts.netloc:
        return ""
    return parts.scheme + re.sub(r'[ "<>\\]', lambda c: quote(c[0]), value[len(parts.scheme) :])


def is_path(value: str) -> bool:
    return bool(PATH.match(value[:MAX_LINK]))


def first_picture(value: str, shop_url: str) -> str:
    if value.count("//") > 1 or ", " in value:
        value = NEXT_LINK.split(value[: MAX_LINK + 10], maxsplit=1)[0]
    return web_address(value, shop_url)


def number(value: str) -> float | None:
    """A small number, with either decimal mark."""
    if not value:
        return None
    text = unicodedata.normalize("NFKC", value[:30]).lstrip("'").replace("−", "-")
    if negative := NEGATIVE.fullmatch(text):
        text = f"-{negative[1] or negative[2]}"
    return float(text.replace(",", ".")) if re.fullmatch(r"[-+]?\d+(?:[.,]\d+)?", text) else None


def count(value: str) -> int | None:
    """A whole number, perhaps with its thousands marked."""
    amount = number(THOUSANDS.sub("", value[:30]))
    return None if amount is None or abs(amount) >= 2**31 else int(amount)


def flag(value: str) -> bool | None:
    if (amount := number(value)) is not None:
        return amount == 1
    return {"yes": True, "no": False}.get(meaning("flag", value))


def withheld(row: Row) -> str:
    """Why the shop doesn't show this product, or "" if it does."""
    for field in ("status", "visibility", "published"):
        if field in row and meaning("status", row[field]):
            return f"It isn't on show in the shop ({row[field].lower()[:30]})."
    if "hidden" in row and flag(row["hidden"]):
        return "It is marked as hidden or as a draft."
    if any(field in row and flag(row[field]) is False for field in ("published", "status")):
        return "It isn't published."
    if "published" in row and flag(row["published"]) is None:
        return (
            f"It isn't clear whether {quoted(row['published'])} means published. Write yes or no."
        )
    return ""
