"""What all pages share, whatever the seasons hold: the league's file, its language and its theme."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from generator.files.cache import Cache, Memo, folder_key, key_of, tool_key
from generator.model.league import LeagueFile
from generator.model.rules import Rules
from generator.model.units import Language
from generator.publish.rulebook import render_rulebook
from generator.publish.templating.compiled import CompiledTemplates
from generator.publish.templating.theme import Theme
from generator.publish.templating.wording import Wording
from generator.publish.texts.content import Article, read_content


class Frame:
    """One for each process, since its templates take a while to compile."""

    def __init__(self, root: Path, league: LeagueFile, cache: Cache | None = None) -> None:
        self.root, self.league, self.cache = root, league, cache
        self.language: Language = league.language
        self.words = Wording(self.language, league.timezone)
        self.theme = Theme(root, league.theme)
        if cache and not self.theme.has_own_templates:
            with suppress(OSError, RuntimeError):  # there is no folder that only this user can write to
                self.theme.environment.bytecode_cache = CompiledTemplates(self.language)
        self.memo = Memo(cache, "texts")  # only the main process keeps it

    @cached_property
    def anchors(self) -> set[str]:
        """The rulebook's; no setting changes them."""
        book = render_rulebook(self.root, Rules(), self.language, memo=self.memo)
        return {section.anchor for section in book.sections}

    @cached_property
    def news(self) -> list[Article]:
        return read_content(self.root, ()).news

    @cached_property
    def has_dated_news(self) -> bool:
        return any(article.date for article in self.news)

    @cached_property
    def key(self) -> str:
        """Of all that a season's page depends on besides the seasons."""
        own_files = [folder_key(folder) for folder in (self.theme.own, self.root / "content/rulebook")]
        return key_of(tool_key(), self.league, own_files, bool(self.news), self.has_dated_news)
