"""A club's workbook: its orders to fill in, and the squad."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Protection, Side
from openpyxl.styles.fonts import DEFAULT_FONT
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from generator.engine.ageing import ageing_loss
from generator.engine.lineup import effort_budget
from generator.engine.squad import squad_size
from generator.engine.strength import may_play
from generator.engine.training import training_cost
from generator.i18n.events import banned_for, injured_for, youth_player
from generator.i18n.language import LINE_NAMES
from generator.model.league import PLAYER_FIELDS
from generator.model.message import Message, _
from generator.model.order import ORDER_KEYS
from generator.model.player import Player
from generator.model.units import FIELD_LINES, LINES, LONGEST_STATEMENT, MOST_MONEY, ONE_TP, Line
from generator.orders.shirt_numbers import LOT, PLAYERS
from generator.orders.workbook import (
    APPEND,
    BY_LEFT,
    CAPTION,
    INPUT_MARKS,
    KEY,
    MARK,
    SEND,
    WANTED,
)
from generator.site.filters import Wording
from generator.site.order_form import AnyMatch, Occasion
from generator.storage.xlsx import Grid, put_text, workbook_bytes

LABEL_COLUMN, INPUT_COLUMN = 2, 3
WIDTHS = {"B": 40, "C": 36, "D": 18, "E": 18, "F": 18}
EDGE = Side(style="thin", color="FFB8AE96")
LEFT = Alignment(horizontal="left")
INPUT = {
    "fill": PatternFill("solid", fgColor="FFFFF6D5"),
    "border": Border(EDGE, EDGE, EDGE, EDGE),
    "protection": Protection(locked=False),
    "alignment": LEFT,
}
EUROS = '#,##0" €"'
LOOKS: dict[str, dict[str, Any]] = {
    "title": {"font": Font("Calibri", sz=16, b=True)},
    "heading": {
        "font": Font("Calibri", sz=11, b=True, color="FFFFFFFF"),
        "fill": PatternFill("solid", fgColor="FF1B1A17"),
    },
    "note": {"font": Font("Calibri", sz=10, i=True, color="FF5F5A50")},
    "sum": {"font": Font("Calibri", sz=11, b=True), "alignment": LEFT},
    "money-sum": {"font": Font("Calibri", sz=11, b=True), "alignment": LEFT, "number_format": EUROS},
    "warning": {"font": Font("Calibri", sz=11, b=True, color="FFB3201A")},
    "euros": {"number_format": EUROS},
    "input": INPUT,
    "text-input": INPUT | {"number_format": "@"},
    "money-input": INPUT | {"number_format": EUROS},
}

SHOWN = (
    "number",
    "name",
    "positions",
    "strength",
    "absence",
    "age",
    "contract",
    "wage",
    "yellow",
    "received",
)
OWN_HEADINGS = {"absence": _("Absence"), "yellow": _("Yellow")}
SQUAD_HEADINGS = (*(OWN_HEADINGS.get(key) or PLAYER_FIELDS[key].label for key in SHOWN), _("Ageing"))
SQUAD_WIDTHS = (16, 28, 12, 10, 30, 8, 10, 14, 8, 14, 10)
WAGE_COLUMN = 8
# After these, hidden: the player as the drop-downs name him, the TP that a step costs, and what his
# abilities add in each line. Then, in a league that has any, his ceiling and abilities in words.
ENTRY_COLUMN, COST_COLUMN = "L", "M"
BONUS_COLUMNS = dict(zip(LINES, "NOPQ", strict=True))
GIFTS_COLUMN = 18
MORE_SHEETS = 2  # each lengthens every build
MOST_ROWS = 6  # for a list of players that an order rarely fills
PLAN_ROWS = 11

Places = Mapping[Line, range]  # the rows of each line's players
TAKERS_AND_BENCH = 7  # rows for each

DEALS, PLAYERS_A_DEAL = 3, 3


class InputCell(NamedTuple):
    """A cell to fill in."""

    path: str
    check: DataValidation | None = None
    value: str | int | None = None
    look: str = "input"


class Formula(NamedTuple):
    text: str
    look: str = "sum"


Content = Message | Formula | str | float | None


class SquadColumns(NamedTuple):
    entries: str
    positions: str
    strengths: str
    costs: str
    bonuses: Mapping[Line, str] = {}  # from abilities (VI)


class Trained(NamedTuple):
    """The ranges of the order's training; empty if it has none."""

    steps: str = ""
    learners: str = ""
    lines: str = ""


