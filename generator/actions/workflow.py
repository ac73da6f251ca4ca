"""The work of the workflow's jobs: checking what was pushed, and building what continues the live site.

A job never writes to the repository, so the GM can push the next matchday without a pull. An entry that
he has pushed therefore has no record, and only the comparison with the last deployment holds its result.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.actions.play import played_lines
from generator.checks.check import game_problems, without_result
from generator.checks.posts import post_parts
from generator.checks.since import changes_since
from generator.checks.verify import doubts, verified
from generator.engine.missed_orders import expected_clubs
from generator.hosting import own_files
from generator.hosting.deployments import is_private, last_deployed
from generator.league import League, open_league
from generator.locks.readiness import absent_orders
from generator.model.message import LeagueError, Message, Problem, _
from generator.orders.filing import squad_problems
from generator.orders.mailbox import next_key
from generator.site.build import build_afresh
from generator.site.inspection import site_problems
from generator.site.pages.feed import NO_BASE_URL
from generator.storage import git, layout
from generator.storage.loader import holds_league, load_league_file
from generator.storage.places import path_of, problem_at

IS_PUBLIC = _(
    "this league keeps lineups secret, but everybody can read its repository, which holds them. Make the "
    "repository private and run the job again, or set disclosure: full"
)
NOTHING_DEPLOYED = _("The host lists no earlier deployment, so there was nothing to compare with.")


class Report(NamedTuple):
    problems: list[Problem]
    lines: tuple[Message, ...] = ()
    post: tuple[str, ...] = ()  # in parts that fit the forum

    @property
    def has_failed(self) -> bool:
        return any(problem.fatal for problem in self.problems)


def build_push(root: Path, host: str, variables: Mapping[str, str], out: Path) -> Report:
    """Builds the site, unless the league has a problem or changes what was deployed.

    One replay serves both, and starts with an empty cache. The checks run while a helper is writing pages.
    """
    report = Report([])

    def approve(league: League) -> None:
        nonlocal report
        report = _verified_push(league, host, variables)

    try:
        _refuse_public(root, host, variables)
        hints = build_afresh(root, out, approve)
    except LeagueError as error:
        return Report([*report.problems, *error.problems])
    return report._replace(problems=[*report.problems, *(hint for hint in hints if hint != NO_BASE_URL)])


def _verified_push(league: League, host: str, variables: Mapping[str, str]) -> Report:
    """Gives what a successful job reports. Raises `LeagueError` if nothing may be deployed."""
    league, deployed = verified(league), last_deployed(host, variables)
    new, notes = _compare(league, deployed)
    problems = _problems(league, new) + _misplaced_files(league, deployed, new)
    if any(problem.fatal for problem in problems):
        raise LeagueError(*problems, *site_problems(league))
    lines: list[Message] = []
    for key in new or [*league.history.digests][-1:]:
        lines += _played_lines(league, key)
    post = post_parts(league, "bbcode") if league.history.digests else []
    return Report(problems, (*lines, *notes, *doubts(league)), tuple(post))


def check_request(root: Path, host: str, variables: Mapping[str, str]) -> Report:
    """Checks a pull request. It shows no result, or anybody could try seeds until he likes one."""
    try:
        _refuse_public(root, host, variables)
        league = open_league(root)
        deployed = None if league.differences else last_deployed(host, variables)
        # The request's branch may have left the default one before the last deployment.
        shared = deployed and git.answer(root, "merge-base", "HEAD", deployed)
        new, notes = _compare(league, shared or deployed)
    except LeagueError as error:
        return Report([*map(without_result, error.problems)])
    played = [_("Merging this plays {entry}.", entry=key) for key in new if key in league.unrecorded]
    problems = _problems(league, new) + _misplaced_files(league, shared or deployed, new)
    return Report(problems + site_problems(league), (*played, *notes))


def _refuse_public(root: Path, host: str, variables: Mapping[str, str]) -> None:
    if load_league_file(root).disclosure == "results" and not is_private(host, variables):
        raise LeagueError(problem_at(root, "league.yaml", ("disclosure",), IS_PUBLIC))


def _compare(league: League, deployed: str | None) -> tuple[list[str], list[Message]]:
    """Gives the entries that are played since that commit, and what a manager should know."""
    if deployed is None:
        return [*league.history.digests], [NOTHING_DEPLOYED]
    new, notes = changes_since(league, deployed)
    return new, [_("Nothing that was played or locked in {ref} has changed.", ref=deployed[:12]), *notes]


def _problems(league: League, new: list[str]) -> list[Problem]:
    """Gives what `check` finds in the game, but without the repairs of earlier deployments."""
    old = tuple(
        f"{layout.entry_folder(*key.split('/'))}/" for key in league.history.digests if key not in new
    )
    expected = absent_orders(league)  # a job never has the inbox of the computer that locked
    found = [
        problem
        for problem in game_problems(league)
        if problem not in expected and (problem.fatal or not (problem.file or "").lower().startswith(old))
    ]
    seeded = [key for key in new if key in league.unrecorded and "seed" in league.unrecorded[key]]
    if seeded and (lacking := squad_problems(league)):  # `play` would have refused
        found += lacking
    return found + _orders_without_seed(league)


def _misplaced_files(league: League, deployed: str | None, new: list[str]) -> list[Problem]:
    """Names the seeds and orders that were pushed since that commit to a place where nothing reads them."""
    coming = next_key(league) if league.unplayed else f"{league.season.id}/…"
    seeded = [key for key in new if key in league.unrecorded]
    problems = []
    for path in _unread_yaml(league.root, deployed):
        name = Path(path).stem.lower()
        if name == "matchday":
            place = path_of("matchday", *coming.split("/"))
        elif name in league.current.state.clubs:
            season, entry = (seeded[-1] if seeded else coming).split("/")
            place = path_of("order", season, entry, name)
        else:
            continue
        message = _("is not read here; move it to its place, such as {path}, or delete it", path=place)
        problems.append(Problem(message, path, 1))
    return problems


def _unread_yaml(root: Path, deployed: str | None) -> Iterator[str]:
    """Yields the YAML files pushed since that commit which belong neither to this league nor to a copy."""
    if not git.in_repository(root):
        return
    commits = deployed or git.empty_tree(root), "HEAD"
    for path in git.paths(
        root, "diff", "--name-only", "--no-renames", "--relative", "--diff-filter=AM", *commits
    ):
        is_known = own_files.is_own(path) or own_files.is_private(path) or own_files.is_litter(path)
        if is_known or not path.lower().endswith(layout.YAML_SUFFIXES):
            continue
        if not any(holds_league(root / folder) for folder in Path(path).parents[:-1]):
            yield path


def _orders_without_seed(league: League) -> list[Problem]:
    problems = []
    for entry in league.unplayed:
        if entry.orders:
            first = path_of("order", league.season.id, entry.id, min(entry.orders))
            message = _(
                "{entry:entry} has orders but no seed, so it is not played, and whoever can read the "
                "repository can read them. To play it, add a line “seed: …” to {file}",
                entry=entry.id,
                file=path_of("matchday", league.season.id, entry.id),
            )
            problems.append(Problem(message, layout.existing(league.root, first), 1, fatal=False))
    return problems


def _played_lines(league: League, key: str) -> list[Message]:
    """Gives an entry's results and, if the run has played it, who had no order."""
    season_id, entry_id = key.split("/")
    if season_id != league.season.id and key not in league.unrecorded:
        return []
    season = next(season for season in league.history.seasons if season.id == season_id)
    played = next(played for played in season.played if played.id == entry_id)
    lines = played_lines(season, played)
    if key not in league.unrecorded or played.seed is None:
        return lines
    clubs = season.state.clubs
    silent = [clubs[club] for club in sorted(expected_clubs(played, season)) if club not in played.orders]
    if silent:
        lines.append(_("No order from: {clubs}", clubs=", ".join(club.name for club in silent)))
    if any(club.is_computer for club in silent):
        lines.append(_("The computer writes its clubs' orders only at the desk and in united play."))
    return lines
