"""The rulebook: a Markdown file whose numbers, tables and passages follow the league's settings."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256
from html import unescape
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup, escape
from msgspec import Struct

from generator.i18n.competitions import competition_name
from generator.i18n.language import say
from generator.i18n.values import differing_rows, setting_shown
from generator.model.competition import PLAYOFF
from generator.model.history import History
from generator.model.message import LeagueError, Message, Problem, _
from generator.model.rules import SETTINGS, Rules
from generator.site.rulebook_values import Particulars, condition_values, filled, placeholder_values
from generator.site.texts import render_markdown
from generator.site.theme import files_under
from generator.stats.decisions import SettingStep, setting_history
from generator.stats.ledgers import latest_state
from generator.storage.cache import Cache, Memo
from generator.storage.package import builtin
from generator.storage.text import read_text

FOLDER = "content/rulebook"
# Release 1.0 copied its rulebooks into each league. Such a copy, if unedited, is not the league's own text.
UNEDITED_COPIES = ("f0bcbb79f3a6d3ec", "09c1d46ed00e4532")

NUMBER = r"[IVX]+(?:\.\d+)*"
HTML_HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>", re.DOTALL)
NUMBERED = re.compile(rf"({NUMBER})\.?(?:\s+|$)")
OWN_ANCHOR = re.compile(r"\s*\{#([\w.-]+)\}\s*$")
TAG = re.compile(r"<[^>]*>")
INLINE_TAG = re.compile(r"</?(?:a|b|code|em|i|strong)\b[^>]*>")
ORIGIN_LABELS = {"rule": _("League rule"), "ruling": _("Ruling"), "house": _("House rule")}
ORIGIN_MARKS = {
    **dict.fromkeys(("rule", "regel", "ligaregel"), "rule"),
    **dict.fromkeys(("ruling", "auslegung"), "ruling"),
    **dict.fromkeys(("house", "hausregel"), "house"),
}
MARK = re.compile(rf"\[({'|'.join(ORIGIN_MARKS)})\]", re.IGNORECASE)
# The first alternative passes over code, links and the insides of tags.
BRACKETED = re.compile(r"<(code|a)\b.*?</\1>|<[^>]*>|\[([\w.]+)\]", re.DOTALL)

# The first alternative passes over fenced code.
MARKDOWN_HEADING = re.compile(r"^```.*?^```|^(#{1,6}) +([^\n]*)$", re.MULTILINE | re.DOTALL)
PARTS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


class Section(Struct, frozen=True):
    anchor: str
    number: str  # empty for a heading without one
    title: str
    text: str
    level: int  # of its heading, from 2


class Rulebook(Struct, frozen=True):
    html: Markup
    sections: tuple[Section, ...]


def league_rulebook(root: Path, history: History, language: str, cache: Cache | None = None) -> Rulebook:
    """Renders the rulebook as it holds for the next entry, with what has changed and what is coming."""
    season = history.current
    state = latest_state(season)
    tournaments = []
    for competition in season.competitions:
        is_plain = competition.id == PLAYOFF or (competition.id == "cup" and not competition.tables)
        if competition.kind == "cup" and competition.entries and not is_plain:
            tournaments.append((competition_name(competition, season), season.stage(competition.entries[0])))
    particulars = Particulars(
        full_disclosure=history.league.disclosure == "full",
        divisions=len(season.divisions) > 1,
        sealed=season.proof.seals,
        exceptional_players=any(player.ceiling for club in state.clubs.values() for player in club.players),
        tournaments=tournaments,
        changes=_changes(history),
    )
    return render_rulebook(root, state.rules, language, particulars, cache)


def _changes(history: History) -> dict[str, list[Message]]:
    """Words the settings' changes by section, so that an old report's link finds what held then."""
    titles = {season.id: season.file.title for season in history.seasons}
    changes = defaultdict(list)
    for name, steps in setting_history(history.seasons).items():
        setting = SETTINGS[name]
        for step in steps:
            values: dict[str, object] = {"setting": setting.label, "when": _when(step, titles)}
            old, new = differing_rows(step.old, step.new) if setting.by_row else (step.old, step.new)
            values |= {"old": setting_shown(setting, old), "new": setting_shown(setting, new)}
            coming = _("Coming: {setting} changes from {old} to {new}, starting with {when}.", **values)
            past = _("{setting}: {new} since {when}; before that, {old}.", **values)
            changes[setting.anchor].append(coming if step.is_coming else past)
    return changes


def _when(step: SettingStep, titles: dict[str, str]) -> Message:
    if step.season is None:
        return _("the next season")
    if step.entry is None:
        return Message("{season}", {"season": titles[step.season]})
    return Message("{entry:entry} ({season})", {"entry": step.entry, "season": titles[step.season]})


def render_rulebook(
    root: Path, rules: Rules, language: str, league: Particulars | None = None, cache: Cache | None = None
) -> Rulebook:
    """Renders the league's own file or else the built-in one, with the league's own sections."""
    league = league or Particulars()
    values, conditions = placeholder_values(rules, language, league), condition_values(rules, league)
    own = []
    for name, path in files_under(root / FOLDER / language).items():
        shown_as = f"{FOLDER}/{language}/{name}"
        if path.suffix.lower() != ".md":
            raise LeagueError(Problem(_("a section of the rulebook must end in .md"), shown_as))
        own.append((shown_as, filled(read_text(path, shown_as), values, shown_as, conditions)))
    shown_as = f"{FOLDER}/{language}.md"
    book = filled(book_source(root, shown_as), values, shown_as, conditions)
    text, memo = _with_sections(book, own), Memo(cache, f"rulebook-{language}")
    html = memo.get(text, str, lambda: str(render_markdown(text, as_typed=False)))
    memo.keep()
    return _outlined(Markup(html), language, league.changes)


def section_anchors(root: Path, language: str) -> set[str]:
    """Gives the anchors of all sections. Only a league's own text must be rendered to find its headings."""
    shown_as = f"{FOLDER}/{language}.md"
    source = book_source(root, shown_as)
    if source == _builtin_source(shown_as) and not files_under(root / FOLDER / language):
        return {passage.anchor for passage in _split(source)[1]}
    return {section.anchor for section in render_rulebook(root, Rules(), language).sections}


