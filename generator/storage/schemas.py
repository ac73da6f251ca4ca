"""JSON Schemas for editors, from the same shapes that the loader reads.

They describe the documented spelling. The loader forgives more, and checks what one file cannot tell.
"""

import json
from typing import Any, get_args

from msgspec import Struct

from generator.i18n.catalogues import languages
from generator.model.league import CalendarEntry, ClubFile, LeagueFile, MatchdayFile, Mention, SeasonFile
from generator.model.order import Order
from generator.model.rules import Rules
from generator.model.units import LINES, LONGEST_STATEMENT, ONE_TP, About, Count, OrderKey, PlayerField, Slug
from generator.storage import scalars
from generator.storage.layout import YAML_SUFFIXES
from generator.storage.yaml_reader import Shape, keys_of, shape_of

Schema = dict[str, Any]

# Each kind of file with what it holds, and where it stands.
FILES: dict[str, tuple[Any, tuple[str, ...]]] = {
    "league": (LeagueFile, ("/league",)),
    "season": (SeasonFile, ("seasons/*/season",)),
    "calendar": (tuple[CalendarEntry, ...], ("seasons/*/calendar",)),
    "club": (ClubFile, ("seasons/*/clubs/*",)),
    "matchday": (MatchdayFile, ("seasons/*/matchdays/*/matchday",)),
    "order": (Order, ("seasons/*/matchdays/*/orders/*", "inbox/*", "inbox/*/*/*")),
}
# An editor takes a text such as `1860` for a number.
TEXT: Schema = {"type": ["string", "number"], "minLength": 1, "maxLength": scalars.MOST_CHARACTERS}
PATTERNS = {
    "entry": scalars.ENTRY_ID.pattern,
    "tournament": scalars.TOURNAMENT_ID.pattern,
    "crest": scalars.CREST.pattern,
    "link": r"https?://\S+",
    "score": scalars.SCORE.pattern,
    "when": f"{scalars.ISO_DAY.pattern}|{scalars.GERMAN_DAY.pattern}",
    "url": r"https?://\S+",
    "formation": "[1-8]-[1-8]-[1-8]",
    "line-faces": "[TVMS ]+",
    "zone": "[A-Za-z0-9_+/-]+",
}
# Those that may look like a number.
NUMERIC_PATTERNS = {"slug": scalars.SLUG.pattern, "digits": "[0-9 ]+", "colour": "#?(?:[0-9a-fA-F]{3}){1,2}"}
SUM = r"(?:€ ?)?[+\-−]?(?:€ ?)?[0-9][0-9.,'’ ]*-{0,2}\s?(?:€|[Ee][Uu][Rr][Oo]?)?"


def schema_files(folder: str) -> dict[str, str]:
    return {f"{folder}/{name}.json": _json(file_schema(name)) for name in FILES}


def editor_settings(folder: str) -> str:
    """Gives the settings for Visual Studio Code, or any other editor with its YAML language server."""
    schemas = {}
    for name, (_kind, places) in FILES.items():
        patterns = [place + suffix for place in places for suffix in YAML_SUFFIXES]
        schemas[f"./{folder}/{name}.json"] = patterns
    return _json({"yaml.schemas": schemas})


def file_schema(name: str) -> Schema:
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"SI-United: {name}"}
    return head | _schema(shape_of(FILES[name][0]))


def _schema(shape: Shape) -> Schema:
    if shape.kind in PATTERNS:
        return _matching(PATTERNS[shape.kind])
    if shape.kind in NUMERIC_PATTERNS:
        return _matching(NUMERIC_PATTERNS[shape.kind]) | {"type": ["string", "integer"]}
    match shape.kind:
        case "text" | "seed" | "player":
            return TEXT
        case "statement":
            return TEXT | {"maxLength": LONGEST_STATEMENT}
        case "whole":
            return {"type": "integer", **_limits(shape)}
        case "money":
            return _matching(SUM) | {"type": ["number", "string"], **_limits(shape)}
        case "tp":
            return _matching(scalars.DECIMAL.pattern) | {
                "type": ["number", "string"],
                **_limits(shape, ONE_TP),
            }
        case "truth":
            return {"enum": [True, False, "yes", "no", "ja", "nein"]}
        case "language":
            return {"enum": list(languages())}
        case "line":
            return {"enum": list(LINES)}
        case "choice":
            return {"enum": list(shape.parts)}
        case "positions":
            return {"anyOf": [_matching("[TVMS][TVMS ,/]*"), _list_of(Shape("line"))]}
        case "pairing":
            return _list_of(shape_of(Slug)) | {"minItems": 2, "maxItems": 2}
        case "mentions":
            return {"anyOf": [_schema(shape_of(Count)), _list_of(shape_of(Mention))]}
        case "items":
            (item,) = shape.parts
            is_simple = item.kind not in ("record", "pairing")
            return {"anyOf": [_list_of(item), _schema(item)]} if is_simple else _list_of(item)
        case "mapping":
            key, value = shape.parts
            if key.kind == "line":
                return _object(dict.fromkeys(LINES, _schema(value)))
            names = {"propertyNames": {"pattern": "^[0-9]+$"}} if key.kind == "whole" else {}
            return {"type": "object", **names, "additionalProperties": _schema(value)}
        case "rules":
            return _record(Rules)
    assert shape.kind == "record", shape.kind
    return {"anyOf": [TEXT, _record(Mention)]} if shape.parts == (Mention,) else _record(shape.parts[0])


def _record(kind: type[Struct]) -> Schema:
    keys = keys_of(kind)
    required = [name for name, key in keys.items() if key.required]
    properties = {name: _words(kind, key.attribute) | _schema(key.shape) for name, key in keys.items()}
    return _object(properties) | ({"required": required} if required else {})


def _words(kind: type[Struct], attribute: str) -> Schema:
    """Gives what an editor shows beside a key that is described."""
    match get_args(kind.__annotations__[attribute])[-1:]:
        case (About(label=label, help=line),):
            return {"title": label.text, "description": line.text}
        case (OrderKey(label=label) | PlayerField(label=label),):
            return {"title": label.text}
    return {}


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _list_of(item: Shape) -> Schema:
    return {"type": "array", "items": _schema(item)}


def _matching(pattern: str) -> Schema:
    return {"type": "string", "pattern": f"^(?:{pattern})$"}


def _limits(shape: Shape, unit: int = 1) -> Schema:
    return {"minimum": shape.limits.low // unit, "maximum": shape.limits.high // unit} if shape.limits else {}


def _json(value: Schema) -> str:
    return json.dumps(value, indent=1, ensure_ascii=False) + "\n"
