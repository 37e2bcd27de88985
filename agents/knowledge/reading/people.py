"""Which of the people in a message the gift is for."""

from dataclasses import dataclass, replace

from agents.domain.profile import Gender, Profile
from agents.knowledge.reading.cues import whole_words
from agents.knowledge.reading.lexicon import Span, data, listed
from agents.knowledge.reading.tagger.labels import THINGS
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.vocabulary import Role, roles

OWN = frozenset({"my", "our", "mi", "mis", "nuestro", "nuestra"})
ARTICLES = OWN | {"la", "el", "un", "una", "unos", "unas"}
THEIR = (["her"], ["his"], ["su"])
OFFSPRING: dict[Gender | None, str] = {"female": "daughter", "male": "son"}
# Odds that the tagger must give: it takes more to replace a recipient than to name one.
LIKELY, SURE = 0.1, 0.7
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
    chosen = _recipient(text, people, known)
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


def is_someone_new(text: Text, known: Profile) -> bool:
    """Whether the message is about another recipient than so far, and is no correction."""
    if not known.relationship or text.has("correction"):
        return False
    chosen = _recipient(text, _people(text), known)
    if not (chosen and chosen.role.relationship):
        return False
    both = {known.relationship, chosen.role.relationship}
    return len(both) > 1 and not any(both <= set(listed(each)) for each in data("people")["alike"])


def role_in(text: Text, span: Span) -> Role:
    roles_there = (each.role for each in _people(text) if set(each.span) & set(span))
    return next(roles_there, Role(None, None))


def _recipient(text: Text, people: list[Person], known: Profile) -> Person | None:
    people = [person for person in people if not _is_a_bystander(text, person.span, known)]
    odds = {person: text.chance(person.span, "who", "who2") for person in people}
    best = max((tag.presence for tag in text.tagged("who")), default=0)
    least = SURE if known.relationship else max(LIKELY, best / 2)
    likely = [
        person
        for person in people
        if odds[person] >= least
        or (known.relationship and person.role.relationship == known.relationship)
    ]
    if not likely and not known.relationship and len(people) == 1 and best < SURE:
        likely = people  # nobody else is spoken of
    chosen = max(likely, key=lambda person: text.chance(person.span, "who"), default=None)
    if chosen:  # a present for "my son and his wife" is not for the giver's wife
        couple = [tag.span for tag in text.tagged("who") if chosen.span.start in tag.span]
        chosen = next((p for p in likely if couple and p.span.start in couple[0]), chosen)
    if chosen and not chosen.role.relationship:
        related = (p for p in likely if p.role.relationship and _may_be_same(p.role, chosen.role))
        return next(related, chosen)
    return chosen


def _is_a_bystander(text: Text, person: Span, known: Profile) -> bool:
    """As in "I'm a grandma", "Grandad here", "my mom says" and "my son's class"."""
    is_giver = text.before(person.start, "i_am") or (person.start == 0 and text.word(1) == "here")
    is_quoted = text.after(person.end, "fellow_giver") and (
        known.relationship or text.chance(person, "who") < 0.97
    )
    return bool(is_giver or is_quoted or text.after(person.end, "their_group"))


def _people(text: Text) -> list[Person]:
    people: list[Person] = []
    for span, role in roles().find(text.words, text.all):
        if text.is_grammar(span) and text.word(span.start - 1) not in OWN:
            continue
        if text.is_in_pastime(span) or not text.is_free(span) or text.chance(span, "like") > SURE:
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
    is_introduced = called or text.word(role.start - 1) in OWN or text.after(name.end, "is")
    is_spoken_of = is_introduced or text.is_name(role.start)  # "Uncle Lee"
    is_known = roles().get([text.word(name.start)]) or not text.is_free(name)
    if is_known or (text.chance(name, *THINGS) > 0.5 and not is_spoken_of):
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
    # In "my friend's mom died", the present is for the friend.
    owns = owns and not text.chance(second.span, "who", "who2") < LIKELY < SURE < text.chance(
        first.span, "who"
    )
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
