"""A club is the computer's however the GM has spelt that in its file."""

import pytest

from generator.league import open_league
from generator.site.contents import open_site
from generator.site.pages import news
from tests.fixtures.downloads import with_managers
from tests.support import edit


@pytest.mark.parametrize("typed", ["computer", "Computer"])
def test_a_vacant_club_is_offered_and_taken_over_from_nobody(typed, united, new_league):
    root = with_managers(new_league(played=0))
    edit(root / "seasons/01/clubs/brummbach.yaml", "manager: Brummbach", f"manager: {typed}")
    pages = {page.path: page for page in news.league_pages(open_site(root, open_league(root).history))}
    assert "SV Brummbach" in pages["join.html"].render().partition("<main")[2]
    change = "gm", "manager", "--club", "brummbach", "--reason", "new", "--yes", "--name"
    assert "has this manager already" in united(root, *change, "computer", status=1).text
    united(root, *change, "Anna")
    assert "SV Brummbach: Anna takes over." in united(root, "post", "--reminder").out