def book_source(root: Path, shown_as: str) -> str:
    source = read_text(root / shown_as, shown_as) if (root / shown_as).exists() else None
    if source is None or sha256(source.encode("utf-8")).hexdigest().startswith(UNEDITED_COPIES):
        return _builtin_source(shown_as)
    if not source.strip():
        raise LeagueError(Problem(_("is empty; delete it to use the built-in rulebook"), shown_as))
    return source


def _builtin_source(shown_as: str) -> str:
    return builtin(shown_as).read_text(encoding="utf-8")


# The HTML's anchors, its origin marks and the links between its sections.


def _outlined(
    html: Markup, language: str, changes: Mapping[str, Sequence[Message]] | None = None
) -> Rulebook:
    """Adds anchors, marks and links. `html` comes from `render_markdown`, so every `<` begins a tag."""
    preamble, *parts = HTML_HEADING.split(str(html))
    levels, headings, bodies = [int(level) for level in parts[::3]], parts[1::3], parts[2::3]
    sections: dict[str, Section] = {}
    for level, heading, body in zip(levels, headings, bodies, strict=True):
        anchor, number, title = parsed_heading(_plain(heading), sections)
        sections[anchor] = Section(anchor, number, title, _plain(body), min(6, level + 2 - min(levels)))
    pieces = [_marked(preamble, sections, language)]
    for section, body in zip(sections.values(), bodies, strict=True):
        pieces += [
            _heading(section),
            _marked_changes((changes or {}).get(section.anchor, ()), language),
            _marked(body, sections, language),
        ]
    return Rulebook(Markup("".join(pieces)), tuple(sections.values()))


