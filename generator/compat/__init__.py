"""Keeps the import paths of release 1.0 working. No other code uses this package.

Each line of `aliases.txt` gives an old place and today's, as `module` or `module:name`. Where today's
function differs, the line leads to an adapter in this package.
"""

import os
import sys
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

PACKAGE = "generator."
WHOLE_MODULE = ""


@cache
def aliases() -> dict[str, dict[str, str]]:
    """For each old module, where its names are now."""
    found: dict[str, dict[str, str]] = {}
    # Every command starts here, and pathlib is slow to import.
    with open(os.path.join(__path__[0], "aliases.txt"), encoding="utf-8") as file:  # noqa: PTH118, PTH123
        for old, new in map(str.split, file):
            module, _, name = old.partition(":")
            found.setdefault(PACKAGE + module, {})[name] = PACKAGE + new
    return found


def _offer_old_names(module: ModuleType) -> None:
    places = aliases()[module.__name__]

    def old_name(name: str) -> object:
        if f"{module.__name__}.{name}" in aliases():
            return import_module(f"{module.__name__}.{name}")
        if name == "__all__" and WHOLE_MODULE in places:
            names = [*vars(import_module(places[WHOLE_MODULE])), *places]
            return [each for each in names if each and not each.startswith("_")]
        place = places.get(name) or places.get(WHOLE_MODULE)
        if place is None or name.startswith("__"):
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        home, _, new_name = place.partition(":")
        return getattr(import_module(home), new_name or name)

    vars(module)["__getattr__"] = old_name


class _KeptModule(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _offer_old_names(module)


class _MovedModule(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        _offer_old_names(module)


class _OldPaths:
    def find_spec(self, name: str, path: list[str] | None, target: object = None) -> ModuleSpec | None:
        if not name.startswith(PACKAGE) or name not in aliases():
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _MovedModule(name, __file__), is_package=True)
        spec.loader = _KeptModule(name, spec.origin)
        return spec


def install() -> None:
    sys.meta_path.insert(0, _OldPaths())  # type: ignore[arg-type]
