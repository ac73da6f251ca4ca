"""A week of twelve clubs: from their browsers, through the forum and one paste, to the workflow's site."""

import html
import re
import textwrap

from generator.league import open_league
from generator.proof import beacon
from tests.site.order_form.using import seal_in_form


def forum_page(posts):
    """With smileys, a quote of every third post, and long words broken as a forum breaks them."""
    parts = []
    for number, (author, text) in enumerate(posts):
        body = "<br>\n".join(textwrap.wrap(html.escape(text), 50))
        parts.append(f"<article><h3>{author} wrote:</h3><p>Here is mine :-) {body}</p></article>")
        if number % 3 == 0:
            parts.append(f"<article><blockquote>{body}</blockquote><p>Effort: 10, I bet 8)</p></article>")
    return "<!doctype html><meta charset=utf-8><title>Matchday 1</title>" + "\n".join(parts)


def test_one_paste_and_the_matchday_plays_itself(
    united, drand, phone, crypto_bundle, git, remote, service, run_workflow, tmp_path
):
    root = tmp_path / "league"
    united(
        tmp_path,
        "init",
        root,
        "--sealed",
        "--clubs",
        12,
        "--language",
        "en",
        "--seed",
        "s",
        "--start",
        "2031-01-04",
    )
    for file in root.glob("seasons/01/clubs/*.yaml"):
        text = re.sub(r"(?m)^manager:.*\n", "", file.read_text("utf-8"))
        file.write_text(f"manager: {file.stem}\n{text}", "utf-8")
    united(root, "play")
    united(root, "publish", "--remote", remote)
    united(root, "build")
    clubs = [club for pair in open_league(root).current.upcoming.fixtures.pairings for club in pair]
    takers = {club: 3 + place for place, club in enumerate(clubs)}

    def sealed(club, taker):
        return club, seal_in_form(
            phone, root / f"site/clubs/{club}/order.html", {"penalties.0": taker, "effort": taker % 5}
        )

    first_thoughts = [sealed(club, 17) for club in clubs[:2]]
    posts = [*first_thoughts, *(sealed(club, taker) for club, taker in takers.items()), first_thoughts[0]]
    assert len(clubs) == 12
    assert max(len(text) for _club, text in posts) < 2500
    phone.set_content(forum_page(posts))
    said = united(root, "orders", "add", "-", "--accept-keys", input=phone.inner_text("body")).text
    assert said.count("now has the key") == 12
    assert said.count("an older sealed order") == 2
    united(root, "lock")
    united(root, "publish")

    own = [path for path in root.rglob("*") if path.is_file() and not {"site", ".git"} & set(path.parts)]
    held = b"".join(path.read_bytes() for path in own) + git(remote, "log", "--patch", "--all").encode()
    example = re.search(rb"lineup: .*", (root / "README.md").read_bytes())[0]
    assert not re.search(rb"penalties: |lineup: ", held.replace(example, b""))

    united(root, "build")
    phone.goto((root / f"site/clubs/{clubs[0]}/order.html").as_uri())
    assert "is in the lock" in phone.inner_text("main")

    lock = open_league(root).locks["league-01"][0]
    assert not drand.asked
    drand.reach(lock.terms.round)
    git(tmp_path, "clone", "--depth=1", remote.as_uri(), "player")
    job = run_workflow(tmp_path / "player", "github", "play")
    assert job.has_passed, job.text
    assert drand.asked == [f"/good/{beacon.CHAIN}/public/{lock.terms.round}"]
    git(tmp_path, "clone", remote.as_uri(), "builder")
    service[0]["/repos/gm/liga/deployments"] = []
    job = run_workflow(tmp_path / "builder", "github", "publish")
    assert job.has_passed, job.text

    season = open_league(tmp_path / "builder").current
    played = season.played[-1]
    assert {club: order.penalties for club, order in played.orders.items()} == {
        club: (f"01-{club}-{taker}",) for club, taker in takers.items()
    }
    for match in played.matches:
        report = job.site / f"seasons/01/league-01/{match.home.club}-vs-{match.away.club}.html"
        shown = re.findall(r"<dt>Effort<dd>(\d+)", report.read_text("utf-8"))
        assert shown == [str(takers[side.club] % 5) for side in match.sides]
