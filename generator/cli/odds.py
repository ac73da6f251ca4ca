"""The command `odds`, and the tables that it prints."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.cells import cell_len

from generator.actions.balance import BASIS, NOT_COUNTED, Cells, balance_tables
from generator.checks.odds import Advice
from generator.cli.console import Console
from generator.i18n.formats import figure, hundredths, percent
from generator.model.match import Team
from generator.model.message import _
from generator.model.rules import Rules
from generator.model.units import LINES, Line
from generator.odds.habits import formation_of
from generator.odds.match import MatchOdds
from generator.storage.yaml_writer import to_yaml

if TYPE_CHECKING:
    from generator.checks.odds import Named
    from generator.league import League


@click.command()
@click.argument("subject", metavar="[FILE|CLUB]", required=False)
@click.option("--club", metavar="ID", help="Whose order FILE is; by default the file's name says so.")
@click.option("--against", metavar="FILE|CLUB", help="Another opponent than the next, or its order.")
@click.option(
    "--effort", type=click.IntRange(0), help="The effort of the suggestion; by default the order's."
)
@click.option("--balance", is_flag=True, help="Show what the settings do to the game.")
@click.option(
    "--set",
    "changes",
    metavar="NAME=VALUE",
    multiple=True,
    help="With --balance: a proposal, such as shots.base=18.",
)
@click.pass_obj
def odds(
    console: Console,
    subject: str | None,
    club: str | None,
    against: str | None,
    effort: int | None,
    balance: bool,
    changes: tuple[str, ...],
) -> None:
    """Weigh up an order, or a change of the rules.

    It compares the order in FILE, or CLUB's last published one, with the next opponent's last published one,
    shows what each effort would bring, and suggests a better lineup and spread of points.

    With --balance it puts the current settings beside proposed ones: those of --set, or of a FILE with the
    key `rules`. Nothing is changed.
    """
    if balance and (club or against or effort is not None):
        raise click.UsageError("--club, --against and --effort do not go with --balance.")
    if not balance and changes:
        raise click.UsageError("--set needs --balance.")
    if any("=" not in change for change in changes):
        raise click.UsageError("--set takes NAME=VALUE, such as shots.base=18.")
    if not balance and not (subject or club):
        raise click.UsageError("Name an order's file or a club, or use --balance.")
    from generator.actions.balance import proposed_rules
    from generator.checks.odds import advise
    from generator.league import open_league
    from generator.stats.ledgers import latest_state

    league = open_league(console.root)
    if balance:
        rules = latest_state(league.current).rules
        typed = []
        for change in changes:
            name, _sign, value = change.partition("=")
            typed.append((name.strip().lower(), value))
        _show_balance(
            console, rules, proposed_rules(rules, console.path(subject) if subject else None, typed)
        )
        return
    own = _named(console, league, subject or club or "")
    own = own._replace(club=league.club_id(club)) if club else own
    _show_advice(console, advise(league, own, _named(console, league, against) if against else None, effort))


def _named(console: Console, league: "League", typed: str) -> "Named":
    """Takes a word with a suffix or a slash for a file, and anything else for a club."""
    from generator.checks.odds import Named

    if not re.search(r"[/\\]|\.\w+$", typed):
        return Named(league.club_id(typed))
    return Named(Path(typed).stem.lower(), console.path(typed))


def _show_advice(console: Console, advice: Advice) -> None:
    home, away = advice.contenders
    console.report([*home.repairs, *away.repairs])
    names = {"home": home.club.name, "away": away.club.name}
    if advice.entry:
        console.tell(_("{entry:entry}: {home} against {away}", entry=advice.entry, **names))
    else:
        console.tell(_("As a league match: {home} against {away}", **names))
    for contender in advice.contenders:
        console.tell(_("{club} plays {origin}.", club=contender.club.name, origin=contender.origin))
    _show_odds(console, advice)
    console.tell("")
    console.tell(_("Scores in per cent: {home} downwards, {away} across", **names))
    goals = [*map(str, range(len(advice.odds.scores)))]
    goals[-1] += "+"
    rows = [[own, *map(hundredths, row)] for own, row in zip(goals, advice.odds.scores, strict=True)]
    _table(console, [["", *goals], *rows])
    _show_efforts(console, advice)
    console.tell("")
    if advice.better is None:
        console.tell(_("The search finds no better lineup or spread of points at this effort."))
        return
    order, odds = advice.better
    before, after = (_worth(console, advice, outlook) for outlook in (advice.odds, odds))
    values = {"effort": order.effort, "after": after, "before": before}
    through = _(
        "Suggestion for effort {effort}: a chance of {after} to go through instead of {before}", **values
    )
    points = _("Suggestion for effort {effort}: {after} expected points instead of {before}", **values)
    console.tell(through if advice.venue.knockout else points)
    console.tell(_("It is made for that one order of the opponent, who may well send another."))
    for line in ("", *to_yaml(order).splitlines()):
        console.tell(line)


def _show_balance(console: Console, current: Rules, proposed: Rules) -> None:
    console.tell(BASIS)
    console.tell("")
    tables = balance_tables(current, proposed, console.language)
    rows: list[Cells] = []
    for table in tables:
        rows += [[""], *table] if rows else table
    _table(console, rows)
    console.tell("")
    console.tell(NOT_COUNTED)
    if proposed == current:
        console.tell(_("To compare, propose a change: united odds --balance --set shots.base=18"))


def _show_odds(console: Console, advice: Advice) -> None:
    odds, language = advice.odds, console.language
    gain = _("Chance to go through") if advice.venue.knockout else _("Expected points")
    labels = [_("Formation"), _("Effort"), _("Extra points T/V/M/S"), _("A win"), _("A draw"), _("A defeat")]
    risks = [_("Expected yellow cards"), _("Risk of a red card"), _("Risk of an injury")]
    columns: list[Cells] = [["", *labels, _("Expected goals"), gain, *risks]]
    for side, (club, team, *_rest) in enumerate(advice.contenders):
        plan = [club.name, formation_of(team.eleven), str(team.effort), _spread(team)]
        chances = [percent(chance, language) for chance in odds.of(side)]
        expected = [figure(odds.goals[side], language), _worth(console, advice, odds, side)]
        columns.append([*plan, *chances, *expected, *_risks(odds, side, language)])
    console.tell("")
    _table(console, list(zip(*columns, strict=True)))


def _show_efforts(console: Console, advice: Advice) -> None:
    side = advice.venue.side
    outcomes = [_("W"), _("D"), _("L"), _("Through") if advice.venue.knockout else _("Points")]
    rows: list[Cells] = [
        [_("Effort"), _("Formation"), "T/V/M/S", *outcomes, _("Yellow"), _("Red"), _("Hurt")]
    ]
    for team, odds in advice.by_effort:
        plan = [str(team.effort), formation_of(team.eleven), _spread(team)]
        chances = [*map(hundredths, odds.of(side)), _worth(console, advice, odds)]
        rows.append([*plan, *chances, *_risks(odds, side, console.language)])
    console.tell("")
    console.tell(_("The best that {club} gets from each effort", club=advice.contenders[side].club.name))
    _table(console, rows)
    console.tell(NOT_COUNTED)


def _risks(odds: MatchOdds, side: int, language: str) -> list[str]:
    assert odds.risks is not None
    risks = odds.risks[side]
    chances = (percent(risk, language, may_be_certain=True) for risk in (risks.any_red, risks.any_injury))
    return [figure(risks.yellows, language, 1), *chances]


def _worth(console: Console, advice: Advice, odds: MatchOdds, side: int | None = None) -> str:
    value = odds.worth(advice.venue.side if side is None else side, advice.rules)
    return percent(value, console.language) if advice.venue.knockout else figure(value, console.language)


def _spread(team: Team) -> str:
    """Gives effort points and home points together, by line."""
    both: dict[Line, int] = {line: team.effort_points[line] + team.home_points[line] for line in LINES}
    return "/".join(map(str, both.values()))


def _table(console: Console, rows: Sequence[Cells]) -> None:
    """Prints plain text that the forum takes; the first column stands left, the others right."""
    texts = [[cell if isinstance(cell, str) else console.words(cell) for cell in row] for row in rows]
    widths = [
        max(cell_len(row[column]) for row in texts if column < len(row)) for column in range(len(texts[0]))
    ]
    for row in texts:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=False)]
        right = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        console.tell("  ".join([row[0] + gaps[0], *right]).rstrip())
