"""What is decided but not yet played is on the site, and nothing misleads across a summer."""

import csv
import re
import shutil
from datetime import UTC, datetime, timedelta

import feedparser
import pytest
import vobject
import yaml

from generator.league import open_league
from generator.site.build import build as build_in_parts
from tests.site.pages.built import build, differing, files, pages, text
from tests.site.pages.showcase import write

COMING = {
    "corrections": [
        {"rules": {"training": {"win": 0.75}}, "reason": "Mehr Training"},
        {"club": "nord", "points": -6, "reason": "Falscher Spieler"},
    ],
    "entered": [
        {"home": "nord", "away": "sued", "score": "0:2", "awarded": True, "reason": "Nicht angetreten"}
    ],
    "postponed": [{"home": "ost", "away": "west", "to": "league-03b", "reason": "Schnee"}],
}


def edit(root, path, change):
    content = yaml.safe_load((root / path).read_text(encoding="utf-8"))
    change(content)
    write(root, path, content)


@pytest.fixture(scope="module")
def announcing(showcase, tmp_path_factory):
    """The decisions are for the entry after the next, and the league has a new name."""
    root = shutil.copytree(showcase, tmp_path_factory.mktemp("announcing") / "league")
    edit(root, "league.yaml", lambda league: league.update(title="Neue Liga"))
    edit(
        root,
        "seasons/02/calendar.yaml",
        lambda days: days.insert(-1, {"id": "league-03b", "date": "2031-09-17"}),
    )
    edit(root, "seasons/02/calendar.yaml", lambda days: days[4].update(deadline="2031-08-27", moved=1))
    planned = [{"reason": "Mehr Spannung", "rules": {"points": {"win": 2}}}]
    edit(root, "seasons/02/season.yaml", lambda season: season.update(next_season=planned))
    write(root, "seasons/02/matchdays/league-03/matchday.yaml", COMING)
    return build(root, root / "site")


@pytest.mark.parametrize("path", ["index.html", "decisions.html", "seasons/02/league-03/index.html"])
@pytest.mark.parametrize(
    "words",
    [
        "0,75 TP statt 0,5 TP. III.4 Begründung: Mehr Training",
        "Gilt ab: 3. Spieltag",
        "Punkte in der Tabelle −6",
        "wird nicht ausgewürfelt und mit 0:2 gewertet",
        "Begründung: Schnee",
    ],
)
def test_a_decision_for_a_later_entry_is_told_in_words(announcing, path, words):
    assert words in text(announcing, path)
    assert "training.win" not in text(announcing, path)


def test_decisions_are_in_the_feed_and_beside_the_table(announcing):
    entries = feedparser.parse((announcing / "feed.xml").read_bytes()).entries
    titles = [entry.title for entry in entries]
    assert {"Entscheidung des Spielleiters: Schnee", "Entscheidung des Spielleiters: Mehr Spannung"} <= set(
        titles
    )
    assert len({entry.id for entry in entries}) == len(entries)
    assert "Ab nächster Saison Punkte für einen Sieg: 2" in text(announcing, "decisions.html")
    assert "noch nicht in der Tabelle: Eintracht" in text(announcing, "seasons/02/table.html")


def test_an_awarded_or_postponed_match_is_not_previewed(announcing):
    for path in ("index.html", "nord-vs-sued.html", "ost-vs-west.html"):
        assert "%" not in text(announcing, f"seasons/02/league-03/{path}")
    assert "Verlegt: 3. Spieltag (Nachholtermin)" in text(announcing, "seasons/02/league-03/index.html")
    assert "Die letzten Begegnungen" in text(announcing, "seasons/02/league-03b/ost-vs-west.html")


def test_the_home_page_tells_of_a_match_that_was_postponed_from_the_latest_matchday(showcase, tmp_path):
    root = shutil.copytree(showcase, tmp_path / "league", ignore=shutil.ignore_patterns("02"))
    for folder in (root / "seasons/01/matchdays").iterdir():
        if folder.name not in ("preseason", "league-01", "cup-1", "league-02"):
            shutil.rmtree(folder)
    assert "Platz unter Wasser" in text(build(root, tmp_path / "site"), "index.html")


def test_a_preview_has_form_elevens_and_meetings_as_far_as_published(site, results_site):
    path = "seasons/02/league-03/nord-vs-sued.html"
    assert "4-4-2 · Einsatz 7" in text(site, path)
    assert "seasons/01/league-03/nord-vs-sued.html" in pages(site)[path]
    assert "Form" in text(results_site, path)
    assert not re.search(r"Effort|\d-\d-\d", text(results_site, path))


