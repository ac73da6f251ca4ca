"""Translates each `_("a fixed text")` when its template is compiled, and not for each page."""

from collections.abc import Callable, Iterator
from typing import cast

from jinja2 import Environment, pass_context
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

CALL = ["name", "lparen", "string", "rparen"]


class FixedTexts(Extension):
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
                tokens[-len(CALL) :] = [Token(name.lineno, *each) for each in constant]
        yield from tokens


def _ends_with_call(tokens: list[Token]) -> bool:
    if tokens[-1].type != "rparen" or [each.type for each in tokens[-len(CALL) :]] != CALL:
        return False
    before, name, _open, text, _close = tokens[-len(CALL) - 1 :]
    return name.value == "_" and before.type != "dot" and not {"{", "}"} & {*text.value}
