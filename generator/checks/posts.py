"""`united post`: which entry a post is about, and who is reminded."""

from msgspec.structs import replace

from generator.checks.status import awaited, listed, senders
from generator.i18n.language import say
from generator.league import League
from generator.locks.post import lock_lines
from generator.model.history import History
from generator.model.lock import full_lock
from generator.model.message import LeagueError, Option, Step, _
from generator.orders.next_entry import due_and_problems
from generator.orders.verdicts import what_counts
from generator.proof.locks import read_locks
from generator.site.forum_markup import DIALECTS, GAP, in_parts
from generator.site.forum_post import Post
from generator.site.stories.memory import remembered_part
from generator.storage.scalars import BadValueError

CUT = _("----- The forum's limit is reached; post what follows on its own -----")
LOST = {"other-round", "readable"}


def post_parts(league: League, dialect: str, entry: str | None = None, *, scores: bool = True) -> list[str]:
    """Gives the post in parts that fit the forum.

    That of the latest entry ends with the next one's reminder.
    """
    latest = next(reversed(league.history.digests), None)
    key = _played_entry(league, entry) if entry else latest
    if key is None:
        return reminder_parts(league, dialect)
    is_current = key.startswith(f"{league.season.id}/")
    post = Post(_short_history(league) if is_current else league.history, DIALECTS[dialect])
    blocks = [*(post.results if scores else post.teaser)(*key.split("/"))]
    if key == latest and league.current.upcoming:
        blocks += _reminder(league, post, is_asked_for=False)
    if scores:
        blocks += post.small_print(*key.split("/"))
    return in_parts(blocks, league.file.post_length, post.marks)


def reminder_parts(league: League, dialect: str) -> list[str]:
    post = Post(_short_history(league), DIALECTS[dialect])
    return in_parts(_reminder(league, post, is_asked_for=True), league.file.post_length, post.marks)


def forum_post(league: League, dialect: str, entry: str | None, *, scores: bool = True) -> str:
    return _joined(league, post_parts(league, dialect, entry, scores=scores))


def reminder_post(league: League, dialect: str) -> str:
    return _joined(league, reminder_parts(league, dialect))


def _short_history(league: League) -> History:
    """Gives the history with no more of the finished seasons than the latest's stories recall."""
    if league.finished is None:
        return league.history
    earlier = [season.excerpt(remembered_part) for season in league.finished]
    return replace(league.history, seasons=(*earlier, league.current))


def _joined(league: League, parts: list[str]) -> str:
    return f"{GAP}{say(CUT, league.file.language)}{GAP}".join(parts)


def _reminder(league: League, post: Post, *, is_asked_for: bool) -> list[str]:
    """Asks for the next orders. Under a result it names the missing only once half have sent."""
    due, problems = due_and_problems(league)
    is_closed = full_lock(read_locks(league.root, league.season.id, due.entry.id)) is not None
    missing = [] if is_closed else awaited(due, problems)
    by_name = is_asked_for or len(missing) <= len(senders(due))
    blocks = [*post.reminder(missing, lock_lines(league), by_name=by_name)]
    verdicts = {} if is_closed else what_counts(league, due.entry.id)
    again = [
        club for club, verdict in verdicts.items() if LOST & {reason for _sent, reason in verdict.passed}
    ]
    if again and league.file.disclosure == "full":
        blocks.append(
            post.say(_("The deadline has moved, so please send again: {clubs}", clubs=listed(due, again)))
        )
    elif again:  # who has sent is secret
        blocks.append(
            post.say(_("The deadline has moved, so please send again whatever you sent before that."))
        )
    return blocks


def _played_entry(league: League, typed: str) -> str:
    """Gives the entry that the GM means, as "season/entry"."""
    from generator.orders.messages.entries import named_entry

    named = typed.rpartition("/")[0].strip().lower().lstrip("0")
    seasons = league.history.seasons if "/" in typed else ()
    season = next((season for season in seasons if season.id.lstrip("0") == named), league.current)
    try:
        entry = named_entry(typed, season.id, [entry.id for entry in season.calendar], 0)
    except BadValueError as error:
        raise LeagueError(error.message) from None
    if (key := f"{season.id}/{entry}") not in league.history.digests:
        raise LeagueError(
            _(
                "{entry} is not played yet; for a reminder, run: {step}",
                entry=key,
                step=Step("post", (Option("reminder"),)),
            )
        )
    return key
