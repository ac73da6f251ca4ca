"""`united post`."""

import html
import re

import markdown
import pytest

from generator.league import open_league
from generator.site.contents import league_pages, open_site, season_pages
from generator.site.forum_markup import BBCode, Markdown, in_parts
from generator.site.forum_post import Post
from tests.support import append, edit, entry_folder

HOSTILE = "[b]*x*_y_ <i>|[url=u](u)&amp; `z` #"


def test_it_tells_every_result_card_and_injury(united, new_league):
    league = new_league(played=None)
    history = open_league(league).history
    names = {key: club.name for key, club in history.current.state.clubs.items()}
    for played in history.current.played:
        out = united(league, "post", played.id).out
        assert history.digests[f"01/{played.id}"] in out
        assert ("[code]" in out) == (played.kind == "league")
        for match in played.matches:
            home, away = match.sides
            assert f"{names[home.club]} – {names[away.club]} {home.goals}:{away.goals}" in out
            for side in match.sides:
                line = "".join(
                    each for each in out.splitlines() if each.startswith(f"[*]{names[side.club]}: ")
                )
                people = [*side.yellow, *(each.who for each in (*side.scorers, *side.red, *side.injured))]
                assert all(who.name in line for who in people)
                assert all(
                    f"{each.who.name} injured for {each.length} match" in line for each in side.injured
                )
                assert (f": {side.training_points / 100:g} TP" in line) == (played.kind == "league")
    assert f"Cup winners: {names[history.current.cup_winner]}" in united(league, "post", "cup-2").out
    assert united(league, "post", "preseason").out.count("[*]Talent: ") >= 4


def test_the_table_is_that_of_the_entry(united, new_league):
    league = new_league(played=5)
    rows = united(league, "post", "Spieltag 1").out.partition("[code]\n")[2].splitlines()[1:5]
    table = open_league(league).current.played[1].table
    assert [row.split()[-4:-2] + row.split()[-1:] for row in rows] == [
        ["1", f"{row.goals_for}:{row.goals_against}", str(row.points)] for row in table
    ]


def test_verify_takes_its_digest(united, new_league):
    league = new_league(played=2)
    digest = re.search("[0-9a-f]{64}", united(league, "post").out)[0]
    united(league, "verify", "--digest", digest)


def test_with_results_only_it_tells_no_minute(united, new_league):
    league = new_league(played=2)
    assert "′" in united(league, "post").out
    edit(league / "league.yaml", "disclosure: full", "disclosure: results")
    out = united(league, "post").out
    assert ("by " in out, "′" in out, "(pen.)" in out) == (True, False, False)


def test_its_links_lead_to_pages(united, new_league):
    league = new_league(played=2)
    assert "[url" not in united(league, "post").out
    append(league / "league.yaml", "base_url: https://example.org/liga\n")
    united(league, "build")
    paths = re.findall(r"\[url=https://example.org/liga/(.*?)\]", united(league, "post").out)
    assert len(paths) == 7
    assert all((league / "site" / path.partition("#")[0]).is_file() for path in paths)


def test_the_reminder_names_only_those_who_have_not_sent(united, league, send, message):
    send(league, message)
    awaited = united(league, "post", "--reminder").out.partition("Please send your order:")[2]
    assert re.findall(r"\[\*\](.*)", awaited) == ["SV Brummbach", "TSV Dachsgrün", "Eintracht Eulenspitz"]


@pytest.mark.parametrize("entry", ["league-02", "league-77", "07/league-01"])
def test_an_entry_that_is_not_played_has_no_post(united, league, entry):
    assert united(league, "post", entry, status=1).out == ""


