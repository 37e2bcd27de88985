"""Reads settings as people write them. One that cannot be used stops the command, in one line."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NoReturn, TypeVar
from zoneinfo import ZoneInfo

from dotenv.parser import Binding, parse_stream
from pydantic import AllowInfNan, NonNegativeFloat, NonNegativeInt, TypeAdapter, ValidationError

from agents.domain.currencies import countries

Number = TypeVar("Number", int, float)
Value = TypeVar("Value")

_ADDRESS = re.compile(r"https?://([^/\s@]*@)?([\w.-]+|\[[0-9a-fA-F:]+\])(:\d{1,5})?(/\S*)?")
_SWITCH = TypeAdapter(bool)
_COUNT: TypeAdapter[int] = TypeAdapter(NonNegativeInt)
_AMOUNT: TypeAdapter[float] = TypeAdapter(Annotated[NonNegativeFloat, AllowInfNan(False)])


def refuse(name: str, rule: str) -> NoReturn:
    """The value is not quoted, since it may be a secret."""
    raise SystemExit(f"{name} must be {rule}")


def _text(name: str) -> str:
    return os.environ.get(name, "").strip()


def _typed(name: str, default: Value, kind: TypeAdapter[Value], rule: str) -> Value:
    if not (text := _text(name)):
        return default
    try:
        return kind.validate_python(text)
    except ValidationError:
        refuse(name, rule)


class Environment:
    """A reader for each kind of setting. Blank means the default."""

    def unless_blank(self, name: str, default: str) -> str:
        """For something that a blank value switches off."""
        return os.environ.get(name, default).strip()

    def address(self, name: str, default: str) -> str:
        text = self.str(name, default).rstrip("/")
        if text and not _ADDRESS.fullmatch(text):
            refuse(name, "an address that starts with http:// or https://")
        return text

    def choice(self, name: str, default: str, *others: str) -> str:
        value = self.str(name, default).lower()
        is_known = value in (default, *others)
        return value if is_known else refuse(name, f"{', '.join(others)} or {default}")

    def country(self, name: str, default: str) -> str:
        code = self.str(name, default).upper()
        code = "GB" if code == "UK" else code
        return code if code in countries() else refuse(name, "a two-letter code, such as US or DE")

    def time_zone(self, name: str, default: str) -> str:
        zone = self.str(name, default)
        try:
            return ZoneInfo(zone).key
        except (KeyError, ValueError, OSError):
            refuse(name, "a name such as UTC or Europe/Madrid")

    def positive(self, name: str, default: Number) -> Number:
        value = self.int(name, default) if isinstance(default, int) else self.float(name, default)
        return value or refuse(name, "more than 0")

    # These come last, since their names hide the built-in types from the annotations below them.

    def bool(self, name: str, default: bool) -> bool:
        return _typed(name, default, _SWITCH, "true or false")

    def int(self, name: str, default: int) -> int:
        return _typed(name, default, _COUNT, "a whole number, in digits alone")

    def float(self, name: str, default: float) -> float:
        return _typed(name, default, _AMOUNT, "a number with no unit, such as 2.5")

    def list(self, name: str, default: list[str]) -> list[str]:
        return text.replace(",", " ").split() if (text := _text(name)) else default

    def str(self, name: str, default: str) -> str:
        return _text(name) or default


def host_in(address: str) -> str:
    """As Django compares hosts: with no scheme, port or path."""
    return re.sub(r"^\w+://|(:\d+)?(/.*)?$", "", address).lower()


def load_env_file() -> None:
    """Add the file's settings to the environment, whose own win."""
    named = _text("GIFTGENIUS_ENV_FILE")
    path = Path(named or ".env").expanduser()
    if not named and not path.is_file():  # a folder of that name is a virtual environment
        return
    try:
        with path.open(encoding="utf-8-sig") as file:
            settings = dict(_assignments(parse_stream(file), path))
    except OSError as error:
        raise SystemExit(f"Can't read the settings in {path}: {error.strerror}") from error
    except UnicodeDecodeError:
        refuse(str(path), "saved as UTF-8")
    for name, value in settings.items():
        os.environ.setdefault(name, value)


def _assignments(lines: Iterator[Binding], path: Path) -> Iterator[tuple[str, str]]:
    for name, value, original, is_broken in lines:
        place = f"Line {original.line} of {path}"
        if is_broken or (name and (value is None or value.startswith(("“", "‘")))):
            refuse(place, "NAME=value, with any quotes straight and closed")
        if name and value is not None:
            if not value.isprintable():
                refuse(place, "one line, in single quotes if it holds a backslash")
            yield name, value
