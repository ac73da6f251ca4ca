"""What `united post` adds to the forum's own tests: parts, and a post without scores."""

import html
import re

from tests.support import append, edit

SCORE = re.compile(r"\b\d+:\d\b")


def test_a_post_can_keep_the_scores_back(united, new_league):
    league = new_league(played=2)
    append(league / "league.yaml", "base_url: https://example.org/liga/\n")
    teaser = united(league, "post", "--no-scores").out
    assert SCORE.search(united(league, "post").out) and not SCORE.search(teaser)
    assert "ticker" in teaser and "Matchday 2" in teaser


def test_a_long_post_comes_in_parts(united, new_league):
    league = new_league(played=2)
    whole = united(league, "post").out
    append(league / "league.yaml", "post_length: 1000\n")
    parts = re.split(r"\n\n-----.*-----\n\n", united(league, "post").out)
    assert len(parts) > 1 and all(len(part) <= 1000 for part in parts)
    assert "\n\n".join(part.partition("\n\n")[2] for part in parts) == whole


def test_with_18_clubs_every_post_fits_a_vbulletin(united, new_league):
    league = new_league(clubs=18, played=3, language="de")
    append(league / "league.yaml", "base_url: https://flutlicht-liga.example.org/unsere-liga/\n")
    for words in ((), ("--reminder",)):
        parts = re.split(r"\n\n-----.*-----\n\n", united(league, "post", *words).out.strip())
        assert all(len(part.replace("\n", "\r\n").encode()) <= 10_000 for part in parts)
    append(league / "league.yaml", "post_length: 5000\n")
    assert "-----" in united(league, "post").out
    edit(league / "league.yaml", "post_length: 5000", "post_length: 20000")
    assert "-----" not in united(league, "post").out


def test_the_sites_copy_of_a_post_comes_in_the_same_size(united, new_league):
    league = new_league(played=2)
    append(league / "league.yaml", "post_length: 500\n")
    united(league, "build")
    pages = (path.read_text(encoding="utf-8") for path in (league / "site").rglob("*league-01*/index.html"))
    parts = re.findall(r">(\(\d+/\d+\)\n[^<]*)<", "".join(pages))
    assert len(parts) > 1
    assert all(len(html.unescape(part).replace("\n", "\r\n").encode()) <= 500 for part in parts)
