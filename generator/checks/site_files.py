"""What a build would refuse or warn of. Finding it takes the templates, so the cache keeps the answer."""

from msgspec import msgpack

from generator.league import League
from generator.model.message import Problem
from generator.storage.cache import Cache, folder_key, key_of, packed_without_loss, tool_key


def known_site_problems(league: League) -> list[Problem]:
    """Gives the site's problems, and looks for them anew whenever anything that a page reads has changed."""
    cache, key = Cache(league.root), _key(league)
    if key and (packed := cache.get("site-problems", key)):
        return msgpack.decode(packed, type=list[Problem])
    from generator.site.inspection import site_problems

    problems = site_problems(league)
    # A file that could not be read just now may be readable again without any change.
    is_lasting = key == _key(league) and not any(problem.fatal for problem in problems)
    if key and is_lasting and (packed := packed_without_loss(problems, list[Problem])):
        cache.put("site-problems", key, packed)
    return problems


def _key(league: League) -> str | None:
    if league.finished is None:
        return None
    seasons = [season.key for season in league.finished], league.current, league.history.digests
    own_files = [folder_key(league.root / name) for name in ("content", "themes")]
    return key_of(tool_key(), league.file, seasons, own_files)
