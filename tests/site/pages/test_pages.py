"""What the pages say, and that old ones stay as they are."""

import csv
import hashlib
import json
import re
import shutil

import pytest

from generator.league import open_league
from generator.site.filters import shirt_name
from generator.stats.export import export_season
from tests.site.pages.built import build, differing, files, pages, text
from tools.catalogue import ROOT, catalogue, source_texts


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("index.html", "Winterpause · Abgabeschluss ist am Donnerstag, 28. August 2031, 20:00 Uhr."),
        ("index.html", "Anpfiff Die Liga beginnt."),
        ("clubs/index.html", "Warteliste I.1 Paul Ines"),
        ("clubs/nord/index.html", "Seit 1904 Der Verein vom Hafen."),
        (
            "clubs/nord/index.html",
            "Als Nächstes Winterpause · Abgabeschluss ist am Donnerstag, 28. August 2031, 20:00 Uhr. "
            "Nächstes Spiel 3. Spieltag · Eintracht Nordhafenmündung 04 – SV Südheide · Abgabeschluss",
        ),
        ("seasons/02/winter/index.html", "Zugabgabe schreiben Eintracht Nordhafenmündung 04 FC Ostertal"),
        ("seasons/01/cup-2/index.html", "Saison 1 · Halbfinale"),
        ("seasons/01/cup-3/index.html", "Saison 1 · Finale"),
        ("seasons/01/cup-1/index.html", "Saison 1 · Sa., 17. Aug. 2030"),
        ("clubs/ost/index.html", "Saison 1 Jan, Nachfolgerin"),
        ("seasons/01/league-01/nord-vs-ost.html", "FC Ostertal Jan"),
        ("seasons/02/league-01/nord-vs-ost.html", "FC Ostertal Nachfolgerin"),
        ("seasons/01/league-01/nord-vs-ost.html", "Elfmeter Jörg Meier-Waldenfels Bank Jörg Lenz"),
        ("seasons/01/league-02/index.html", "2. Spieltag (Nachholtermin). Begründung: Platz unter Wasser"),
        ("seasons/01/league-03/ost-vs-west.html", "ausgewürfelt. Begründung: Am grünen Tisch"),
        ("seasons/01/cup-2/index.html", "Nachfolgerin übernimmt von Jan. Begründung: Jan wandert aus"),
        ("seasons/01/cup-2/index.html", "150.000 € statt 100.000 €. I.5.2 Begründung: Neuer Sponsor"),
        ("seasons/01/table.html", "SV Südheide : Punkte in der Tabelle −1. Begründung: Zu spät gezahlt"),
        (
            "seasons/01/transfers.html",
            "Eintracht Nordhafenmündung 04 erhält 300.000 € SV Südheide erhält Jörg Ott",
        ),
        ("seasons/01/preseason/index.html", "Timo Talent"),
        ("seasons/02/winter/index.html", "Max Hahn M · Stärke"),
        ("players/01-nord-15.html", "SV Südheide zuvor Eintracht Nordhafenmündung 04"),
    ],
)
def test_the_page_says(site, path, words):
    assert words in text(site, path)


def test_a_link_to_part_five_leads_to_its_topic(site):
    assert "rules/de.html#V-account" in pages(site)["clubs/nord/index.html"]
    assert "rules/de.html#V-auction" in pages(site)["clubs/nord/order.html"]


def test_the_home_page_names_the_champions_once_the_league_is_over(showcase, site, tmp_path):
    root = shutil.copytree(showcase, tmp_path / "league")
    shutil.rmtree(root / "seasons/02")
    assert "Meister Wacker Westerbüll Pokalsieger" in text(build(root, tmp_path / "site"), "index.html")
    assert 'class="winners"' not in pages(site)["index.html"]


def test_results_that_stop_in_mid_season_crown_nobody(entered_site):
    for path in ("index.html", "history/index.html", "clubs/a/index.html", "seasons/01/table.html"):
        assert not re.search("Champions ·|Champions Club|Final table", text(entered_site, path)), path
    assert "No title has been won yet" in text(entered_site, "history/hall-of-fame.html")


def test_a_shirt_shows_the_surname_or_else_the_whole_name():
    names = ["Jörg Müller", "Pelé", "Max Ott jr.", "Max Ott II", "Jugendspieler 90"]
    assert list(map(shirt_name, names)) == ["Müller", *names[1:]]


def test_each_die_of_a_report_can_be_recomputed_from_the_page(site):
    html = pages(site)["seasons/01/league-01/nord-vs-ost.html"]
    seed = re.search('data-seed="([^"]*)"', html)[1]
    dice = re.findall(r"<tr><td>([^<]+)<td>(\d+)<td>(\d+)", html)
    assert len(dice) > 20
    for name, sides, face in dice:
        assert int(hashlib.sha256(f"{seed}/{name}".encode()).hexdigest()[:12], 16) % int(sides) + 1 == int(
            face
        )


def test_the_steps_of_every_report_add_up_to_its_score(site):
    reports = [html for html in pages(site).values() if 'class="steps"' in html]
    assert len(reports) > 10
    for html in reports:
        table = html[html.index('class="steps"') :].partition("</table>")[0].replace("−", "-")
        rows = re.findall(r"<td>([^<]*)<td>([^<\n]*)", table)[3:]
        for column in zip(*rows, strict=True):
            rolled, forwards, midfield, total, blocked, shots, scored, penalties, goals = (
                int(cell.partition("/")[0]) for cell in column
            )
            assert (rolled + forwards + midfield, total + blocked, scored + penalties) == (
                total,
                shots,
                goals,
            )


def test_the_sheets_as_csv_and_the_json_agree_with_the_books(showcase, site):
    season = open_league(showcase).current
    club = season.state.clubs["nord"]

    def rows(file):
        with (site / "seasons/02/clubs/nord" / file).open(encoding="utf-8-sig", newline="") as opened:
            return list(csv.DictReader(opened, delimiter=";"))

    assert {row["Name"]: int(row["Gehalt"]) for row in rows("squad.csv")} == {
        p.name: p.wage for p in club.players
    }
    assert sum(int(row["Betrag"]) for row in rows("account.csv")) == club.balance
    assert float(rows("training.csv")[-1]["Stand"].replace(",", ".")) == club.training_points / 100
    assert json.loads((site / "seasons/02/export.json").read_bytes()) == export_season(season, "de")


def without_link_pictures(site):
    """Only the running season has them, and only its latest matches have their own."""
    named = re.compile(rb'<meta (property="og:image"|name="twitter:card")[^>]*>\n?')
    return {path: named.sub(b"", content) for path, content in files(site).items() if path[-4:] != ".png"}


@pytest.mark.parametrize(
    ("removed", "kept"),
    [
        (["seasons/02"], r"seasons/01/"),
        (
            ["seasons/02/matchdays/league-02", "seasons/02/matchdays/cup-1"],
            r"seasons/01/|seasons/02/league-01/.*-vs-",
        ),
    ],
)
def test_later_matchdays_change_no_report_and_no_earlier_season(removed, kept, showcase, site, tmp_path):
    root = shutil.copytree(showcase, tmp_path / "league")
    for folder in removed:
        shutil.rmtree(root / folder)
    then, now = map(without_link_pictures, (build(root, tmp_path / "site"), site))
    assert "index.html" in differing(then, now)
    assert not [path for path in differing(then, now) if re.match(kept, path)]


def test_every_text_of_the_theme_has_its_german():
    german = catalogue("de")
    assert not [
        forms for _path, forms in source_texts(ROOT / "themes") if not all(german.get(forms[0], [""]))
    ]