def order_workbook(occasion: Occasion, words: Wording, later: Sequence[Occasion] = ()) -> bytes:
    """Makes a workbook with a sheet for the occasion, and further sheets for any of the `later`."""
    out = OrderSheet(words)
    any_match = AnyMatch(later) if later else None
    youth_players = [*(any_match.youth if any_match else ()), *occasion.youth]
    youth = {player.number: player for player in youth_players}
    squad = _add_squad(out, occasion, [*occasion.squad, *youth.values()])
    _add_head(out, occasion, has_more=bool(later))
    _add_order(out, occasion, squad)
    if any_match:
        for number in range(1, min(len(later), MORE_SHEETS) + 1):
            out.add_sheet(_("Later match {number}", number=number))
            _add_choice_of_date(out, later)
            _add_order(out, any_match, squad)
    return out.finished()


# The order sheets of a workbook, written row by row in the way that `orders.workbook` reads.


def _entry_of(player: Player, words: Wording) -> str:
    """Names a player in a drop-down."""
    name = player.name or words.say(youth_player(player.number))
    return f"{player.number}{CAPTION}{name} ({'/'.join(player.positions)} {player.strength})"


class OrderSheet:
    def __init__(self, words: Wording) -> None:
        self.words, self.book = words, Workbook()
        first: Any = self.book.active
        first.title = words.say(_("Your order"))
        self.squad = Grid(self.book.create_sheet(words.say(_("Squad"))))
        self._lists = Grid(self.book.create_sheet("lists"))
        self._lists.sheet.sheet_state = "hidden"
        self._grids = [self.squad, self._lists]
        self._sources: dict[tuple[str | int, ...], str] = {}
        self._looks: dict[str, NamedStyle] = {}
        for look, styles in LOOKS.items():
            self._looks[look] = NamedStyle(f"order {look}", **{"font": DEFAULT_FONT, **styles})
            self.book.add_named_style(self._looks[look])
        self._begin(first)

    def add_sheet(self, title: Message) -> None:
        """Begins a sheet, to which all further rows go."""
        self._begin(self.book.create_sheet(self.words.say(title), self.book.index(self.squad.sheet)))

    def finished(self) -> bytes:
        for grid in self._grids:
            grid.finish()
        return workbook_bytes(self.book)

    def _begin(self, sheet: Any) -> None:
        self.sheet, self.grid = sheet, Grid(sheet)
        self._grids.append(self.grid)
        self._checks: dict[tuple[str | None, ...], DataValidation] = {}
        self.last = 1  # the row written last
        for column, mark in ((1, MARK), *enumerate(INPUT_MARKS, INPUT_COLUMN)):
            self.put(self.grid, 1, column, mark)
        self.sheet.row_dimensions[1].hidden = True
        self.sheet.column_dimensions["A"].hidden = True
        for letter, width in WIDTHS.items():
            self.sheet.column_dimensions[letter].width = width
        self.sheet.sheet_view.showGridLines = False
        # Without a password: it only keeps an entry from landing where nobody reads it.
        self.sheet.protection.sheet = True
        self.sheet.protection.formatColumns = False
        self.sheet.sheet_properties.pageSetUpPr.fitToPage = True
        self.sheet.page_setup.fitToHeight = 0

    def put(self, grid: Grid, row: int, column: int, value: Content, look: str = "") -> None:
        if isinstance(value, Formula):
            grid.cell(row, column, self._looks[value.look]).value = f"={value.text}"
            return
        cell = grid.cell(row, column, self._looks[look] if look else None)
        if isinstance(value, str):
            put_text(cell, value)
        elif isinstance(value, Message):
            put_text(cell, self.words.say(value))
        elif value is not None:
            cell.value = value

    def line(self, text: Message | Formula | str, look: str = "note") -> None:
        self.last += 1
        self.put(self.grid, self.last, LABEL_COLUMN, text, look)

    def heading(self, title: Message | str, section: str, *columns: Message) -> None:
        self.last += 2
        name = title if isinstance(title, str) else self.words.say(title)
        texts = [f"{name} ({section})", *columns, *[None] * len(WIDTHS)][: len(WIDTHS)]
        for column, text in enumerate(texts, LABEL_COLUMN):
            self.put(self.grid, self.last, column, text, "heading")

    def row(self, label: Message | str | None, *cells: InputCell | Formula | Message | str) -> int:
        """Adds a row, whose fields come first, and gives its number."""
        self.last += 1
        if label:
            self.put(self.grid, self.last, LABEL_COLUMN, label)
        if paths := [content.path for content in cells if isinstance(content, InputCell)]:
            self.put(self.grid, self.last, 1, " ".join(paths))
        for column, content in enumerate(cells, INPUT_COLUMN):
            if not isinstance(content, InputCell):
                self.put(self.grid, self.last, column, content, "note")
                continue
            self.put(self.grid, self.last, column, content.value, content.look)
            if content.check:
                self.grid.check(self.last, column, content.check)
        return self.last

    def hidden(self, field: InputCell) -> None:
        self.sheet.row_dimensions[self.row(None, field)].hidden = True

    def rows(self, count: int, label: Message | str | None, *cells: InputCell) -> str:
        """Adds the same fields several times, and gives the range of the first."""
        numbers = [self.row(None if index else label, *cells) for index in range(max(1, count))]
        return f"$C${numbers[0]}:$C${numbers[-1]}"

    def choice(self, entries: Sequence[str | int]) -> DataValidation:
        """Makes a drop-down. Its entries stand in cells, since a list written out breaks at a comma."""
        if (key := tuple(entries)) not in self._sources:
            column = len(self._sources) + 1
            for row, text in enumerate(key, 1):
                self.put(self._lists, row, column, text)
            letter = get_column_letter(column)
            self._sources[key] = f"lists!${letter}$1:${letter}${max(1, len(key))}"
        return self._check(_("Choose an entry from the list."), "list", self._sources[key])

    def players(self, players: Sequence[Player]) -> DataValidation:
        return self.choice([_entry_of(player, self.words) for player in players])

    def yes_or_no(self) -> DataValidation:
        return self.choice([self.words.say(_("yes")), self.words.say(_("no"))])

    def between(self, low: int, high: int) -> DataValidation:
        message = _("Type a whole number from {low} to {high}.", low=low, high=high)
        return self._check(message, "whole", str(low), str(high))

    def at_most(self, count: int) -> DataValidation:
        return self._check(_("At most {count} characters", count=count), "textLength", "0", str(count))

    def quoted(self, message: Message) -> str:
        """Quotes a text for a formula."""
        return '"' + self.words.say(message).replace('"', '""') + '"'

    def warning(self, condition: str, message: Message) -> Formula:
        return Formula(f'IF({condition},{self.quoted(message)},"")', "warning")

    def _check(self, error: Message, kind: Any, first: str, second: str | None = None) -> DataValidation:
        if (key := (kind, first, second)) not in self._checks:
            self._checks[key] = DataValidation(kind, first, second, allow_blank=True, showErrorMessage=True)
            self._checks[key].error = self.words.say(error)
        return self._checks[key]


