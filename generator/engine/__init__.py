"""The rules as pure functions: no file, clock, `random`, float or text for people."""
