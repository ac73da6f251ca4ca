"""One typed value to what it means. Each function raises `BadValueError` with the cause."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from difflib import get_close_matches
from unicodedata import normalize

from anyascii import anyascii

from generator.engine.lineup import OUTFIELDERS
from generator.i18n.catalogues import languages
from generator.model.message import Message, _
from generator.model.units import LINES, LONGEST_STATEMENT, ONE_TP, Line

FOLDED = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
MOST_CHARACTERS = 1000
MINUS = str.maketrans("−–—", "---")
SLUG = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
MOST_SLUG = 60
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")
TOURNAMENT_ID = re.compile(r"cup(?:-[a-z]{1,30})?")
ENTRY_ID = re.compile(
    rf"(?:league|{TOURNAMENT_ID.pattern}|friendly)-[0-9]{{1,3}}[a-z]?|preseason|winter|summer"
)
CREST = re.compile(r"content/crests/[a-z0-9_-]+[.]png")
LINK = re.compile(r"""https?://[^\s"<>]+""")
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
WHOLE = re.compile(r"([+-]?[0-9]{1,12})(?:[.,]0{1,2})?")
MONEY = re.compile(
    r"([+-]?)([0-9]{1,15}|[1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(?:\3[0-9]{3}){0,3})(?:[.,](?:00?|--?))?"
)
# What may be a sum for `money` in the middle of a line, and the rest of that line.
SUM_IN_TEXT = re.compile(r":?\s+([-+−–]?€?\s?\d[\d.,]*(?: \d{3})*(?:\s?€)?)(?:\s+(.+))?$")
DECIMAL = re.compile(r"([+-]?)([0-9]{1,6})(?:[.,]([0-9]{1,2}))?")
SCORE = re.compile(r"([0-9]{1,3}) ?[:-] ?([0-9]{1,3})")
CLOCK = r"(?:,? |T)([0-9]{1,2}):([0-9]{2})(?::00)?(?: ?Uhr)? ?(Z|[+-][0-9]{2}:[0-9]{2})?"
ISO_DAY = re.compile(rf"([0-9]{{4}})[-/]([0-9]{{1,2}})[-/]([0-9]{{1,2}})(?:{CLOCK})?")
GERMAN_DAY = re.compile(rf"([0-9]{{1,2}})\. ?([0-9]{{1,2}})\. ?([0-9]{{4}})(?:{CLOCK})?")
TRUTH = dict.fromkeys(("true", "yes", "on", "ja", "wahr", "1", "x"), True) | dict.fromkeys(
    ("false", "no", "off", "nein", "falsch", "0"), False
)
SPELLED_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}


class BadValueError(Exception):
    def __init__(self, message: Message) -> None:
        self.message = message


def shortened(typed: str) -> str:
    """Gives users' text as a message may quote it."""
    typed = CONTROL.sub("?", " ".join(typed.split()))
    return typed if len(typed) <= 60 else typed[:60] + "…"


def folded(text: str) -> str:
    """Makes `Tannhöfer` and `TANNHOEFER` the same."""
    return text.casefold().translate(FOLDED)


def suggestion(typed: str, known: Iterable[str]) -> Message | str:
    """Gives a "did you mean" to append to a message; empty if nothing is close."""
    by_lower = {name.lower(): name for name in known}
    close = get_close_matches(typed.lower()[:100], by_lower, n=1)
    return _("; did you mean “{name}”?", name=by_lower[close[0]]) if close else ""


def slugify(name: str, *, spell_out: bool = True) -> str:
    """Turns a name in any script into the ASCII words of an id or an address.

    It is empty if the name has no letter or digit. Addresses of news have always had `u` for `ü`.
    """
    text = normalize("NFC", name).lower().translate(str.maketrans(SPELLED_OUT if spell_out else {}))
    # Signs outside ASCII, such as a typographic apostrophe, leave no trace.
    letters = (
        sign if sign.isascii() else anyascii(sign) * sign.isalnum() for sign in normalize("NFKD", text)
    )
    return "-".join(re.findall("[a-z0-9]+", "".join(letters).lower()))


