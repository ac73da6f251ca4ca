"""Numbers, seasons, dates and scores as they stand in spreadsheets and published lists of results.

Each reader raises `BadValueError` with the cause.
"""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from generator.importer.vocabulary import meaning, pattern, words
from generator.model.message import _
from generator.model.units import LINES, Line
from generator.storage import scalars
from generator.storage.scalars import BadValueError, shortened

MOST_COUNT = 1000
SEASON_NUMBER = r"[0-9]{1,4}(?:[/-][0-9]{2,4})?"
SEASON_WORD = rf"{pattern('cells', 'season')}\.? ?"
SEASON = re.compile(
    rf"(?i)(?:{pattern('cells', 'until')} )*(?:{SEASON_WORD})?({SEASON_NUMBER})\.?(?: {SEASON_WORD})?"
)

SLASHED = re.compile(r"([0-9]{1,2})[/-]([0-9]{1,2})[/-]([0-9]{4}|[0-9]{2})(,? .*)?")
WEEKDAY = re.compile(rf"(?i)^{pattern('days', 'weekday')}[a-z]*[.,]*(?: |$|(?=[0-9]))")
# Such as (P) for postponed, a footnote's star, or a weekday in brackets.
MARK = re.compile(r" ?(?:\([^\W\d][^()]*\)|\[[^][]*\]|[*†‡¹²³!]+|(?<=[0-9] )[A-Y]$)")
HALF_DAY = re.compile(r"(?i) ([0-9]{1,2}):([0-9]{2})(?::00)? ?([ap])\.?m\.?$")
SPREADSHEET_EPOCH = date(1899, 12, 30)

Score = tuple[int, int]
PAIR = r"[0-9]+ ?[:–-] ?[0-9]+"
PENALTIES = rf"{pattern('cells', 'shootout')}\.?"
NO_SCORE = re.compile(rf"(?i)[-–—_?: ]*|{pattern('cells', 'no_score')}\.?")
CLOCK = re.compile(r"(?i)([0-9]{1,2}):([0-9]{2})(?::00)?(?: ?([ap])m)?")
AS_DATE = re.compile(
    r"[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4}.*|[0-9]{1,2}[-. ]+\w{3}\.?|\w{3}[-. ]+[0-9]{1,2}"
)
SHOOTOUTS = (
    re.compile(rf"(?i)[(\[]?({PAIR}) ?{PENALTIES}(?!\w)[)\]]?"),
    re.compile(rf"(?i)[(\[]?(?<![^\W\d]){PENALTIES}:? ?({PAIR})[)\]]?"),
)
AROUND = re.compile(rf"\(([0-9]+)\) ?({PAIR}) ?\(([0-9]+)\)")  # a shoot-out's goals on either side
HALF_TIME = re.compile(rf"(?<=[0-9]),? ?\({PAIR}(?:[,;] ?{PAIR})*\)$")


def opponent(typed: str) -> str | None:
    """Reads a club's name. Gives None for a bye."""
    return None if meaning("cells", typed) == "bye" else scalars.text(typed)


def count(typed: str) -> int:
    if 0 <= (number := scalars.whole(typed)) <= MOST_COUNT:
        return number
    raise BadValueError(_("{value} is not between {low} and {high}", value=number, low=0, high=MOST_COUNT))


def marks(typed: str) -> int:
    """Reads a count, where a cross or a yes is one."""
    truth = scalars.TRUTH.get(typed.lower())
    return count(typed) if truth is None else int(truth)


def season(typed: str) -> str:
    """Gives the id for `2`, `S02`, `Saison 2` or `2023/24`."""
    found = SEASON.fullmatch(typed)
    return found[1].replace("/", "-").zfill(2) if found else scalars.slug(typed)


def last_season(typed: str) -> tuple[int, ...]:
    """Gives the numbers in the id of the season with which a contract ends."""
    if found := SEASON.fullmatch(typed):
        return season_numbers(found[1])
    raise BadValueError(_("“{value}” is not a season, such as S03", value=shortened(typed)))


def season_numbers(season_id: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]+", season_id)))


def is_same_season(first: str, second: str) -> bool:
    return first == second or season_numbers(first) == season_numbers(second) != ()


def positions(typed: str) -> tuple[Line, ...]:
    """Reads the lines' letters, or their names."""
    named: set[Line] = set()
    for word in filter(None, re.split(r"[\s,;/+&]+", typed)):
        known = [line for line in LINES if meaning("lines", word) == line]
        named.update(known or scalars.positions(word))
    return tuple(line for line in LINES if line in named) or scalars.positions(typed)


def practice(typed: str) -> dict[Line, int]:
    """Reads matches by line, such as `M 4, S 2`."""
    part = r"([TVMS])[ :=]*([0-9]{1,3})[,;/ ]*"
    found = re.findall(part, typed.upper())
    if typed != "0" and (not re.fullmatch(f"(?:{part})+", typed.upper()) or len(dict(found)) < len(found)):
        raise BadValueError(
            _("“{value}” is not a list of lines with matches, such as M 4, S 2", value=shortened(typed))
        )
    return {scalars.line(line): int(matches) for line, matches in found}


# Dates.


