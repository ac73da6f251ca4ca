"""`{% call once(to, "name", …) %}`: markup that many pages share is rendered for the first of them."""

from collections.abc import Callable, Hashable
from weakref import WeakKeyDictionary

from markupsafe import Markup

from generator.publish.templating.links import Links


class Repeats:
    """`to` stands for the season and the folder's depth. All else that is shown belongs in the key."""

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