def seed(typed: str) -> str:
    """Reads a text with its spaces as they are typed."""
    if len(typed) > MOST_CHARACTERS:
        raise BadValueError(
            _("this text is too long: the limit is {count} characters", count=MOST_CHARACTERS)
        )
    if CONTROL.search(typed):
        raise BadValueError(_("contains a control character; delete it"))
    if not typed.strip():
        raise BadValueError(_("a value is missing here"))
    return normalize("NFC", typed)


def text(typed: str) -> str:
    return " ".join(seed(typed).split())


def statement(typed: str) -> str:
    if len(words := text(typed)) > LONGEST_STATEMENT:
        message = _(
            "this statement has {count} characters; the limit is {limit}",
            count=len(words),
            limit=LONGEST_STATEMENT,
        )
        raise BadValueError(message)
    return words


def player(typed: str) -> str:
    """Reads a player's name or id, or his shirt number without `#` and leading zeros."""
    if typed.isascii() and typed.isdecimal() and len(typed) < 4:
        return typed.lstrip("0") or "0"
    number = WHOLE.fullmatch(text(typed).removeprefix("#"))
    return str(int(number[1])) if number else text(typed)


def whole(typed: str) -> int:
    if len(typed) < 4 and typed.isdecimal():
        return int(typed)
    if found := WHOLE.fullmatch(_numeric(typed)):
        return int(found[1])
    raise BadValueError(_("“{value}” is not a whole number", value=shortened(typed)))


def money(typed: str) -> int:
    """Reads a sum such as `100.000`, `100,000`, `100 000 €` or `€100000`, wherever the GM gives one."""
    if found := MONEY.fullmatch(re.sub(r"(?i) ?(?:€|euro?) ?", "", _numeric(typed))):
        return int(found[1] + re.sub(r"\D", "", found[2]))
    raise BadValueError(_("“{value}” is not a sum of whole euros, such as 100.000", value=shortened(typed)))


def training_points(typed: str) -> int:
    """Reads TP, and gives them in hundredths."""
    if found := DECIMAL.fullmatch(re.sub(r"(?i) ?tp$", "", _numeric(typed))):
        hundredths = int(found[2]) * ONE_TP + int((found[3] or "").ljust(2, "0"))
        return -hundredths if found[1] == "-" else hundredths
    raise BadValueError(_("“{value}” is not a number of TP, such as 1.25", value=shortened(typed)))


def truth(typed: str) -> bool:
    if (word := typed.strip().lower()) in TRUTH:
        return TRUTH[word]
    raise BadValueError(_("“{value}” is neither true nor false", value=shortened(typed)))


def score(typed: str) -> tuple[int, int]:
    if found := SCORE.fullmatch(_numeric(typed)):
        return int(found[1]), int(found[2])
    raise BadValueError(_("“{value}” is not a score, such as 2:1", value=shortened(typed)))


def when(typed: str) -> str:
    """Reads `2026-12-24` or `24.12.2026`, with or without a time, as ISO text."""
    clean = " ".join(typed.split())
    iso, german = ISO_DAY.fullmatch(clean), GERMAN_DAY.fullmatch(clean)
    if found := iso or german:
        year, month, day = found.group(1, 2, 3) if iso else found.group(3, 2, 1)
        clock = f"T{found[4]:0>2}:{found[5]}{(found[6] or '').replace('Z', '+00:00')}" if found[4] else ""
        result = f"{year}-{month:0>2}-{day:0>2}{clock}"
        try:
            if 1900 <= datetime.fromisoformat(result).year <= 2999:
                return result
        except ValueError:
            pass
    raise BadValueError(
        _("“{value}” is not a date, such as 24.12.2026 or 2026-12-24 18:00", value=shortened(typed))
    )


def line(typed: str) -> Line:
    if (letter := typed.strip().upper()) in LINES:
        return letter
    raise BadValueError(_("“{value}” is not a line; the lines are T, V, M and S", value=shortened(typed)))


