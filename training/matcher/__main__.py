"""Train the matcher on `examples/`, and write its weights where ranking finds them."""

from collections.abc import Sequence
from random import Random

import torch

from ..examples import all_examples
from ..running import begin, descend
from .gifts import Gifts
from .lessons import Lesson, Teacher
from .network import TrainableMatcher

PIECES_IN_A_BATCH = 1600
LEARNING_RATES = [1.2e-3, 4e-4, 3e-3]  # the adapters', the heads' and each idea's own


def batches_of(lessons: Sequence[Lesson], chance: Random) -> list[list[Lesson]]:
    """Of much the same length, so that little is padding."""
    batches: list[list[Lesson]] = [[]]
    for lesson in sorted(lessons, key=lambda each: len(each.pieces[0]) + 2 * chance.random()):
        if len(batches[-1]) * len(lesson.pieces[0]) > PIECES_IN_A_BATCH:
            batches.append([])
        batches[-1].append(lesson)
    return chance.sample(batches, len(batches))


def train(matcher: TrainableMatcher, batches: Sequence[list[Lesson]]) -> None:
    parts = (matcher.model.parameters(), matcher.heads.parameters(), (matcher.own, matcher.bias))
    descend(matcher.loss, batches, parts, LEARNING_RATES)


@torch.no_grad()
def report(matcher: TrainableMatcher, lessons: Sequence[Lesson]) -> None:
    """How often an idea that was called for is among the first few."""
    ranks = []
    for batch in batches_of([each for each in lessons if each.ideas], Random(0)):
        for logits, lesson in zip(matcher.logits(matcher.queries(batch)[0]), batch, strict=True):
            if right := [at for at, share in lesson.ideas.items() if share > 0.3]:
                ranks.append(int((logits > logits[right].max()).sum()))
    for first in (1, 3, 10, 30):
        share = sum(rank < first for rank in ranks) / len(ranks)
        print(f"Among the first {first}: {share:.1%} of {len(ranks)} held-out requests")


def main() -> None:
    options = begin(__doc__, "ranking")
    examples = [each for each in all_examples() if not each.moments]
    gifts = Gifts(sorted({gift for each in examples for gift in each.gifts}))
    teacher = Teacher([each for each in examples if not each.is_held_out], gifts)
    matcher, chance = TrainableMatcher(gifts, options.start), Random(options.seed)
    passes = (list(teacher.one_pass(chance)) for _ in range(options.passes))
    if batches := [batch for lessons in passes for batch in batches_of(lessons, chance)]:
        train(matcher, batches)
    matcher.eval().save(options.output)
    report(matcher, [teacher.lesson_of(each, each) for each in examples if each.is_held_out])


if __name__ == "__main__":
    main()
