"""Writing the GM's texts, and trying them as the site would show them.

A text is saved only over the version that he started from.
"""

import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from markupsafe import Markup

from generator.actions.action import Attachment
from generator.actions.drafts import with_mark
from generator.actions.operation import Operation, Outcome
from generator.actions.pictures import MOST_LETTERS, Picture, picture_from, picture_markdown
from generator.i18n.language import say
from generator.league import League
from generator.model.message import LeagueError, Message, Problem, Step, _
from generator.site.bbcode import as_text, markdown_of
from generator.site.rulebook import MARKDOWN_HEADING, book_source, league_rulebook, parsed_heading
from generator.site.texts import IMAGES, last_news_day, read_content, render_markdown, split_front_matter
from generator.site.theme import files_under
from generator.storage import scalars
from generator.storage.folders import is_stray
from generator.storage.layout import MARKDOWN
from generator.storage.scalars import slugify
from generator.storage.text import MOST_BYTES, read_text, within_limit
from generator.storage.transaction import NewFiles, commit, exclusive

JOB = "write"
NEWS, CLUBS, RULEBOOK = "content/news", "content/clubs", "content/rulebook"
NEW = ""  # the version of a file that is not there
SECTION_START = re.compile(r'(?=<h[2-6] id="([^"]*)">)')
TO_PUBLISH = _("It reaches the site with: {step}", step=Step("publish"))


class Writing(NamedTuple):
    path: str
    text: str
    version: str = NEW
    pictures: tuple[Picture, ...] = ()  # that are saved with it

    @property
    def changes(self) -> NewFiles:
        text = within_limit((self.text.rstrip() + "\n").encode("utf-8", "replace"), self.path, MOST_BYTES)
        return {self.path: text, **{IMAGES + picture.name: picture.data for picture in self.pictures}}


@dataclass(frozen=True)
class SavingText(Operation):
    label = _("Save the text")

    writing: Writing

    def run(self, root: Path) -> Outcome:
        return Outcome([_("Written: {files}", files=", ".join(save(root, self.writing))), TO_PUBLISH])


@dataclass(frozen=True)
class AddingPictures(Operation):
    label = _("Add pictures")

    files: tuple[Attachment, ...]

    def run(self, root: Path) -> Iterator[Message]:
        """Saves one after the other, and yields a line for each, since a later one may be refused."""
        for file in self.files:
            yield _("Written: {files}", files=", ".join(save_picture(root, picture_from(root, file))))


@dataclass(frozen=True)
class Deleting(Operation):
    label = _("Delete")

    path: str  # of a text or a picture
    version: str

    def run(self, root: Path) -> Outcome:
        if users := texts_showing(root, self.path):
            cause = _("is still shown in {files}; take it out there first", files=", ".join(users))
            raise LeagueError(Problem(cause, self.path))
        remove(root, self.path, self.version)
        return Outcome([_("Deleted: {path}", path=self.path), TO_PUBLISH])


class TextForm(NamedTuple):
    kind: str
    fields: Mapping[str, str]
    pictures: tuple[tuple[Picture, str], ...] = ()  # each with its description

    def with_picture(self, picture: Picture, description: str) -> "TextForm":
        """Adds a picture and its line. BBCode cannot name one, so there it follows the text."""
        line = "" if self.kind == "release" else f"\n\n{picture_markdown(picture.name, description)}\n"
        fields = {**self.fields, "text": self.fields["text"].rstrip() + line}
        return self._replace(fields=fields, pictures=(*self.pictures, (picture, description)))


def writing_of(league: League, form: TextForm) -> tuple[Writing, list[Message]]:
    root, fields, text, notes = league.root, form.fields, form.fields["text"], list[Message]()
    if not text.strip():
        raise LeagueError(_("The text is empty."))
    if form.kind == "release":
        if not fields["club"]:
            raise LeagueError(_("Choose the club that wrote it."))
        text, notes = markdown_of(text)
        club = league.current.state.clubs[league.club_id(fields["club"])]
        source = say(_("Press release of {club}", club=club.name), league.file.language)
        shown = [picture_markdown(picture.name, description) for picture, description in form.pictures]
        text = "\n\n".join([f"*{as_text(source)}*", text.strip(), *shown])
    if form.kind == "file":
        writing = Writing(
            fields["path"], with_mark(text) if "is-draft" in fields else text, fields["version"]
        )
    elif form.kind == "section":
        anchor = next((anchor for anchor, _heading, _source in sections_in(text)), "")
        writing = Writing(free_section(root, fields["language"], anchor), text)
    else:
        title, day = (
            _read(_("Title"), scalars.text, fields["title"]),
            _read(_("Date"), scalars.when, fields["day"]),
        )
        writing = news_item(root, title, day[:10], text, is_draft="is-draft" in fields)
    return writing._replace(
        pictures=tuple(picture for picture, _words in form.pictures if picture.name in text)
    ), notes


