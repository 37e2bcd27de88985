"""The forms for people, lists and guests."""
