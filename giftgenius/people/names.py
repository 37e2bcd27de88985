"""Finding saved people in a request, and a name for someone who is new."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from agents.domain.message import Language
from agents.domain.profile import Profile
from agents.domain.words import TOKEN, fold
from agents.knowledge.labels import implied_gender, relationship_label, relationships
from agents.knowledge.reading import Setting, in_our_words, read_request
from giftgenius.people.facts import could_be
from giftgenius.people.limits import NAME_LENGTH
from giftgenius.people.models import SavedPerson

# A recipient's name follows one of these. Elsewhere it may be a word ("will") or an idol.
FOR, CALLED = {"for", "para"}, {"named", "called", "llama"}
LEADS = FOR | CALLED | {"get", "buy", "give", "my", "our", "a", "mi", "and", "y"}
JOINS = {",", "and", "&", "+", "y", "e"}
STOPS = {"", ".", ";", ":", "!", "?"}
SUBJECTS = {"i", "you", "we", "it", "this"}  # "Will you…", "May I…"
DESCRIBES = {",", "(", "is", "loves", "likes", "turns", "tiene", "es", "cumple"}
MY_FRIEND = {"en": "my friend", "es": "mi amigo"}
# "My friend" need not be the one who is saved as "Friend".
ONE_OF_MANY = {"friend", "coworker", "classmate", "teammate", "client", "student", "employee"}
ONE_OF_MANY |= {"neighbor", "teacher", "cousin", "host"}


def _plain(text: str) -> str:
    return text.replace("’", "'").replace("\n", ";")


@dataclass(frozen=True)
class Wordwise:
    """A text word by word. Outside it, each word is empty."""

    written: Sequence[str]

    @classmethod
    def of(cls, text: str) -> "Wordwise":
        return cls(TOKEN.findall(_plain(text)))

    def __getitem__(self, place: int) -> str:
        return fold(self.written[place]) if 0 <= place < len(self.written) else ""

    def is_capitalised(self, place: int) -> bool:
        word = self.written[place] if self[place] else ""
        return word[:1].isupper() and word[1:2].islower()

    @property
    def folded(self) -> tuple[str, ...]:
        return tuple(map(fold, self.written))


def role_named(word: str) -> str | None:
    """The relationship that "Mom" or "hermana" is a word for."""
    key = in_our_words(Profile(relationship=word)).relationship
    return key if key in relationships() else None


def implied_by(name: str) -> Profile:
    """What "Mom" or "Uncle Pete" gives away."""
    role = role_named(name) or role_named(name.partition(" ")[0])
    return Profile(relationship=role, gender=implied_gender(role))


def named_in(
    text: str, said: Profile, people: Sequence[SavedPerson], setting: Setting
) -> list[SavedPerson]:
    """Those whom the text names as recipients. `said` is what it says of the first."""
    words = Wordwise.of(text)
    found: list[SavedPerson] = []
    last_end = -2
    for start, end, namesakes in _mentions(words, people):
        if _is_someone_else(words, end) or words[end] in SUBJECTS:
            continue
        if found:
            is_listed = start - last_end in (1, 2) and words[start - 1] in JOINS
            namesakes = namesakes if _is_another(words, start, end, is_listed) else []
        else:
            namesakes = [
                person
                for person in namesakes
                if could_be(person, said, setting.today)
                and _is_recipient(words, start, end, person, said)
            ]
        if len(namesakes) == 1 and namesakes[0] not in found:
            found.append(namesakes[0])
            last_end = end
    return found or _by_role(text, said, people, setting)


def _is_recipient(
    words: Wordwise, start: int, end: int, person: SavedPerson, said: Profile
) -> bool:
    before, is_name = words[start - 1], words.is_capitalised(start)
    has_role = "relationship" in person.facts
    if before in CALLED or role_named(words[start - 1 - (before == ",")]):
        return is_name or has_role or end - start > 1  # not "my dad will love"
    if said.relationship and not has_role:  # "for my dad, for May", but "May, my sister"
        says_who = words[end] in DESCRIBES and role_named(f"{words[end + 1]} {words[end + 2]}")
        return bool(says_who or role_named(words[start]))
    return before in FOR | STOPS or (is_name and before in LEADS)


def _is_another(words: Wordwise, start: int, end: int, is_listed: bool) -> bool:
    before, is_name = words[start - 1], words.is_capitalised(start)
    if is_listed:
        return is_name or before != "," or words[end] in JOINS | STOPS
    is_described = before in STOPS | JOINS and words[end] in DESCRIBES
    return is_name and (before in FOR or is_described)


def introduced(text: str, people: Sequence[SavedPerson], language: Language) -> str:
    """The text with "my friend" before each saved name, so that the reader sees a person there."""
    words = Wordwise.of(text)
    places = [match.start() for match in TOKEN.finditer(_plain(text))]
    for start, end, namesakes in reversed(list(_mentions(words, people))):
        has_role = role_named(words[start]) or role_named(words[start - 1])
        is_name = words.is_capitalised(start) and not _is_someone_else(words, end)
        is_placed = words[start - 1] in FOR | JOINS | STOPS
        if is_name and is_placed and len(namesakes) == 1 and not has_role:
            text = f"{text[: places[start]]}{MY_FRIEND[language]} {text[places[start] :]}"
    return text


def _mentions(
    words: Wordwise, people: Sequence[SavedPerson]
) -> Iterator[tuple[int, int, list[SavedPerson]]]:
    """The longest name at each place. A first name will do, unless someone has just that name."""
    present, folded = set(words.folded), words.folded
    whole: dict[tuple[str, ...], list[SavedPerson]] = {}
    short: dict[tuple[str, ...], list[SavedPerson]] = {}
    for person in people:
        name = Wordwise.of(person.name).folded
        if present.isdisjoint(name) or role_named(person.name):
            continue
        whole.setdefault(name, []).append(person)
        own = name[bool(role_named(name[0])) :]  # "Uncle Pete" is Pete
        if JOINS.isdisjoint(name) and own and own[0].isalpha() and own[0] not in LEADS:
            short.setdefault(own[:1], []).append(person)
    names = short | whole
    longest_first = sorted(names, key=len, reverse=True)
    end = 0
    for start in range(len(folded)):
        name = next((n for n in longest_first if folded[start : start + len(n)] == n), ())
        if name and start >= end:
            end = start + len(name)
            yield start, end, names[name]


def _is_someone_else(words: Wordwise, end: int) -> bool:
    """ "Harry Potter" is not Harry, and "Ana's husband" is not Ana."""
    if words[end] == "'s":
        return bool(role_named(words[end + 1]))
    return words.is_capitalised(end) and words[end] not in JOINS | DESCRIBES


def _by_role(
    text: str, said: Profile, people: Sequence[SavedPerson], setting: Setting
) -> list[SavedPerson]:
    """Someone who is saved as "Mom" is also "my mother"."""
    if not said.relationship or said.relationship in ONE_OF_MANY or own_name(text, setting):
        return []
    called_so = (person for person in people if role_named(person.name) == said.relationship)
    found = [person for person in called_so if could_be(person, said, setting.today)]
    return found if len(found) == 1 else []


def own_name(text: str, setting: Setting) -> str:
    """As in "my sister Ana", "for Ana" or "Ana is 30"; empty if the text gives none."""
    words = Wordwise.of(text)
    for place, word in enumerate(words.written):
        if not words.is_capitalised(place) or words[place] in LEADS or role_named(word):
            continue
        before = words[place - 1]
        is_sure = before in CALLED or bool(role_named(before))
        opens = not place and words[1] in DESCRIBES
        if is_sure or ((opens or before in FOR) and _means_nothing(word, setting)):
            return "" if words[place + 1] == "'s" else word[:NAME_LENGTH]
    return ""


def _means_nothing(word: str, setting: Setting) -> bool:
    """Unlike "Christmas", "Friday" or "She"."""
    is_pronoun = fold(word) in {"she", "he", "it", "this", "they", "hi", "hello", "hola", "ella"}
    read = read_request(f"for {word}", setting).profile
    return not (is_pronoun or read.occasion or read.deliver_by or read.country)


def without_name(said: Profile, name: str, setting: Setting) -> Profile:
    """Rose is not an interest in roses."""
    in_name = {*read_request(f"for {name}", setting).profile.interests, *fold(name).split()}
    cleared = {
        field: tuple(key for key in getattr(said, field) if fold(key) not in in_name)
        for field in ("interests", "wanted")
    }
    return said.model_copy(update=cleared)


def name_for(text: str, said: Profile, setting: Setting) -> str:
    role = capfirst(relationship_label(said.relationship or "", setting.language))
    return own_name(text, setting) or (role or _("Someone"))[:NAME_LENGTH]


def is_placeholder(name: str) -> bool:
    """Two people who are both saved as "Friend" are still two people."""
    return role_named(name) in ONE_OF_MANY or name == _("Someone")


def unused_name(name: str, people: Sequence[SavedPerson]) -> str:
    taken = {fold(person.name) for person in people}
    numbered = (f"{name[: NAME_LENGTH - 5]} {number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if fold(each) not in taken)
