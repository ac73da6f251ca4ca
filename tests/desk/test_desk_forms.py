"""The GM's actions, his texts and his first hour, in a browser."""

import shutil
from io import BytesIO

import pytest
from PIL import Image

from generator.actions.catalogue import ALL_ACTIONS
from generator.league import open_league
from generator.storage import git as git_tool
from tests.support import write

EFFECT, WRITE, PREVIEW, SAVE = "Show the effect", "Write it", "Show the preview", "Save the text"
RESULTS = """Matchday;Home;Away;Result
1;Aalbrück;Birkenau;2:1
1;Cedernfeld;Dornheim;0:0
2;Birkenau;Cedernfeld;1:3
2;Dornheim;Aalbrück;2:2
"""


def photo():
    notes = Image.Exif()
    notes[0x010E] = "At my home"
    Image.new("RGB", (2000, 1000), "teal").save(saved := BytesIO(), "JPEG", exif=notes)
    return saved.getvalue()


@pytest.fixture
def root(new_league):
    return new_league()


@pytest.fixture
def twin(root):
    return shutil.copytree(root, root.with_name("twin"))


def first_club(root):
    return next(iter(open_league(root).current.state.clubs.values()))


def test_a_correction_is_shown_first_and_booked_once(root, twin, visit, united, files):
    club, gm = first_club(root), visit(root)
    gm.click("Actions")
    gm.click(ALL_ACTIONS["money"].label.text)
    gm.fill(club=club.id, amount="lots", reason="A fine")
    gm.click(EFFECT)
    assert gm.page.locator("[aria-invalid]").get_attribute("name") == "amount"
    gm.fill(amount="-5000")
    assert "€4,395,000" in gm.click(EFFECT)
    assert files(root) == files(twin)
    stale = visit(gm.address).open(gm.page.url.removeprefix(gm.address))
    assert "Written:" in gm.click(WRITE, count=2)
    gm.page.reload()
    effect = stale.page.url.removeprefix(gm.address)
    assert "written already" in stale.click(WRITE) and "written already" in stale.open(effect).text
    united(twin, "gm", "money", "--club", club.id, "--amount", "-5000", "--reason", "A fine")
    assert files(root) == files(twin)

    gm.open(f"actions/money?club={club.id}&amount=-5000&reason=A+fine").click(EFFECT)
    for each in (root, twin):
        united(each, "gm", "money", "--club", club.id, "--amount", "-5000", "--reason", "A fine")
    assert "has changed since" in gm.click(WRITE)
    assert files(root) == files(twin)


def test_later_fields_follow_earlier_answers_and_an_edit_hides_the_button(root, visit):
    club, gm = first_club(root), visit(root).open("actions/retire-player")
    assert gm.page.locator("#f-player").is_disabled()
    gm.fill(reason="Too old", club=club.id, player=str(club.players[0].number))
    assert club.players[0].name in gm.click(EFFECT).partition("THE EFFECT")[2]
    gm.fill(reason="Too slow")
    assert not gm.control(WRITE).count()


def test_a_list_of_clubs_says_who_takes_part_so_far(root, visit):
    names = ", ".join(club.name for club in open_league(root).current.state.clubs.values())
    gm = visit(root).open("actions/add-tournament?kind=other")
    assert f"Without a tick: {names}" in gm.text
    assert f"Now: {names}" in gm.open("actions/cup-field").text


@pytest.mark.parametrize(
    ("typed", "colours"),
    [
        ("'#1b5e20 #ffffff'", ("#1b5e20", "#ffffff")),
        ("Grün-Weiß", ("#1b5e20", "#ffffff")),
        ("red/000", ("#c62828", "#000000")),
    ],
)
def test_colours_are_typed_as_the_help_shows_them(root, visit, typed, colours):
    gm = visit(root).open("actions/colours")
    gm.fill(club=first_club(root).id, colours=typed, reason="New shirts")
    gm.click(EFFECT)
    gm.click(WRITE)
    assert open_league(root).current.upcoming.state.clubs[first_club(root).id].colours == colours


def test_the_preview_of_an_earlier_season_shows_its_own_table(root, visit):
    gm = visit(root).open("import/")
    gm.upload("files", {"results.csv": RESULTS.encode("utf-8")})
    gm.unfold("More options")
    gm.fill(season="00")
    gm.click(PREVIEW)
    assert gm.page.locator("table.balance tbody tr").first.inner_text().split()[1] == "Cedernfeld"


