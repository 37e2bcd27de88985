"""What a stretch of words can be. `training/README.md` defines each label."""

from typing import Literal

Moment = Literal["cards", "budget", "interests"]  # what is on show, or was just asked for

THINGS = ("like", "expert", "want", "own", "no", "other")
NUMBERS = ("age", "max", "min", "each", "heads")
PEOPLE = ("who", "who2")
# One stretch keeps to one family: its words vote on the label within it.
FAMILIES = (("",), THINGS, NUMBERS, PEOPLE, ("sit",), ("kind", "nokind"), ("do",))
LABELS = tuple(label for family in FAMILIES for label in family)
KEYED = {"sit": "sit", "kind": "kind", "nokind": "kind", "do": "do"}  # and whose keys each takes
