"""Finding an action, and the desk's pages that once said something wrong, in a browser."""

import pytest

from generator.league import open_league
from tests.support import write

EFFECT, WRITE, PREVIEW = "Show the effect", "Write it", "Show the preview"


@pytest.fixture
def root(new_league):
    return new_league()


def found(gm, words):
    gm.page.fill("#search", words)
    return gm.page.locator("main a:visible").all_inner_texts()


def test_actions_for_the_moment_come_first_and_the_search_finds_the_rest(new_league, visit):
    gm = visit(new_league(language="de")).open("actions")
    assert "Spiel verlegen" in gm.page.inner_text("main section") and "Fähigkeit" not in gm.text
    assert "Spiel verlegen" in found(gm, "Spiel Verschiebung") and "Konto" not in gm.text
    assert found(gm, "FAEHIGKEIT anlegen")[0] == "Eine Fähigkeit anlegen"
    assert "Daten eines Spielers korrigieren" in found(gm, "Sperre")
    assert any("zins" in label.lower() for label in found(gm, "zinsen"))
    assert found(gm, "xyzzy") == [] and "Nichts gefunden" in gm.text
    assert "Spiel verlegen" in found(gm, "") and "Fähigkeit" not in gm.text


def test_actions_are_offered_at_the_match_the_club_and_the_player(root, visit, united):
    united(root, "play")
    united(root, "play")
    state = open_league(root).current.upcoming
    home, away = (state.state.clubs[club] for club in state.fixtures.pairings[1])
    gm = visit(root)
    assert "Missed: 2 in a row, 2 of 3 this season" in gm.page.inner_text(".senders")
    gm.unfold(f"{home.name} – {away.name}")
    gm.click("Postpone a match")
    gm.fill(reason="Rain")
    assert f"{home.name} – {away.name}: to be rolled → postponed" in gm.click(EFFECT)
    gm.click("Clubs")
    assert gm.page.inner_text("tbody tr").split()[-5:-1] == ["2", "2", "of", "3"]
    gm.click(away.name)
    gm.unfold(away.players[3].name)
    gm.click("Correct a player's data")
    gm.fill(injured="3", reason="Slip")
    assert f"{away.players[3].name}, Injury:" in gm.click(EFFECT)
    gm.open(f"clubs/{away.id}").click("Correct an account")
    assert gm.page.input_value("#f-club") == away.id


def test_settings_show_their_tables_and_what_is_pending(root, visit, united):
    change = "gm", "setting", "--name", "points.win", "--reason", "Vote", "--value"
    united(root, *change, 2, "--from", "league-03")
    gm = visit(root).open("settings")
    assert "2 points instead of 3 points" in gm.page.inner_text("#pending")
    assert "From Matchday 3: 2 points" in gm.page.inner_text(".settings")
    assert "3: 1-5 = 0, 6-12 = 1, 13-18 = 2, 19-20 = 3" in gm.text
    gm.open("actions/table?name=tables.yellow")
    assert "3: 1-5 = 0, 6-12 = 1, 13-18 = 2, 19-20 = 3" in gm.text
    gm.fill(reason="Ours", rows="0+: 1-4 = 0, 5-6 = 1")
    gm.fill(other_rows="0+: 6 = 1")
    gm.click(EFFECT)
    gm.click(WRITE)
    assert "0-10: 1-5 = 0, 6 = 1" in gm.open("settings").text


def test_a_draft_is_published_by_taking_its_tick_away(root, visit):
    write(news := root / "content/news/2026-01-01-cup.md", "---\ndraft: true\n---\n# The cup\n\nSoon.\n")
    gm = visit(root)
    for was_draft, front in ((True, ""), (False, "---\ndraft: true\n---\n")):
        gm.open("writing/").click(news.name)
        assert gm.page.input_value("#f-text").startswith("# The cup")
        assert gm.page.is_checked("[name=is-draft]") is was_draft
        gm.page.click("[name=is-draft]")
        gm.click(PREVIEW)
        gm.click("Save the text")
        assert news.read_text(encoding="utf-8") == f"{front}# The cup\n\nSoon.\n"


def test_balances_are_asked_for_and_shown_and_a_second_import_is_no_fault(tmp_path, visit, shared):
    gm = visit(tmp_path / "liga")

    def preview():
        gm.open("import/").upload(
            "files", {"a.xlsx": (shared / "cases/imports/blank-balances.xlsx").read_bytes()}
        )
        return gm.click(PREVIEW)

    assert "No balance is given for: Dynamo Öhringen, Eintracht Hüls" in preview()
    assert not gm.control("Import it").count()
    gm.click("€0")
    assert gm.page.inner_text("tr:has-text('Rotation')").endswith("€1,250,000")
    assert gm.page.inner_text("tr:has-text('Dynamo')").endswith("€0")
    gm.click("Import it")
    assert "has all of this already" in preview() and not gm.control("Import it").count()
    assert "import it again" in gm.open("undo").text and not gm.page.locator("main button.next").count()


def test_the_league_is_online_only_once_the_repository_holds_it(root, new_league, visit, united, git, remote):
    other = new_league(clubs=6, played=0, name="other")
    git(remote.parent, "init", "--bare", "--initial-branch", "main", taken := remote.with_name("taken.git"))
    united(other, "publish", "--remote", taken)
    gm = visit(root)
    attempts = (taken, False), (remote, True), (remote.with_name("mistyped.git"), False), (remote, True)
    for address, is_online in attempts:
        gm.open("online").page.evaluate(
            "document.querySelectorAll('details').forEach(fold => { fold.open = true })"
        )
        gm.fill(address=str(address))
        gm.click("Connect and publish")
        assert ("The league is online" in gm.open("online").text) is is_online
