"""Asks whether something mentioned is liked or not, rather than shopping on a guess."""

from agents.domain.message import Message
from agents.domain.profile import Profile
from agents.domain.words import words_of
from agents.knowledge.labels import topic_label
from agents.run.state import Outcome, RunState, Suggestion

_YES = frozenset(words_of("yes yeah yep yup sure definitely absolutely sí claro"))
_NO = frozenset(words_of("no nope nah never nada"))
_PADDING = frozenset(words_of("a it its is that s thats please big es un eso por favor"))


def yes_or_no_question(topic: str) -> Outcome:
    return Outcome(
        status="needs_input",
        message=(Message(code="ask_yes_or_no", topics=(topic,)),),
        suggestions=tuple(
            Suggestion(label=Message(code=code)) for code in ("yes", "no", "dont_know")
        ),
    )


def was_asked_yes_or_no(state: RunState) -> bool:
    asked = state.outcome.message if state.outcome else ()
    return any(part.code == "ask_yes_or_no" for part in asked)


def verdict_on_unsure(state: RunState, text: str) -> Profile | None:
    """What a bare yes or no says, if that is what was just asked for."""
    asked = state.outcome.message if state.outcome else ()
    topics = next((part.topics for part in asked if part.code == "ask_yes_or_no"), ())
    own_words = words_of(" ".join(topic_label(topic, state.language) for topic in topics))
    words = set(words_of(text)) - _PADDING - set(own_words) if topics else set()
    if words and words <= _YES:
        return Profile(interests=topics)
    return Profile(avoid=topics) if words and words <= _NO else None
