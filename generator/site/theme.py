"""The built-in theme with a league's overrides, file by file."""

import re
import traceback
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, MutableMapping
from pathlib import Path
from typing import Any, cast
from weakref import WeakKeyDictionary

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    pass_context,
)
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from generator.model.message import LeagueError, Problem, _
from generator.site.filters import Links
from generator.site.template_code import DirectCode
from generator.storage.folders import is_stray
from generator.storage.package import builtin
from generator.storage.text import read_text

BUILTIN = "builtin/"  # before a template's name: the built-in one, even if the league overrides it

CALL = ["name", "lparen", "string", "rparen"]


class Theme(BaseLoader):
    def __init__(self, root: Path, name: str | None) -> None:
        self.root = root
        self.own = root / "themes" / (name or "default")
        self.builtin = builtin("themes/default")
        if name not in (None, "default") and not self.own.is_dir():
            missing = _("The theme “{name}” needs the folder themes/{name}/.", name=name)
            raise LeagueError(Problem(missing, "league.yaml"))
        self.static = files_under(self.builtin / "static") | files_under(self.own / "static")
        originals = files_under(self.builtin / "templates")
        self.templates = originals | files_under(self.own / "templates")
        self.has_own_templates = self.templates != originals and not self.own.samefile(self.builtin)
        self.slots: dict[str, list[str]] = defaultdict(list)  # the templates in each folder under slots/
        for name in sorted(name for name in self.templates if name.startswith("slots/")):
            self.slots[name.split("/")[1]].append(name)
        self.templates |= {BUILTIN + name: path for name, path in originals.items()}
        self.environment = _Environment(
            loader=self,
            extensions=[FixedTexts],
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            cache_size=-1,
        )
        if not self.has_own_templates:  # which may use all of Jinja, and pass anything to the built-in ones
            self.environment.code_generator_class = DirectCode

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if template not in self.templates:
            raise TemplateNotFound(template)
        path = self.templates[template]
        is_own = path.is_relative_to(self.own)
        source = read_text(path, self._shown(path)) if is_own else path.read_text(encoding="utf-8")
        if path.suffix == ".html":  # indentation is for the template's reader
            source = re.sub(r"(?m)^[ \t]+", "", source)
        return source, str(path), lambda: True

    def render(self, template: str, values: Mapping[str, object]) -> str:
        try:
            return self.environment.get_template(template).render(values)
        except LeagueError:
            raise
        except Exception as error:
            if problem := self._problem(error):
                raise LeagueError(problem) from error
            raise

    def _problem(self, error: Exception) -> Problem | None:
        """Places the error at its template's line; in a league's own template if one is involved."""
        known = {str(path) for path in self.templates.values()}
        frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        places = [(Path(file), line) for file, line in frames if file in known]
        if not places:
            return None
        path, line = ([place for place in places if place[0].is_relative_to(self.own)] or places)[-1]
        if isinstance(error, TemplateNotFound):
            message = _("There is no template “{name}”.", name=error.name)
        else:
            cause = error.message if isinstance(error, TemplateSyntaxError) else str(error)
            message = _("This template cannot be rendered: {cause}", cause=cause)
        return Problem(message, self._shown(path), line)

    def _shown(self, path: Path) -> str:
        base = self.root if path.is_relative_to(self.own) else self.builtin.parent.parent
        return path.relative_to(base).as_posix()


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Gives a plain dict. Each page and include goes through all globals, which is slow in a chain."""
        return super().make_globals(d) if d else self.globals


def files_under(folder: Path) -> dict[str, Path]:
    """Gives the files by relative name, without what editors and file managers leave behind."""
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: folder / name for name in names if not any(map(is_stray, name.split("/")))}


class FixedTexts(Extension):
    """Translates each `_("a fixed text")` when its template is compiled, and not for each page."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        # Like `safe`, but Jinja cannot work it out in advance, which would make `… ~ ":"` plain text.
        environment.filters["fixed_text"] = pass_context(lambda _context, html: Markup(html))

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        gettext = cast(Callable[[str], str] | None, self.environment.globals.get("_"))
        tokens: list[Token] = []
        while not stream.eos:
            tokens.append(next(stream))
            if gettext and _ends_with_call(tokens):
                before, name, _open, text, _close = tokens[-len(CALL) - 1 :]
                is_alone = (before.type, stream.current.type) == ("variable_begin", "variable_end")
                html, mark = str(gettext(text.value)), "safe" if is_alone else "fixed_text"
                constant = ("lparen", "("), ("string", html), ("pipe", "|"), ("name", mark), ("rparen", ")")
                tokens[-len(CALL) :] = [Token(name.lineno, kind, value) for kind, value in constant]
        yield from tokens


def _ends_with_call(tokens: list[Token]) -> bool:
    if tokens[-1].type != "rparen" or [token.type for token in tokens[-len(CALL) :]] != CALL:
        return False
    before, name, _open, text, _close = tokens[-len(CALL) - 1 :]
    return name.value == "_" and before.type != "dot" and not {"{", "}"} & {*text.value}


class Repeats:
    """`{% call once(to, "name", …) %}`: markup that many pages share is rendered for the first of them.

    `to` stands for the season and the folder's depth. All else that is shown belongs in the key.
    """

    def __init__(self, *, keeps: bool) -> None:
        self._keeps = keeps  # a league's own template may show anything anywhere
        self._made: WeakKeyDictionary[Links, dict[Hashable, Markup]] = WeakKeyDictionary()

    def __call__(self, to: Links, *key: Hashable, caller: Callable[[], Markup]) -> Markup:
        if not self._keeps:
            return caller()
        made = self._made.setdefault(to, {})
        if key not in made:
            made[key] = caller()
        return made[key]
