"""The clubs' pages: their list, each club's page and crest, and its sheets of a season (II), also as CSV."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import partial
from statistics import fmean
from typing import NamedTuple

from babel.numbers import get_decimal_symbol
from msgspec.structs import replace

from generator.engine.ageing import ageing_loss
from generator.engine.money import value
from generator.engine.strength import strength_in
from generator.i18n.events import REASONS, field_words
from generator.model.events import Payment
from generator.model.league import PLAYER_FIELDS
from generator.model.message import Message, _
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club
from generator.model.units import LINES, ONE_TP, Line, PlayerField, moment
from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.site.graphics import crest_picture, crest_values
from generator.site.pages.calendars import has_calendar
from generator.site.season_view import SeasonView
from generator.stats.all_time import earlier_titles, head_to_head

Cell = str | int | Decimal | Message | None
Rows = Iterable[Sequence[Cell]]
SQUAD_COLUMNS = (
    *("number", "name", "positions", "strength", "age", "contract", "wage", "value", "received", "yellow"),
    *("injured", "banned", "ageing", "frozen", "practice", "learnable"),
)
DERIVED = {"value": _("Value"), "ageing": _("Ageing")}


class SquadLine(NamedTuple):
    player: Player
    value: int
    ageing: int  # points that he loses next summer


class SquadFigures(NamedTuple):
    lines: dict[Line, float]  # the mean strength in each line of its strongest eleven
    eleven: int  # the strength of that eleven
    age: float
    size: int
    value: int


def league_pages(site: Site) -> Iterator[Page]:
    yield site.page(addresses.CLUBS, "clubs.html", partial(_list_values, site))
    for club in site.current.clubs.values():
        yield site.page(addresses.club(club.id), "club.html", partial(_club_values, site, club))
        yield site.page(addresses.club(club.id, "crest.svg"), "crest.svg", partial(_crest, site, club))


def season_pages(site: Site, season: SeasonView) -> Iterator[Page]:
    for club in (_as_it_played(season, club) for club in season.state.clubs.values()):
        at = partial(addresses.sheets, season.id, club.id)
        yield site.page(at(), "sheets.html", partial(_sheet_values, season, club), season)
        for file, (_title, rows) in _downloads(season, club).items():
            yield Page(at(file), partial(_csv, site, partial(rows, site, season, club)))


def _crest(site: Site, club: Club) -> Values:
    return {**crest_values(club), "picture": crest_picture(site.root, club)}


def _list_values(site: Site) -> Values:
    state = site.current.state
    return {
        "members": state.league_clubs(),
        "figures": {club.id: _figures(club, state.rules) for club in state.league_clubs() if club.players},
        "amateurs": [club for club in state.clubs.values() if club.amateur],
        "former": [club for club in site.current.clubs.values() if club.id not in state.clubs],
    }


def _figures(club: Club, rules: Rules) -> SquadFigures:
    """Sums up a squad. Injuries and bans pass, so everybody counts."""
    from generator.odds.habits import Selector  # it brings numpy, which is slow to import

    fit = tuple(replace(player, injured=0, red_ban=0, yellow_ban=0) for player in club.players)
    selector = Selector(replace(club, players=fit), rules)
    elevens = []
    for formation in rules.formations:
        eleven = selector.eleven(formation)
        elevens.append(
            {line: [strength_in(player, line, rules) for player in eleven[line]] for line in LINES}
        )
    strongest = max(elevens, key=lambda strengths: sum(map(sum, strengths.values())))
    return SquadFigures(
        lines={line: fmean(strengths or [0]) for line, strengths in strongest.items()},
        eleven=sum(map(sum, strongest.values())),
        age=fmean(player.age for player in club.players),
        size=len(club.players),
        value=sum(value(player, rules) for player in club.players),
    )


def _club_values(site: Site, club: Club) -> Values:
    seasons = site.club_seasons[club.id]
    results = site.results.get(club.id, [])
    rows = [season.competitions.row_of(club.id) for season in seasons]
    has_planner = seasons[-1] is site.current and club.has_account
    managers, other_titles = [], []
    for season in seasons:
        in_matches = [result.own.manager for result in results if result.game.season == season.id]
        managers.append(dict.fromkeys([*in_matches, season.clubs[club.id].manager]))
        for competition, winner in season.competitions.other_winners():
            if winner == club.id:
                other_titles.append((season, competition))
    return {
        **_sheet_values(
            seasons[-1], club if seasons[-1] is site.current else _as_it_played(seasons[-1], club)
        ),
        "active": seasons[-1] is site.current,
        "after_wages": site.prospects.of(club.id).after_wages if has_planner else None,
        "has_planner": has_planner,
        "about": site.content.clubs.get(club.id),
        "has_calendar": has_calendar(seasons[-1], club.id),
        "past": list(zip(seasons, rows, managers, strict=True))[::-1],
        "championships": [season for season in seasons if club.id in season.champions],
        "cups": [season for season in seasons if season.history.cup_winner == club.id],
        "other_titles": other_titles,
        "earlier_titles": [
            title for title in earlier_titles(site.league, site.current.clubs) if title.club == club.id
        ],
        "former_names": site.former_names.get(club.id, []),
        "head_to_head": head_to_head(results),
    }


# A season's sheets: squad, ledgers and matches.


def _as_it_played(season: SeasonView, club: Club) -> Club:
    """Gives the club with its squad from before the summer, which ages players and wipes their cards."""
    before = season.history.before_summer
    return replace(club, players=before.clubs[club.id].players) if before else club


def _shows_account(season: SeasonView, club: Club) -> bool:
    """Tells whether the club has an account to show: without the money rules, only if the GM keeps it."""
    untouched = Payment(club.id, season.state.rules.account.opening, "opening")
    is_kept = any(line.movement != untouched for line in season.money.get(club.id, ()))
    return club.has_account and (season.has_money or is_kept)


def _sheet_values(season: SeasonView, club: Club) -> Values:
    squad = _squad(season, club)
    return {
        "club": club,
        "books": season,
        "row": season.competitions.row_of(club.id),
        "shows_account": _shows_account(season, club),
        "squad": squad,
        "further": further_fields(club.players),
        "squad_value": sum(line.value for line in squad),
        "wages": sum(line.player.wage for line in squad),
        "fixtures": season.club_fixtures.get(club.id, []),
        "downloads": {file: title for file, (title, _rows) in _downloads(season, club).items()},
    }


def further_fields(players: Sequence[Player]) -> dict[str, PlayerField]:
    """Gives the fields beside the usual ones in which somebody has a value. Each gets a column or a line."""
    further = {}
    for key, field in PLAYER_FIELDS.items():
        is_usual = key in (*SQUAD_COLUMNS, "yellow_ban")
        if not is_usual and any(getattr(player, field.attribute) for player in players):
            further[key] = field
    return further


def _squad(season: SeasonView, club: Club) -> list[SquadLine]:
    rules = season.state.rules
    players = sorted(club.players, key=lambda player: (LINES.index(player.positions[0]), player.number))
    return [SquadLine(player, value(player, rules), summer_loss(player, club, rules)) for player in players]


def summer_loss(player: Player, club: Club | None, rules: Rules) -> int:
    """Gives the strength that he loses next summer. Amateurs do not age."""
    return 0 if club and club.amateur else min(player.strength, ageing_loss(player, rules))


# The sheets as CSV files.


def _downloads(
    season: SeasonView, club: Club
) -> dict[str, tuple[Message, Callable[[Site, SeasonView, Club], Rows]]]:
    return {
        **({"squad.csv": (_("Squad"), _squad_rows)} if club.players else {}),
        "matches.csv": (_("Matches"), _match_rows),
        **({"training.csv": (_("TP ledger"), _training_rows)} if club.has_account else {}),
        **({"account.csv": (_("Account"), _money_rows)} if _shows_account(season, club) else {}),
    }


def _squad_rows(site: Site, season: SeasonView, club: Club) -> Rows:
    further = further_fields(club.players)
    secret = [
        key for key, field in PLAYER_FIELDS.items() if field.secret and site.league.disclosure != "full"
    ]
    left_out = [*secret, *(() if season.has_money else ("wage", "value"))]
    left_out += () if season.state.rules.contracts.enabled else ("contract",)
    keys = [key for key in (*SQUAD_COLUMNS, *further) if key not in left_out]
    yield [DERIVED.get(key) or PLAYER_FIELDS[key].label for key in keys]
    for player, worth, ageing in _squad(season, club):
        given: dict[str, Cell] = {"value": worth, "ageing": -ageing, "banned": player.banned}
        given["abilities"] = (
            field_words("abilities", player.abilities, season.state.rules) if player.abilities else ""
        )
        yield [given[key] if key in given else _cell(player, PLAYER_FIELDS[key]) for key in keys]


def _cell(player: Player, field: PlayerField) -> Cell:
    match getattr(player, field.attribute):
        case bool(marked):
            return "x" if marked else ""
        case dict(counts):
            return " ".join(f"{key} {count}" for key, count in sorted(counts.items()))
        case tuple(items):
            return "/".join(items)
        case other:
            return _tp(other) if field.unit == "tp" else other


def _match_rows(site: Site, season: SeasonView, club: Club) -> Rows:
    yield (
        *(_("Matchday"), _("Date"), _("Home club"), _("Away club"), _("Home goals"), _("Away goals")),
        *(_("Home shoot-out"), _("Away shoot-out"), _("Remark")),
    )
    for entry, home, away, match in season.club_fixtures.get(club.id, []):
        goals = [side.goals for side in match.sides] if match else (None, None)
        kicks = [side.shootout for side in match.sides] if match else (None, None)
        clubs = season.clubs_at(entry.id)
        day = entry.date and moment(entry.date, site.league.timezone).date().isoformat()
        remark = match.reason if match and (match.awarded or match.double_forfeit) else None
        yield season.entry_name(entry.id), day, clubs[home].name, clubs[away].name, *goals, *kicks, remark


def _training_rows(site: Site, season: SeasonView, club: Club) -> Rows:
    yield _("Matchday"), _("Reason"), _("Details"), _("TP"), _("Balance")
    for entry, move, balance in season.training.get(club.id, []):
        yield site.words.entry(entry), REASONS[move.reason], move.detail, _tp(move.amount), _tp(balance)


def _money_rows(site: Site, season: SeasonView, club: Club) -> Rows:
    yield _("Matchday"), _("Reason"), _("Details"), _("Amount"), _("Balance")
    for entry, payment, balance in season.money.get(club.id, []):
        yield site.words.entry(entry), REASONS[payment.reason], payment.detail, payment.amount, balance


def _tp(hundredths: int) -> Decimal:
    return Decimal(hundredths) / ONE_TP


def _csv(site: Site, rows: Callable[[], Rows]) -> str:
    """Writes the rows so that a spreadsheet in the league's language opens them with a double click."""
    point = get_decimal_symbol(site.language)

    def shown(cell: Cell) -> str | int | None:
        if isinstance(cell, Message):
            cell = site.words.say(cell)
        if isinstance(cell, Decimal):
            return str(cell).replace(".", point)
        if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
            return f"'{cell}"  # or it would be read as a formula
        return cell

    text = io.StringIO()
    # With quotes around all text, no other separator that a spreadsheet guesses can start a cell.
    writer = csv.writer(
        text, delimiter=";" if point == "," else ",", lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC
    )
    writer.writerows(map(shown, row) for row in rows())
    return "\N{BYTE ORDER MARK}" + text.getvalue()
