"""The built-in questions, with answers to tap."""

from collections.abc import Sequence

from agents.domain.message import Message
from agents.knowledge.reading.result import Gap
from agents.ranking.circumstances import is_a_hard_time
from agents.ranking.queries import suggested_interests
from agents.run.briefing import round_money
from agents.run.counter import aisle_question, shop_answers
from agents.run.state import Outcome, RunState, Suggestion

SUGGESTED_DOLLARS = (25, 50, 100)


def question_about(gaps: Sequence[Gap], state: RunState) -> Outcome:
    """One question for all that is missing, which also invites the optional details."""
    if state.turn.reading.off_topic:
        return Outcome(status="needs_input", message=(Message(code="off_topic"),))

    profile = state.profile
    details = {
        "who": profile.relationship,
        "age": profile.life_stage if profile.age is None else True,
        "date": profile.deliver_by,
    }
    message = [Message(code="ask_" + "_and_".join(gaps or ["anything"]))]
    message = aisle_question(gaps, state) or message
    unknown = [name for name, value in details.items() if not value and not state.questions]
    if is_a_hard_time(profile):  # one question, and no form to fill in
        message = [Message(code="ask_budget_gently" if "budget" in gaps else "ask_gently")]
    elif unknown:
        message.append(Message(code="invite_" + "_".join(unknown)))
    return Outcome(
        status="needs_input", message=tuple(message), suggestions=answers_to(gaps, state)
    )


def answers_to(gaps: Sequence[Gap], state: RunState) -> tuple[Suggestion, ...]:
    answers = []
    if "budget" in gaps:
        answers += shop_answers("budget", state) or [
            Suggestion(
                label=Message(code="up_to", money=round_money(state, dollars)), topic="budget"
            )
            for dollars in SUGGESTED_DOLLARS
        ]
    if "interests" in gaps:
        answers += shop_answers("interests", state) or [
            Suggestion(label=Message(code="interest", topics=(key,)), topic="interests")
            for key in suggested_interests(state.profile)
        ]
    return (*answers, Suggestion(label=Message(code="dont_know")))
