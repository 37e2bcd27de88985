"""Makes any accent colour readable, by the contrast ratios of WCAG 2."""

from dataclasses import dataclass

BLACK, WHITE = "#000000", "#ffffff"
READABLE = 4.5
# The least favourable grounds that text in the accent stands on, in each theme.
LIGHT_GROUND, DARK_GROUND = "#e8e2d9", "#3d3632"


@dataclass(frozen=True)
class Palette:
    accent: str
    on_accent: str
    text_on_light: str
    text_on_dark: str


def palette_for(accent: str) -> Palette:
    return Palette(
        accent=accent,
        on_accent=max(WHITE, BLACK, key=lambda text: contrast(text, accent)),
        text_on_light=_readable(accent, on=LIGHT_GROUND, towards=BLACK),
        text_on_dark=_readable(accent, on=DARK_GROUND, towards=WHITE),
    )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _readable(color: str, *, on: str, towards: str) -> str:
    shades = (_mixed(color, towards, step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, on) >= READABLE)


def _mixed(color: str, other: str, share: float) -> str:
    pairs = zip(_channels(color), _channels(other), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def _luminance(color: str) -> float:
    shares = (channel / 255 for channel in _channels(color))
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))
