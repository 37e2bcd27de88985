"""Choosing within one shop, as an assistant behind its counter would."""
