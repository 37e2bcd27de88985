"""When a tool has failed often enough to be sent the canary."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Streak:
    """Failures with no success between them."""

    count: int = 0
    latest: tuple[float, ...] = ()  # the times of the last few, oldest first

    def since(self, success: float) -> "Streak":
        """Another process may have added failures by the time that a success is told."""
        later = tuple(moment for moment in self.latest if moment > success)
        return self if later == self.latest or not self.count else Streak(len(later), later)


@dataclass(frozen=True)
class Breaker:
    failures: int = 5
    seconds: float = 300.0
    lasting_seconds: float = 15.0  # a shorter fault trips nothing

    def decayed(self, streak: Streak, now: float) -> Streak:
        """A streak ends by itself once a whole window has passed without a failure."""
        is_alive = streak.count and now - streak.latest[-1] <= self.seconds
        return streak if is_alive else Streak()

    def after_failure(self, streak: Streak, now: float) -> Streak:
        streak = self.decayed(streak, now)
        return Streak(streak.count + 1, (*streak.latest, now)[-self.failures :])

    def calls_for_canary(self, streak: Streak) -> bool:
        latest = streak.latest[-self.failures :]
        return len(latest) == self.failures and latest[-1] - latest[0] <= self.seconds
