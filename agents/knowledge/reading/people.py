"""Which of the people in a message the gift is for."""

from dataclasses import dataclass, replace

from agents.domain.profile import Gender, Profile
from agents.knowledge.reading.cues import whole_words
from agents.knowledge.reading.lexicon import Span, data, listed
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.vocabulary import Role, roles

OWN = frozenset({"my", "our", "mi", "mis", "nuestro", "nuestra"})
ARTICLES = OWN | {"la", "el", "un", "una", "unos", "unas"}
THEIR = (["her"], ["his"], ["su"])
OFFSPRING: dict[Gender | None, str] = {"female": "daughter", "male": "son"}
NAMED_AS_RECIPIENT = 4
LONGEST_DESCRIPTION = 4  # words between "my friend's" and "daughter"


@dataclass(frozen=True)
class Person:
    span: Span
    role: Role


@dataclass(frozen=True)
class Cast:
    role: Role  # the recipient's
    mentions: tuple[Span, ...]  # of the recipient
    others: tuple[Person, ...]

    def is_about_another(self, text: Text, place: int) -> bool:
        """Whether the person named last before this word, in its sentence, is someone else."""
        start = text.sentence(place).start
        named = [(span.start, False) for span in self.mentions]
        named += [(other.span.start, True) for other in self.others]
        return max((each for each in named if start <= each[0] <= place), default=(0, False))[1]


def read_cast(text: Text, known: Profile, occasion: str | None) -> Cast:
    people = _people(text)
    weights = {person: _weight(text, person) for person in people}
    least = NAMED_AS_RECIPIENT if known.relationship else 0
    likely = [
        person
        for person in people
        if weights[person] >= least
        or (known.relationship and person.role.relationship == known.relationship)
    ]
    chosen = max(likely, key=lambda person: weights[person], default=None)
    if chosen and not chosen.role.relationship and not text.before(chosen.span.start, "for_their"):
        related = (p for p in likely if p.role.relationship and _may_be_same(p.role, chosen.role))
        start = chosen.span.start
        chosen = next((p for p in related if p.span.start < start or weights[p] > 1), chosen)

    mentions = tuple(person.span for person in people if _is_same(text, person, chosen))
    others = tuple(person for person in people if person.span not in mentions)
    role = chosen.role if chosen else Role(None, None)
    if not role.relationship and not known.relationship:
        role = _implied(text, role, occasion)
    if not role.gender and not known.gender:
        role = replace(role, gender=_gender(text, people, mentions, others))
    for person in people:
        text.claim(person.span)
    return Cast(role, mentions, others)


def _people(text: Text) -> list[Person]:
    people: list[Person] = []
    for span, role in roles().find(text.words, text.all):
        if text.is_grammar(span) and text.word(span.start - 1) not in OWN:
            continue
        if text.is_in_pastime(span) or (not text.is_free(span) and role.relationship):
            continue
        if people and text.before(span.start, "for_their"):
            role = _through(people[-1].role, role)
        person = Person(_with_name(text, span), role)
        if people and (joined := _joined(text, people[-1], person)):
            people[-1] = joined
        else:
            people.append(person)
    return people


def _with_name(text: Text, role: Span) -> Span:
    """The name in "my brother Mario" is part of the person, and no interest."""
    called = text.after(role.end, "called")
    name = Span.at(called.end if called else role.end)
    if not text.is_name(name.start) or text.is_grammar(name) or text.is_in_pastime(name):
        return role
    is_spoken_of = called or text.word(role.start - 1) in OWN or text.after(name.end, "is")
    is_known = roles().get([text.word(name.start)]) or not text.is_free(name)
    if (
        is_known
        or text.after(name.end, "fan_after")
        or (text.pastimes_in(name) and not is_spoken_of)
    ):
        return role
    return Span(role.start, name.end)


