"""Putting the league online, and publishing: verify it, commit its own files, and push them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

from generator.actions.operation import Input, Operation
from generator.actions.sync import MUST_SYNC, take_over
from generator.checks.since import verify_pushed
from generator.checks.verify import verify
from generator.hosting import remote as remotes
from generator.hosting.own_files import entry_file, is_kind, is_litter, is_own, is_private
from generator.hosting.remote import Remote, service_of, sign_in_advice
from generator.hosting.visibility import refuse_readable
from generator.i18n.language import say
from generator.league import League
from generator.model.message import LeagueError, Message, Option, Problem, Step, _
from generator.orders.filing import record_changes
from generator.orders.next_entry import refuse_unfiled_orders
from generator.site.inspection import site_problems
from generator.storage import git, scalars
from generator.storage.transaction import commit, exclusive

NOTHING = _("Nothing was published.")


class Published(NamedTuple):
    is_new: bool
    left_out: list[str]
    base_url: str | None
    lines: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Connecting(Operation):
    step = Step("publish", (Option("remote"),))
    label = _("Put the league online")

    address: Annotated[
        str | None, Input(_("Address of the league's repository"), flag="remote", read=remotes.remote_address)
    ] = None
    author: Annotated[str | None, Input(_("Your name in the forum"), read=scalars.text)] = None
    email: Annotated[
        str | None,
        Input(
            _("Your e-mail address"),
            _("Git signs each change with a name and an e-mail address; both may become public."),
            read=scalars.text,
        ),
    ] = None

    def run(self, root: Path) -> None:
        """Tells git where to push and who publishes. What is not given stays as it is."""
        if self.address:
            remotes.connect(root, self.address)
        if self.author and self.email:
            remotes.set_author(root, self.author, self.email)


@dataclass(frozen=True)
class Publishing(Operation):
    step = Step("publish")
    label = _("Publish")

    message: Annotated[
        str | None,
        Input(
            _("The commit's message"),
            _("The commit's message; by default it names the news."),
            short_flag="m",
        ),
    ] = None

    def run(self, root: Path, access: git.Access = git.TERMINAL) -> Published:
        return publish(root, self.message, access)


def publish(root: Path, message: str | None = None, access: git.Access = git.TERMINAL) -> Published:
    if remotes.has_remote(root) and remotes.is_merging(root):
        raise LeagueError(NOTHING, MUST_SYNC)
    remote = remotes.remote_of(root)
    if not remotes.has_author(root):
        raise LeagueError(
            _("git does not know you; run: git config user.name NAME and git config user.email MAIL")
        )
    try:
        remotes.fetch(root, remote, access)
        default = remotes.default_branch(root, remote, access)
    except LeagueError as error:
        raise _failed(error) from None
    with exclusive(root):
        if default and git.commit_of(root, "HEAD") is None:
            git.git(root, "symbolic-ref", "HEAD", f"refs/heads/{default}")
            remote = remote._replace(branch=default)
        if (lines := take_over(root, remote)) is None:
            raise LeagueError(NOTHING, MUST_SYNC)
        pushed = git.commit_of(root, remote.ref)
        league = _fit_to_publish(root, pushed)
        if league.file.disclosure == "results":
            try:
                refuse_readable(root, remote)
            except LeagueError as error:
                raise LeagueError(NOTHING, *error.problems) from None
        lines += _write_missing_records(league)
        lines += _drop_unsafe_commits(league, remote, pushed)
        left_out = _commit(league, message)
        is_new = git.commit_of(root, "HEAD") != pushed
        if is_new:
            try:
                remotes.push(root, remote, access)
            except LeagueError as error:
                raise _failed(error) from None
    if left_out:
        lines.append(
            _("Left out, since they do not belong to the league: {files}", files=", ".join(left_out))
        )
    lines += _outcome(league, remote, default, is_new=is_new, is_first=pushed is None)
    return Published(is_new, left_out, league.file.base_url, tuple(lines))


def _fit_to_publish(root: Path, pushed: str | None) -> League:
    """Checks the league as the workflow would, which sees it only once it is public."""
    league = verify(root)
    refuse_unfiled_orders(league, awarded_too=True)
    if pushed:
        verify_pushed(league, pushed)
    problems = [problem for problem in site_problems(league) if problem.fatal]
    filed = _(
        "is an order for an unplayed entry; take it in with {step}, then delete it here",
        step=Step("orders add"),
    )
    changed = git.changed_since(root, pushed)
    for path in changed:
        if _is_secret(league, path) and (root / path).exists():
            problems.append(Problem(filed, path))
    if problems:
        raise LeagueError(NOTHING, *problems)
    return league


def _write_missing_records(league: League) -> list[Message]:
    """Writes the records of entries that were played by a seed or results in their files alone."""
    if not league.unrecorded:
        return []
    commit(league.root, "record", record_changes(league.unrecorded))
    return [_("Wrote the missing records of: {entries}", entries=", ".join(league.unrecorded))]


def _is_secret(league: League, path: str) -> bool:
    """Says whether the file gives an unplayed entry away, as the record of one that was taken back does."""
    file = entry_file(path)
    if file is not None and file.kind == "lock":  # one that was taken back may hold sealed orders
        return not (league.root / path).exists() and not git.is_pushed(league.root, path)
    return file is not None and file.kind in ("order", "results") and file.key not in league.history.digests


def _drop_unsafe_commits(league: League, remote: Remote, pushed: str | None) -> list[Message]:
    """Dissolves the unpushed commits if they hold a file that must not go out, even a deleted one."""
    root, inside = league.root, remotes.subfolder(league.root)
    if git.commit_of(root, "HEAD") is None:
        return []
    unpushed = "HEAD", "--not", f"--remotes={remote.name}", "--"
    options = "--format=", "--name-only", "--no-renames", "--no-relative", "--diff-filter=d", "-c", "--root"
    files = git.paths(root, "log", *options, *unpushed)
    if outside := [path for path in files if not path.startswith(inside)]:
        message = _(
            "commits that are not pushed yet change {file}, which lies outside the league; "
            "push them with git yourself, or move the league's folder out of this repository",
            file=outside[0],
        )
        raise LeagueError(NOTHING, message)
    files = [path.removeprefix(inside) for path in files]
    if not (unsafe := [path for path in files if not is_own(path) or _is_secret(league, path)]):
        return []
    commits = git.git(root, "rev-list", "--boundary", *unpushed).split()
    last_public = pushed or next((line[1:] for line in commits if line.startswith("-")), None)
    git.git(root, "update-ref", *(("HEAD", last_public) if last_public else ("-d", "HEAD")))
    message = _(
        "Your unpushed commits were made into one, since they held what must not go out: {files}",
        files=", ".join(unsafe),
    )
    return [message]


def _commit(league: League, message: str | None) -> list[str]:
    """Commits with an index of its own, so that nothing staged goes along. Gives what it left out."""
    root, head = league.root, git.commit_of(league.root, "HEAD")
    changed, tracked = git.changed_since(root, head), git.paths(root, "ls-files")
    going = [path for path in changed if is_own(path) or not (root / path).exists()]
    with TemporaryDirectory(prefix="united-") as scratch:
        index = Path(scratch) / "index"
        git.git(root, "read-tree", head or "--empty", index=index)
        update = "update-index", "--add", "--remove", "--replace"
        git.git(root, *update, "-z", "--stdin", given=git.path_list(going), index=index)
        # Windows has no such mark, and the next computer may need it.
        if scripts := [
            path for path in going if path.endswith((".sh", ".command")) and (root / path).exists()
        ]:
            git.git(root, *update, "--chmod=+x", "--", *scripts, index=index)
        if git.run(root, "diff", "--cached", "--quiet", index=index).returncode:
            git.git(root, "commit", "--quiet", f"--message={message or _subject(league, going)}", index=index)
    git.git(root, "reset", "--quiet", "--", ".")
    kept = sorted({*changed} - {*going})
    unignored = set(git.paths(root, "ls-files", "--others", "--exclude-standard"))
    strays = {path for path in unignored if not (is_private(path) or is_litter(path))}
    return [path for path in kept if path in tracked or path in strays]


def _subject(league: League, changed: list[str]) -> str:
    records = {file.key for path in changed if (file := entry_file(path)) and is_kind(path, "results")}
    news = [key.split("/") for key in league.history.digests if key in records]
    subject = _("Update the league")
    if news:
        subject = _("Publish {entry:entry} of season {season}", season=news[-1][0], entry=news[-1][1])
    return say(subject, league.file.language)


def _failed(error: LeagueError) -> LeagueError:
    cause = str(error.problems[0].message.args.get("cause"))
    advice = sign_in_advice(cause) or _(
        "check the connection, the address and your sign-in, then publish again"
    )
    if "fetch first" in cause or "non-fast-forward" in cause:
        advice = _("somebody else has published just now; publish again")
    return LeagueError(_("Your changes are saved here, but the push failed."), advice, *error.problems)


def _outcome(
    league: League, remote: Remote, default: str | None, *, is_new: bool, is_first: bool
) -> Iterator[Message]:
    if default not in (None, remote.branch):
        yield _(
            "The branch {branch} is pushed. The site does not change, since it is built only from {default}.",
            branch=remote.branch,
            default=default,
        )
    elif not is_new:
        yield _("Everything is published already.")
    elif remotes.subfolder(league.root):
        yield _(
            "Pushed. GitHub and GitLab do not run workflows from a subfolder, so only a workflow of your "
            "own at the top of the repository can renew the site."
        )
    else:
        yield _("Published. The site follows in a few minutes, once the workflow has verified it.")
        if is_first and (service := service_of(league.root)):
            yield service.advice
    if league.file.base_url is None:
        yield _("Posts and feeds need the site's address; set it with: {step}", step=Step("gm base-url"))
