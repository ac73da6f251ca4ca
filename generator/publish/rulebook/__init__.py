"""The rulebook: a Markdown file whose numbers, tables and passages follow the league's settings."""

from functools import partial
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from generator.files.cache import Memo, folder_key
from generator.files.resources import builtin
from generator.files.text import read_text
from generator.model.message import _
from generator.model.problem import LeagueError, Problem
from generator.model.rules import Rules
from generator.publish.rulebook.outline import Rulebook, Section, outlined
from generator.publish.rulebook.own_sections import with_sections
from generator.publish.rulebook.particulars import Particulars
from generator.publish.rulebook.placeholders import condition_values, filled, placeholder_values
from generator.publish.templating.theme import files_under
from generator.publish.texts.markdown import render_markdown

__all__ = ["Rulebook", "Section", "render_rulebook"]

FOLDER = "content/rulebook"
# Release 1.0 copied its rulebooks into each league. Such a copy, if unedited, is not the league's own text.
UNEDITED_COPIES = ("f0bcbb79f3a6d3ec", "09c1d46ed00e4532")


def render_rulebook(
    root: Path, rules: Rules, language: str, league: Particulars | None = None, memo: Memo | None = None
) -> Rulebook:
    """From the league's own file or else the built-in one, with the league's own sections."""
    league = league or Particulars()
    key = "rulebook", folder_key(root / FOLDER), rules, language, league
    make = partial(_rendered, root, rules, language, league)
    html, sections = (memo or Memo()).get(key, tuple[str, tuple[Section, ...]], make)
    return Rulebook(Markup(html), sections)


def _rendered(
    root: Path, rules: Rules, language: str, league: Particulars
) -> tuple[str, tuple[Section, ...]]:
    values, conditions = placeholder_values(rules, language, league), condition_values(rules, league)
    own = []
    for name, path in files_under(root / FOLDER / language).items():
        shown_as = f"{FOLDER}/{language}/{name}"
        if path.suffix.lower() != ".md":
            raise LeagueError(Problem(_("a section of the rulebook must end in .md"), shown_as))
        own.append((shown_as, filled(read_text(path, shown_as), values, shown_as, conditions)))
    shown_as = f"{FOLDER}/{language}.md"
    book = filled(book_source(root, shown_as), values, shown_as, conditions)
    rulebook = outlined(render_markdown(with_sections(book, own)), language, league.changes)
    return str(rulebook.html), rulebook.sections


def book_source(root: Path, shown_as: str) -> str:
    source = read_text(root / shown_as, shown_as) if (root / shown_as).exists() else None
    if source is None or sha256(source.encode("utf-8")).hexdigest().startswith(UNEDITED_COPIES):
        return read_text(builtin(shown_as), shown_as)
    if not source.strip():
        raise LeagueError(Problem(_("is empty; delete it to use the built-in rulebook"), shown_as))
    return source