def parsed_heading(heading: str, taken: Collection[str]) -> tuple[str, str, str]:
    """Gives a heading's anchor, number and title."""
    own, numbered = OWN_ANCHOR.search(heading), NUMBERED.match(heading)
    number = numbered[1] if numbered else ""
    title = heading[numbered.end() if numbered else 0 : own.start() if own else None]
    # The prefix keeps a title from taking an id of the page around it.
    wanted = own[1] if own else number or "-".join(["section", *re.findall(r"\w+", title.casefold())])
    anchor, count = wanted, 1
    while anchor in taken:
        count += 1
        anchor = f"{wanted}-{count}"
    return anchor, number, title


def _heading(section: Section) -> str:
    number = f'<span class="section-number">{section.number}</span> ' if section.number else ""
    return f'<h{section.level} id="{section.anchor}">{number}{escape(section.title)}</h{section.level}>'


def _marked_changes(changes: Sequence[Message], language: str) -> str:
    items = "".join(f"<p>{escape(say(change, language))}</p>" for change in changes)
    return items and f'<div class="callout changes">{items}</div>'


def _marked(html: str, anchors: Collection[str], language: str) -> str:
    def replacement(found: re.Match[str]) -> str:
        word = found[2] or ""
        if origin := ORIGIN_MARKS.get(word.casefold()):
            return f'<span class="origin origin-{origin}">{say(ORIGIN_LABELS[origin], language)}</span>'
        if re.fullmatch(NUMBER, word):
            return f'<a href="#{word}">{word}</a>' if word in anchors else word
        return found[0]

    return BRACKETED.sub(replacement, html)


def _plain(html: str) -> str:
    text = MARK.sub("", TAG.sub(" ", INLINE_TAG.sub("", html))).replace("\N{WORD JOINER}", "")
    return " ".join(unescape(re.sub(rf"\[({NUMBER})\]", r"\1", text)).split())


# A league's own sections take the place of the built-in ones, or join them.


class _Passage(NamedTuple):
    anchor: str
    number: str
    level: int
    heading: str
    body: str

    @property
    def place(self) -> tuple[int, ...]:
        part, *numbers = self.number.split(".")
        return (*PARTS, part).index(part), *map(int, numbers)


def _with_sections(book: str, own: Sequence[tuple[str, str]]) -> str:
    """Puts in the sections of the `own` files, given by name and text. Any heading ends a section."""
    if not own:
        return book
    preamble, passages = _split(book)
    for shown_as, text in own:
        before, sections = _split(text)
        if before.strip() or not sections:
            cause = _("must begin with the heading of its section, such as: ### IV.7 Cards")
            raise LeagueError(Problem(cause, shown_as, 1))
        previous = None
        for section in sections:
            previous = _put(section, passages, previous)
    return preamble + "".join(
        f"\n\n{'#' * passage.level} {passage.heading}\n{passage.body}" for passage in passages
    )


def _put(section: _Passage, passages: list[_Passage], previous: int | None) -> int:
    """Puts a section in its place and gives its index. `previous` is that of its file's section before."""
    for index, old in enumerate(passages):
        if old.anchor == section.anchor or old.heading.partition(" {#")[0] == section.heading.strip():
            heading = section.heading if old.anchor == section.anchor else old.heading
            passages[index] = old._replace(heading=heading, body=section.body)
            return index
    top = min((passage.level for passage in passages), default=2)
    if section.number:
        later = (place for place, passage in enumerate(passages) if _comes_after(passage, section, top))
        index, level = next(later, len(passages)), top + section.number.count(".")
    elif previous is None:
        index, level = len(passages), top
    else:
        index, level = previous + 1, passages[previous].level + bool(passages[previous].number)
    passages.insert(index, section._replace(level=min(level, 6)))
    return index


def _comes_after(passage: _Passage, numbered: _Passage, top: int) -> bool:
    return passage.place > numbered.place if passage.number else passage.level == top


def _split(text: str) -> tuple[str, list[_Passage]]:
    headings = [found for found in MARKDOWN_HEADING.finditer(text) if found[1]]
    ends = [*(found.start() for found in headings), len(text)]
    passages = []
    for found, end in zip(headings, ends[1:], strict=True):
        marks, heading = found.groups()
        anchor, number, _title = parsed_heading(heading, ())
        passages.append(_Passage(anchor, number, len(marks), heading, text[found.end() : end]))
    return text[: ends[0]], passages
