"""Records and plain data to YAML."""

from decimal import Decimal
from typing import Any

import yaml
from msgspec import Struct, convert, to_builtins

from generator.model.league import Mention
from generator.model.rules import Rules
from generator.model.units import ONE_TP
from generator.storage.yaml_reader import (
    CURLY_OPEN,
    HAS_ODD_SPACE,
    Shape,
    keys_of,
    shape_of,
)

DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
TAG = "tag:yaml.org,2002:"


def to_yaml(value: Struct | tuple[Struct, ...]) -> str:
    """Gives a file's text in the style of the docs, without the keys that have their default."""
    return dump([to_plain(record) for record in value] if isinstance(value, tuple) else to_plain(value))


def to_plain(record: Struct) -> dict[str, Any]:
    """Gives the record as it is written: TP as decimals, a score as `2:1`."""
    given = to_builtins(record)
    return {
        name: _plain(getattr(record, key.attribute), key.shape)
        for name, key in keys_of(type(record)).items()
        if given.get(name) is not None
    }


def dump(plain: Any) -> str:
    """Writes plain data as YAML. What another YAML reader would misread, such as `2:1` or `No`, is quoted."""
    text: str = yaml.serialize(_node(plain, 0), Dumper=DUMPER, allow_unicode=True, width=100_000)
    if HAS_ODD_SPACE.search(text):  # only an escape keeps such a space from being tidied when it is read
        text = yaml.serialize(_node(plain, 0), Dumper=DUMPER, width=100_000)
    return text


def _plain(value: Any, shape: Shape) -> Any:
    match shape.kind:
        case "record":
            # Within changed settings a record is plain data.
            plain = to_plain(value if isinstance(value, Struct) else convert(value, shape.parts[0]))
            return plain["player"] if isinstance(value, Mention) and len(plain) == 1 else plain
        case "items":
            return [_plain(item, shape.parts[0]) for item in value]
        case "mapping":
            return {_plain(key, shape.parts[0]): _plain(item, shape.parts[1]) for key, item in value.items()}
        case "rules":
            keys = keys_of(shape.parts[0] if shape.parts else Rules)
            parts = {name: keys[name].shape for name in value if value[name] is not None}
            return {
                name: _plain(value[name], Shape("rules", None, part.parts) if part.kind == "record" else part)
                for name, part in parts.items()
            }
        case "mentions" if not isinstance(value, int):
            return _plain(value, shape_of(tuple[Mention, ...]))
        case "tp":
            return Decimal(value) / ONE_TP
        case "score":
            return f"{value[0]}:{value[1]}"
        case "when":
            return value.replace("T", " ")
        case "player" | "whole" if isinstance(value, str) and value.isdecimal():
            return int(value)
    return list(value) if isinstance(value, tuple) else value


def _node(plain: Any, depth: int, inline: bool = False) -> yaml.Node:
    if isinstance(plain, dict):
        inline = inline or (depth > 0 and not any(isinstance(item, dict | list) for item in plain.values()))
        pairs = [(_node(key, depth + 1), _node(item, depth + 1, inline)) for key, item in plain.items()]
        return yaml.MappingNode(TAG + "map", pairs, flow_style=inline)
    if isinstance(plain, list):
        is_flat = not any(isinstance(item, dict | list) or " " in str(item) for item in plain)
        inline = inline or (depth > 0 and is_flat)
        items = [_node(item, depth + 1, inline or (depth > 0 and _fits_a_line(item))) for item in plain]
        return yaml.SequenceNode(TAG + "seq", items, flow_style=inline)
    if isinstance(plain, str):
        return yaml.ScalarNode(TAG + "str", plain, style="'" if plain[:1] in CURLY_OPEN else None)
    if isinstance(plain, bool):
        return yaml.ScalarNode(TAG + "bool", str(plain).lower())
    return yaml.ScalarNode(TAG + ("float" if "." in str(plain) else "int"), str(plain))


def _fits_a_line(plain: Any) -> bool:
    return not isinstance(plain, dict) or "events" not in plain
