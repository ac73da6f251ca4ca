"""Odds, worked out from the rules. docs/odds.md gives the method and its errors. Most modules load numpy."""