# The parts of a workbook.


def _add_order(out: OrderSheet, occasion: Occasion, squad: SquadColumns) -> None:
    if "squad" in occasion.keys:
        _add_building_rows(out, occasion)
    places = _add_match_rows(out, occasion) if "lineup" in occasion.keys else {}
    if "end_standing" in occasion.keys:
        out.last += 1
        out.row(ORDER_KEYS["end_standing"].label, InputCell("end_standing", out.yes_or_no()))
    _fill_strengths(out, occasion, places, squad, _add_training(out, occasion, squad))
    if "training_plan" in occasion.keys:
        _add_training_plan(out, occasion)
    _add_break_rows(out, occasion)
    if "offer" in occasion.keys:
        out.heading(_("Offer for the auction"), "V", _("Player"))
        choice = out.players([player for player in occasion.squad if player.strength])
        out.rows(MOST_ROWS, None, InputCell(f"offer/{APPEND}", choice))
    if "names" in occasion.keys:
        out.heading(_("New names"), "III.1", _("Player"), _("Name"))
        fields = (
            InputCell(KEY, out.players(occasion.nameable)),
            InputCell(f"names/{BY_LEFT}", look="text-input"),
        )
        out.rows(len(occasion.nameable), None, *fields)
    if "statement" in occasion.keys:
        out.heading(ORDER_KEYS["statement"].label, "I.2")
        label = _("At most {count} characters", count=LONGEST_STATEMENT)
        out.row(label, InputCell("statement", out.at_most(LONGEST_STATEMENT), look="text-input"))
    _add_shirt_key(out, occasion)


