"""How the whole reader does on the examples that are kept out of training."""

import argparse
from collections import Counter
from collections.abc import Iterator
from datetime import date
from random import Random

from agents.domain.words import key_words
from agents.knowledge.reading import Reading, Setting, in_our_words, read_request, read_with
from agents.knowledge.reading.text import Text

from .base_model import word_encoder
from .examples import Example, Piece, all_examples
from .variants import Varier

Check = tuple[str, bool, str]  # what is counted, whether it was so, and of what


def _is_among(piece: Piece, topics: tuple[str, ...]) -> bool:
    said = in_our_words(
        Reading().profile.model_copy(
            update=dict.fromkeys(("interests", "avoid", "wanted"), (piece.words,))
        )
    )
    liked = in_our_words(Reading().profile.model_copy(update={"interests": (piece.words,)}))
    forms = [key_words(form) for form in (piece.words, *said.avoid, *liked.interests)]
    return any(
        form <= key_words(topic) or key_words(topic) <= form
        for topic in topics
        for form in forms
        if form
    )


def checks(example: Example, reading: Reading) -> Iterator[Check]:
    profile, pieces = reading.profile, example.pieces
    labels = {piece.label for piece in pieces}
    yield "Several recipients or not", ("who2" in labels) == bool(reading.others), ""
    if "who2" in labels:
        return
    wishes = {reading.set_action, reading.remark, *(action for action, _ in reading.card_actions)}
    wishes.add("next_person" if reading.new_recipient else None)
    found = {
        "sit": profile.situations,
        "kind": profile.kinds,
        "nokind": profile.avoid_kinds,
        "do": wishes,
    }
    reversals = []
    for piece in pieces:
        if piece.label in ("like", "expert", "want"):
            yield "Likings found", _is_among(piece, profile.interests), piece.words
            reversals += [piece.words] * (
                _is_among(piece, profile.avoid) and not _is_among(piece, profile.interests)
            )
        elif piece.label in ("no", "other"):
            if piece.label == "no":
                yield "Exclusions found", _is_among(piece, profile.avoid), piece.words
            reversals += [piece.words] * _is_among(piece, profile.interests)
        elif piece.key:
            name = {"sit": "Situations", "do": "Wishes"}.get(piece.label, "Kinds")
            yield f"{name} found", piece.key.partition(":")[2] in found[piece.label], piece.key
    if example.moments == ("cards",):
        return
    yield "Nothing reversed", not reversals, ", ".join(reversals)
    yield "Nothing asked", not reading.unsure, ", ".join(reading.unsure)
    for key in profile.situations:
        yield (
            "Situations given that are right",
            any(each.key == f"sit:{key}" for each in pieces),
            key,
        )
    for name, marks, given in (
        ("age", {"age"}, profile.age if profile.age is not None else profile.life_stage),
        ("budget", {"max", "min", "each"}, profile.budget_max or profile.budget_min),
    ):
        if marks & labels:
            yield f"{name.capitalize()} found", given is not None, ""
        stated = " ".join(piece.words for piece in pieces if piece.label in marks)
        words = Text(stated, example.language).words
        is_plain = all(map(str.isdecimal, words)) and "each" not in labels and given != 0
        words += [f"{word}000" for word in words]  # "30 lucas"
        is_false = not isinstance(given, str | None) and is_plain and str(given) not in words
        yield f"No false {name}", not is_false, str(given)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--offline", action="store_true", help="without the base model")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    read_with(None if options.offline else word_encoder())
    examples = list(all_examples())
    varier = Varier(examples)
    right, totals = Counter(), Counter()
    for example in examples:
        if not example.is_held_out:
            continue
        example = varier.plain(example, Random(example.message), by_title=False)
        setting = Setting(
            today=date(2026, 12, 9),
            country="US",
            cards_shown=5 * ("cards" in example.moments),
            card_in_focus=1,
            awaiting=tuple(moment for moment in example.moments if moment != "cards"),
        )
        for name, is_right, detail in checks(example, read_request(example.message, setting)):
            right[name] += is_right
            totals[name] += 1
            if options.misses and not is_right:
                print(f"{name}: {detail} in: {example.message}")
    for name, total in sorted(totals.items()):
        print(f"| {name} | {right[name] / total:.1%} ({right[name]}/{total}) |")


if __name__ == "__main__":
    main()
