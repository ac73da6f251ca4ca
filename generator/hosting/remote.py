"""The repository that a league is published to, and how this folder stands to it."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.hosting.own_files import is_kind, is_own
from generator.model.message import LeagueError, Message, Option, Step, _
from generator.storage import git
from generator.storage.scalars import BadValueError, shortened, text

# Git's helpers for the system's own store of passwords. Its helper `store` writes plain text.
KEYCHAINS = ("osxkeychain", "wincred", "libsecret")
MEMORY_SECONDS = 30 * 24 * 60 * 60
WITHOUT_PASSWORD = re.compile(r"https?://(?:[^/:@]+@)?[^/@]+/.*", re.IGNORECASE)
REMOTE, BRANCH = "origin", "main"
UNREACHED = "united.unreached"  # in git's settings: what git knows of the repository is of its old address
ADDRESS = re.compile(
    r"(?:\w+://)?(?:[^/@]+@)?(github|gitlab)\.com[:/]([\w.-]+)/([\w./-]+?)(?:\.git)?/?", re.I
)


class Remote(NamedTuple):
    name: str
    branch: str

    @property
    def ref(self) -> str:
        return f"refs/remotes/{self.name}/{self.branch}"


class Standing(NamedTuple):
    """How this folder stands to the repository, as of the last look at it."""

    is_pushed: bool = False  # at least once
    must_sync: bool = False
    unpublished: tuple[str, ...] = ()
    must_publish: bool = False  # a record or a lock is among them, or a commit is not pushed


class Service(NamedTuple):
    """What the GM must know of GitHub or GitLab when his league goes online."""

    name: str
    site_url: str | None  # GitLab makes up an address of its own for each site
    settings_url: str
    advice: Message


def remote_address(typed: str) -> str:
    address = text(typed)
    if address.startswith("-") or not (
        re.match(r"\w+://\S+$|\S+@\S+:\S+$", address) or Path(address).is_absolute()
    ):
        message = _(
            "“{value}” is not an address, such as https://github.com/name/liga.git", value=shortened(typed)
        )
        raise BadValueError(message)
    return address


def connect(root: Path, address: str) -> None:
    if not _is_under_git(root):
        git.git(root, "init", "--initial-branch", BRANCH)
    old = git.answer(root, "config", f"remote.{REMOTE}.url")
    if old not in (None, address) and subfolder(root):
        raise LeagueError(
            _(
                "this league lies inside another repository, whose address stays as it is; publish without "
                "{option}, or move the league's folder out of it",
                option=Option("remote"),
            )
        )
    if old not in (None, address):
        git.git(root, "config", "--local", UNREACHED, "true")
    git.git(root, "remote", "set-url" if old else "add", REMOTE, address)


def remote_of(root: Path) -> Remote:
    if not has_remote(root):
        raise LeagueError(
            _(
                "this league has no repository to push to; name it once: {step}",
                step=Step("publish", (Option("remote", "URL"),)),
            )
        )
    if not (branch := git.answer(root, "branch", "--show-current")):
        raise LeagueError(_("git is on no branch; go back to yours, as with: git switch main"))
    remotes = git.git(root, "remote").split()
    chosen = git.answer(root, "config", f"branch.{branch}.remote")
    return Remote(next(name for name in (chosen, REMOTE, *remotes) if name and name in remotes), branch)


def has_remote(root: Path) -> bool:
    return _is_under_git(root) and bool(git.git(root, "remote").strip())


def _is_under_git(root: Path) -> bool:
    """Tells whether the league has a repository.

    One further up that ignores it, as that of a home folder may, does not count.
    """
    if (root / ".git").exists():
        return True
    return git.in_repository(root) and not git.succeeds(root, "check-ignore", "--quiet", "league.yaml")


def subfolder(root: Path) -> str:
    """Gives the path from the top of the repository to the league, with a final slash; empty at the top."""
    return git.answer(root, "rev-parse", "--show-prefix") or ""


def has_author(root: Path) -> bool:
    return git.succeeds(root, "-c", "user.useConfigOnly=true", "var", "GIT_AUTHOR_IDENT")


def set_author(root: Path, name: str, email: str) -> None:
    """Names the author of commits, for this league only."""
    git.git(root, "config", "--local", "--", "user.name", name)
    git.git(root, "config", "--local", "--", "user.email", email)


def standing(root: Path) -> Standing:
    """Gives the standing without asking the remote. A league whose git is missing or broken has none."""
    with suppress(LeagueError):
        if _is_under_git(root):
            return _standing(root)
    return Standing()


def is_online(root: Path) -> bool:
    """Tells whether the repository at the present address holds this league, as of the last look at it.

    Having fetched is not enough: it may hold only a README, or another league.
    """
    with suppress(LeagueError):
        ref = remote_of(root).ref
        shared = git.answer(root, "merge-base", "HEAD", ref)
        has_league = shared and git.succeeds(root, "cat-file", "-e", f"{shared}:./league.yaml")
        return bool(has_league) and not git.succeeds(root, "config", "--local", UNREACHED)
    return False


def _standing(root: Path) -> Standing:
    head, is_connected = git.commit_of(root, "HEAD"), has_remote(root)
    if is_connected and (is_merging(root) or is_behind(root, remote_of(root))):
        return Standing(is_pushed=True, must_sync=True)
    pushed = git.commit_of(root, remote_of(root).ref) if is_connected else None
    files = tuple(filter(is_own, git.changed_since(root, pushed if is_connected else head)))
    is_ahead = bool(files) and pushed not in (None, head)
    has_news = any(is_kind(path, "results", "lock") and (root / path).exists() for path in files)
    return Standing(pushed is not None, False, files, is_ahead or has_news)


def is_behind(root: Path, remote: Remote) -> bool:
    pushed = git.commit_of(root, remote.ref)
    return pushed is not None and not git.succeeds(root, "merge-base", "--is-ancestor", pushed, "HEAD")


def is_merging(root: Path) -> bool:
    """Tells whether a `git pull` has stopped half way."""
    has_conflicts = git.paths(root, "ls-files", "--unmerged", ":/")
    return bool(has_conflicts or git.commit_of(root, "MERGE_HEAD")) or is_rebasing(root)


def is_rebasing(root: Path) -> bool:
    places = git.git(root, "rev-parse", "--git-path", "rebase-merge", "--git-path", "rebase-apply")
    return any((root / place).exists() for place in places.splitlines())


def service_of(root: Path) -> Service | None:
    address = has_remote(root) and git.answer(root, "config", f"remote.{remote_of(root).name}.url")
    return service_at(address) if address else None


def service_at(address: str) -> Service | None:
    if not (found := ADDRESS.fullmatch(address)):
        return None
    host, owner, project = found[1].lower(), found[2], found[3]
    page = f"https://{host}.com/{owner}/{project}/{'pages' if host == 'gitlab' else 'settings/pages'}"
    if host == "gitlab":
        advice = _(
            "On GitLab, the site's address is shown at {page}. A new account may have to verify its "
            "identity before any job runs.",
            page=page,
        )
        return Service("GitLab", None, page, advice)
    domain = f"{owner.lower()}.github.io"
    advice = _(
        "Once, on GitHub: open {page} and set “Source” to “GitHub Actions”. If the first run failed before "
        "that, start it again under “Actions”.",
        page=page,
    )
    site = f"https://{domain}/" if project.lower() == domain else f"https://{domain}/{project}/"
    return Service("GitHub", site, page, advice)


# Talking to the repository, and signing in to it.


def _remembering(root: Path, remote_name: str) -> list[str]:
    """Gives git's settings that keep a sign-in for the next command, unless the GM has chosen a helper."""
    address = git.answer(root, "remote", "get-url", "--push", remote_name) or ""
    if not WITHOUT_PASSWORD.fullmatch(address):
        return []
    if git.succeeds(root, "config", "--get-urlmatch", "credential.helper", address):
        return []
    places = os.pathsep.join([git.git(root, "--exec-path").strip(), *os.get_exec_path()])
    helpers = [name for name in KEYCHAINS if shutil.which(f"git-credential-{name}", path=places)]
    if "wincred" not in helpers:  # Windows may lack the sockets that this one needs
        helpers.append(f"cache --timeout={MEMORY_SECONDS}")
    # Without the last, closing the terminal would empty the memory.
    return [*(f"credential.helper={helper}" for helper in helpers), "credentialCache.ignoreSIGHUP=true"]