def test_names_stay_text(united, new_league):
    league = new_league(played=0)
    edit(league / "seasons/01/clubs/amselwinkel.yaml", "name: FC Amselwinkel", f"name: '{HOSTILE}'")
    append(league / "league.yaml", "base_url: https://example.org/liga\n")
    united(league, "autoplay", "--matchdays", 2)
    bbcode = united(league, "post").out
    assert "[b]*x*" not in bbcode
    assert "[url=u]" not in bbcode
    page = markdown.markdown(united(league, "post", "--format", "markdown").out, extensions=["tables"])
    assert html.unescape(page).count(HOSTILE) == bbcode.count("*x*") > 3
    assert ("<i>" in page, "<em>" in page, "<code>" in page, page.count("<td")) == (False, False, False, 24)


def post_of(root):
    return Post(open_league(root).history, BBCode())


def test_the_ticker_comes_before_the_results_and_the_teaser_has_no_score(new_league):
    league = new_league(played=2)
    append(league / "league.yaml", "base_url: https://example.org/liga\n")
    teaser = [*post_of(league).teaser("01", "league-01")]
    assert "/league-01/ticker.html" in teaser[-1]
    assert not re.search(r"\d:\d", "".join(teaser))
    assert "/league-01/ticker.html" in [*post_of(league).results("01", "league-01")][2]


def test_decisions_are_told_in_words_when_announced_and_when_they_hold(united, new_league):
    league = new_league()
    change = "corrections:\n- reason: More\n  rules: {training: {win: 0.75}}\n"
    append(entry_folder(league, "league-02") / "matchday.yaml", change)
    told = r"\[\*\]%s.* 0\.75 TP instead of 0\.5 TP.* Reason: More"
    assert re.search(told % "From Matchday 2:", united(league, "post", "--reminder").out)
    united(league, "autoplay", "--matchdays", 3)
    assert re.search(told % "", united(league, "post", "league-02").out)
    assert "training.win" not in united(league, "post", "league-02").out


def test_the_champion_is_named_when_certain_and_at_the_close_and_nobody_is_out_who_will_be_fit(
    united, new_league
):
    league = new_league(played=None)
    season = open_league(league).current
    posts = {each.id: united(league, "post", each.id).out for each in season.played}
    crowning = f"[b]Champions: {season.state.clubs[season.table[0].club].name}[/b]"
    crowned = [entry for entry, out in posts.items() if "Champions: " in out]
    assert all(crowning in posts[entry] for entry in crowned)
    closing = [played.id for played in season.played[-2:]]  # the last match's post, and the summer's
    assert crowned[-2:] == closing and len(crowned) <= 3
    last = [each for each in season.played if each.matches][-1]
    assert "injured" not in posts[last.id].partition("Missing the next match")[2]


def test_a_long_post_comes_in_whole_parts(new_league):
    blocks = [*post_of(new_league(played=2)).results("01", "league-01")]
    parts = in_parts(blocks, 700, BBCode())
    assert len(parts) > 1
    assert all(len(part) <= 700 and part.count("[list]") == part.count("[/list]") for part in parts)
    assert "\n\n".join(part.partition("\n\n")[2] for part in parts) == in_parts(blocks, 10**6, BBCode())[0]


@pytest.mark.parametrize("marks", [BBCode(), Markdown()])
def test_a_block_that_is_too_long_is_cut_with_whole_markup_and_loses_no_word(marks):
    words = [f"Wört{number}x" for number in range(900)]
    blocks = [
        marks.items(words[:200]),
        marks.table([["Rank", "Club"], *(["1", word] for word in words[200:400])]),
        marks.bold(marks.link(" ".join(words[400:600]), "https://example.org/")),
        marks.bold("Match") + "\n\n" + marks.items([" ".join(words[600:])]),
        marks.text("ß*" * 700),
    ]
    parts = in_parts(blocks, 500, marks)
    assert re.findall(r"Wört\d+x", " ".join(parts)) == words
    assert "".join(parts).count(marks.text("*") + "ß") >= 690 and "".join(parts).count("ß") == 700
    for part in parts:
        assert len(part.replace("\n", "\r\n").encode()) <= 500
        assert all(part.count(f"[{tag}") == part.count(f"[/{tag}]") for tag in ("list", "code", "b", "url"))
        assert part.count("**") % 2 == 0 and ("|" in part) == ("| Rank" in part)


