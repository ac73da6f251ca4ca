"""Striking a manager's statement (I.2).

The words leave the order's file, so one that is struck before it is published never reaches the repository.
No record, commitment or lock covers them.
"""

from functools import cached_property

from generator.actions.action import Action, Answers, Choices, pick
from generator.actions.parameters import choice, club_choice
from generator.actions.plan import Plan
from generator.i18n.competitions import entry_title
from generator.i18n.language import listed
from generator.model.message import LeagueError, Message, _
from generator.model.units import STRUCK
from generator.site.statements import Quote, statements
from generator.storage import git, layout
from generator.storage.places import path_of
from generator.storage.text import read_text
from generator.storage.yaml_editor import with_key

STAYS_ELSEWHERE = _(
    "It is published already, so it stays in the repository's earlier states, and in any forum post."
)


class Striking(Answers):
    @cached_property
    def _said(self) -> dict[str, tuple[Message, list[Quote]]]:
        """By "season/entry", the latest first: its title, and the statements that are not struck yet."""
        said = {}
        for season in reversed(self.league.history.seasons):
            for played in reversed(season.played):
                if quotes := statements(season, played):
                    title = listed([season.file.title, entry_title(season, played.id)], " · ")
                    said[f"{season.id}/{played.id}"] = title, [quote for quote in quotes if quote.text]
        if not any(quotes for _title, quotes in said.values()):
            raise LeagueError(_("no played entry has a statement"))
        return said

    def _entries(self) -> Choices:
        return {key: title for key, (title, quotes) in self._said.items() if quotes}

    def _latest(self) -> str:
        """Gives no earlier entry once all are struck here, or a second try would hit another statement."""
        key, (_title, quotes) = next(iter(self._said.items()))
        return key if quotes else ""

    def _read_entry(self, typed: str) -> str:
        key = f"{self.league.season.id}/{typed.strip().lower()}"
        return key if key in self._entries() else pick(typed, self._entries(), self.league.file.language)

    def _quotes(self) -> Choices:
        return {quote.club: quote.line for quote in self._said[self.entry][1]}

    entry = (
        choice(
            _("Which entry?"),
            _("Such as league-05 or 02/cup-1; the latest by default."),
            _entries,
        )
        .read_by(_read_entry)
        .by_default(_latest)
    )
    club = club_choice(_quotes).worded(_("Whose statement?"))

    def plan(self) -> Plan:
        root, (season, _slash, entry) = self.league.root, self.entry.partition("/")
        path = layout.existing(root, path_of("order", season, entry, self.club))
        text = with_key(read_text(root / path, path), path, "statement", STRUCK)
        summary = _("Struck: {quote}", quote=self._quotes()[self.club])
        notes = [_("In its place the site says that you have struck it.")]
        notes += [STAYS_ELSEWHERE] if git.is_pushed(root, path) else []
        return Plan({path: text}, notes=tuple(notes), summary=(summary,))


STRIKE = Action(
    "strike",
    _("Strike a statement"),
    _("Strike a manager's statement, before or after it is published."),
    Striking,
    keywords=_("quote, banter, insult, delete"),
)
