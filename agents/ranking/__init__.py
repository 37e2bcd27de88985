"""Which of the gifts found are allowed, which are good, and why."""

from agents.domain import money
from agents.domain.profile import Profile
from agents.knowledge.niches import named_ideas
from agents.ranking import circumstances, cues, idea_index, matcher, placing, steering, word_lists


def warm_up() -> None:
    """Load the library, word lists and rates, so that the first run doesn't wait for them."""
    money.rates()
    idea_index.ideas_with_words("warm up")
    word_lists.traits()
    word_lists.signs()
    word_lists.interest_markers()
    word_lists.interest_names()
    word_lists.kinds()
    word_lists.exclusions()
    word_lists.people()
    everything = Profile(notes=("warm up",), kinds=("warm up",))
    circumstances.circumstances_of(everything)
    steering.wished_kinds(everything)
    placing.place("warm up")
    named_ideas()
    cues.cue_matcher("en")
    cues.cue_matcher("es")
    matcher.matcher()
