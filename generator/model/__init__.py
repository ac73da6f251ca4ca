"""Immutable records, shared by every other layer."""
