"""The headings and words that shops use, from the files in `data/`."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def data(name: str) -> dict[str, Any]:
    content = files("giftgenius.catalog.formats").joinpath("data", f"{name}.yaml").read_bytes()
    return dict(yaml.load(content, Loader=yaml.CSafeLoader))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Letters and digits alone, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:200].casefold())))


@cache
def headings() -> dict[str, tuple[str, int]]:
    """For each folded heading, its field and its rank among that field's headings."""
    return {
        fold(name): (field, rank)
        for field, entry in data("columns").items()
        for rank, name in enumerate(entry["names"])
    }


def field_labels() -> dict[str, str]:
    return {field: entry["label"] for field, entry in data("columns").items()}


@cache
def _meanings(topic: str) -> dict[str, str]:
    return {fold(word): sense for sense, words in data("words")[topic].items() for word in words}


def meaning(topic: str, text: str) -> str:
    """What `text` means under one topic of `words.yaml`, or "" if it isn't listed."""
    return _meanings(topic).get(fold(text), "")


@lru_cache(maxsize=4096)
def opening(topic: str, text: str) -> str:
    """The meaning of the longest listed phrase that `text` starts with, or ""."""
    meanings = _meanings(topic)
    return meanings.get(max(filter(fold(text).startswith, meanings), key=len, default=""), "")


def is_blank(text: str) -> bool:
    """For cells about stock and delivery, where "none" is an answer and not the lack of one."""
    return not text or (bool(meaning("blank", text)) and fold(text) != "none")


def platform_of(labels: Iterable[str]) -> str:
    """Whose export has these headings: a key of `platforms.yaml`, or ""."""
    found = set(map(fold, labels))
    for name, platform in data("platforms").items():
        if any(found.issuperset(map(fold, sign)) for sign in platform["signs"]):
            return name
    return ""


@cache
def platform_headings(name: str) -> dict[str, tuple[str, int]]:
    """Like `headings`, with ranks that come before all of those."""
    platform = data("platforms").get(name, {})
    columns = platform.get("columns", {}) | {"": platform.get("ignored", [])}
    return {
        fold(heading): (field, rank - len(names))
        for field, names in columns.items()
        for rank, heading in enumerate(names)
    }
