import pytest


@pytest.mark.parametrize(
    ("text", "interests", "avoid"),
    [
        ("dad doesn't drink, likes golf", ["golf"], ["alcohol"]),
        ("she reads a lot and already has a Kindle", ["reading"], ["kindle"]),
        ("he plays guitar, already has a guitar", ["guitar"], []),
        ("she does yoga but already has a yoga mat", ["yoga"], ["yoga mat"]),
        ("mom is vegan and gets migraines from perfume", [], ["animal products", "scent"]),
        ("she isn't vegan, she likes cheese", ["cheese"], []),
        ("dad: no mugs, socks or ties", [], ["mugs", "socks", "ties"]),
        ("He used to golf but quit, so none of that", [], ["golf"]),
        ("For mom. Candles, soap and mugs are out.", [], ["candles", "soap", "mugs"]),
        ("Likes: golf, tea\nDislikes: ties, socks", ["golf", "tea"], ["ties", "socks"]),
        ("For my wife. Clothes are a minefield.", [], ["clothing"]),
        ("My son's teacher must get thirty mugs a year", [], ["mugs"]),
        ("my aunt can't resist chocolate", ["chocolate"], []),
        ("For dad. His wallet is falling apart.", ["wallet"], []),
        ("my son, 2, nothing that lights up or makes noise", [], ["lights", "noise"]),
        ("she's into kintsugi", ["kintsugi"], []),
        ("my boss has everything", ["has everything"], []),
        ("I love golf, but my wife prefers pottery", ["pottery"], []),
        ("For my sister. Her husband likes wine. She paints.", ["painting"], []),
        ("my aunt, no idea, no rush", [], []),
        ("Mi cuñado no bebe y le gusta la bici", ["bici"], ["alcohol"]),
        ("es para un peque, pero juguetes no", [], ["toys"]),
        ("a mi madre le gusta el té y no le gusta el café", ["tea"], ["coffee"]),
        ("mi padre tiene de todo", ["has everything"], []),
        ("my dad has everything but loves golf", ["has everything", "golf"], []),
        ("my dad doesn't drink, smoke or play golf", [], ["alcohol", "smoke", "golf"]),
        ("I know nothing about fishing but my dad loves it", ["fishing"], []),
        ("For my father. Gadgets stay in the box.", [], ["electronics"]),
        ("flowers always make my mom happy", ["flowers"], []),
        ("my grandson, his parents are not keen on screens", [], ["screens"]),
        ("quiero regalarle ropa a mi novia", ["ropa"], []),
        ("my girlfriend can never have enough books", ["books"], []),
        ("my mom can't have too much sugar", [], ["sweets"]),
        ("mi mujer hace fotos", ["photography"], []),
        ("son, 11. space, magic, trains", ["space", "magic", "trains"], []),
        ("my aunt is a devout Catholic", ["devout catholic"], []),
        ("for my aunt, nothing religious", [], ["religious"]),
    ],
)
def test_it_tells_likes_from_things_to_avoid(read, text, interests, avoid):
    profile = read(text).profile
    assert (sorted(profile.interests), sorted(profile.avoid)) == (sorted(interests), sorted(avoid))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("A laptop for $5 by tomorrow", ("laptop",)),
        ("headphones for my son", ("headphones",)),
        ("a theremin for my brother", ("theremin",)),
        ("mi hija quiere una bici", ("bike",)),
        ("golf gifts for dad", ()),
        ("a present for my brother", ()),
    ],
)
def test_the_very_thing_asked_for_is_wanted_and_an_interest(read, text, wanted):
    profile = read(text).profile
    assert profile.wanted == wanted
    assert set(wanted) <= set(profile.interests)


def test_slips_of_the_fingers_are_mended(read):
    assert read("my husbnad likes fihsing and cofee").profile.interests == ("fishing", "coffee")


@pytest.mark.parametrize(
    "text",
    [
        "looking for something for my dad, who is always booking meetings",
        "I am hiring, and wishing I had a present for my boss",
        "running out of ideas for Uncle Lee",
        "mi hermano vino de visita y está cansado",
        "my wife trains most mornings and needs her space",
        "my brother Mario and my niece Faith",
        "my aunt is very religious",
        "es una historia larga, pero es para mi padre",
    ],
)
def test_ordinary_words_do_not_become_interests(read, text):
    assert read(text).profile.interests == ()


