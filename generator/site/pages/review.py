"""A season's review, once its last match is played."""

from collections.abc import Iterator
from functools import partial

from generator.model.competition import CUP
from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.site.season_view import SeasonView
from generator.stats import review


def season_pages(site: Site, season: SeasonView) -> Iterator[Page]:
    if season.has_review:
        yield site.page(addresses.review(season.id), "review.html", partial(_values, season), season)


def _values(season: SeasonView) -> Values:
    history = season.history
    chances = {}
    for played in history.played:
        for home, hindsight in season.hindsight(played).items():
            chances[played.id, home] = hindsight.outcome
    cup_games = [game for game in season.games if game.match.competition == CUP]
    named_goals = goals = 0
    for game in season.games:
        for side in game.match.sides if game.in_league and not game.match.awarded else ():
            goals += side.goals
            named_goals += len(side.scorers or ())
    return {
        "final": cup_games[-1] if history.cup_winner and cup_games else None,
        "top_scorers": [leader.totals for leader in season.scorers if leader.rank == 1],
        "are_scorers_known": named_goals >= goals,
        "talent": review.best_talent(history, season.stints),
        "oldest_talent": review.OLDEST_TALENT,
        "buy": review.best_buy(history, season.appearances),
        "upset": review.biggest_upset(history, season.games, chances),
        "best_eleven": review.team_of_the_season(season.appearances),
        "turning_points": review.turning_points(history, season.league_results),
    }
