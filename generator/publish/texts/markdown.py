"""Users' Markdown as HTML that runs no script and loads nothing from another host."""

import re

import nh3
from markupsafe import Markup

TAGS = {
    *("a", "abbr", "b", "blockquote", "br", "caption", "code", "dd", "del", "details", "dl", "dt", "em"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "hr", "i", "img", "ins", "kbd", "li", "mark", "ol", "p", "pre"),
    *("s", "small", "strong", "sub", "summary", "sup", "table", "tbody", "td", "tfoot", "th", "thead"),
    *("tr", "u", "ul"),
}
# mdx_truly_sane_lists would lose lists nested by four spaces, and the 5 of "5. Spieltag".
EXTENSIONS = ["tables", "fenced_code", "sane_lists", "pymdownx.saneheaders", "mdx_breakless_lists"]
NESTED_BY_TWO = re.compile(r"^(?:[-*+]|\d+\.) .*\n\s*^ {2,3}(?:[-*+]|\d+\.) ", re.MULTILINE)
CELL = {"align", "colspan", "rowspan", "style"}
ATTRIBUTES = {
    "a": {"href", "title"},
    "abbr": {"title"},
    "img": {"alt", "height", "src", "title", "width"},
    "ol": {"start"},
    "td": CELL,
    "th": CELL,
}
ALIGNMENT = re.compile(r"text-align: ?(left|center|right);?")
# Browsers skip blanks and control characters in an address, and read a backslash as a slash.
SKIPPED = re.compile(r"[\x00-\x20]")
ELSEWHERE = re.compile(r"[/\\]{2}|[^/?#]*:")
# A start tag as nh3 writes it.
START_TAG = re.compile(r'<(\w+)((?: [\w-]+="[^"]*")*)>')
ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


def render_markdown(text: str) -> Markup:
    """Safe HTML, in which `<` and `>` occur only as the ends of tags."""
    import markdown  # slow to import, and most commands render no text

    indent = 2 if NESTED_BY_TWO.search(text) else 4
    html = markdown.markdown(text.removeprefix("\ufeff"), extensions=EXTENSIONS, tab_length=indent)
    clean = nh3.clean(
        html,
        tags=TAGS,
        attributes=ATTRIBUTES,
        attribute_filter=_kept_value,
        url_schemes={"http", "https", "mailto"},
    )
    return Markup(START_TAG.sub(_finished_tag, clean).replace("</table>", "</table></div>"))


def _kept_value(_tag: str, attribute: str, value: str) -> str | None:
    if attribute == "src" and ELSEWHERE.match(SKIPPED.sub("", value)):
        return None
    if attribute == "style" and not ALIGNMENT.fullmatch(value):
        return None
    return value


def _finished_tag(found: re.Match[str]) -> str:
    tag, attributes = found[1], found[2].replace("<", "&lt;").replace(">", "&gt;")
    # What scrolls sideways must be reachable by keyboard.
    if tag == "table":
        return '<div class="scroll" tabindex="0"><table>'
    if tag == "pre":
        return '<pre class="scroll" tabindex="0">'
    if tag == "img":
        values: dict[str, str] = dict(ATTRIBUTE.findall(attributes))
        if "src" not in values:
            return values.get("alt", "")
        if "alt" not in values:
            attributes += ' alt=""'
    return f"<{tag}{attributes}>"
