"""The files that every new league gets, whether it is founded or moves in."""

from generator.files.resources import builtin
from generator.files.writing import dump, to_plain
from generator.model.league import LeagueFile

GITIGNORE = """\
# Orders are secret until they are played.
/inbox/
/site/
/.site.*/
/.united/
"""


def league_scaffold(league: LeagueFile) -> dict[str, str]:
    """From each path to its text; the seasons are up to the caller."""
    spelled_out = {"language": league.language, "disclosure": league.disclosure, "timezone": league.timezone}
    rulebooks = sorted(builtin("content/rulebook").glob("*.md"))
    return {
        "league.yaml": dump(to_plain(league) | spelled_out),
        ".gitignore": GITIGNORE,
        **{f"content/rulebook/{path.name}": path.read_text(encoding="utf-8") for path in rulebooks},
    }