def test_an_event_keeps_its_uid_and_its_revision_rises(site, announcing):
    def revisions(folder, club):
        calendar = vobject.readOne((folder / f"clubs/{club}/calendar.ics").read_text(encoding="utf-8"))
        return {event.uid.value: int(event.sequence.value) for event in calendar.vevent_list}

    for club in ("ost", "nord"):  # postponed, and awarded
        before, after = revisions(site, club), revisions(announcing, club)
        assert set(after) <= set(before)
        risen = {uid.partition(f".{club}@")[0] for uid in after if after[uid] > before[uid]}
        assert risen == {"02.league-03", "02.winter.deadline"}
        assert [number for uid, number in before.items() if uid.startswith("02.league-01.")] == [1]


def test_an_event_is_stamped_with_its_last_revision_and_has_a_length(site, announcing, fresh_site):
    def events(folder):
        calendar = vobject.readOne((folder / "clubs/ost/calendar.ics").read_text(encoding="utf-8"))
        return {event.uid.value.partition(".ost@")[0]: event for event in calendar.vevent_list}

    before, after = events(site), events(announcing)
    last_deadline = datetime(2031, 8, 21, 18, tzinfo=UTC)  # of cup-1, the latest entry played
    assert before["02.league-03"].dtstamp.value == last_deadline
    assert last_deadline < after["02.league-03"].dtstamp.value < last_deadline + timedelta(minutes=1)
    assert all(event.dtstamp.value < event.dtstart.value for event in events(fresh_site).values())
    assert before["02.winter.deadline"].duration.value == timedelta(minutes=1)
    assert before["02.league-03"].duration.value == timedelta(minutes=105)
    assert after["02.league-03"].duration.value == timedelta(days=1)  # its new date has no time


def rows(site, path):
    with (site / path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=";"))


def test_a_finished_season_shows_the_squad_that_played_it(site):
    squad = {row["Name"]: row for row in rows(site, "seasons/01/clubs/nord/squad.csv")}
    assert squad["Jörg Conrad"]["Alter"] == "22"  # released in summer, a year older
    assert sum(int(row["Gelbe Karten"]) for row in squad.values()) > 0
    assert "Jörg Conrad" in text(site, "seasons/01/clubs/nord/index.html")
    assert [row["Erhaltene TP"] for row in rows(site, "seasons/01/clubs/west/squad.csv")].count("1") == 1


def test_an_old_season_says_so_and_leads_back(site):
    for path, html in pages(site).items():
        assert ("Saison 1 ist vorbei" in html) == path.startswith("seasons/01/"), path


def test_a_deal_has_its_fee_and_its_player(site):
    assert "zuvor Eintracht Nordhafenmündung 04 300.000 €" in text(site, "players/01-nord-15.html")
    assert "Jörg Ott (SV Südheide)" in [
        row["Einzelheiten"] for row in rows(site, "seasons/01/clubs/nord/account.csv")
    ]


def test_downloads_have_shoot_outs_and_the_name_of_club_and_season(showcase, tmp_path):
    root = shutil.copytree(showcase, tmp_path / "league")
    home, away = open_league(root).current.fixtures["cup-1"].pairings[0]
    entered = {"home": home, "away": away, "score": "1:1", "shootout": "5:4", "reason": "Von Hand"}
    edit(root, "seasons/02/matchdays/cup-1/matchday.yaml", lambda day: day.update(entered=[entered]))
    site = build(root, tmp_path / "site")
    kicks = [
        (row["Elfmeterschießen Heim"], row["Elfmeterschießen Gast"])
        for row in rows(site, f"seasons/02/clubs/{home}/matches.csv")
    ]
    assert ("5", "4") in kicks
    assert f'download="{home}-02-matches.csv"' in pages(site)[f"clubs/{home}/index.html"]


def test_the_join_page(divisions_site, site):
    assert "The GM Greta Forum https://forum.example.org/liga" in text(divisions_site, "join.html")
    assert "Dieser Verein hat keinen Manager: Wacker Westerbüll" in text(site, "join.html")


@pytest.mark.slow
def test_a_warm_build_follows_each_new_decision(showcase, tmp_path):
    root = shutil.copytree(showcase, tmp_path / "league")
    build_in_parts(root, root / "site")
    renamed = {"corrections": [{"club": "ost", "name": "Ost 31", "colours": ["#123456"], "reason": "Fusion"}]}
    cancelled = {"cancelled": [{"home": "nord", "away": "sued", "reason": "Sturm"}]}
    withdrawn = {"corrections": [{"club": "west", "withdraw": True, "reason": "Pleite"}]}
    for step, (entry, decided) in enumerate(
        (("league-03", cancelled), ("cup-2", withdrawn), ("winter", renamed))
    ):
        write(root, f"seasons/02/matchdays/{entry}/matchday.yaml", decided)
        build_in_parts(root, root / "site")
        assert differing(files(root / "site"), files(build(root, tmp_path / str(step)))) == [".united-site"]
