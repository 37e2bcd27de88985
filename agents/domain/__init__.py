"""The plain values and protocols that every other layer speaks in."""