def sign_in_advice(cause: str) -> Message | None:
    """Gives the step that leads on, if git's words tell of a sign-in that is missing or not enough."""
    if "OAuth App to create or update workflow" in cause:
        return _(
            "GitHub refuses the league's workflow files, since your sign-in lacks the scope “workflow”. "
            "If you signed in with GitHub's program gh, run gh auth refresh --scopes workflow; "
            "otherwise sign in with a token that has this scope. Then publish again"
        )
    if "to create or update workflow" in cause:
        return _(
            "GitHub refuses the league's workflow files, since your token lacks the scope “workflow”. "
            "Open the token at https://github.com/settings/tokens and tick “workflow”, or give a "
            "fine-grained token the permission to write “Workflows”. Then publish again"
        )
    if "terminal prompts disabled" in cause or "Host key verification" in cause:
        return _("git needs you to sign in; run united publish once in a terminal, where it can ask you")
    if "Authentication failed" in cause:
        return _(
            "the sign-in was refused; run united publish in a terminal, and give an access token as the "
            "password: on GitHub with the scopes “repo” and “workflow”, on GitLab with “write_repository”"
        )
    return None


def fetch(root: Path, remote: Remote, access: git.Access) -> None:
    branches = f"+refs/heads/*:refs/remotes/{remote.name}/*"
    options = "--prune", "--no-tags", "--no-recurse-submodules"
    _online(root, remote, access, "fetch", *options, remote.name, branches)
    git.run(root, "config", "--local", "--unset", UNREACHED)


def push(root: Path, remote: Remote, access: git.Access) -> None:
    target = f"HEAD:refs/heads/{remote.branch}"
    _online(root, remote, access, "push", "--set-upstream", "--no-follow-tags", remote.name, target)
    # Git does this itself, except in a clone that follows only one other branch.
    git.git(root, "update-ref", remote.ref, "HEAD")


def default_branch(root: Path, remote: Remote, access: git.Access) -> str | None:
    """Gives the branch that the workflows deploy. An empty repository has none yet."""
    heads = _online(root, remote, access, "ls-remote", "--symref", remote.name, "HEAD")
    found = re.search(r"^ref: refs/heads/(\S+)\s+HEAD$", heads, re.MULTILINE)
    return found[1] if found else None


def _online(root: Path, remote: Remote, access: git.Access, *args: str) -> str:
    return git.online(root, access, *args, settings=_remembering(root, remote.name))
