import pytest


@pytest.mark.parametrize(
    ("text", "relationship", "gender"),
    [
        ("presnt for my grilfriend", "girlfriend", "female"),
        ("My brother and I go halves on Mum", "mother", "female"),
        ("for my wife's mother", "mother-in-law", "female"),
        ("para el hijo de mi hermana", "nephew", "male"),
        ("for my friend's daughter", None, "female"),
        ("a gift for my son's piano teacher", "teacher", None),
        ("a kid in my son's class", "classmate", None),
        ("my girlfriend is 26, a teacher", "girlfriend", "female"),
        ("my cousin, she likes tea", "cousin", "female"),
        ("My sister said to get my coworker something she would pick", "coworker", None),
        ("my colleague Priya", "coworker", None),
        ("my friend is a cat lady", "friend", None),
        ("secret santa at the office", "coworker", None),
        ("MIL is impossible", "mother-in-law", "female"),
        ("my brother's baby boy", "nephew", "male"),
        ("My boyfriend and I are visiting his grandmother", "grandmother", "female"),
        ("my daughter wants to buy her teacher something", "teacher", None),
        ("my sister is getting married and I need something for her fiance", None, None),
        ("Dad passed away last year and Mom is lonely", "mother", "female"),
        ("regalo para mis padres, que son viajeros", "parents", None),
    ],
)
def test_it_finds_the_recipient_among_the_people_named(read, text, relationship, gender):
    profile = read(text).profile
    assert (profile.relationship, profile.gender) == (relationship, gender)


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("niece, 6, unicorns", 6),
        ("niece, 1, bath toys, $20", 1),
        ("my brother likes (1) chess and (2) golf, $30", None),
        ("see note (1) for my brother who likes chess $30", None),
        ("my husband's 40th", 40),
        ("my 16yo son", 16),
        ("grandson, 10 months old", 0),
        ("uncle bob, sixty two, bbq", 62),
        ("mi nieto va a cumplir cinco añitos", 5),
        ("I'm 16 and want something for my mom", None),
        ("Tengo 24 años, es para mi abuela", None),
        ("my sister, who has a 3 year old son", None),
        ("a wife of 31 years", None),
        ("my six-year-old niece", 6),
        ("mis padres, por sus 25 años de casados", None),
        ("Llevamos 10 años casados, es para mi marido", None),
        ("my brother is 6 feet tall", None),
        ("my 300 year old dad", None),
        ("My (41F) mother (68F)", 68),
        ("Auntie Jean is 66", 66),
        ("my nephew was born in 2018", 8),
        ("I'm a grandma looking for a gift for a 6 year old", 6),
        ("mi marido va para los 47", 47),
        ("soy madre de dos niños y busco algo para mi marido", None),
        ("she's 5'2, my girlfriend", None),
        ("my father, 4, likes jazz", None),
        ("for my son's teacher, he is 7", None),
        ("brother, 20 or 30 bucks", None),
    ],
)
def test_the_age_is_the_recipients_own(read, text, age):
    assert read(text).profile.age == age


@pytest.mark.parametrize(
    ("text", "stage"),
    [
        ("my teenage nephew", "teen"),
        ("for a little girl", "child"),
        ("Mum's in her 60s", "senior"),
        ("a man in his fifties", "adult"),
        ("a woman in her early 40s with a toddler", "adult"),
        ("my friend just had a baby", None),
        ("my grandmother", None),
        ("my teenage son is 15", None),
    ],
)
def test_a_life_stage_stands_in_for_an_exact_age_only_when_said(read, text, stage):
    assert read(text).profile.life_stage == stage


def test_a_toddler_has_an_age_so_that_small_parts_are_ruled_out(read):
    assert read("for a toddler").profile.age == 2
    assert read("my sister, who has a toddler").profile.age is None


@pytest.mark.parametrize("text", ["my nephew is a preschooler", "for a preschooler, $20"])
def test_a_stage_that_someone_is_in_is_no_gift(read, text):
    profile = read(text).profile
    assert (profile.age, profile.interests) == (4, ())
