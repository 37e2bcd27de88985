"""Trains the reader's tagger. See README.md here."""
