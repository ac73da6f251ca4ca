"""Every kind of page in both languages, light and dark: no axe violation, and no error in the console."""

from contextlib import contextmanager
from threading import Event
from unittest.mock import patch

import pytest
from axe_playwright_python.sync_playwright import Axe

from generator.i18n.language import say
from generator.league import open_league
from generator.model.message import Message
from generator.site.preview import SitePreview
from tests.desk.test_desk_forms import RESULTS, photo
from tests.desk.test_desk_weeks import MESSAGE, managed, names

PLAIN_PAGES = (
    "clubs/",
    "actions",
    "settings",
    "posts",
    "check",
    "undo",
    "locks",
    "online",
    "actions/add-tournament",
)


@contextmanager
def while_a_task_runs(gm):
    """The preview's build waits, and the page of progress stays."""
    released, renew = Event(), SitePreview.renew

    def without_refresh(route):
        reply = route.fetch()
        route.fulfill(response=reply, headers={k: v for k, v in reply.headers.items() if k != "refresh"})

    gm.page.route("**/preview", without_refresh)
    with patch.object(SitePreview, "renew", lambda *args: released.wait(120) and renew(*args)):
        try:
            yield
        finally:
            released.set()
    gm.page.unroute("**/preview")


def first_hour(gm, click):
    yield "start"
    click("Choose the files")
    gm.upload("files", {"a.csv": RESULTS.replace("1:3", "1:x").replace("2;Dornheim", "2;Dornheimm").encode()})
    click("Show the preview")
    yield "import-refused"
    gm.upload("files", {"a.csv": RESULTS.encode()})
    click("Show the preview")
    yield "import"
    click("Import it")
    yield "imported"
    click("On to this week")
    yield "week-without-squads"


def running_league(gm, click, root):
    (club, name), *_others = names(root).items()
    yield "week"
    click("Read it")
    yield "problem"
    gm.open().paste(MESSAGE.replace("Effort: 2", "Effort: 9\nBench: Nobodyy"))
    gm.click(name)
    gm.page.wait_for_selector("#finish button:enabled")
    yield "question"
    gm.open().paste(
        f"Anna wrote:\nClub: {club}\n{MESSAGE}\nBen wrote:\n{MESSAGE}\nAnna wrote:\nBench: Nobodyy"
    )
    click("Read it")
    yield "list"
    gm.open().paste(MESSAGE)
    gm.click(name)
    click("Store it")
    yield "stored"
    gm.open(f"orders/stored/league-01/{club}")
    yield "order"
    for path in (*PLAIN_PAGES, f"clubs/{club}"):
        gm.open(path)
        yield path
    gm.open("actions/cup-field")
    click("Show the effect")
    yield "action-wrong"
    gm.open("actions/setting?name=points.win&value=2&reason=x")
    click("Show the effect")
    yield "effect"
    gm.open("writing/new/news").fill(
        title="A cup", text="# More\n\nIt **shines**.\n\n- [One](../../index.html)"
    )
    gm.upload("picture", {"cup.jpg": photo()})
    click("Show the preview")
    yield "text"
    click("Save the text")
    yield "writing"
    gm.open("writing/file?path=content/rulebook/en/iv-7.md")
    click("Show the preview")
    yield "section"
    with while_a_task_runs(gm):
        gm.control(say(Message("Preview the site"), gm.page.get_attribute("html", "lang"))).click()
        gm.page.wait_for_selector("progress")
        yield "progress"
    gm.open()
    click("Preview the site")
    yield "preview"


def tour(visit, new_league, tmp_path, language):
    """Yields the visitor at each page, with the page's name."""

    def click(label):
        gm.click(say(Message(label), language))

    gm = visit(tmp_path / "empty", language)
    yield from ((gm, name) for name in first_hour(gm, click))
    gm = visit(root := managed(new_league(language=language)), language)
    assert open_league(root).file.language == language
    yield from ((gm, name) for name in running_league(gm, click, root))


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_page_is_accessible_and_fits_a_narrow_window(language, visit, new_league, tmp_path):
    faults = []
    for gm, name in tour(visit, new_league, tmp_path, language):
        assert gm.page.get_attribute("html", "lang") == language
        gm.page.evaluate("document.querySelectorAll('details').forEach(each => { each.open = true })")
        for scheme, width, rules in (("dark", 360, ["color-contrast"]), ("light", 1200, None)):
            gm.page.emulate_media(color_scheme=scheme)
            gm.page.set_viewport_size({"width": width, "height": 800})
            options = {"resultTypes": ["violations"], "preload": False} | (
                {"runOnly": rules} if rules else {}
            )
            found = Axe().run(gm.page, options=options).response["violations"]
            faults += [(name, scheme, each["id"], each["nodes"][0]["html"]) for each in found]
            if gm.page.evaluate("document.documentElement.scrollWidth") > width:
                faults.append((name, "too wide"))
    assert faults == []