def _read(label: Message, read: Callable[[str], str], typed: str) -> str:
    try:
        if not typed.strip():
            raise scalars.BadValueError(_("a value is missing here"))
        return read(typed)
    except scalars.BadValueError as error:
        raise LeagueError(Message("{label}: {cause}", {"label": label, "cause": error.message})) from None


def texts_in(root: Path, folder: str) -> list[str]:
    found = files_under(root / folder)
    return [f"{folder}/{name}" for name, path in found.items() if path.suffix.lower() in MARKDOWN]


def texts_showing(root: Path, path: str) -> list[str]:
    """Gives the texts that use this picture, drafts included."""
    if not path.startswith(IMAGES):
        return []
    name = re.escape(normalize("NFC", path.removeprefix(IMAGES)))
    target = re.compile(rf"""(?:[(<"'=/\\]|\]: *){name}(?![\w.-])""", re.IGNORECASE)
    return [
        file
        for file in texts_in(root, "content")
        if target.search(normalize("NFC", unquote(opened_text(root, file).text)))
    ]


def version_of(root: Path, path: str) -> str:
    return sha256((root / path).read_bytes()).hexdigest() if (root / path).is_file() else NEW


def opened_text(root: Path, path: str) -> Writing:
    version = version_of(root, path)
    return Writing(path, read_text(root / path, path) if version else "", version)


def club_page(root: Path, club: str) -> str:
    own = (path for path in texts_in(root, CLUBS) if Path(path).stem.lower() == club)
    return next(own, f"{CLUBS}/{club}.md")


def news_item(root: Path, title: str, day: str, body: str, *, is_draft: bool = False) -> Writing:
    """Gives a news item under a name of its own, unless the same text is there already."""
    front = "---\ndraft: true\n---\n" if is_draft else ""
    stem = f"{day}-{slugify(title, spell_out=False)[:MOST_LETTERS]}".strip("-")
    taken = {slugify(Path(path).stem, spell_out=False): path for path in texts_in(root, NEWS)}
    text, name, count = f"{front}# {as_text(title)}\n\n{body.strip()}\n", stem, 1
    while is_stray(f"{name}.md") or (name in taken and opened_text(root, taken[name]).text != text):
        count += 1
        name = f"{stem}-{count}"
    path = taken.get(name, f"{NEWS}/{name}.md")
    return Writing(path, text, version_of(root, path))


def save(root: Path, writing: Writing) -> list[str]:
    """Writes the text with its pictures, and gives their paths."""
    versions = {
        IMAGES + picture.name: (NEW, sha256(picture.data).hexdigest()) for picture in writing.pictures
    }
    return _write(root, writing.changes, {writing.path: (writing.version,), **versions})


def save_picture(root: Path, picture: Picture) -> list[str]:
    path = IMAGES + picture.name
    return _write(root, {path: picture.data}, {path: (NEW, sha256(picture.data).hexdigest())})


def remove(root: Path, path: str, version: str) -> None:
    _write(root, {path: None}, {path: (version,)})


def _write(root: Path, changes: NewFiles, versions: dict[str, tuple[str, ...]]) -> list[str]:
    with exclusive(root):
        for path, expected in versions.items():
            if version_of(root, path) not in expected:
                cause = _("has changed since you opened it, and is left as it is; open it again")
                raise LeagueError(Problem(cause, path))
        commit(root, JOB, changes)
    return [*changes]


# The rulebook's sections, each with the file in which the league has, or would have, its own.


