"""Which of the gifts found are allowed, which are good, and why."""

from agents.ranking import money, vocabulary


def warm_up() -> None:
    """Load the word lists and rates, so that the first run doesn't wait for them."""
    money.rates()
    vocabulary.traits()
    vocabulary.signs()
    vocabulary.interest_markers()
    vocabulary.interest_names()
    vocabulary.kinds()
    vocabulary.exclusions()
    vocabulary.people()
