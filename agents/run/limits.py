"""The bounds on a turn."""

from dataclasses import dataclass

MIN_CARDS = 3
MAX_CARDS = 5
MAX_REQUEST_LENGTH = 4000


@dataclass(frozen=True)
class Limits:
    model_steps: int = 12
    turn_seconds: float = 15.0
    tool_seconds: float = 4.0
    model_seconds: float = 8.0
    repeats: int = 3
    search_rounds: int = 3
    questions: int = 3
    model_calls_at_once: int = 64  # for each process

    def reserve(self, *, must_search: bool) -> float:
        """The seconds held back from the model, so that the built-in planner can finish."""
        to_finish = min(1.0, self.turn_seconds / 4)
        return (
            min(self.tool_seconds + to_finish, self.turn_seconds / 2) if must_search else to_finish
        )
