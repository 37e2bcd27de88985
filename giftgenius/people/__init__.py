"""Saved people, gift lists, sharing with guests, and reminders."""
