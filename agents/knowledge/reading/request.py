"""Reading one message. Each step claims the words it understood, so the order matters."""

from agents.domain.profile import Profile
from agents.knowledge.reading import follow_ups
from agents.knowledge.reading.ages import read_age, read_life_stage
from agents.knowledge.reading.budget import read_budget
from agents.knowledge.reading.dates import read_deadline, read_occasions
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.off_topic import is_off_topic
from agents.knowledge.reading.people import read_cast
from agents.knowledge.reading.result import Reading, Setting
from agents.knowledge.reading.senses import with_likeliest_senses
from agents.knowledge.reading.text import Text, language_of
from agents.knowledge.reading.topics import read_topics
from agents.knowledge.reading.whereabouts import read_country

LONGEST_SHORT_ANSWER = 12  # words


def read_request(text: str, setting: Setting) -> Reading:
    language = language_of(text)
    words = Text(text, language or setting.language)
    reading = _read(words, setting)
    if is_off_topic(words, reading, setting):
        reading = Reading(off_topic=True)
    if language != setting.language and _is_follow_up(setting) and not _is_a_sentence(words):
        language = None  # "Taylor Swift" is no reason to change a conversation's language
    return reading.model_copy(update={"language": language})


def _read(text: Text, setting: Setting) -> Reading:
    for span in text.find("idioms"):
        text.claim(span)
    card_actions = follow_ups.read_card_actions(text, setting.cards_shown)
    set_action = follow_ups.read_set_action(text, setting.cards_shown)
    named_unknown, shrugged = follow_ups.read_shrugs(text, is_follow_up=_is_follow_up(setting))
    profile = _profile(text, setting)
    return Reading(
        profile=profile,
        unknown=follow_ups.unknown_topics(named_unknown, shrugged, setting, profile),
        set_action=set_action,
        card_actions=card_actions,
    )


def _profile(text: Text, setting: Setting) -> Profile:
    said_country = read_country(text)
    country = said_country or setting.country
    occasions = read_occasions(text)
    occasion = next((key for _, key in occasions), None)
    deliver_by = read_deadline(text, occasions, setting.today, country)
    cast = read_cast(text, setting.known, occasion)
    life_stage = read_life_stage(text, cast)
    age = read_age(text, cast, setting.today, budget_awaited="budget" in setting.awaiting)
    budget = read_budget(text, setting, country)
    awaited = "interests" in setting.awaiting and len(text.words) <= LONGEST_SHORT_ANSWER
    awaited = awaited and not text.has("gibberish")
    topics = read_topics(text, cast, setting.known, awaited=awaited)
    profile = Profile(
        relationship=cast.role.relationship,
        gender=cast.role.gender,
        age=age,
        life_stage=life_stage if age is None else None,
        occasion=occasion,
        interests=topics.interests,
        wanted=topics.wanted,
        avoid=topics.avoid,
        budget_min=budget.budget_min,
        budget_max=budget.budget_max,
        currency=budget.currency,
        country=said_country,
        deliver_by=deliver_by,
    )
    return with_likeliest_senses(profile, text, setting)


def _is_follow_up(setting: Setting) -> bool:
    return bool(setting.awaiting or setting.cards_shown)


def _is_a_sentence(text: Text) -> bool:
    has_grammar = any(text.is_grammar(Span.at(place)) for place in text.all)
    return has_grammar and len(text.words) > 1
