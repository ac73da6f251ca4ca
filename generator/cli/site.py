"""The commands `build`, `serve` and `export`."""

import click

from generator.cli.console import Console
from generator.model.message import LeagueError, _


@click.command()
@click.option("--out", metavar="DIR", default="site", show_default=True, help="Where the site goes.")
@click.option(
    "--jobs", "-j", type=click.IntRange(1, 64), metavar="N", help="Processes; by default as many as pay off."
)
@click.pass_obj
def build(console: Console, out: str, jobs: int | None = None) -> None:
    """Replay the league and render its site.

    It fails if a record differs from the replay. The previous site stays whole until the new one is.
    """
    from generator.site.build import build as build_site

    with console.progress(_("Building the site")) as progress:
        notices = build_site(console.root, console.root / out, jobs, progress)
    console.report(notices)
    console.tell(_("The site is ready: {page}", page=str(console.root / out / "index.html")))


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one."
)
@click.pass_obj
def serve(console: Console, port: int) -> None:
    """Preview the site on 127.0.0.1, reloading it when a file changes.

    A problem in the league's files is shown in the page. The folder `site` is left alone.
    """
    from contextlib import closing, suppress

    from generator.site.preview import HOST, SitePreview

    preview = SitePreview(console.league_root(), host_names=(HOST, "localhost"))
    with closing(preview), suppress(KeyboardInterrupt):
        preview.listen(port)
        builds = preview.follow(lambda: console.language, lambda: console.progress(_("Building the site")))
        console.report(next(builds))
        console.tell(_("Preview at {url} (Ctrl+C stops it)", url=preview.address))
        for report in builds:
            console.report(report)


@click.command()
@click.option("--season", "season_id", metavar="ID", help="The season's folder; the latest by default.")
@click.pass_obj
def export(console: Console, season_id: str | None) -> None:
    """Print one season as JSON.

    It is for the GM, and holds the lineups even under `disclosure: results`.
    """
    import json

    from generator.league import open_league
    from generator.stats.export import export_season

    league = open_league(console.root)
    seasons = {season.id.lstrip("0"): season for season in league.history.seasons}
    season = league.current if season_id is None else seasons.get(season_id.lower().lstrip("0"))
    if season is None:
        known = ", ".join(other.id for other in seasons.values())
        raise LeagueError(_("there is no season {id}; the league has {known}", id=season_id, known=known))
    console.report(league.differences)
    click.echo(json.dumps(export_season(season, league.file.language), ensure_ascii=False, indent=1))
