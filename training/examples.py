"""The labelled examples, and their words as the reader sees them."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from agents.domain.message import Language
from agents.domain.words import TOKEN, fold
from agents.knowledge.reading.tagger.labels import KEYED, LABELS, Moment
from agents.knowledge.reading.text import Text, language_of
from agents.knowledge.reading.vocabulary import LANGUAGES

FOLDER = Path(__file__).parent / "examples"
MARKED = re.compile(r"\[([^\[\]|]+)\|([^\[\]|]+)\]")
HELD_OUT = 12  # one example in so many


class Piece(NamedTuple):
    words: str
    label: str = ""
    key: str = ""  # with its family: "sit:grief"


@dataclass(frozen=True)
class Example:
    pieces: tuple[Piece, ...]
    language: Language
    moments: tuple[Moment, ...] = ()
    gifts: tuple[str, ...] = ()  # that would delight, best first

    @property
    def message(self) -> str:
        return "".join(piece.words for piece in self.pieces)

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32(self.message.encode()) % HELD_OUT == 0


def parse(line: str) -> Example:
    line, _, gifts = line.partition(" => ")
    parts = MARKED.split(line)
    pieces = [Piece(parts[0])]
    for words, mark, following in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        label, _, key = mark.partition(":")
        if label not in LABELS or bool(key) != (label in KEYED):
            raise ValueError(f"Unknown label {mark!r} in: {line}")
        pieces += [Piece(words, label, key and f"{KEYED[label]}:{key}"), Piece(following)]
    example = Example(tuple(pieces), "en", gifts=tuple(filter(None, gifts.split("; "))))
    if re.search(r"[\[\]|]", example.message):
        raise ValueError(f"A stray bracket in: {line}")
    return replace(example, language=language_of(example.message.replace("<card>", "")) or "en")


def all_examples() -> Iterator[Example]:
    for path in sorted(FOLDER.glob("*.txt")):
        moments = (path.stem.split("-")[1],) if path.stem.startswith("after-") else ()
        yield from (replace(parse(line), moments=moments) for line in lines_of(path))


def examples_in(folder: str) -> Iterator[Example]:
    """The sentences, the needs or the phrases, which have a file for each language."""
    for language in LANGUAGES:
        for line in lines_of(FOLDER / folder / f"{language}.txt"):
            parts = [match[0] for match in MARKED.finditer(line)] if folder == "phrases" else [line]
            yield from (replace(parse(part), language=language) for part in parts)


def judged_requests() -> dict[str, dict[str, int]]:
    """For each request, the ratings of some ideas, by their ids. A line has the best first."""
    judged = {}
    for path in sorted((FOLDER / "judged").iterdir()):
        for request, *groups in (line.split(" | ") for line in lines_of(path)):
            judged[request] = {
                key: rating
                for rating, group in enumerate(reversed(groups))
                for key in group.removeprefix("-").split()
            }
    return judged


def lines_of(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def aligned(example: Example) -> tuple[Text, list[int]]:
    """The message as read, and the piece that each word came from. Tidying changes words."""
    text = Text(example.message, language_of(example.message) or example.language, example.moments)
    tokens = [
        (fold(token), index)
        for index, piece in enumerate(example.pieces)
        for token in TOKEN.findall(piece.words.replace("’", "'"))
    ]
    matcher = SequenceMatcher(
        None, [token for token, _ in tokens], [fold(word) for word in text.typed], autojunk=False
    )
    sources: list[int] = []
    for change, start, end, first, last in matcher.get_opcodes():
        indexes = [index for _, index in tokens[start:end]]
        if change != "equal" and len(indexes) != last - first:
            marked = [index for index in indexes if example.pieces[index].label]
            indexes = [(marked or indexes or [0])[0]] * (last - first)
        sources += indexes
    return text, sources
