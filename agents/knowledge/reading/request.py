"""Reading one message. Each step claims the words it understood, so the order matters."""

from agents.domain.message import Language
from agents.domain.profile import Profile
from agents.knowledge.reading import follow_ups
from agents.knowledge.reading.ages import read_age, read_life_stage
from agents.knowledge.reading.budget import read_budget
from agents.knowledge.reading.dates import read_deadline, read_occasions
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.off_topic import is_off_topic
from agents.knowledge.reading.people import is_someone_new, read_cast
from agents.knowledge.reading.recipients import split_recipients
from agents.knowledge.reading.result import Reading, Setting
from agents.knowledge.reading.senses import with_likeliest_senses
from agents.knowledge.reading.tagger.labels import Moment
from agents.knowledge.reading.text import Text, language_of
from agents.knowledge.reading.topics import mentions_in, profile_of, unsure_topics
from agents.knowledge.reading.whereabouts import read_country

LONGEST_SHORT_ANSWER = 12  # words


def read_request(text: str, setting: Setting) -> Reading:
    language = language_of(text)
    words, reading = _read_follow_up(text, language or setting.language, setting)
    if is_off_topic(words, reading, setting):
        reading = Reading(off_topic=True)
    if language != setting.language and _is_follow_up(setting) and not _is_a_sentence(words):
        language = None  # "Taylor Swift" is no reason to change a conversation's language
    return reading.model_copy(update={"language": language})


def _read_follow_up(message: str, language: Language, setting: Setting) -> tuple[Text, Reading]:
    moments: tuple[Moment, ...] = ("cards",) if setting.cards_shown else setting.awaiting
    text = Text(message, language, moments)
    wishes = follow_ups.read_wishes(text, setting)
    if wishes is None:  # "she already has a Kindle", when no card is one
        text, wishes = Text(message, language), Reading()
    if wishes.new_recipient or is_someone_new(text, setting.known):
        wishes = wishes.model_copy(update={"new_recipient": True})
        blank = Profile(currency=setting.known.currency)
        setting = setting.model_copy(update={"known": blank, "awaiting": ()})
    return text, _read(text, setting, wishes)


def _read(text: Text, setting: Setting, wishes: Reading) -> Reading:
    named_unknown, shrugged = follow_ups.read_shrugs(text, is_follow_up=_is_follow_up(setting))
    said_country = read_country(text)
    country = said_country or setting.country
    party = split_recipients(text, setting, country)
    occasions = read_occasions(text)
    occasion = next((key for _, key in occasions), None)
    deliver_by = read_deadline(text, occasions, setting.today, country)
    cast = read_cast(text, setting.known, occasion)
    life_stage = read_life_stage(text, cast)
    age = read_age(text, cast, setting.today, budget_awaited="budget" in setting.awaiting)
    budget = party.first.budget if party else read_budget(text, setting, country)
    awaited = "interests" in setting.awaiting and len(text.words) <= LONGEST_SHORT_ANSWER
    mentions = mentions_in(text, cast, awaited=awaited and not text.has("gibberish"))
    profile = profile_of(mentions, setting.known).model_copy(
        update={
            "relationship": cast.role.relationship,
            "gender": cast.role.gender,
            "age": age,
            "life_stage": life_stage if age is None else None,
            "occasion": occasion,
            "country": said_country,
            "deliver_by": deliver_by,
            **budget.model_dump(include={"budget_min", "budget_max", "currency"}),
        }
    )
    profile = with_likeliest_senses(profile, text, setting)
    return wishes.model_copy(
        update={
            "profile": profile,
            "unknown": follow_ups.unknown_topics(named_unknown, shrugged, setting, profile),
            "unsure": unsure_topics(mentions, setting.known.merged(profile)),
            "others": party.others(text, profile, occasions) if party else (),
            "shared_budget": party.shared if party else None,
        }
    )


def _is_follow_up(setting: Setting) -> bool:
    return bool(setting.awaiting or setting.cards_shown or setting.known.has_budget)


def _is_a_sentence(text: Text) -> bool:
    has_grammar = any(text.is_grammar(Span.at(place)) for place in text.all)
    return has_grammar and sum(map(str.isalpha, text.words)) > 1
