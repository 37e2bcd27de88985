"""Probes, injected faults and rehearsals, for staff."""
