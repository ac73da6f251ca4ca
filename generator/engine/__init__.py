"""The game, in pure integer functions that never touch files, time, chance or wording."""
