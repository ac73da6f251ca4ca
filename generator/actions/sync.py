"""Bringing this folder up to date, and taking back local work that the remote has overtaken."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.actions.operation import Operation
from generator.actions.overtaken import Overtaken
from generator.checks.statements import statement_lines, statements_in
from generator.hosting import remote as remotes
from generator.hosting import taken_back
from generator.hosting.merge import Merged, merged, was_merged_by_hand
from generator.hosting.own_files import is_game
from generator.hosting.remote import Remote
from generator.hosting.taken_back import SetAside
from generator.model.message import LeagueError, Message, Step, _, ngettext
from generator.storage import git
from generator.storage.transaction import commit, exclusive

MUST_SYNC = _(
    "The repository has changes that this folder lacks, and they clash with yours. Run: {step}",
    step=Step("sync"),
)


class Synced(NamedTuple):
    root: Path
    news: list[Message]
    outcome: Message

    @property
    def lines(self) -> Iterator[Message]:
        """With the report, which counts as seen only once the reader has taken the last line."""
        report = taken_back.unseen(self.root)
        yield from self.news
        yield from map(taken_back.as_message, report)
        yield self.outcome
        taken_back.mark_seen(self.root, report)


@dataclass(frozen=True)
class Syncing(Operation):
    step = Step("sync")
    label = _("Fetch what is new from the repository")

    def run(self, root: Path, access: git.Access = git.TERMINAL) -> Synced:
        return sync(root, access)


def sync(root: Path, access: git.Access = git.TERMINAL) -> Synced:
    with exclusive(root):
        lines = [*_end_merge(root)]
    remote = remotes.remote_of(root)
    is_current = True
    try:
        remotes.fetch(root, remote, access)
    except LeagueError as error:
        if not remotes.is_behind(root, remote):
            offline = _("The repository cannot be reached. You can go on working, and publish later.")
            raise LeagueError(*lines, offline, *error.problems) from None
        is_current = False
    with exclusive(root):
        pushed = git.commit_of(root, remote.ref)
        if pushed and (remotes.is_behind(root, remote) or any(map(is_game, git.changed_since(root, pushed)))):
            result = merged(root, pushed)
            if result.is_replaced or remotes.is_behind(root, remote):
                lines += _carry_out(root, pushed, result, Overtaken(root, result))
    if is_current:
        return Synced(root, lines, _("This folder is up to date."))
    return Synced(root, lines, _("The repository cannot be reached now, so it may have still more."))


def catch_up(root: Path) -> list[Message]:
    """Fetches before a step of the menu or the desk. Whoever is offline hears nothing, and can go on."""
    try:
        remote = remotes.remote_of(root)
        remotes.fetch(root, remote, git.QUICK)
        with exclusive(root):
            lines = None if remotes.is_merging(root) else take_over(root, remote)
    except (LeagueError, OSError):
        return []
    return [MUST_SYNC] if lines is None else lines


def take_over(root: Path, remote: Remote) -> list[Message] | None:
    """Takes over what was last fetched. Gives None, and changes nothing, if that takes anything back."""
    pushed = git.commit_of(root, remote.ref)
    if pushed is None or not (remotes.is_behind(root, remote) or was_merged_by_hand(root, pushed)):
        return []
    result = merged(root, pushed)
    overtaken = Overtaken(root, result)
    return None if overtaken.lines else _carry_out(root, pushed, result, overtaken)


def _end_merge(root: Path) -> Iterator[Message]:
    """After a `git pull` that stopped at a conflict, each such file is again as this folder had it."""
    if not (remotes.has_remote(root) and remotes.is_merging(root)):
        return
    aside = SetAside(root)
    conflicts = sorted({row.partition("\t")[2] for row in git.paths(root, "ls-files", "--unmerged", ":/")})
    for path in conflicts:
        if (root / path).is_file():
            aside.copy(path, (root / path).read_bytes())
    kept = _("The files with conflicts are kept in {folder}.", folder=aside.folder)
    commit(root, "sync", aside.changes | taken_back.added(root, [kept] if aside.changes else []))
    if remotes.is_rebasing(root):
        git.git(root, "rebase", "--abort")
    else:
        if conflicts:
            git.git(root, "reset", "--quiet", "HEAD", "--", *conflicts)
            if known := git.paths(root, "ls-files", "--", *conflicts):
                git.git(root, "checkout", "HEAD", "--", *known)
        git.git(root, "merge", "--quit")
    yield _("A merge that git had left unfinished is called off.")


def _carry_out(root: Path, pushed: str, result: Merged, overtaken: Overtaken) -> list[Message]:
    """The files come first. If it is cut short after them, they count as the same on both sides."""
    sides, lines = result.sides, [*_news(result, overtaken)]
    if git.commit_of(root, "HEAD") and (own := git.git(root, "rev-list", f"{pushed}..HEAD").split()):
        lines.append(
            ngettext(
                "Your unpushed commit is dissolved; what still holds of it is in the files.",
                "Your {n} unpushed commits are dissolved; what still holds of them is in the files.",
                len(own),
            )
        )
    files = {path: content for path, content in result.files.items() if content != sides.ours[path]}
    commit(root, "sync", {**overtaken.changes, **taken_back.added(root, overtaken.lines), **files})
    git.git(root, "reset", "--quiet", pushed, "--")
    # Git gives them their line ends and modes.
    taken = [path for path, content in files.items() if content is not None and content == sides.theirs[path]]
    git.git(root, "checkout-index", "--force", "-u", "-z", "--stdin", given=git.path_list(taken))
    return lines


def _news(result: Merged, overtaken: Overtaken) -> Iterator[Message]:
    if not (incoming := result.sides.incoming):
        return
    yield ngettext(
        "Fetched {n} changed file from the repository.",
        "Fetched {n} changed files from the repository.",
        len(incoming),
    )
    for key in overtaken.played:
        if key not in result.agreed and result.here and result.published:
            season, entry = key.split("/")
            yield _("Played elsewhere: {entry:entry} ({season}/{entry})", entry=entry, season=season)
    if result.published:
        unread = [path for path in incoming if result.sides.ours[path] is None]
        yield from statement_lines(statements_in(result.published, unread))
