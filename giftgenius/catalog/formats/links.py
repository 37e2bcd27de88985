"""Telling when two links lead to the same page, and links that fill a cart."""

import re
from urllib.parse import urlencode

TRACKING = re.compile(
    r"(?:utm_\w+|mtm_\w+|pk_\w+|mc_[ce]id|gad_\w+|(?:g|d|fb|ms|tt|tw|y)clk?id|[gw]braid|srsltid|"
    r"igshid|_ga|_gl|_pos|_sid|_ss)(?:=|$)",
    re.I,
)
CHOICE = re.compile(r"(?:variant|variation|attribute|option|size|colou?r|talla)[\w%-]*=", re.I)


def untracked(link: str) -> str:
    """Without the parameters that only say where a visitor came from."""
    return _without(TRACKING, link)


def page_of(link: str) -> str:
    """Also without those that choose a size or colour."""
    return _without(CHOICE, untracked(link))


def site_of(address: str) -> str:
    """The scheme and host of a full address."""
    return "/".join(address.split("/")[:3])


def woocommerce_cart(page: str, product_id: str) -> str:
    """The buyer stays on `page`, which must not redirect: each visit adds the product again."""
    page = page.partition("#")[0]
    return page + ("&" if "?" in page else "?") + urlencode({"add-to-cart": product_id})


def _without(unwanted: re.Pattern[str], link: str) -> str:
    if "?" not in link:
        return link
    address, hash_sign, fragment = link.partition("#")
    page, _, query = address.partition("?")
    # A second "?" is what comes of adding "?utm_source=" to a link that had a query.
    kept = "&".join(part for part in re.split("[&?]", query) if part and not unwanted.match(part))
    return page + (f"?{kept}" if kept else "") + hash_sign + fragment
