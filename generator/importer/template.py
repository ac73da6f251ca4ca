"""`united import template`: one workbook for all that a league in mid-season has."""

import os
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from msgspec.structs import asdict
from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from generator.i18n.language import say
from generator.importer.clubs import MOST_CLUBS
from generator.importer.columns import (
    CLUBS,
    HONOURS,
    INSTRUCTIONS_SHEET,
    MATCHES,
    PLAYERS,
    QUESTIONS,
    SETTINGS,
    Column,
)
from generator.importer.honours import CLUB_HONOURS
from generator.importer.source import Round, round_of
from generator.league import League, open_verified
from generator.model.competition import BREAKS, kind_of, number_of
from generator.model.history import SeasonHistory
from generator.model.league import PLAYER_FIELDS
from generator.model.match import Match
from generator.model.message import LeagueError, Message, Problem, _
from generator.model.player import Player
from generator.model.units import LINES, ONE_TP, PlayerField
from generator.storage.loader import holds_league
from generator.storage.xlsx import put_text, workbook_bytes

Cells = dict[str, object]
YES, NO = _("yes"), _("no")
FILE_NAME = _("moving-in.xlsx")
INSTRUCTIONS = (
    _("Moving your league in"),
    _(
        "Fill in the sheets, and save the file as .xlsx. Then choose it at the desk, where you got it, "
        "or run: united import workbook FILE"
    ),
    _(
        "League: after which matchday the winter break comes, and whether it is over. "
        "If it is, its half of the wages counts as paid. Leave both empty if there is none."
    ),
    _(
        "Clubs: a row for each club, with its TP and balance as they are today. Fill in “Wages already paid” "
        "only if it has paid other than the usual half in winter; "
        "the sum is deducted from this season's wages."
    ),
    _(
        "Matches: a row for each match of the season, with a score such as 2:1, "
        "or none if it is still to play. "
        "The round is the matchday's number, or Cup 1, Cup 2 and so on, in the place where it is played. "
        "A cup round without clubs will be drawn. Cards are optional."
    ),
    _(
        "Divisions and tournaments: give each match its competition, the top division first, and in a group "
        "stage its group. A round may be called Semi-final or Final. The status is “awarded” or “cancelled”, "
        "or empty. Scorers are optional, and written like Ott 12', Rau (2)."
    ),
    _(
        "Players: a row for each player, as he is today. The first six columns are required. "
        "Positions are T, V, M and S, or several such as V/M. A contract counts this season too. "
        "Injuries and bans are the matches left. Position practice is written like M 4, S 2."
    ),
    _(
        "Earlier seasons: optional; a row for each season of which you know only the champion "
        "or the cup winner."
    ),
    _("Nothing is imported while anything is wrong; you will be told the sheet and the row."),
)
NAMES = (
    "club",
    "home",
    "away",
    "name",
    "manager",
    "competition",
    "home_scorers",
    "away_scorers",
    "champion",
    "runner_up",
    "top_scorer",
    "cup_winner",
)
# As text, so that no spreadsheet turns 2:1 into a time.
FORMATS = {
    **dict.fromkeys(("score", "shootout", *NAMES, "practice", "season", "group", "status"), "@"),
    **dict.fromkeys(("wage", "balance", "wages_paid"), '#,##0 "€"'),
    "date": "yyyy-mm-dd",
}
WIDTHS = {"setting": 48, "value": 32, "date": 12} | dict.fromkeys(NAMES, 28)
CLUB_CELLS = ("club", "home", "away")
LEFT_ALIGNED = (
    *(key for key, form in FORMATS.items() if form == "@"),
    *("round", "date", "setting", "value", "positions", "learnable", "frozen", "amateur"),
)
LISTED_ROWS = 2000


def write_template(root: Path, typed: str | None, language: str) -> Path:
    path = root / (typed or say(FILE_NAME, language))
    if path.suffix.lower() != ".xlsx":
        raise LeagueError(Problem(_("the template is a workbook; give it the ending .xlsx"), path.name))
    if path.exists():
        raise LeagueError(Problem(_("is there already and may be filled in; choose another name"), path.name))
    data = template_bytes(root, language)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return path


