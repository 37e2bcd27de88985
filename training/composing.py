"""Plain requests, put together from the wording in `examples/patterns` and the library's words."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from agents.domain.message import Language
from agents.knowledge.favourites import favourites
from agents.knowledge.library import interests
from agents.knowledge.reading.lexicon import data, listed
from agents.knowledge.reading.vocabulary import telltale_words

from .examples import FOLDER, Example, examples_in, lines_of, parse

LISTS = {"LIKES": "like", "NOS": "no", "OWNS": "own"}
SUBJECTS = ("he ", "she ", "he ", "she ", "", "")
ARTICLES = {"en": ("",) * 9 + ("the ",), "es": ("", "", "el ", "la ", "los ", "las ")}
LAST_JOINS = {
    "en": {
        "like": (" and ", " and ", ", ", " "),
        "no": (" or ", " and ", " or "),
        "own": (" and ",),
    },
    "es": {"like": (" y ", " y ", ", "), "no": (" ni ", " y ", " o "), "own": (" y ",)},
}
JOINS = {
    "en": (". ", ". ", ", ", ", ", " and ", " but ", " "),
    "es": (". ", ". ", ", ", ", ", " y ", " pero ", " "),
}


class Composer:
    def __init__(self, language: Language, examples: Sequence[Example]) -> None:
        self._language = language
        self._patterns: dict[str, list[str]] = defaultdict(list)
        for line in lines_of(FOLDER / "patterns" / f"{language}.txt"):
            part, _, pattern = line.partition(": ")
            self._patterns[part].append(pattern)
        marked = defaultdict(list)
        for example in examples:
            for piece in example.pieces if example.language == language else ():
                marked[piece.label].append(piece.words)
        foreign = telltale_words("es" if language == "en" else "en")
        things = (data("things")["kinds"] | data("things")["products"]).items()
        names = [key if language == "en" else entry["es"] for key, entry in things]
        others = [word for _, entry in things for word in listed(entry.get("words", ""))]
        phrases = [each.pieces[1] for each in examples_in("phrases") if each.language == language]
        self._words = {
            "WHO": [[words for words in marked["who"] if len(words.split()) <= 3]],
            "SITUATION": [
                [f"[{each.words}|{each.key}]" for each in phrases if each.label == "sit"]
            ],
            "HOBBY": [
                marked["like"],
                [each.name.of(language) for each in interests().values()],
                [word for each in interests().values() for word in each.words.of(language)],
                [
                    each.name.of(language)
                    for each in (*favourites().values(), *interests().values())
                ],
            ],
            "THING": [
                marked["want"] + marked["own"],
                names,
                names + [word for word in others if foreign.isdisjoint(word.split())],
            ],
        }

    def request(self, chance: Random) -> Example:
        def one(part: str) -> str:
            return self._filled(chance.choice(self._patterns[part]), chance)

        parts = [one("remark") for _ in range(chance.choice((1, 2, 2, 3, 3, 4)))]
        if chance.random() < 0.7:
            parts.insert(len(parts) if chance.random() < 0.8 else 0, one("budget"))
        if chance.random() < 0.9:
            parts.insert(0, one("opening"))
        line = parts[0]
        for part in parts[1:]:
            # A bare list straight after another would be a part of it.
            is_bare = re.match(r"(the |el |l[aeo]s? )?\[", part) and re.search(
                r"\|(like|no|own)\]$", line
            )
            join = ". " if is_bare else chance.choice(JOINS[self._language])
            line += join + (part[0].upper() + part[1:] if join == ". " else part)
        return replace(parse(line), language=self._language)

    def _filled(self, pattern: str, chance: Random) -> str:
        pattern = pattern.replace("{S }", chance.choice(SUBJECTS))
        pattern = re.sub(r"\{([^{}]*)\}", lambda found: chance.choice(found[1].split("/")), pattern)
        pattern = re.sub(
            "|".join(LISTS), lambda found: self._list(LISTS[found[0]], chance), pattern
        )
        low = 5 * chance.randint(1, 12)
        numbers = {
            "AGE": chance.choice((chance.randint(1, 17), chance.randint(18, 95))),
            "MONTHS": chance.randint(2, 20),
            "LOW": low,
            "SUM": low + chance.choice((5, 5, 10, 10, 20, 40, 100, 200)),
        }

        def word(found: re.Match[str]) -> str:
            name = found[0]
            return str(numbers.get(name) or chance.choice(chance.choice(self._words[name])))

        return re.sub("|".join([*numbers, *self._words]), word, pattern)

    def _list(self, label: str, chance: Random) -> str:
        # Mostly hobbies are liked and products are not, but only the wording may decide.
        share = 0.85 if label == "like" else 0.35
        *items, last = (
            f"{chance.choice(ARTICLES[self._language])}"
            f"[{'HOBBY' if chance.random() < share else 'THING'}|{label}]"
            for _ in range(chance.choice((1, 1, 1, 2, 2, 3)))
        )
        join = chance.choice(LAST_JOINS[self._language][label])
        return ", ".join(items) + join + last if items else last
