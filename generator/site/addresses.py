"""Where each page is, from the site's root. Addresses are stable: managers link to them."""

HOME = "index.html"
CLUBS = "clubs/index.html"
PLANNER = "clubs/plan.html"  # it goes on to the planner of the reader's club
PLANNER_DATA = "clubs/plan-data.js"
PLAYERS = "players/index.html"
NEWS = "news/index.html"
HISTORY = "history/index.html"
RECORDS = "history/records.html"
HALL_OF_FAME = "history/hall-of-fame.html"
MANAGERS = "history/managers.html"
DECISIONS = "decisions.html"
JOIN = "join.html"
HELP = "help.html"
SEARCH = "search.html"
SEARCH_INDEX = "search-index.js"
ODDS_DATA = "clubs/odds-data.js"
PICTURE_PARTS = "picture-parts.js"
FEED = "feed.xml"
SITEMAP = "sitemap.xml"


def season(season_id: str, file: str = "index.html") -> str:
    return f"seasons/{season_id}/{file}"


def competition(season_id: str, competition_id: str) -> str:
    """Gives the address of a division's table, or a tournament's page."""
    return season(season_id, "table.html" if competition_id == "league" else f"{competition_id}.html")


def review(season_id: str) -> str:
    return season(season_id, "review.html")


def entry(season_id: str, entry_id: str) -> str:
    return f"seasons/{season_id}/{entry_id}/index.html"


def match(season_id: str, entry_id: str, home: str, away: str) -> str:
    return f"seasons/{season_id}/{entry_id}/{home}-vs-{away}.html"


def ticker(season_id: str, entry_id: str) -> str:
    return f"seasons/{season_id}/{entry_id}/ticker.html"


def sheets(season_id: str, club_id: str, file: str = "index.html") -> str:
    return f"seasons/{season_id}/clubs/{club_id}/{file}"


def club(club_id: str, file: str = "index.html") -> str:
    return f"clubs/{club_id}/{file}"


def player(player_id: str) -> str:
    return f"players/{player_id}.html"


def try_player(player_id: str) -> str:
    """Gives the address at which the reader tries this player in his own squad."""
    return f"{PLANNER}#try={player_id}"


def news(slug: str) -> str:
    return f"news/{slug}/index.html"


def rulebook(language: str) -> str:
    return f"rules/{language}.html"


def picture(page: str) -> str:
    """Gives the address of the picture in a page's link preview."""
    return page.removesuffix(".html") + ".png"


def root_of(path: str) -> str:
    """Gives the way back from a page to the site's root."""
    return "../" * path.count("/")


def absolute(base_url: str, path: str) -> str:
    return f"{base_url.rstrip('/')}/{path}"
