"""The kinds of gift that a giver may steer by, from `data/gift_kinds.yaml`."""

from functools import cache

from agents.knowledge.library import Bilingual, Entry, read_data


class GiftKind(Entry):
    name: Bilingual[str]
    words: Bilingual[tuple[str, ...]]  # what marks a product's title as being of this kind
    queries: Bilingual[tuple[str, ...]]
    gifts: tuple[str, ...]  # the ideas to offer when nothing else is known, best first


@cache
def gift_kinds() -> dict[str, GiftKind]:
    entries = read_data("gift_kinds.yaml")
    return {key: GiftKind.model_validate(entry) for key, entry in entries.items()}
