"""On a narrow phone no page breaks an ordinary word, and none cuts anything off."""

import re
import shutil
from pathlib import Path

import pytest

from generator.site.theme import Theme
from tests.site.pages.built import build, pages
from tests.site.pages.long_names import LONGEST_WORD, write_long_names

pytestmark = pytest.mark.slow

WIDTHS = (320, 390)
CHECKS = Path(__file__).with_name("layout.js")
# Every phone has a condensed font, but not every machine that tests. This one is about as wide.
CONDENSED = "".join(
    f"""@font-face {{ font-family: "Avenir Next Condensed"; font-weight: {weight}; size-adjust: 86%;
    src: local("Liberation Sans{cut}"), local("Arial{cut}"); }}"""
    for weight, cut in (("100 500", ""), ("600 900", " Bold"))
)
FAULTS = """async longestWord => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  await document.fonts.ready;
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  return layoutFaults(longestWord);
}"""
# What only a reader's taps bring up: the page, and the script that stands for them.
IN_USE = {
    "site/index.html": "document.querySelectorAll('.my-club').forEach(card => card.hidden = false)",
    "site/players/index.html?name=papa": "for (const box of players.querySelectorAll('input')) box.click()",
    "site/search.html?q=sch": "",
    "site/clubs/aue/order.html": "document.querySelector('.order-pitch .player').click()",
    "break/clubs/aue/order.html": "",
    "break/clubs/aue/plan.html": "document.getElementById('market-try').click()",
    "site/seasons/07/cup-1/ticker.html": "document.querySelector('.to-end').click()",
}


class Looks(dict):
    """By a page's file: its template, paired with each class that the page uses."""

    def add_site(self, root, folder):
        templates, render = {}, Theme.render

        def noting(theme, template, values):
            templates[values.get("path")] = template
            return render(theme, template, values)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Theme, "render", noting)
            build(root, folder)
        for path, html in pages(folder).items():
            classes = " ".join(re.findall('class="([^"]*)"', html)).split()
            self[folder / path] = {(templates[path], name) for name in classes}

    def fewest_pages(self):
        """Gives pages that show each template with every class that it ever has."""
        chosen, unseen = [], set().union(*self.values())
        while unseen:
            chosen.append(max(self, key=lambda file: len(self[file] & unseen)))
            unseen -= self[chosen[-1]]
        return sorted(chosen)


def faults_of(tab):
    """Gives the faults of the page as it stands, at each width."""
    tab.add_style_tag(content=CONDENSED)
    tab.add_script_tag(path=CHECKS)
    found = []
    for width in WIDTHS:
        tab.set_viewport_size({"width": width, "height": 740})
        found += [f"{width} px, {fault}" for fault in tab.evaluate(FAULTS, LONGEST_WORD)]
    return found


def build_long_names(two_divisions, folder, language, united):
    """Builds the league during a tournament into `site`, and before an auction into `break`."""
    root, looks = write_long_names(two_divisions, folder / "league", language), Looks()
    looks.add_site(root, folder / "site")
    shutil.rmtree(root / "seasons/08/matchdays")
    united(root, "gm", "sealing", "--state", "on", "--yes")
    looks.add_site(root, folder / "break")
    return looks


@pytest.fixture(scope="module", params=["de", "en"])
def long_names(request, two_divisions, united, tmp_path_factory):
    folder = tmp_path_factory.mktemp("long-names")
    return folder, build_long_names(two_divisions, folder, request.param, united)


def test_the_league_has_every_kind_of_page(long_names):
    folder, looks = long_names
    templates = Theme(folder, None).templates
    kinds = {name for name, file in templates.items() if b'extends "main.html"' in file.read_bytes()}
    shown = {template for file in looks.fewest_pages() for template, _class in looks[file]}
    assert len(shown) > 30
    assert not {kind for kind in kinds - shown if not kind.startswith("builtin/")}


def test_no_page_breaks_a_word_or_cuts_anything_off(long_names, phone):
    folder, looks = long_names
    visits = [(file.as_uri(), "") for file in looks.fewest_pages()]
    visits += [(f"{folder.as_uri()}/{address}", taps) for address, taps in IN_USE.items()]
    faults = []
    for address, taps in visits:
        phone.goto(address)
        phone.evaluate(taps)
        faults += [f"{address.removeprefix(folder.as_uri())}, {fault}" for fault in faults_of(phone)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("long_names", ["de"], indirect=True)
def test_the_stylesheet_of_release_1_1_fails(long_names, releases, phone):
    phone.goto((long_names[0] / "site/clubs/aue/index.html").as_uri())
    phone.evaluate("document.querySelector('link[rel=stylesheet]').remove()")
    phone.add_style_tag(path=releases / "1.1/themed/themes/default/static/site.css")
    faults = "\n".join(faults_of(phone))
    assert re.search("390 px, broken: “Ulm”", faults)
    assert re.search(r"390 px, cut off: “\d:\d” in .*#matches", faults)


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("h1 { width: 3rem; white-space: nowrap }", "spills over"),
        ("h1 { width: 3rem; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }", "cut off"),
        ("h1 { position: absolute; left: -3rem }", "off the screen"),
        ("input { min-width: 30rem }", "the page scrolls sideways"),
    ],
)
def test_the_checks_notice_each_kind_of_fault(style, fault, site, phone):
    phone.goto((site / "search.html").as_uri())
    phone.add_style_tag(content=style)
    assert any(found.startswith(f"390 px, {fault}") for found in faults_of(phone))
