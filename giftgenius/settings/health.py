"""Breakers, probes and alerts."""
