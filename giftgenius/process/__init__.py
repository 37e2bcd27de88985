"""Threads, database and schedule plumbing. It imports no app."""
