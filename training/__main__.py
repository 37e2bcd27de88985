"""Train the reader on `examples/`, and write its weights where it finds them."""

import argparse
import shelve
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

import torch
from tqdm import tqdm

from agents.knowledge.reading.tagger.network import PROBE

from .base_model import word_encoder
from .composing import Composer
from .examples import all_examples, examples_in
from .keys import fit_keys
from .lessons import lesson_of
from .trainer import Trainer
from .variants import Varier

WEIGHTS = Path(__file__).parents[1] / "agents" / "knowledge" / "data" / "reading"
SHORT = 12  # words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", type=int, default=3, help="of each example")
    parser.add_argument("--offline-variants", type=int, default=2, help="without the base model")
    parser.add_argument("--composed", type=int, default=16_000, help="plain requests")
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--start", type=Path, help="a tagger.npz to go on from")
    parser.add_argument("--cache", type=Path, help="a file that keeps the base model's vectors")
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="a folder")
    options = parser.parse_args()
    encoder = word_encoder()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    examples = [each for each in all_examples() if not each.is_held_out]
    varier = Varier(examples)
    originals = [varier.plain(each, Random(each.message)) for each in examples]
    originals += [*examples_in("sentences"), *examples_in("phrases")]
    fit_keys(originals, encoder, options.output / "keys.npz")

    with (
        tempfile.TemporaryDirectory() as folder,
        shelve.open(options.cache or Path(folder, "vectors")) as cache,
    ):
        lessons = [lesson_of(each, encoder, cache) for each in tqdm(originals, mininterval=10)]
        lessons += [replace(each, meaning=None) for each in lessons]
        for example in tqdm(examples, "Varying", mininterval=10):
            for number in range(-options.offline_variants, options.variants):
                variant = varier.varied(example, Random(f"{number} {example.message}"))
                lessons.append(lesson_of(variant, encoder if number >= 0 else None, cache))
        composers = [Composer(language, examples) for language in ("en", "en", "es")]
        for number in tqdm(range(options.composed), "Composing", mininterval=10):
            request = composers[number % 3].request(Random(number))
            lessons.append(lesson_of(request, encoder if number % 2 else None, cache))
    # A follow-up is a few words, which count for little beside a whole request.
    lessons += 2 * [
        each for each in lessons if len(each.labels) <= SHORT and "cards" in each.clues[0]
    ]
    probe = encoder.encode_words(PROBE)
    trainer = Trainer(
        lessons, lessons[: len(originals)] + lessons[-2000:], probe.shape[1], options.start
    )
    trainer.train(options.passes)
    trainer.save(options.output / "tagger.npz", probe)


if __name__ == "__main__":
    main()