def test_a_crest_is_kept_until_it_is_written(root, twin, visit, united, files, tmp_path):
    club, gm = first_club(root), visit(root).open("actions/crest")
    (tmp_path / "crest.jpg").write_bytes(photo())
    name = next(each.name for each in ALL_ACTIONS["crest"].parameters if each.kind == "file")
    gm.upload(name, {"crest.jpg": photo()})
    gm.click(EFFECT)
    gm.fill(club=club.id, reason="New")
    gm.click(EFFECT)
    gm.click(WRITE)
    united(twin, "gm", "crest", "--club", club.id, f"--{name}", tmp_path / "crest.jpg", "--reason", "New")
    assert files(root) == files(twin)


def test_a_rule_change_has_the_balance_beside_it(root, twin, visit, united, files):
    gm = visit(root)
    gm.click("Settings")
    gm.click(gm.page.inner_text("a[href$='name=shots.base']"))
    gm.fill(value="18", reason="More goals")
    gm.click(EFFECT)
    printed = united(twin, "odds", "--balance", "--set", "shots.base=18").out
    goals = next(line.split() for line in printed.splitlines() if line.startswith("Goals"))
    assert gm.page.locator(".balance tbody tr").first.inner_text().split() == goals
    assert goals[1] != goals[2]
    gm.click(WRITE)
    united(twin, "gm", "setting", "--name", "shots.base", "--value", 18, "--reason", "More goals")
    assert files(root) == files(twin)


def test_a_news_item_with_a_picture_reaches_the_preview(root, visit):
    gm = visit(root)
    gm.click("Writing")
    gm.click("Write a news item")
    gm.fill(title="The *cup* is here", day="2026-09-21", text="It **shines**.", description="A cup")
    gm.upload("picture", {"Der Pokal.JPG": photo()})
    gm.click(PREVIEW)
    assert gm.page.inner_text(".sheet strong") == "shines" and not (root / "content/news").exists()
    assert gm.page.locator(".sheet img").evaluate("picture => picture.naturalWidth") == 1600
    gm.click(SAVE, count=2)
    (news,) = (root / "content/news").iterdir()
    assert news.name == "2026-09-21-the-cup-is-here.md"
    assert news.read_bytes() == (
        b"# The \\*cup\\* is here\n\nIt **shines**.\n\n![A cup](../images/der-pokal.jpg)\n"
    )
    assert b"At my home" not in (root / "content/images/der-pokal.jpg").read_bytes()
    gm.click("Preview the site")
    with gm.page.context.expect_page() as opened:
        gm.control("Open the preview").click()
    opened.value.get_by_role("link", name="The *cup* is here").first.click()
    opened.value.wait_for_function("document.querySelector('img[alt=\"A cup\"]')?.naturalWidth == 1600")


def test_a_press_release_a_club_page_and_a_rulebook_section(root, visit, united):
    club, gm = first_club(root), visit(root).open("writing/new/release")
    gm.fill(
        title="We protest", text="[b]Never[/b] again <script>alert(1)</script>\n[color=red]2 * 3 * 4[/color]"
    )
    assert "Choose the club" in gm.click(PREVIEW) and not gm.control(SAVE).count()
    gm.fill(club=club.id)
    assert "[color]" in gm.click(PREVIEW)
    assert "again <script>alert(1)</script>\n2 * 3 * 4" in gm.page.inner_text(".sheet")
    gm.click(SAVE)

    gm.click(club.name)
    gm.fill(text="| A | B |\n| --: | --- |\n| 1 | ![](lost.png) |")
    assert "there is no picture" in gm.click(PREVIEW)
    write(root / f"content/clubs/{club.id}.md", "Typed meanwhile\n")
    assert "has changed since you opened it" in gm.click(SAVE)
    gm.open("writing/").click(club.name)
    assert gm.page.input_value("#f-text") == "Typed meanwhile\n"
    gm.unfold("Delete")
    gm.click(f"Delete {club.id}.md for good")
    assert not (root / f"content/clubs/{club.id}.md").exists()

    gm.click("III.4 Training")
    assert "{training." in gm.page.input_value("#f-text")
    gm.fill(text="### III.4 Training\n\nA win brings {points.wn}.")
    assert "points.win" in gm.click(PREVIEW) and not gm.control(SAVE).count()
    gm.fill(text="### III.4 Training\n\nA win brings {points.win}.")
    gm.click(PREVIEW)
    assert gm.page.inner_text(".sheet p") == "A win brings 3."
    gm.click(SAVE)
    united(root, "build")
    assert "A win brings 3." in (root / "site/rules/en.html").read_text(encoding="utf-8")


