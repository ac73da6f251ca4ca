"""init, season next, autoplay"""

from datetime import date
from typing import Any

import click

from generator.cli.console import SEED, Console, Typed
from generator.cli.gm import STDIN, standard_input
from generator.files import scalars
from generator.files.text import read_bytes
from generator.i18n.language import languages
from generator.model.message import Message, _, ngettext
from generator.model.problem import Problem
from generator.model.units import DEFAULT_LANGUAGE, Language
from generator.office.gm.next_season import DIVISIONS, JOIN, LEAVE, PRESEASON_CUP, START
from generator.office.gm.pasted.club_lists import read_club_list
from generator.office.season.continuing import Wishes, continue_league
from generator.office.season.new_clubs import NamedClub, named
from generator.office.season.starting import (
    FIRST_SEASON,
    MOST_CLUBS,
    MOST_DIVISIONS,
    USUAL_CLUBS,
    Founding,
    init_league,
    too_many_clubs,
)

start_option = click.option(
    "--start",
    type=Typed("date", lambda typed: date.fromisoformat(scalars.when(typed)[:10])),
    help=START.help.text,
)


@click.command()
@click.argument("folder", metavar="DIR")
@click.option(
    "--clubs",
    type=click.IntRange(2),
    help="How many fictional clubs in all; by default 10 for each division.",
)
@click.option("--seed", type=SEED, help="Deals the squads and fixtures; by default one is drawn.")
@click.option(
    "--language",
    type=click.Choice(languages()),
    default=DEFAULT_LANGUAGE,
    show_default=True,
    help="Of site and messages.",
)
@click.option("--title", type=Typed("text", scalars.text), help="The league's name.")
@start_option
@click.option(
    "--divisions", type=click.IntRange(1, MOST_DIVISIONS), default=1, metavar="N", help="How many divisions."
)
@click.option("--playoff", is_flag=True, help="With a play-off between the divisions.")
@click.option("--preseason-cup", is_flag=True, help="With a cup in groups before the league.")
@click.option(
    "--season",
    type=Typed("id", scalars.slug),
    default=FIRST_SEASON,
    help="The first season's id, such as 02.",
)
@click.option("--sealed", is_flag=True, help="With sealed orders. Without --start it begins in a week.")
@click.option(
    "--club",
    "typed_clubs",
    multiple=True,
    metavar="'NAME; MANAGER'",
    help="A club of your own; from the top down.",
)
@click.option("--club-list", metavar="FILE|-", help="Your own clubs, a row each: name, manager, colours.")
@click.option(
    "--building/--no-building",
    default=None,
    help="Managers build their squads; by default with clubs of your own.",
)
@click.pass_obj
def init(
    console: Console,
    /,
    folder: str,
    clubs: int | None,
    seed: str | None,
    language: Language,
    title: str | None,
    start: date | None,
    typed_clubs: tuple[str, ...],
    club_list: str | None,
    **options: Any,
) -> None:
    """Start a league in DIR, which must be new or empty, with fictional clubs or your own."""
    if sum(map(bool, (clubs, typed_clubs, club_list))) > 1:
        raise click.UsageError(
            console.words(_("give only one of {flags}", flags="--clubs, --club, --club-list"))
        )
    if clubs and clubs > MOST_CLUBS * options["divisions"]:
        raise click.UsageError(console.words(too_many_clubs()))
    founding = Founding(named=_own_clubs(console, typed_clubs, club_list), **options)
    count = clubs or USUAL_CLUBS * founding.divisions
    lines = init_league(console.root / folder, count, seed, language, title, start, founding)
    console.root /= folder
    for line in lines:
        console.tell(line)
    console.tell(
        _("The league is ready in {folder}. Go there and run: united status", folder=str(console.root))
    )


def _own_clubs(console: Console, typed: tuple[str, ...], path: str | None) -> tuple[NamedClub, ...]:
    if path:
        notes: list[Message] = []
        clubs = read_club_list(
            standard_input() if path == STDIN else read_bytes(console.path(path), path), path, notes
        )
        console.report(map(Problem, notes))
        return clubs
    try:
        return tuple(map(named, typed))
    except scalars.BadValueError as error:
        raise click.BadParameter(console.words(error.message), param_hint="--club") from None


@click.group()
def season() -> None:
    """Open the next season."""


@season.command("next")
@click.option("--join", "joining", multiple=True, metavar="NAME", help=JOIN.help.text)
@click.option("--leave", "leaving", multiple=True, metavar="ID", help=LEAVE.help.text)
@start_option
@click.option("--divisions", type=click.IntRange(1), metavar="N", help=DIVISIONS.help.text)
@click.option("--preseason-cup/--no-preseason-cup", default=None, help=PRESEASON_CUP.help.text)
@click.pass_obj
def next_season(console: Console, /, **wishes: Any) -> None:
    """Open the next season from the replayed state, once every entry of this one is played."""
    for line in continue_league(console.league_root(), Wishes(**wishes)).lines:
        console.tell(line)


@click.command()
@click.option(
    "--matchdays", type=click.IntRange(0), metavar="N", help="How many entries, breaks too; all by default."
)
@click.option(
    "--seed", type=SEED, default="autoplay", show_default=True, help="The same seed gives the same files."
)
@click.pass_obj
def autoplay(console: Console, matchdays: int | None, seed: str) -> None:
    """Let computer managers write the missing orders, and play.

    It is for demos, tests and benchmarks: anyone who knows its seed knows every die.
    """
    from generator.office.week.autoplay import autoplay as play_on

    with console.progress(_("Playing")) as progress:
        league, count = play_on(console.league_root(), matchdays, seed, progress)
    console.tell(
        ngettext(
            "Played {n} entry of season {id}.",
            "Played {n} entries of season {id}.",
            count,
            id=league.season.id,
        )
    )