def day(typed: str, day_first: bool | None = None) -> str:
    """Reads a date as ISO text. `day_first` is what `is_day_first` says of its column."""
    if re.fullmatch(r"[2-6][0-9]{4}", typed):  # a date cell that lost its format
        return (SPREADSHEET_EPOCH + timedelta(days=int(typed))).isoformat()
    clean = _bare_date(typed)
    if found := SLASHED.fullmatch(clean):
        if day_first is None and int(found[1]) != int(found[2]):
            raise BadValueError(
                _(
                    "“{value}” leaves open which is the month; write it like 24.12.2026",
                    value=shortened(typed),
                )
            )
        clean = ".".join(found.group(1, 2, 3) if day_first else found.group(2, 1, 3)) + (found[4] or "")
    for number in words("months"):
        month = pattern("months", number) + "[a-z]*"
        clean = re.sub(rf"(?i)^{month}[./ ]+([0-9]{{1,2}}),? ", rf"\g<1>.{number}.", clean)
        clean = re.sub(rf"(?i)^([0-9]{{1,2}})[-. ]+{month}[-., ]+", rf"\g<1>.{number}.", clean)
    # A year of two digits, as spreadsheets read it.
    clean = re.sub(
        r"^([0-9]{1,2}\.[0-9]{1,2}\.)([0-9]{2})\b",
        lambda short: f"{short[1]}{19 if short[2] >= '69' else 20}{short[2]}",
        clean,
    )
    try:
        return scalars.when(re.sub(r"[ T]00:00(?::00)?$", "", clean))
    except BadValueError:
        return scalars.when(typed)  # so that the message quotes what was typed


def is_day_first(dates: Iterable[str]) -> bool | None:
    """Gives what a whole column tells about dates such as 01/02/2026; None if it leaves the order open."""
    day_first = month_first = False
    for typed in dates:
        if found := SLASHED.fullmatch(_bare_date(typed)):
            day_first |= int(found[1]) > 12
            month_first |= int(found[2]) > 12
    return None if day_first == month_first else day_first


def _bare_date(typed: str) -> str:
    """Takes a weekday and any mark away, and gives the time in 24 hours."""
    clean = WEEKDAY.sub("", MARK.sub("", typed).strip())
    clean = re.sub(r"(?<=[0-9])(?:st|nd|rd|th)\b", "", clean)
    return HALF_DAY.sub(lambda at: f" {int(at[1]) % 12 + 12 * (at[3] in 'pP')}:{at[2]}", clean)


# A match's result in one cell, with whatever is written beside it.


def result(typed: str) -> tuple[Score | None, Score | None]:
    """Gives the score, and the shoot-out if it is written like `1:1 (4:3 i.E.)` or `4-3 pen. 1-1 a.e.t.`"""
    typed = without_status(typed)[0].rstrip("*† ")
    if found := AROUND.fullmatch(typed):
        return score(found[2]), (int(found[1]), int(found[3]))
    # In `1-1 pen. 4-3` the word stands between both, and the shoot-out is the one with a winner.
    for found in filter(None, (spelling.search(typed) for spelling in SHOOTOUTS)):
        rest, shootout = _tidy(typed.replace(found[0], " ", 1)), scalars.score(found[1])
        if shootout[0] == shootout[1]:
            continue
        if first := re.match(rf"\(?({PAIR})", rest):
            return score(first[1]), shootout
        message = _(
            "“{value}” lacks the score before the shoot-out; write it like 1:1 (4:3 pen.)",
            value=shortened(typed),
        )
        raise BadValueError(message)
    return score(typed), None


def score(typed: str) -> Score | None:
    """Reads a score. A spreadsheet turns 2:1 into the time 02:01, which tells it; 2-1 as a date does not."""
    if NO_SCORE.fullmatch(typed):
        return None
    typed = HALF_TIME.sub("", typed.removeprefix("'").removeprefix("=").strip('"'))
    if clock := CLOCK.fullmatch(typed):
        return hour_and_minute(clock)
    if not scalars.SCORE.fullmatch(typed.translate(scalars.MINUS)) and AS_DATE.fullmatch(typed):
        message = _(
            "the spreadsheet turned this score into the date “{value}”; format the column as text, "
            "and type the score again",
            value=shortened(typed),
        )
        raise BadValueError(message)
    return scalars.score(typed)


def hour_and_minute(clock: re.Match[str]) -> tuple[int, int]:
    """Reads what `CLOCK` has matched."""
    hour = int(clock[1]) % 12 + 12 * (clock[3].lower() == "p") if clock[3] else int(clock[1])
    return hour, int(clock[2])


def goals(typed: str) -> int | None:
    return None if NO_SCORE.fullmatch(typed) else count(typed)


def without_status(typed: str) -> tuple[str, str | None]:
    """Splits `3:0 (awarded)` into `3:0` and "awarded"."""
    for status in words("statuses"):
        word = rf"(?i)[(\[]?(?<![^\W\d]){pattern('statuses', status)}(?!\w)\.?[)\]]?"
        if (rest := re.sub(word, " ", typed)) != typed:
            return _tidy(rest), status
    return typed, None


def _tidy(rest: str) -> str:
    return " ".join(rest.split()).strip(" ,;")
