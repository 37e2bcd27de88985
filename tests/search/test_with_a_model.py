"""A model against a real store, and against the ideas by meaning."""

import numpy as np
from asgiref.sync import async_to_sync

from agents.knowledge.library import ideas
from agents.sources.idea_search import IdeaSearch
from agents.sources.local_store import LocalStoreSource
from giftgenius.catalog.search import embedder, product_search
from tests.support.model_server import ModelServer
from tests.support.turns import Conversation

APT = [
    "Blackout Curtains",
    "White Noise Machine",
    "Compression Socks",
    "Silk Eye Mask",
    "Foot Roller",
]


def test_each_querys_best_product_reaches_the_model_unless_a_rule_forbids(
    transactional_db, publish
):
    publish(*APT, "Garden Hose", {"title": "Blackout Blind", "price": 90})
    profile = {"situations": ["shift work"], "budget_max": 40}
    with ModelServer(profile=profile, queries=[title.lower() for title in APT]) as server:
        talk = Conversation(LocalStoreSource(product_search, embedder), server=server)
        state = async_to_sync(talk.say)("My sister works nights and is worn out. $40")
    assert sorted(state.candidates[key].title for key in talk.ids) == sorted(APT)


def test_an_idea_is_found_by_meaning_with_no_word_in_common():
    meant = ideas()[7]

    class Embedder:
        def embed(self, texts):
            is_meant = [text == "qqqq" or text.startswith(f"{meant.name.en},") for text in texts]
            return np.eye(2, dtype=np.float32)[np.array(is_meant, dtype=int)]

    search = IdeaSearch(Embedder())
    search.prepare()
    assert list(search.matches("qqqq")) == [meant]
