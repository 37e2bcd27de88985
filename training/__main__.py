"""Train the reader on `examples/`, and write its weights where it finds them."""

from collections.abc import Iterator, Sequence
from random import Random

from tqdm import tqdm

from .composing import Composer
from .examples import Example, all_examples, examples_in
from .keys import fit_keys
from .lessons import lesson_of
from .running import begin
from .trainer import Trainer
from .variants import Varier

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
    options = begin(__doc__, "reading")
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
