"""The embedding model that the app itself uses."""

import os

import django

from agents.domain.ports import WordEncoder


def word_encoder() -> WordEncoder:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "giftgenius.settings")
    django.setup()
    from giftgenius.catalog import search
    from giftgenius.catalog.search.embedding import load_model

    if not load_model(download=True):
        raise SystemExit("This needs the embedding model.")
    return search.word_encoder
