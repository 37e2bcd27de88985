"""Train the reader on `examples/`, and write its weights where it finds them."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import torch
from tqdm import tqdm

from .composing import Composer
from .examples import Example, all_examples, examples_in
from .keys import fit_keys
from .lessons import lesson_of
from .trainer import Trainer
from .variants import Varier

WEIGHTS = Path(__file__).parents[1] / "agents" / "knowledge" / "data" / "reading"
SHORT = 12  # words
COMPOSED = 3000  # plain requests in each pass


def one_pass(examples: Sequence[Example], varier: Varier, seed: str) -> Iterator[Example]:
    for example in examples:
        # A few words count for little beside a whole request.
        for number in range(3 if len(example.message.split()) <= SHORT else 1):
            yield varier.varied(example, Random(f"{seed} {number} {example.message}"))
    yield from composed(examples, seed, COMPOSED)


def composed(examples: Sequence[Example], seed: str, count: int) -> Iterator[Example]:
    composers = [Composer(language, examples) for language in ("en", "en", "es")]
    return (composers[at % 3].request(Random(f"{seed} {at}")) for at in range(count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=6, help="each over new variants")
    parser.add_argument("--start", type=Path, help="a folder of weights to go on from")
    parser.add_argument("--seed", default="", help="for other variants")
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="a folder")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    examples = [each for each in all_examples() if not each.is_held_out]
    varier = Varier(examples)
    plain = [varier.plain(each, Random(each.message)) for each in examples]
    plain += [each for part in ("sentences", "needs", "phrases") for each in examples_in(part)]
    keys = fit_keys(plain, options.output / "keys.npz")
    originals = [lesson_of(each) for each in plain]
    plainest = [lesson_of(each) for each in composed(examples, "last", 2 * COMPOSED)]
    trainer = Trainer(originals + plainest[:COMPOSED], keys, options.start)
    if options.passes:
        lessons = originals * (1 + options.passes // 3)
        for number in tqdm(range(options.passes), "Varying"):
            lessons += map(lesson_of, one_pass(examples, varier, f"{options.seed}{number}"))
        trainer.train(lessons)
    # Long, hard requests crowd out the short ones that most people type, so those come last.
    short = [lesson_of(each) for each in plain if len(each.message.split()) <= SHORT]
    trainer.finish([*plainest, *short, *originals[::4]])
    trainer.save(options.output)


if __name__ == "__main__":
    main()