def positions(typed: str) -> tuple[Line, ...]:
    """Reads `V`, `V/M`, `V, M` or `VM`."""
    letters = re.sub(r"[\s,;/+]", "", typed).upper()
    if letters and set(letters) <= set(LINES):
        return tuple(known for known in LINES if known in letters)
    return (line(typed),)


def slug(typed: str) -> str:
    """Reads an id, which is safe as a file's name on any disk."""
    lower = typed.strip().lower()
    if SLUG.fullmatch(lower) and len(lower) <= MOST_SLUG and not WINDOWS_DEVICES.fullmatch(lower):
        return lower
    raise BadValueError(
        _("“{value}” cannot be an id: use a to z, digits and hyphens", value=shortened(typed))
    )


def entry_id(typed: str) -> str:
    if ENTRY_ID.fullmatch(lower := typed.strip().lower()):
        return lower
    message = _(
        "“{value}” is not a calendar id, such as league-05, cup-1, friendly-1, preseason, winter or summer",
        value=shortened(typed),
    )
    raise BadValueError(message)


def tournament_id(typed: str) -> str:
    if TOURNAMENT_ID.fullmatch(lower := typed.strip().lower()):
        return lower
    message = _(
        "“{value}” is not a tournament's id: cup, or cup- and one word, such as cup-preseason",
        value=shortened(typed),
    )
    raise BadValueError(message)


def crest(typed: str) -> str:
    if CREST.fullmatch(path := typed.strip().replace("\\", "/")):
        return path
    raise BadValueError(
        _("“{value}” is not a crest, such as content/crests/my-club.png", value=shortened(typed))
    )


def language(typed: str) -> str:
    if (code := typed.strip().lower()) in languages():
        return code
    raise BadValueError(
        _("“{value}” is none of {options}", value=shortened(typed), options=", ".join(languages()))
    )


def link(typed: str) -> str:
    """Reads the address of any page on the web, as typed."""
    return text(typed) if LINK.fullmatch(text(typed)) else url(typed)


def colour(typed: str) -> str:
    """Reads a colour as `#rrggbb`."""
    if found := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", typed.strip().lower()):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    raise BadValueError(_('“{value}” is not a colour, such as "#1b5e20"', value=shortened(typed)))


def url(typed: str) -> str:
    """Reads a site's address, and gives it with a slash at its end."""
    if re.fullmatch(r"https?://[\w.:-]+(/[\w.~%/+-]*)?", typed.strip()):
        return typed.strip().rstrip("/") + "/"
    raise BadValueError(
        _("“{value}” is not an address, such as https://example.org/liga/", value=shortened(typed))
    )


def zone(typed: str) -> str:
    from importlib.resources import files

    known = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    for name in known:
        if name.lower() == typed.strip().lower():
            return name
    hint = suggestion(typed, known)
    raise BadValueError(_("“{value}” is not a time zone{hint}", value=shortened(typed), hint=hint))


def digits(typed: str) -> str:
    if re.fullmatch(r"[0-9]+", row := typed.replace(" ", "")):
        return row
    raise BadValueError(_("“{value}” is not a row of digits, one for each face", value=shortened(typed)))


def line_faces(typed: str) -> str:
    return "".join(line(letter) for letter in text(typed).replace(" ", ""))


def formation(typed: str) -> str:
    found = re.fullmatch(r"([1-8])-([1-8])-([1-8])", _numeric(typed))
    if found and sum(map(int, found.groups())) == OUTFIELDERS:
        return found[0]
    raise BadValueError(_("“{value}” is not a formation of ten, such as 4-4-2", value=shortened(typed)))


def _numeric(typed: str) -> str:
    return " ".join(typed.translate(MINUS).split())


# The reader for each `Form` that a field of the model may have.
BY_FORM: dict[str, Callable[[str], object]] = {
    "colour": colour,
    "crest": crest,
    "digits": digits,
    "entry": entry_id,
    "formation": formation,
    "language": language,
    "link": link,
    "line-faces": line_faces,
    "money": money,
    "player": player,
    "score": score,
    "seed": seed,
    "slug": slug,
    "statement": statement,
    "tournament": tournament_id,
    "tp": training_points,
    "url": url,
    "when": when,
    "zone": zone,
}
