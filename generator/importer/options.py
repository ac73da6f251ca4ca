"""What the GM can say about an import, and what he may be asked."""

from typing import NamedTuple

from generator.model.message import LeagueError, Message, Problem


class Options(NamedTuple):
    language: str | None = None  # like the title, of a new league
    title: str | None = None
    season: str | None = None
    money: str | None = None  # "house" or "off"
    winter: str | None = None  # "over" or "ahead"
    balances: str | None = None  # "zero" or "opening": for clubs whose balance is not given
    win_points: int | None = None
    as_of: str | None = None
    kind: str | None = None  # "league" or "cup": what numbered rounds are
    distinct_names: bool = False  # names that look alike are different clubs


class OptionQuestion(NamedTuple):
    option: str  # a field of `Options`
    text: Message
    choices: dict[str | bool, Message]
    default: str | None = None  # without one, the import waits for the answer
    details: tuple[Message, ...] = ()  # what a yes would do to this league
    unanswered: Message | None = None  # what the default has done, and how to choose otherwise


class RefusedImportError(LeagueError):
    def __init__(self, problems: list[Problem], questions: list[OptionQuestion]) -> None:
        super().__init__(*problems)
        self.questions = questions
