from functools import cache

import pytest

from tests.form.stages import OTHER_RULES, stage_of, write_league


@pytest.fixture(scope="session")
def stage(tmp_path_factory):
    """`stage("winter")` is the league before that entry, with its order pages. Never change it."""

    @cache
    def make(before, other_rules=False, **options):
        settings = OTHER_RULES if other_rules else None
        return stage_of(write_league(tmp_path_factory.mktemp("stage"), before, settings=settings, **options))

    return make


@pytest.fixture
def phone(browser):
    """A tab that fails its test on a script's error, an alert or a request to anywhere."""
    context = browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True)
    context.set_default_timeout(10_000)
    tab, faults = context.new_page(), []
    tab.on("pageerror", lambda error: faults.append(error.stack))
    tab.on("dialog", lambda box: (box.type == "confirm" or faults.append(box.message), box.accept()))
    tab.on(
        "request", lambda sent: sent.url.startswith(("file:", "data:", "blob:")) or faults.append(sent.url)
    )
    yield tab
    context.close()
    assert not faults