def template_bytes(root: Path, language: str) -> bytes:
    return workbook_bytes(_template(root, language))


def _template(root: Path, language: str) -> Workbook:
    league = open_verified(root) if holds_league(root) else None
    workbook = Workbook()
    _instructions(workbook.worksheets[0], language)
    answers = _answer_rows(league) if league else {"language": language}
    questions: list[Cells] = [
        {"setting": question.label, "value": answers.get(question.key)} for question in QUESTIONS
    ]
    _table(workbook, _("League"), SETTINGS, questions, language)
    clubs = _table(workbook, _("Clubs"), CLUBS, _club_rows(league) if league else (), language)
    for title, columns, rows in (
        (_("Matches"), MATCHES, _match_rows),
        (_("Players"), PLAYERS, _player_rows),
    ):
        sheet = _table(workbook, title, columns, rows(league) if league else (), language)
        _offer_clubs(sheet, columns, clubs)
    _table(workbook, _("Earlier seasons"), HONOURS, _honours_rows(league) if league else (), language)
    return workbook


def _instructions(sheet: Worksheet, language: str) -> None:
    sheet.title = say(INSTRUCTIONS_SHEET, language)
    sheet.sheet_view.showGridLines = False
    sheet.column_dimensions["A"].width = 90
    for row, message in enumerate(INSTRUCTIONS, 1):
        put_text(cell := sheet.cell(row, 1), text := say(message, language))
        cell.alignment = Alignment(wrap_text=True, vertical="top")
        sheet.row_dimensions[row].height = 15 * (len(text) // 85 + 2)
    sheet["A1"].font = Font(bold=True, size=14)


def _table(
    workbook: Workbook, title: Message, columns: Sequence[Column], rows: Iterable[Cells], language: str
) -> Worksheet:
    sheet: Worksheet = workbook.create_sheet(say(title, language))
    sheet.freeze_panes = "A2"
    for place, column in enumerate(columns, 1):
        put_text(cell := sheet.cell(1, place), heading := say(column.label, language))
        cell.font, cell.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="14532D")
        # A heading stands above its values, and numbers stand on the right.
        cell.alignment = side = Alignment(horizontal="left" if column.key in LEFT_ALIGNED else "right")
        whole_column = sheet.column_dimensions[get_column_letter(place)]
        whole_column.width = WIDTHS.get(column.key, max(len(heading) + 3, 14 if column.key in FORMATS else 9))
        whole_column.alignment = side
        whole_column.number_format = FORMATS.get(column.key, "General")
    for line, row in enumerate(rows, 2):
        for place, column in enumerate(columns, 1):
            value: Any = row.get(column.key)
            if value in (None, ""):
                continue
            cell = sheet.cell(line, place)
            if isinstance(value, Message | str):
                put_text(cell, value if isinstance(value, str) else say(value, language))
            else:
                cell.value = value
            if column.key in FORMATS:
                cell.number_format = FORMATS.get(column.key, "General")
            if column.key in LEFT_ALIGNED:
                cell.alignment = Alignment(horizontal="left")
    return sheet


def _offer_clubs(sheet: Worksheet, columns: Sequence[Column], clubs: Worksheet) -> None:
    """Adds a drop-down that only offers: a bye, or a club that is not listed, may be typed too."""
    names = DataValidation(
        type="list", formula1=f"'{clubs.title}'!$A$2:$A${MOST_CLUBS + 1}", allow_blank=True
    )
    for place, column in enumerate(columns, 1):
        if column.key in CLUB_CELLS:
            names.add(f"{get_column_letter(place)}2:{get_column_letter(place)}{LISTED_ROWS}")
    sheet.add_data_validation(names)


# What the template shows of a league that is here already, as rows by the columns' keys.


def _answer_rows(league: League) -> Cells:
    ids = [entry.id for entry in league.current.calendar]
    given: Cells = {"title": league.file.title, "language": league.file.language, "season": league.season.id}
    if "winter" in ids:
        before = [
            number_of(entry) for entry in ids[: ids.index("winter")] if round_of(entry).kind == "league"
        ]
        is_over = ids.index("winter") < len(league.current.played)
        given |= {"winter_after": max(before, default=None), "winter_over": YES if is_over else NO}
    return given


