"""The tools that planners call."""
