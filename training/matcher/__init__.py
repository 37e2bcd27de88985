"""Trains the matcher of requests with ideas, which `agents/ranking/matcher.py` runs."""