def _joined(text: Text, first: Person, second: Person) -> Person | None:
    """One person named with two words: "my wife's mother", "la hija de mi amigo", "baby niece"."""
    between = text.words[first.span.end : second.span.start]
    span = Span(first.span.start, second.span.end)
    if text.after(first.span.end, "fellow_giver") and between[-1:] in THEIR and len(between) < 4:
        relative = _through(first.role, second.role)
        return Person(span, relative) if relative.relationship else None
    owns = between[:1] == ["'s"] or (not between and text.word(first.span.end - 1).endswith("s"))
    if owns and len(between) <= LONGEST_DESCRIPTION and _only_describes(text, first, second):
        return Person(span, _through(first.role, second.role))
    if between[:1] in (["de"], ["del"], ["of"]) and set(between[1:]) <= ARTICLES:
        return Person(span, _through(second.role, first.role))
    if not between:
        relationship = second.role.relationship or first.role.relationship
        return Person(span, Role(relationship, second.role.gender or first.role.gender))
    return None


def _only_describes(text: Text, first: Person, second: Person) -> bool:
    places = range(first.span.end + 1, second.span.start)
    return all(
        text.word(place).isalnum() and not text.is_grammar(Span.at(place)) for place in places
    )


def _through(whose: Role, who: Role) -> Role:
    kin = who.relationship or OFFSPRING.get(who.gender)  # "my sister's boy"
    for owners, relative, result in data("people")["through"]:
        if kin == relative and whose.relationship in listed(owners):
            return Role(result, who.gender)
    if who.relationship in listed(data("people")["anyones"]):
        return who
    return Role(None, who.gender)


def _weight(text: Text, person: Person) -> int:
    """How strongly the words around a person mark them as the recipient."""
    start, end = person.span.start, person.span.end
    if text.word(start) in ("for", "para"):
        return NAMED_AS_RECIPIENT
    if text.before(start, "for_their"):
        return NAMED_AS_RECIPIENT + 2  # over the "my sister" who is asking
    if text.before(start, "someone_elses") or text.before(start, "described_as"):
        return -1
    if (
        text.after(end, "their_group")
        or text.before(start, "group_of")
        or text.after(end, "has_died")
    ):
        return -1
    weight = 1 if person.role.relationship else 0
    if text.before(start, "for_whom") or text.after(end, "celebrates"):
        return weight + NAMED_AS_RECIPIENT
    if text.before(start, "beside_whom") or text.after(end, "fellow_giver"):
        return weight - 1
    if text.word(start - 1) in ("a", "an"):
        return 0
    return weight * 2


def _may_be_same(one: Role, other: Role) -> bool:
    return None in (one.gender, other.gender) or one.gender == other.gender


def _is_same(text: Text, person: Person, chosen: Person | None) -> bool:
    if person == chosen:
        return True
    if text.before(person.span.start, "described_as"):
        return not {"am", "soy"} & {text.word(person.span.start - back) for back in (1, 2)}
    if text.before(person.span.start, "in_apposition"):
        return True
    if chosen is None or text.before(person.span.start, "someone_elses"):
        return False
    if person.role.relationship is None:
        return _may_be_same(person.role, chosen.role)
    return person.role.relationship == chosen.role.relationship


def _implied(text: Text, role: Role, occasion: str | None) -> Role:
    if occasion in ("secret santa", "farewell", "retirement") and text.has("at_work"):
        return replace(role, relationship="coworker")
    for relationship, patterns in data("people")["implied"].items():
        if any(text.matches(whole_words(patterns))):
            return replace(role, relationship=relationship)
    implied = data("occasions").get(occasion, {}).get("implies")
    return (roles().get([implied]) if implied else None) or role


def _gender(
    text: Text, people: list[Person], mentions: tuple[Span, ...], others: tuple[Person, ...]
) -> Gender | None:
    """From another word for the same person, or a pronoun that nobody else could own."""
    for person in people:
        if person.span in mentions and person.role.gender:
            return person.role.gender
    cues: dict[Gender, str] = {"female": "she", "male": "he"}
    pronouns = sorted(
        (span.start, gender)
        for gender, name in cues.items()
        for span in text.find(name)
        if text.language == "en" or text.said(span) != "he"
    )
    for place, gender in pronouns:
        if not any(other.role.gender == gender and other.span.start < place for other in others):
            return gender
    return None
