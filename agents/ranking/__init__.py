"""Which of the gifts found are allowed, which are good, and why."""

from agents.ranking import idea_index, money, vocabulary


def warm_up() -> None:
    """Load the library, word lists and rates, so that the first run doesn't wait for them."""
    money.rates()
    idea_index.ideas_with_words("warm up")
    vocabulary.traits()
    vocabulary.signs()
    vocabulary.interest_markers()
    vocabulary.interest_names()
    vocabulary.kinds()
    vocabulary.exclusions()
    vocabulary.people()
