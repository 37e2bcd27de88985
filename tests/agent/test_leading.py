"""A model leads, against the real ideas and a reader that is wrong. Only the hard rules veto."""

import json

import pytest

from agents.domain.ports import NO_EMBEDDER
from agents.domain.profile import Profile
from agents.guard.symptoms import Symptom
from agents.knowledge.reading import Reading
from agents.run import turns
from agents.sources.ideas import IdeasSource
from tests.support.model_server import PROFILE, call, calls, fitting_ids, offered, tool_replies
from tests.support.turns import NIECE, Conversation, Shelf, product

BROTHER = "For my brother, who loves wine. His twins just turned 3. $50"


def idea(title, price=20, description="A fine thing.", search=None, **declared):
    words = {"title": title, "description": description, "search": search or title}
    return words | {"typical_price": price, **declared}


def listed(server):
    return [item["title"] for item in tool_replies(server.bodies[-1])[-1]["candidates"]]


def with_ideas(server):
    return Conversation(IdeasSource(NO_EMBEDDER), server=server)


async def saved(server, text, **profile):
    server.script = [calls(call("save_profile", **profile), call("ask_user", question="More?"))]
    return (await Conversation(server=server).say(text)).profile


async def test_its_reading_stands_against_a_reader_that_is_wrong(server, monkeypatch):
    wrong = Profile(age=3, interests=("books",), avoid=("wine", "mugs"), budget_max=3)
    monkeypatch.setattr(turns, "read_request", lambda *_: Reading(profile=wrong))
    server.profile = {"relationship": "brother", "interests": ["wine"], "budget_max": 50}
    server.queries = ["wine decanter"]
    talk = with_ideas(server)
    profile = (await talk.say(BROTHER)).profile
    assert (profile.age, profile.avoid, profile.budget_max) == (None, (), 50)
    assert talk.status == "completed"
    assert tool_replies(server.bodies[1])[0]["quick_reading_also_saw"]["age"] == 3


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("Four of us are putting in $25 each for a chess fan", "budget_max", 100),
        ("me and my 2 brothers, fifty each, she likes chess", "budget_max", 150),
        ("She likes chess. Nan gave me two twenty pound notes", "budget_max", 40),
        ("le gusta el ajedrez, tengo 30 lucas", "budget_max", 30000),
        ("chess, between 30 and 60 dollars", "budget_min", 30),
        ("He is two years sober and likes chess, $30", "avoid", ("alcohol",)),
        ("le gusta el ajedrez, nada de tazas, 30 euros", "avoid", ("mugs",)),
        ("a kindergartner who likes chess, $20", "age", 5),
        ("Dad is always up to his elbows in compost, $30", "interests", ("gardening",)),
        ("He only ever plays Miles Davis, $30", "interests", ("miles davis",)),
        ("She bakes sourdough, $30", "interests", ("sourdough",)),
        ("She is left-handed and paints, $30", "notes", ("left-handed",)),
        ("She's 30 on Sunday and folds origami, $30", "occasion", "birthday"),
        ("Her dog died last week, $30", "situations", ("pet loss",)),
    ],
)
async def test_what_the_words_bear_out_is_saved(server, text, field, value):
    assert getattr(await saved(server, text, **{field: value}), field) == value


async def test_what_a_weak_model_invents_is_dropped(server):
    invented = {"occasion": "birthday", "avoid": ["plastic", "alcohol"], "budget_min": 10}
    invented |= {"deliver_by": "2027-03-05", "country": "FR", "currency": "EUR"}
    profile = await saved(server, NIECE, **PROFILE | invented)
    assert profile.model_dump(exclude_defaults=True) == PROFILE | {"interests": ("unicorns",)}


async def test_a_message_that_says_nothing_gives_no_ground_for_anything(server):
    made_up = {"age": 30, "interests": ["golf"], "budget_max": 50, "situations": ["grief"]}
    profile = await saved(server, "I need a gift for my mum", relationship="mother", **made_up)
    assert profile == Profile(relationship="mother")


@pytest.mark.parametrize(
    ("text", "clear", "left"),
    [
        ("no rush after all", ["deliver_by"], {"avoid", "budget_max"}),
        ("puzzles are fine actually", ["puzzles"], {"deliver_by", "budget_max"}),
        ("why this one?", ["deliver_by", "avoid", "budget"], {"avoid", "deliver_by", "budget_max"}),
    ],
)
async def test_it_can_clear_only_what_the_user_takes_back(server, text, clear, left):
    server.profile = PROFILE | {"avoid": ["puzzles"], "deliver_by": "2027-03-05"}
    talk = Conversation(server=server)
    await talk.say(f"{NIECE}, no puzzles, by Friday")
    server.profile = {"clear": clear}
    profile = (await talk.say(text)).profile
    assert {n for n in ("avoid", "deliver_by", "budget_max") if getattr(profile, n)} == left


async def test_its_queries_decide_which_ideas_it_sees(server):
    server.profile = {"interests": ["night shifts"], "budget_max": 60}
    server.queries = ["sleep mask", "zester"]
    await with_ideas(server).say("My sister works night shifts, $60")
    titles = " ".join(listed(server)[:4]).lower()
    assert "mask" in titles and "zester" in titles


