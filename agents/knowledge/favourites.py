"""The characters, teams, artists and animals in `data/favourites.yaml`."""

from collections.abc import Iterator
from functools import cache

from agents.knowledge.library import Bilingual, Entry, read_data


class Favourite(Entry):
    name: Bilingual[str]
    words: tuple[str, ...]  # every way to name it, in either language
    interest: str | None  # the library's interest that it is a part of
    is_brand: bool
    for_children: bool


class _Group(Entry):
    names: tuple[str, ...]
    interest: str | None = None
    for_children: bool = False

    def favourites(self, *, is_brand: bool) -> Iterator[Favourite]:
        for line in self.names:
            english, spanish, others, *_ = (*map(str.strip, line.split("|")), "", "")
            yield Favourite(
                name=Bilingual(en=english, es=spanish or english),
                words=tuple(filter(None, (english, spanish, *others.split(", ")))),
                interest=self.interest,
                is_brand=is_brand,
                for_children=self.for_children,
            )


class _File(Entry):
    brands: tuple[_Group, ...]
    subjects: tuple[_Group, ...]
    false_friends: tuple[str, ...]


@cache
def _file() -> _File:
    return _File.model_validate(read_data("favourites.yaml"))


@cache
def favourites() -> dict[str, Favourite]:
    """Each by the key that profiles use: its English name in lower case."""
    return {
        favourite.name.en.lower(): favourite
        for groups, is_brand in ((_file().brands, True), (_file().subjects, False))
        for group in groups
        for favourite in group.favourites(is_brand=is_brand)
    }


def false_friends() -> tuple[str, ...]:
    return _file().false_friends


def broad_interest(key: str) -> str:
    """The interest that a favourite is part of. Any other key comes back unchanged."""
    return (key in favourites() and favourites()[key].interest) or key
