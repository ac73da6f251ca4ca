"""Something wrong in a league's files, with its place."""

from msgspec import Struct

from generator.model.message import Message


class Problem(Struct, frozen=True):
    message: Message
    file: str | None = None  # relative to the league, with forward slashes
    line: int | None = None
    section: str | None = None
    fatal: bool = True  # False for a repair or a hint, which stops nothing


class LeagueError(Exception):
    """Ends a command with exit status 1, after all its problems are shown."""

    def __init__(self, *problems: Problem | Message) -> None:
        super().__init__(*problems)
        self.problems = tuple(Problem(item) if isinstance(item, Message) else item for item in problems)