class RuleSection(NamedTuple):
    anchor: str
    heading: str
    source: str  # with its heading and placeholders
    path: str
    is_own: bool


def rule_sections(root: Path, language: str) -> list[RuleSection]:
    folder, found = f"{RULEBOOK}/{language}", {}
    for anchor, heading, source in sections_in(book_source(root, f"{folder}.md")):
        found[anchor] = RuleSection(anchor, heading, source, free_section(root, language, anchor), False)
    for path in texts_in(root, folder):
        for anchor, heading, source in sections_in(opened_text(root, path).text):
            same = next((section.anchor for section in found.values() if section.heading == heading), anchor)
            found[same] = RuleSection(same, heading, source, path, True)
    return [*found.values()]


def free_section(root: Path, language: str, anchor: str) -> str:
    stem = f"{RULEBOOK}/{language}/{slugify(anchor)[:60] or 'section'}"
    path, count = f"{stem}.md", 1
    while (root / path).exists():
        count += 1
        path = f"{stem}_{count}.md"
    return path


def sections_in(text: str) -> Iterator[tuple[str, str, str]]:
    """Yields the anchor, the heading and the source of each section."""
    headings = [found for found in MARKDOWN_HEADING.finditer(text) if found[1]]
    for found, end in zip(headings, [*(later.start() for later in headings[1:]), len(text)], strict=False):
        anchor, number, title = parsed_heading(found[2].strip(), ())
        yield anchor, f"{number} {title}".strip(), text[found.start() : end].rstrip() + "\n"


# A text as the site would show it, with all that `united check` would say of it.


class Proof(NamedTuple):
    title: str | None
    html: Markup
    problems: list[Problem]

    @property
    def can_save(self) -> bool:
        return not any(problem.fatal for problem in self.problems)


def proofread(league: League, writing: Writing) -> Proof:
    """Renders the text and gives its problems. Those of other files do not keep it from being saved."""
    with TemporaryDirectory(prefix="united-") as scratch:
        copy = Path(scratch)
        if (league.root / "content").is_dir():
            shutil.copytree(league.root / "content", copy / "content", copy_function=_copy_text)
        for path, content in writing.changes.items():
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            (copy / path).write_bytes(content if isinstance(content, bytes) else b"")
        try:
            read = _section if writing.path.startswith(RULEBOOK) else _article
            return read(league, copy, writing)
        except LeagueError as error:
            own = [problem for problem in error.problems if problem.file == writing.path]
            others = [
                Problem(problem.message, problem.file, problem.line, fatal=False)
                for problem in error.problems
            ]
            return Proof(None, Markup(), own or others)


def _copy_text(source: str, target: str) -> None:
    """Copies a text, and of a picture only its name."""
    Path(target).write_bytes(Path(source).read_bytes() if source.lower().endswith(MARKDOWN) else b"")


def _article(league: League, copy: Path, writing: Writing) -> Proof:
    stem, clubs = Path(writing.path).stem, league.current.state.clubs
    hints = read_content(copy, clubs, last_news_day(league.current)).hints
    content, own = read_content(copy, clubs), [hint for hint in hints if hint.file == writing.path]
    articles = {item.slug: item for item in content.news if writing.path.startswith(NEWS)}
    if article := articles.get(slugify(stem, spell_out=False)):
        return Proof(article.title, article.html, own)
    if writing.path.startswith(CLUBS) and stem.lower() in content.clubs:
        return Proof(None, content.clubs[stem.lower()], own)
    matter, source, _unused = split_front_matter(writing.text, writing.path)  # a draft
    return Proof(matter.title, render_markdown(source), own)


def _section(league: League, copy: Path, writing: Writing) -> Proof:
    language = writing.path.removeprefix(f"{RULEBOOK}/").partition("/")[0].removesuffix(".md")
    book, written = league_rulebook(copy, league.history, language), [*sections_in(writing.text)]
    names: set[str] = set()
    for anchor, heading, _source in written:
        names |= {anchor, heading}
    anchors = {section.anchor for section in book.sections if names & {section.anchor, section.title}}
    _preamble, *parts = SECTION_START.split(str(book.html))
    own = (html for anchor, html in zip(parts[::2], parts[1::2], strict=True) if anchor in anchors)
    return Proof(None, Markup("".join(own)), [])
