"""Translates each `_("a fixed text")` when its template is compiled, and not for each page."""

from collections.abc import Callable, Iterator
from typing import cast

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

CALL = ["name", "lparen", "string", "rparen"]


class FixedTexts(Extension):
    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        gettext = cast(Callable[[str], str] | None, self.environment.globals.get("_"))
        tokens: list[Token] = []
        for token in stream:
            tokens.append(token)
            if gettext and _ends_with_call(tokens):
                html = str(gettext(tokens[-2].value))
                constant = ("lparen", "("), ("string", html), ("pipe", "|"), ("name", "safe"), ("rparen", ")")
                tokens[-len(CALL) :] = [Token(token.lineno, *each) for each in constant]
        yield from tokens


def _ends_with_call(tokens: list[Token]) -> bool:
    if tokens[-1].type != "rparen" or [each.type for each in tokens[-len(CALL) :]] != CALL:
        return False
    before, name, _open, text, _close = tokens[-len(CALL) - 1 :]
    return name.value == "_" and before.type != "dot" and not {"{", "}"} & {*text.value}
