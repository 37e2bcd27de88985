"""Dates that come round: on the start page, in a calendar, and from a contacts file."""