def _add_shirt_key(out: OrderSheet, occasion: Occasion) -> None:
    rows = [[f"{player.number}={player.id}" for player in occasion.squad]]
    rows.append([f"{LOT}/{lot.number}={lot.player.id}" for lot in occasion.lots])
    if "deals" in occasion.keys:
        for club in occasion.partners:
            rows.append([f"{club.id}/{player.number}={player.id}" for player in club.players])
    for pairs in filter(None, rows):
        out.hidden(InputCell(f"{PLAYERS}/{APPEND}", None, " ".join(pairs), "note"))


def _add_choice_of_date(out: OrderSheet, later: Sequence[Occasion]) -> None:
    club = later[0].club
    out.line(f"{club.name}: {out.sheet.title}", "title")
    out.line(_("To order ahead, choose the match. A sheet that you leave empty is not sent."))
    out.line(_("Home points count only in a match that gives them."))
    out.last += 1
    out.row(_("Club"), InputCell("club", None, f"{club.id}{CAPTION}{club.name}", "note"))
    out.row(
        _("Calendar"), InputCell("for", out.choice([f"{date.id}{CAPTION}{date.caption}" for date in later]))
    )


def _add_head(out: OrderSheet, occasion: Occasion, *, has_more: bool) -> None:
    club, entry, words = occasion.club, occasion.entry, out.words
    out.line(f"{club.name}: {occasion.title}", "title")
    if occasion.pairing:
        out.line(" – ".join(occasion.upcoming.state.clubs[side].name for side in occasion.pairing), "sum")
    if entry.deadline:
        out.line(_("Orders are due by {deadline}.", deadline=words.date(entry.deadline)), "sum")
    out.line(_("Fill in the yellow cells, save the file as .xlsx, and send it to the GM."))
    out.last += 1
    out.row(_("Club"), InputCell("club", None, f"{club.id}{CAPTION}{club.name}", "note"))
    out.row(_("Calendar"), InputCell("for", None, f"{occasion.id}{CAPTION}{occasion.title}", "note"))
    if has_more:
        send = InputCell(SEND, out.yes_or_no(), words.say(_("yes")))
        out.row(_("Send this sheet"), send, _("The next sheets are for later matches."))


