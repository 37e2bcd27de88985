"""The Django project around the agent."""

from functools import partial

from agents import moves

__getattr__ = partial(moves.old_name, __name__)
