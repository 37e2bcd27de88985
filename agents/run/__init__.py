"""One run's state, and the rules by which it moves."""