def _add_training(out: OrderSheet, occasion: Occasion, squad: SquadColumns) -> Trained:
    if "training" not in occasion.keys:
        return Trained()
    club, settings = occasion.club, occasion.rules.training
    cheapest = max(1, min(settings.cost, settings.keeper_cost))
    steps = min(club.training_points // cheapest, len(occasion.trainable) * settings.steps_per_matchday)
    out.heading(_("Training"), "III.4", _("Player"), _("TP"))
    if not occasion.trainable:
        out.line(_("Nobody can train at present."))
    first, costs, trained = out.last + 1, [], Trained()
    for _step in range(steps):
        field = InputCell(f"training/{APPEND}", out.players(occasion.trainable))
        out.row(None, field, Formula(f"SUMPRODUCT(({squad.entries}=C{out.last + 1})*{squad.costs})"))
    if steps:
        trained = trained._replace(steps=f"$C${first}:$C${out.last}")
        costs.append(f"SUM(D{first}:D{out.last})")
    if "learn" in occasion.keys:
        players = InputCell(KEY, out.players([player for player, _lines in occasion.learners]))
        count = min(len(occasion.learners), MOST_ROWS)
        learners = out.rows(
            count, _("Learn a position"), players, InputCell(f"learn/{BY_LEFT}", out.choice(FIELD_LINES))
        )
        trained = trained._replace(learners=learners, lines=learners.replace("C", "D"))
        costs.append(f"COUNTA({learners})*{settings.learn_cost}/{ONE_TP}")
    left = Formula("-".join([f"{club.training_points}/{ONE_TP}", *costs]))
    out.row(_("TP left"), left, out.warning(f"ROUND(C{out.last + 1},2)<0", _("More than the budget allows.")))
    return trained


def _add_training_plan(out: OrderSheet, occasion: Occasion) -> None:
    out.heading(ORDER_KEYS["training_plan"].label, "III.4", _("Player"))
    out.line(_("Your plan goes on until you end it, or fill in a whole new one here."))
    out.row(ORDER_KEYS["end_training_plan"].label, InputCell("end_training_plan", out.yes_or_no()))
    choice = out.players([player for player in occasion.squad if not player.frozen])
    out.rows(PLAN_ROWS, _("New plan"), InputCell(f"training_plan/{APPEND}", choice))


def _add_squad(out: OrderSheet, occasion: Occasion, players: list[Player]) -> SquadColumns:
    sheet, rules = out.squad.sheet, occasion.rules
    for column, (heading, width) in enumerate(zip(SQUAD_HEADINGS, SQUAD_WIDTHS, strict=True), 1):
        out.put(out.squad, 1, column, heading, "heading")
        sheet.column_dimensions[get_column_letter(column)].width = width
    for row, player in enumerate(players, 2):
        facts = (player.number, player.name, "/".join(player.positions), player.strength)
        more = (player.age, player.contract, player.wage, player.yellow, player.received / ONE_TP)
        loss = -ageing_loss(player, rules) if occasion.club.has_account else 0
        step = training_cost(player, rules) / ONE_TP
        hidden: tuple[str | float, ...] = (
            _entry_of(player, out.words),
            step,
            *occasion.line_bonus(player).values(),
        )
        gifts = ", ".join(occasion.gifts(player))
        values: tuple[str | float, ...] = (*facts, _absence(player, out.words), *more, loss, *hidden, gifts)
        for column, value in enumerate(values, 1):
            if value or column == len(facts):
                out.put(out.squad, row, column, value, "euros" if column == WAGE_COLUMN else "")
    if any(map(occasion.gifts, players)):
        out.put(out.squad, 1, GIFTS_COLUMN, PLAYER_FIELDS["abilities"].label, "heading")
        sheet.column_dimensions[get_column_letter(GIFTS_COLUMN)].width = 40
    for letter in (ENTRY_COLUMN, COST_COLUMN, *BONUS_COLUMNS.values()):
        sheet.column_dimensions[letter].hidden = True
    sheet.freeze_panes = "C2"
    sheet.protection.sheet = True

    def cells(letter: str) -> str:
        return f"'{sheet.title}'!${letter}$2:${letter}${len(players) + 1}"

    bonuses = {line: cells(letter) for line, letter in BONUS_COLUMNS.items() if rules.abilities}
    return SquadColumns(cells(ENTRY_COLUMN), cells("C"), cells("D"), cells(COST_COLUMN), bonuses)


def _absence(player: Player, words: Wording) -> str:
    causes = [injured_for(player.injured)] if player.injured else []
    causes += [banned_for(player.banned)] if player.banned else []
    return ", ".join(map(words.say, causes))


# The workbook's rows for a match, with their live sums.


def _add_match_rows(out: OrderSheet, occasion: Occasion) -> Places:
    fit = [player for player in (*occasion.squad, *occasion.youth) if player.is_fit]
    out.heading(_("Starting eleven"), "IV.2", _("Player"), _("Strength"))
    places: dict[Line, range] = {}
    for line in LINES:
        choice = out.players([player for player in fit if may_play(player, line)])
        suggested = [_entry_of(player, out.words) for player in occasion.suggestion[line]]
        places[line] = range(out.last + 1, out.last + 1 + occasion.most_in(line))
        for index in range(len(places[line])):
            field = InputCell(f"lineup/{line}/{APPEND}", choice, next(iter(suggested[index:]), None))
            out.row(None if index else _name(out, line), field)
    _add_formation(out, occasion, places)
    _add_points(out, occasion, places)
    out.heading(_("Penalties and bench"), "IV.10, IV.6", _("Player"))
    outfielders = out.players([player for player in fit if not player.is_keeper])
    out.rows(TAKERS_AND_BENCH, _("Penalty takers"), InputCell(f"penalties/{APPEND}", outfielders))
    out.last += 1
    out.rows(TAKERS_AND_BENCH, _("Bench"), InputCell(f"bench/{APPEND}", out.players(fit)))
    if "standing" in occasion.keys:
        out.last += 1
        note = _("It also plays whenever you send no lineup.")
        out.row(_("Keep as standing order"), InputCell("standing", out.yes_or_no()), note)
    return places


def _fill_strengths(
    out: OrderSheet, occasion: Occasion, places: Places, squad: SquadColumns, trained: Trained
) -> None:
    """Puts beside each starter his strength in that line after the order's training (III.1.3, III.4)."""
    loss = occasion.rules.players.foreign_line_loss
    for line, rows in places.items():
        eleven = f"$C${places['T'][0]}:$C${places['S'][-1]}"
        for row in rows:
            foreign = f'ISERROR(FIND("{line}",{squad.positions}))'
            terms = [f"SUMPRODUCT(({squad.entries}=C{row})*({squad.strengths}-{loss}*{foreign}))"]
            if trained.steps:
                terms.append(f"SUMPRODUCT(--({trained.steps}=C{row}))")
            if trained.learners:
                terms.append(f'{loss}*SUMPRODUCT(({trained.learners}=C{row})*({trained.lines}="{line}"))')
            strength = f"MAX(0,{'+'.join(terms)})"
            if squad.bonuses:
                strength = f"MAX(0,{strength}+SUMPRODUCT(({squad.entries}=C{row})*{squad.bonuses[line]}))"
            out.put(out.grid, row, 4, Formula(f'IF(C{row}="","",{strength})'))
            twice = f'AND(C{row}<>"",SUMPRODUCT(--({eleven}=C{row}))>1)'
            out.put(out.grid, row, 5, out.warning(twice, _("Named twice.")))


def _name(out: OrderSheet, line: Line) -> str:
    return out.words.say(LINE_NAMES[line]).capitalize()


def _cells(column: str, rows: range) -> str:
    return f"{column}{rows[0]}:{column}{rows[-1]}"


def _add_formation(out: OrderSheet, occasion: Occasion, places: Places) -> None:
    counts = '&"-"&'.join(f"COUNTA({_cells('C', places[line])})" for line in FIELD_LINES)
    known = ",".join(f'C{out.last + 1}="{formation}"' for formation in occasion.rules.formations)
    illegal = f'OR(C{places["T"][0]}="",NOT(OR({known})))'
    out.row(_("Formation"), Formula(counts), out.warning(illegal, _("This is not a legal eleven.")))
    out.row(None, ", ".join(occasion.rules.formations))


def _add_points(out: OrderSheet, occasion: Occasion, places: Places) -> None:
    """Adds the rows for the effort, and for spreading its points and the home points (IV.4, IV.5)."""
    settings, top = occasion.rules.effort, occasion.rules.players.max_strength
    at_home = "home_points" in occasion.keys
    out.heading(_("Effort"), "IV.5")
    effort = out.row(_("Effort"), InputCell("effort", out.choice(range(settings.max + 1))))
    columns = (_("Effort points"), *([_("Home points")] if at_home else []), _("Line strength"))
    out.heading(_("Spread the points"), "IV.4, IV.5" if at_home else "IV.5", *columns)
    first, last = out.last + 1, out.last + len(LINES)
    most = effort_budget(settings.max, occasion.rules)
    for line in LINES:
        row = out.last + 1
        cells: list[InputCell | Formula | str] = [
            InputCell(
                f"effort_points/{line}", out.between(0, settings.keeper_points if line == "T" else most)
            )
        ]
        if at_home:
            cells.append(
                "" if line == "T" else InputCell(f"home_points/{line}", out.between(0, settings.home_points))
            )
        total = f"SUM({_cells('D', places[line])},C{row}:{'D' if at_home else 'C'}{row})"
        cells.append(Formula(total))
        if line == "T":
            is_over = f"AND(C{row}>0,{total}>{top})"
            cells.append(out.warning(is_over, _("The keeper cannot rise above {top}.", top=top)))
        out.row(_name(out, line), *cells)
    left = [Formula(f"INT(C{effort}*{settings.points_percent}/100)-SUM(C{first}:C{last})")]
    if at_home:
        left.append(Formula(f"{settings.home_points}-SUM(D{first}:D{last})"))
    over = f"MIN(C{last + 1}:{'D' if at_home else 'C'}{last + 1})<0"
    out.row(_("Points left"), *left, out.warning(over, _("More than the budget allows.")))


# The workbook's rows for the three breaks.


def _add_break_rows(out: OrderSheet, occasion: Occasion) -> None:
    spending: list[str] = []  # terms of a formula, each with its sign
    if "contracts" in occasion.keys:
        _add_contracts(out, occasion)
    if "deals" in occasion.keys:
        spending += _add_deals(out, occasion)
    if "bids" in occasion.keys:
        spending += _add_bids(out, occasion)
    if "talents" in occasion.keys:
        spending += _add_talents(out, occasion)
    if spending:
        _add_account(out, occasion, spending)
    if "numbers" in occasion.keys:
        out.heading(_("Shirt numbers"), "III.1", _("New number"))
        free = out.between(1, occasion.rules.players.first_youth_number - 1)
        for player in occasion.squad:
            out.row(_entry_of(player, out.words), InputCell(f"numbers/{player.number}", free))


def _add_building_rows(out: OrderSheet, occasion: Occasion) -> None:
    """Adds the rows in which a manager builds his squad (VI)."""
    limits, first = occasion.rules.building, out.last + 4
    out.heading(_("Build your squad"), ORDER_KEYS["squad"].section, _("Name"), _("Position"), _("Strength"))
    out.line(_("Leave this empty to keep the squad that your club was dealt."))
    position, strength = out.choice(LINES), out.between(limits.least_strength, limits.most_strength)
    for number in range(1, squad_size(occasion.rules) + 1):
        player = f"squad/{number}"
        fields = InputCell(f"{player}/position", position), InputCell(f"{player}/strength", strength)
        out.row(
            f"{out.words.say(_('Player'))} {number}", InputCell(f"{player}/name", look="text-input"), *fields
        )
    last = out.last
    left = Formula(f"{limits.points}-SUM(E{first}:E{last})")
    out.row(_("Points left"), left, out.warning(f"C{last + 1}<0", _("More than the budget allows.")))
    for line, least in limits.least_in_line.items():
        is_short = f"AND(COUNTA(C{first}:C{last})>0,C{out.last + 1}<{least})"
        count = Formula(f'COUNTIF(D{first}:D{last},"{line}")')
        out.row(line, count, out.warning(is_short, _("at least {count}", count=least)))


def _add_contracts(out: OrderSheet, occasion: Occasion) -> None:
    rules = occasion.rules
    out.heading(_("Contracts that run out"), "V", _("Seasons"))
    length = out.between(rules.contracts.shortest, rules.contracts.longest)
    for player in occasion.expiring:
        wage = occasion.new_wages.get(player.number)
        note = _("retires at strength 0") if wage is None else _("new wage {wage:money}", wage=wage)
        out.row(_entry_of(player, out.words), InputCell(f"contracts/{player.number}", length), note)
    out.rows(
        len(occasion.expiring), _("Release"), InputCell(f"release/{APPEND}", out.players(occasion.expiring))
    )


def _add_deals(out: OrderSheet, occasion: Occasion) -> list[str]:
    clubs = out.choice([f"{club.id}{CAPTION}{club.name}" for club in occasion.partners])
    own = out.players([player for player in occasion.squad if not player.frozen])
    number = out.between(1, occasion.rules.players.first_youth_number - 1)
    money, terms = out.between(0, MOST_MONEY), []
    for index in range(1, DEALS + 1):
        deal = f"deals/{index}"
        out.heading(_("Deal {number}", number=index), "V")
        out.row(_("With the club"), InputCell(f"{deal}/with", clubs))
        out.rows(PLAYERS_A_DEAL, _("You give"), InputCell(f"{deal}/give/{APPEND}", own))
        out.row(None, _("His shirt number or name there"), _("His number with you, should his own be in use"))
        taken = InputCell(f"{deal}/take/{APPEND}", look="text-input")
        out.rows(PLAYERS_A_DEAL, _("You get"), taken, InputCell(f"{deal}/numbers/{BY_LEFT}", number))
        pay = out.row(_("You pay"), InputCell(f"{deal}/pay", money, look="money-input"))
        receive = out.row(_("You receive"), InputCell(f"{deal}/receive", money, look="money-input"))
        terms.append(f"-SUM(C{pay})+SUM(C{receive})")
    return terms


def _add_bids(out: OrderSheet, occasion: Occasion) -> list[str]:
    rules, words = occasion.rules, out.words
    out.heading(_("Auction"), "V", _("Your bid"), _("Seasons"), _("Shirt number"), _("Minimum bid"))
    length = out.between(rules.contracts.shortest, rules.contracts.longest)
    number, first = out.between(1, rules.players.first_youth_number - 1), out.last + 1
    for lot in occasion.lots:
        player, bid = lot.player, f"bids/{lot.number}"
        facts = f"{'/'.join(player.positions)} {player.strength}, {words.say(_('Age'))} {player.age}"
        label = f"{lot.number}{CAPTION}{player.name} ({facts})"
        if lot.seller == occasion.club.id:
            out.row(label, _("Your own player"))
            continue
        amount = InputCell(f"{bid}/amount", out.between(lot.floor, MOST_MONEY), look="money-input")
        more = InputCell(f"{bid}/contract", length), InputCell(f"{bid}/number", number)
        out.row(label, amount, *more, words.money(lot.floor))
    bids = f"SUM(C{first}:C{out.last})"
    cap = out.row(_("Spend at most"), InputCell("max_spend", out.between(0, MOST_MONEY), look="money-input"))
    out.row(_("Buy at most this many"), InputCell("max_players", out.between(0, len(occasion.lots))))
    return [f"-MIN({bids},C{cap})"]


def _add_talents(out: OrderSheet, occasion: Occasion) -> list[str]:
    settings, terms = occasion.rules.talents, []
    number = out.between(1, occasion.rules.players.first_youth_number - 1)
    steps = _("in steps of {step:money}", step=settings.bribe_step)
    for index in range(1, settings.most + 1):
        talent = f"talents/{index}"
        out.heading(_("Talent {number}", number=index), "III.2")
        is_due = index <= settings.least
        wanted = InputCell(f"{talent}/{WANTED}", None, out.words.say(_("yes")), "note")
        out.row(_("Take him on"), wanted if is_due else InputCell(wanted.path, out.yes_or_no()))
        out.row(_("Name"), InputCell(f"{talent}/name", look="text-input"))
        bribe = InputCell(f"{talent}/bribe", out.between(0, MOST_MONEY), look="money-input")
        terms.append(f"-SUM(C{out.row(_('Bribe'), bribe, steps)})")
        wish = InputCell(f"{talent}/wishes/{APPEND}", out.choice(LINES))
        out.row(_("Positions wished, best first"), *[wish] * (len(LINES) - 1))
        out.row(_("Shirt number"), InputCell(f"{talent}/number", number))
    return terms


def _add_account(out: OrderSheet, occasion: Occasion, spending: list[str]) -> None:
    limit = -occasion.rules.account.debt_limit
    out.heading(_("Account"), "V")
    start = out.row(_("After income and wages"), Formula(str(occasion.balance), "money-sum"))
    left = Formula(f"C{start}{''.join(spending)}", "money-sum")
    over = f"C{start + 1}<MIN({limit},C{start})"
    message = _("Below the debt limit of {limit:money}.", limit=limit)
    warnings = [out.warning(over, message)] if occasion.rules.account.debt_rule else []
    out.row(_("If all of it comes about at full price"), left, *warnings)