def _match_rows(league: League) -> Iterator[Cells]:
    """Gives what is published: a result that waits in an unplayed entry is left out."""
    season, language = league.current, league.file.language
    results: dict[tuple[str, str, str], Match] = {}
    for played in season.played:
        results |= {(played.id, match.home.club, match.away.club): match for match in played.matches}
    tournaments = {cup.id: cup.name or cup.id for cup in season.file.tournaments}
    for entry in season.calendar:
        if entry.kind in BREAKS:
            continue
        day = datetime.fromisoformat(entry.date).date() if entry.date else None
        of_round, is_group = round_of(entry.id), season.stage(entry.id).form == "groups"
        shared: Cells = {
            "round": of_round.number if is_group else _round_cell(of_round, language),
            "date": day,
        }
        if entry.kind == "cup" and (
            season.file.tournaments or season.file.divisions or of_round.tournament != "cup"
        ):
            shared["competition"] = tournaments.get(of_round.tournament, of_round.tournament)
        fixtures = season.fixtures.get(entry.id)
        if not (fixtures and fixtures.pairings):
            yield shared
        for home, away in fixtures.pairings if fixtures else ():
            match = results.get((entry.id, home, away))
            yield shared | _clubs(season, entry.id, home, away) | (_result(match) if match else {})
        for void in fixtures.cancelled if fixtures else ():
            yield shared | _clubs(season, entry.id, void.home, void.away) | {"status": _("cancelled")}


def _clubs(season: SeasonHistory, entry: str, home: str, away: str) -> Cells:
    """Gives a match's clubs, with their division or group."""
    row: Cells = {"home": season.state.clubs[home].name, "away": season.state.clubs[away].name}
    if kind_of(entry) == "league" and season.file.divisions:
        division = next(division for division in season.divisions if home in division.clubs)
        row["competition"] = division.name or division.id
    elif season.stage(entry).form == "groups":
        for table in season.tables:
            has_club = any(standing.club == home for standing in table.rows)
            if has_club and table.competition == round_of(entry).tournament:
                return row | {"group": table.group}
    return row


def _honours_rows(league: League) -> Iterator[Cells]:
    names = {club.id: club.name for club in league.current.state.clubs.values()}
    for earlier in league.file.earlier_seasons:
        yield asdict(earlier) | {key: names.get(club := getattr(earlier, key), club) for key in CLUB_HONOURS}


def _club_rows(league: League) -> Iterator[Cells]:
    for club in league.current.state.clubs.values():
        row: Cells = {"club": club.name, "manager": club.manager, "amateur": YES if club.amateur else None}
        if club.has_account:
            row |= {
                "training_points": Decimal(club.training_points) / ONE_TP,
                "balance": club.balance,
                "wages_paid": club.wages_paid or None,
            }
        yield row


def _player_rows(league: League) -> Iterator[Cells]:
    for club in league.current.state.clubs.values():
        for player in club.players:
            yield {"club": club.name} | {key: _cell(player, field) for key, field in PLAYER_FIELDS.items()}


def _round_cell(of_round: Round, language: str) -> int | str:
    names = {
        "cup": _("Cup {number}", number=of_round.number),
        "friendly": _("Friendly {number}", number=of_round.number),
    }
    return say(names[of_round.kind], language) if of_round.kind in names else of_round.number


def _result(match: Match) -> Cells:
    home, away = match.sides
    return {
        "score": f"{home.goals}:{away.goals}",
        "status": _("awarded") if match.awarded else None,
        "shootout": None if home.shootout is None else f"{home.shootout}:{away.shootout}",
        "home_yellow": home.yellow_count,
        "away_yellow": away.yellow_count,
        "home_red": home.red_count,
        "away_red": away.red_count,
    }


def _cell(player: Player, field: PlayerField) -> object:
    match getattr(player, field.attribute):
        case bool(marked):
            return "x" if marked else None
        case dict(counts):
            return ", ".join(f"{key} {count}" for key, count in counts.items())
        case tuple(items):
            return ("/" if set(items) <= set(LINES) else ", ").join(items)
        case other:
            return Decimal(other) / ONE_TP if field.unit == "tp" else other