def test_moving_a_league_in_and_publishing_it(tmp_path, visit, united, files, git, remote):
    write(tmp_path / "gitconfig", "")
    gm = visit(root := tmp_path / "liga")
    gm.click("Choose the files")
    gm.upload("files", {"results.csv": RESULTS.replace("1:3", "1:x").encode("cp1252")})
    gm.fill(title="Old League")
    assert "results.csv, row 4" in gm.click(PREVIEW)
    assert not gm.control("Import it").count()
    gm.upload("files", {"results.csv": RESULTS.encode("cp1252")})
    assert "New results: 4" in gm.click(PREVIEW)
    assert "1. Aalbrück" in gm.text or "2. Aalbrück" in gm.text
    assert not root.exists()
    assert "Put the league online" in gm.click("Import it")
    write(tmp_path / "results.csv", RESULTS)
    (twin := tmp_path / "twin").mkdir()
    united(twin, "import", "results", tmp_path / "results.csv", "--title", "Old League", "--language", "en")
    assert files(root) == files(twin)

    gm.fill(address="my league", author="Anna", email="anna@example.org")
    assert "is not an address" in gm.click("Connect and publish")
    gm.fill(address=str(remote))
    assert "The league is online" in gm.click("Connect and publish")
    assert git(remote, "log", "--format=%an %ae", "main") == "Anna anna@example.org\n"
    assert set(git(remote, "ls-tree", "-r", "--name-only", "main").split()) == set(files(twin))


def test_founding_a_league_in_german(tmp_path, visit, united, files):
    (root := tmp_path / "liga").mkdir()
    gm = visit(root)
    gm.click("Deutsch")
    gm.unfold("Weitere Angaben")
    gm.fill(title="Bergliga", named="SV Nord; Anna\nFC Süd; Ben\nTSV West", seed="x", divisions="99")
    assert "von 1 bis 8" in gm.click("Liga gründen")
    gm.fill(divisions="")
    assert "Die Liga online stellen" in gm.click("Liga gründen")
    clubs = [word for club in ("SV Nord; Anna", "FC Süd; Ben", "TSV West") for word in ("--club", club)]
    united(tmp_path, "init", "twin", "--title", "Bergliga", "--seed", "x", *clubs)
    assert files(root) == files(tmp_path / "twin")


def test_a_sign_in_that_hangs_is_shown_and_ends_in_a_sentence(root, visit, united, git, remote, monkeypatch):
    united(root, "publish", "--remote", remote)
    united(root, "play")
    git(root, "config", "remote.origin.uploadpack", "sleep 6; git-upload-pack")
    monkeypatch.setattr(git_tool, "WINDOW", git_tool.WINDOW._replace(seconds=4))
    gm, shown = visit(root), []
    gm.page.on(
        "response", lambda reply: "/tasks/" in reply.url and shown.append(reply.headers.get("refresh"))
    )
    gm.page.add_init_script(
        "onload = () => sessionStorage.stage ??= document.querySelector('#stage')?.innerText ?? ''"
    )
    assert "a window may be waiting for you to sign in" in gm.click("Publish")
    assert shown[0] and "asks you to sign in" in gm.page.evaluate("sessionStorage.stage")


def test_a_published_entry_that_was_changed_or_deleted_is_named_and_comes_back(
    root, visit, united, remote, files
):
    united(root, "play", "--seed", "first")
    united(root, "publish", "--remote", remote)
    folder, gm = root / "seasons/01/matchdays/league-01", visit(root)
    published = files(folder)
    write(folder / "matchday.yaml", "seed: second\n")
    assert "the seed was “first” and is now “second”" in gm.open().click("Check the league")
    assert "shows how" not in gm.text
    gm.open().click("Fetch what is new from the repository")
    assert files(folder) == published
    shutil.rmtree(folder)
    assert "01/league-01 is published, but was deleted here" in gm.open().text
    assert not gm.control("Play the next entry").count() and "Everything is published" not in gm.text
    gm.click("Fetch what is new from the repository")
    assert files(folder) == published and "deleted here. Its" not in gm.open().text


def test_what_the_site_shows_is_named_in_words(root, visit):
    gm = visit(root).open("actions/league")
    gm.fill(disclosure="results")
    assert "everything, with lineups and dice → results only" in gm.click(EFFECT)