def test_the_matchdays_page_offers_the_post(united, new_league):
    league = new_league(played=2)
    united(league, "build")
    page = (league / "site/seasons/01/league-01/index.html").read_text(encoding="utf-8")
    offered = html.unescape(re.search("<textarea.*?>(.*?)</textarea>", page, re.S)[1])
    assert "Digest of the record" in offered
    body, _gap, small_print = offered.rpartition("\n\n")
    out = united(league, "post").out
    assert out.startswith(body) and out.endswith(small_print + "\n")


def test_a_season_that_is_over_offers_only_its_last_post(united, new_league):
    league = new_league(played=None)
    united(league, "build")
    pages = sorted(league.glob("site/seasons/01/*/index.html"))
    assert [page.parent.name for page in pages if b"<textarea" in page.read_bytes()] == ["summer"]


def test_it_opens_with_the_headline_of_the_front_page(united, new_league):
    league = new_league(played=3)
    front = open_site(league, open_league(league).history)
    page = next(page for page in league_pages(front) if page.path == "index.html").render()
    headline = html.unescape(re.search('class="story-head"><a [^>]*>(.*?)<', page)[1])
    assert united(league, "post").out.startswith(f"[b][u]{headline}[/u][/b]\n")
    assert united(league, "post", "--format", "markdown").out.startswith(f"## {headline}\n")
    assert headline not in united(league, "post", "--no-scores").out


def test_the_digest_is_the_last_line_and_small(united, new_league):
    league = new_league(played=2)
    for dialect, small in (("bbcode", r"\[color=gray\].*\[/color\]"), ("markdown", "<sub>.*</sub>")):
        last = united(league, "post", "--format", dialect).out.splitlines()[-1]
        assert re.fullmatch(small, last)
        united(league, "verify", re.search("[0-9a-f]{64}", last)[0])


def test_under_a_result_it_names_the_missing_only_once_half_have_sent(united, new_league):
    league = new_league(played=2)
    for club, missing in (("amselwinkel", 0), ("brummbach", 2), ("dachsgruen", 1)):
        append(league / f"inbox/{club}.yaml", "effort: 1\n")
        out = united(league, "post").out
        assert out.partition("Please send your order:")[2].count("[*]") == missing
        assert ("Please send your orders." in out) == (not missing)


def test_a_cup_round_is_called_what_its_page_calls_it(united, new_league):
    league = new_league(clubs=6, played=None)  # so the first round has byes, and is no quarter-final
    site = open_site(league, open_league(league).history)
    pages = {page.path: page for page in season_pages(site, site.current)}
    stages = []
    for entry in ("cup-1", "cup-2", "cup-3"):
        page = pages[f"seasons/01/{entry}/index.html"].render()
        name = re.search("<h1>(.*?)</h1>", page)[1]
        stages.append("".join(re.findall(r'class="kicker">[^<]*?( · (?:Final|\w+-finals))', page)))
        assert united(league, "post", entry).out.splitlines()[2].endswith(f" · {name}{stages[-1]}[/b]")
    assert stages == ["", " · Semi-finals", " · Final"]


def test_the_last_post_names_the_winners_and_links_to_the_review(united, new_league):
    league = new_league(played=None)
    append(league / "league.yaml", "base_url: https://example.org/liga\n")
    season = open_league(league).current
    out, clubs = united(league, "post").out, season.state.clubs
    assert f"Champions: {clubs[season.table[0].club].name}" in out
    assert f"Cup winners: {clubs[season.cup_winner].name}" in out
    assert "[url=https://example.org/liga/seasons/01/review.html]" in out
    assert "review.html" not in united(league, "post", "league-01").out
