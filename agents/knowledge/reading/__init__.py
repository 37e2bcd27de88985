"""Understanding a gift request, in English or Spanish, without a language model."""

from datetime import date

from agents.knowledge.meaning import read_with
from agents.knowledge.reading.request import read_request
from agents.knowledge.reading.result import Reading, Setting
from agents.knowledge.reading.translation import in_our_words

__all__ = ["Reading", "Setting", "in_our_words", "read_request", "read_with", "warm_up"]


def warm_up() -> None:
    """Load the word lists and compile the patterns, so that no request waits for them."""
    setting = Setting(today=date(2000, 1, 1), country="US")
    read_request("My niece is 6, likes to hike, no mugs. Up to $25 by Friday, in Ohio.", setting)
