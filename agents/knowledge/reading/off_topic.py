"""Telling a message that is not about finding a gift."""

from agents.domain.profile import Profile
from agents.knowledge.reading.result import Reading, Setting
from agents.knowledge.reading.text import Text

WORDS_PER_INTEREST = 4  # with more, an interest's word is there by chance: "my car insurance"


def is_off_topic(text: Text, reading: Reading, setting: Setting) -> bool:
    profile = reading.profile
    names_someone = bool(profile.relationship or profile.gender or profile.age is not None)
    told = bool(profile.interests or profile.situations or profile.kinds or profile.avoid)
    describes = profile.has_budget or told
    if text.has("never_a_request") and reading.remark not in ("about", "bought"):
        return not (names_someone and told)
    wishes = reading.model_copy(update={"profile": Profile(), "unsure": ()})
    if text.has("gift") or wishes != Reading():
        return False
    has_searched = setting.cards_shown or (setting.known.has_budget and not setting.awaiting)
    if has_searched and text.has("assent") and not text.has("another_subject"):
        return False
    if text.has("another_subject") or text.has("small_talk"):
        return not ((names_someone and describes) or (profile.has_budget and profile.interests))
    if profile == Profile() and not reading.unsure:
        is_answer = setting.awaiting and text.words and not text.has("gibberish")
        return not (is_answer or text.has("a_person"))
    is_first = not (setting.awaiting or setting.cards_shown)
    return (
        is_first and not (names_someone or profile.has_budget) and _only_in_passing(text, profile)
    )


def _only_in_passing(text: Text, profile: Profile) -> bool:
    is_telling = profile.occasion or profile.wanted or profile.situations or profile.kinds
    if is_telling or profile.life_stage or text.has("a_person"):
        return False
    topics = len(profile.interests + profile.avoid)
    return (
        not text.has("enjoys")
        and sum(word.isalpha() for word in text.words) > WORDS_PER_INTEREST * topics + 1
    )