@pytest.mark.parametrize(
    ("text", "country", "interest"),
    [
        ("my brother likes football", "US", "football"),
        ("my brother likes football", "GB", "soccer"),
        ("my brother likes football, 20 quid", "US", "soccer"),
        ("my brother likes American football", "GB", "american football"),
        ("my son, 3, likes trucks", "US", "trucks"),
        ("my dad likes trucks", "US", "cars"),
    ],
)
def test_a_word_takes_its_sense_from_the_place_and_the_person(read, text, country, interest):
    assert read(text, country=country).profile.interests == (interest,)


@pytest.mark.parametrize(
    ("text", "interests", "avoid"),
    [
        ("my daughter is obsessed with Elsa", ("frozen",), ()),
        ("mi hijo es fan de la Patrulla Canina", ("paw patrol",), ()),
        ("niece, 9, loves sloths", ("sloths",), ()),
        ("7 year old into bugs and Hello Kitty", ("bugs", "hello kitty"), ()),
        ("she loves Disney but hates frozen", ("disney",), ("frozen",)),
        ("she's gone off Frozen, she likes Bluey now", ("bluey",), ("frozen",)),
        ("mom loves frozen yogurt and hiking", ("frozen yogurt", "hiking"), ()),
        ("mi madre es un encanto y le gusta el golf", ("golf",), ()),
        ("sister loves hiking, between 150 and 250 dollars", ("hiking",), ()),
    ],
)
def test_a_favourite_keeps_its_name_and_a_stray_word_is_none(read, text, interests, avoid):
    profile = read(text).profile
    assert (profile.interests, profile.avoid) == (interests, avoid)


@pytest.mark.parametrize(
    ("text", "interest"),
    [
        ("my wife is into sourdough", "sourdough"),
        ("my dad loves Miles Davis", "miles davis"),
        ("my brother is into sim racing", "sim racing"),
        ("my aunt bakes", "baking"),
        ("my uncle is a keen golfer", "golf"),
        ("a mi padre le gusta la pesca", "fishing"),
    ],
)
def test_an_interest_is_the_users_phrase_unless_that_is_just_its_name(read, text, interest):
    assert read(text).profile.interests == (interest,)


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("my friend's dog just died, $30", "situations", ("pet loss",)),
        ("my gran has arthritis in her hands", "situations", ("sore hands",)),
        ("mi madre siempre tiene frío", "situations", ("always cold",)),
        ("for my wife, experiences not things", "kinds", ("experience",)),
        ("something quirky for my cousin", "kinds", ("quirky",)),
        ("for my boss, nothing jokey or silly", "avoid_kinds", ("funny",)),
        ("my dad has been doing woodworking for 40 years", "expert", ("woodworking",)),
    ],
)
def test_it_reads_situations_kinds_of_gift_and_mastery(read, text, field, value):
    assert getattr(read(text).profile, field) == value


@pytest.mark.parametrize(
    ("text", "unsure", "avoid"),
    [
        ("dad, no mugs, golf, $30", "golf", "mugs"),
        ("9, gymnastics, unicorns are too babyish now", "gymnastics", "unicorns"),
    ],
)
def test_a_loose_item_beside_a_ban_is_not_ruled_out_with_it(read, text, unsure, avoid):
    reading = read(text)
    assert unsure in reading.unsure + reading.profile.interests
    assert reading.profile.avoid == (avoid,)


@pytest.mark.parametrize(
    ("text", "liked", "avoid"),
    [
        ("For a friend's birthday: necklace, up to $150", 1, 0),
        ("For my partner: earrings, up to $50", 1, 0),
        ("For someone special: necklace, up to $150", 1, 0),
        ("For my dad, no socks, up to $50", 0, 1),
    ],
)
def test_a_thing_named_after_the_person_and_a_colon_is_asked_for(read, text, liked, avoid):
    profile = read(text).profile
    assert (len(profile.interests), len(profile.avoid)) == (liked, avoid)


def test_a_hot_dog_is_no_dog(read):
    assert "dogs" not in read("my brother loves hot dogs, $30").profile.interests
