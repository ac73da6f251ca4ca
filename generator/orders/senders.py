"""Whose order it is: what the text, the file's name and the players in it say."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from generator.model.message import LeagueError, Message, Option, Problem, _
from generator.model.state import State
from generator.orders.messages import markup
from generator.orders.messages.blocks import Claim
from generator.orders.messages.lookup import lexicon, pieces_of
from generator.orders.messages.quotations import own_lines
from generator.orders.questions import Choice, Decisions, Question
from generator.storage.names import named_club
from generator.storage.scalars import BadValueError, folded

_LABELLED = re.compile(r"(?:^|[,;.!|])\s*(\w+)\s*[:=]\s*([^,;:|!]+?)\s*(?:[,;|!]|\w+\s*:|$)")


def club_claims(lines: Sequence[str], state: State) -> Iterator[Claim]:
    """Finds lines such as "Verein: FC Nebelhorst". "Team:" may as well be followed by players."""
    for number, line in enumerate(own_lines(lines), 1):
        for label, text in _LABELLED.findall(markup.blanked(line)) if ":" in line or "=" in line else ():
            roles = lexicon().at([folded(label)], 0)[1].roles
            if "club" in roles and ("filler" not in roles or _is_a_club(text, state)):
                yield Claim(text.rstrip("."), number)


def sender(
    claims: Iterable[Claim], shown_as: str, state: State, option: str | None, *, by_file_name: bool
) -> str | None:
    """Gives the club that `option`, the order or the file's name says, and refuses a contradiction."""
    found: list[tuple[str, Message | str, int | None]] = [(option, "--club", None)] if option else []
    for text, line in claims:
        try:
            found.append((named_club(text, state.clubs), _("the order"), line))
        except BadValueError as error:
            raise LeagueError(Problem(error.message, shown_as, line)) from None
    if by_file_name and (by_name := _club_of_file(shown_as, state)):
        found.append((by_name, _("the file's name"), None))
    for other, other_source, line in found:
        club, source, _line = found[0]
        if other != club:
            message = _(
                "this order is for another club: {source} says {club}, but {other_source} says {other}",
                source=source,
                club=state.clubs[club].name,
                other_source=other_source,
                other=state.clubs[other].name,
            )
            raise LeagueError(Problem(message, shown_as, line))
    return found[0][0] if found else None


def senders_own(club: str | None, senders_clubs: Sequence[str], state: State) -> str | None:
    """Gives the club of a known sender's order, and refuses one that is not his."""
    if club is None:
        return senders_clubs[0] if len(senders_clubs) == 1 else None
    if senders_clubs and club not in senders_clubs:
        message = _(
            "this order is for another club: {source} says {club}, but {other_source} says {other}",
            source=_("the sender's name"),
            club=state.clubs[senders_clubs[0]].name,
            other_source=_("the order"),
            other=state.clubs[club].name,
        )
        raise LeagueError(message)
    return club


def whose_order(text: str, state: State, among: Sequence[str]) -> Question:
    """Asks for the club, `among` those if any are given. The one whose players the text names is first."""
    fitting = [club for club, _count in _surnames_in(text, state).most_common()]
    clubs = [state.clubs[club] for club in fitting if club in (among or fitting)]
    choices = tuple(Choice(Message("{name}", {"name": club.name}), Decisions(club=club.id)) for club in clubs)
    message = _(
        "whose order is this? Add {option} with one of: {clubs}",
        clubs=", ".join(among or state.clubs),
        option=Option("club"),
    )
    return Question(message, (), choices)


def refuse_other_squad(text: str, shown_as: str, state: State, club: str) -> None:
    """Raises `LeagueError` for an order whose names are another club's players."""
    fits = _surnames_in("\n".join(own_lines(text.split("\n"))), state)
    ((best, count),) = fits.most_common(1)
    if count > max(1, 2 * fits[club]):
        message = _(
            "this order is for another club: its players are those of {other}, not of {club}",
            other=state.clubs[best].name,
            club=state.clubs[club].name,
        )
        raise LeagueError(Problem(message, shown_as))


def _is_a_club(text: str, state: State) -> bool:
    try:
        return not text[0].isdigit() and bool(named_club(text, state.clubs))
    except BadValueError:
        return False


def _club_of_file(shown_as: str, state: State) -> str | None:
    """Gives the club of `aalbrueck.txt`, `Aalbrück (2).xlsx` or `aalbrueck-league-05.yaml`."""

    def words(text: str) -> str:
        return "-".join(re.findall(r"[^\W_]+", folded(text))) + "-"

    stem = words(PurePath(shown_as).stem)
    fitting = []
    for club in state.clubs.values():
        for name in (words(club.id), words(club.name)):
            if stem.startswith(name):
                fitting.append((len(name), club.id))
    return max(fitting)[1] if fitting else None


def _surnames_in(text: str, state: State) -> Counter[str]:
    """Counts for each club how many of its players the text names."""
    words = {word for word in pieces_of(text) if word.isalpha() and (word,) not in lexicon().meanings}
    counts: Counter[str] = Counter()
    for club in state.clubs.values():
        surnames = {word for player in club.players for word in pieces_of(player.name)[-1:]}
        counts[club.id] = len(words & surnames)
    return counts
