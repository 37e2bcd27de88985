"""What the board says about users' runs. Each run counts by its latest turn."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count
from django.utils import timezone

from giftgenius.runs.models import Run

ENDED_WITH_A_SEARCH = (Run.Status.COMPLETED, Run.Status.INSUFFICIENT)
REASONS = {
    "model_unavailable": "The model was unavailable",
    "timeout": "Time ran short",
    "loop": "The planner went round in circles",
    "max_steps": "The model used up its steps",
}
MAX_RUNS_READ = 1000
MAX_INTERESTS = 8


@dataclass(frozen=True)
class Share:
    label: str
    count: int
    of: int

    @property
    def percent(self) -> int:
        return round(100 * self.count / self.of) if self.of else 0


def takeovers() -> tuple[Share, list[Share]]:
    """How often the built-in planner took over in the last 24 hours: in all, and by reason."""
    runs = Run.objects.filter(updated_at__gte=timezone.now() - timedelta(days=1))
    rows = runs.values_list("planner", "stopped_by").annotate(count=Count("*"))
    counts = {(planner, reason): count for planner, reason, count in rows}
    total = sum(counts.values())
    reasons = [Share(REASONS[key], counts.get(("builtin", key), 0), total) for key in REASONS]
    return Share("", sum(share.count for share in reasons), total), reasons


def thin_interests() -> list[Share]:
    """The interests that most often ended with too few gifts among the latest runs."""
    runs = Run.objects.filter(
        status__in=ENDED_WITH_A_SEARCH, updated_at__gte=timezone.now() - timedelta(days=30)
    )
    asked, thin = Counter[str](), Counter[str]()
    latest = runs.order_by("-updated_at").values_list("status", "interests")[:MAX_RUNS_READ]
    for status, interests in latest:
        asked.update(interests)
        if status == Run.Status.INSUFFICIENT:
            thin.update(interests)
    return [Share(key, count, asked[key]) for key, count in thin.most_common(MAX_INTERESTS)]