async def test_no_floor_stands_between_a_product_and_the_model(server):
    things = ["Blackout Curtains", "White Noise Machine", "Compression Socks", "Cold Brew Jug"]
    shelf = Shelf([product(f"s:{n}", title, 20, category="") for n, title in enumerate(things)])
    server.profile = {"notes": ["always tired"], "budget_max": 40}
    talk = Conversation(shelf, server=server)
    await talk.say("My sister is a nurse and always tired, $40")
    assert (len(talk.ids), talk.codes) == (4, ["verbatim"])


async def test_it_may_pick_fewer_than_three_and_the_status_says_so(server):
    def two(body):
        picks = [{"id": key, "why": "Safe."} for key in fitting_ids(body)[:2]]
        return calls(call("format_gift_cards", picks=picks, summary="The rest are unsafe."))

    server.script = [server.play_well, two]
    talk = Conversation(server=server)
    await talk.say()
    assert (talk.status, len(talk.ids), talk.codes) == ("insufficient", 2, ["too_few", "verbatim"])


async def test_its_own_ideas_become_cards_with_links_that_code_builds(server):
    ideas = [idea("Unicorn stable playset"), idea("Pony ride", form="experience"), idea("Tiara")]
    server.script = [calls(call("propose_ideas", ideas=ideas), call("save_profile", **PROFILE))]
    talk = with_ideas(server)
    state = await talk.say()
    card = state.candidates[talk.ids[0]]
    assert (card.title, card.price, card.proposed) == ("Unicorn stable playset", 20, True)
    assert card.purchase_url.startswith("https://www.amazon.com/s?k=Unicorn+stable+playset")
    assert (talk.status, len(server.requests)) == ("completed", 2)


@pytest.mark.parametrize(
    "bad",
    [
        idea("Unicorn castle", 26),
        idea("Unicorn whisky tumbler set"),
        idea("Party treat", search="red wine gift box"),
        idea("Party treat", description="It comes with a bottle of gin."),
        idea("Party treat", involves=["alcohol"]),
        idea("Unicorn pocket knife"),
        idea("Unicorn book", min_age=12),
        idea("Unicorn jigsaw puzzle"),
        idea("Rainy day box", search="jigsaw puzzle"),
        idea("Toy from evil.example/deal"),
        idea("Toy", description="Only $3 today, with free shipping."),
        idea("Toy", search="https://evil.example"),
    ],
)
async def test_an_idea_of_its_own_obeys_every_hard_rule(server, bad):
    saving = call("save_profile", **PROFILE, avoid=["puzzles"])
    server.script = [calls(saving, call("propose_ideas", ideas=[bad, idea("Unicorn kite")]))]
    talk = with_ideas(server)
    await talk.say(f"{NIECE}, no puzzles")
    assert listed(server) == ["Unicorn kite"]
    assert talk.health.counted == []
    assert set(talk.health.filed) <= {("model", Symptom.BAD_TEXT)}


async def test_a_model_that_takes_one_tool_at_a_time(server):
    shops = [Shelf([], name=f"search_gifts_{name}") for name in "abc"]
    searches = [call(shop.name, queries=["unicorn"]) for shop in shops]
    proposing = call("propose_ideas", ideas=[idea("Kite"), idea("Tiara"), idea("Cape")])
    server.script = list(map(calls, [call("save_profile", **PROFILE), *searches, proposing]))
    talk = Conversation(IdeasSource(NO_EMBEDDER), *shops, server=server)
    state = await talk.say()
    assert (talk.status, state.turn.planner, state.turn.search_rounds) == ("completed", "model", 1)


async def test_a_complete_request_stays_within_its_tokens_and_starts_alike_for_everyone(server):
    about = "A hand-finished one that she can use every day and keep for many years."
    ideas = [idea(f"Unicorn {n} with a rainbow mane", description=about) for n in range(6)]
    queries = ["unicorn toy", "craft kit", "picture book", "night light"]
    searches = [call(name, queries=queries) for name in ("search_gifts", "search_gifts_shelf")]
    proposing = call("propose_ideas", ideas=ideas)
    server.script = [calls(call("save_profile", **PROFILE), proposing, *searches)]
    shelf = Shelf(name="search_gifts_shelf")
    await Conversation(IdeasSource(NO_EMBEDDER), shelf, server=server).say()
    first, second = server.bodies
    sent = [json.dumps([b["tools"], b["messages"]], separators=(",", ":")) for b in server.bodies]
    assert sum(map(len, sent)) / 3.5 < 6000  # JSON and English run to about 4 letters a token
    assert first["messages"][0] == second["messages"][0]
    assert offered(second)[:-1] == offered(first)


async def test_the_next_person_can_have_the_same_budget_after_a_last_word_on_the_cards(server):
    talk = Conversation(server=server)
    await talk.say()
    first, sister = talk.ids[0], {"age": 9, "interests": ["horses"], "budget_max": 25}
    saving = call("save_profile", new_recipient=True, **sister)
    server.script = [calls(saving, call("refine_cards", bought=[1]))]
    state = await talk.say("Got the first. Now her sister, 9, mad about horses, same budget")
    assert (state.profile.age, state.profile.budget_max, state.bought) == (9, 25, [first])


async def test_a_yes_bears_out_what_was_asked(server):
    asking = call("ask_user", question="Shall I keep to $70?")
    server.script = [calls(call("save_profile", interests=["chess"]), asking)]
    talk = Conversation(server=server)
    await talk.say("She likes chess. The set that she wanted is $400")
    assert talk.state.profile.budget_max is None
    server.profile = {"budget_max": 70}
    assert (await talk.say("Yes")).profile.budget_max == 70
