from io import BytesIO

import pytest
from PIL import Image

from generator.actions.action import Attachment
from generator.actions.pictures import picture_from, picture_markdown
from generator.actions.texts import (
    Deleting,
    Writing,
    news_item,
    proofread,
    rule_sections,
    save,
    save_picture,
    version_of,
)
from generator.league import open_league
from generator.model.message import LeagueError


def png(colour):
    Image.new("RGB", (4, 4), colour).save(saved := BytesIO(), "PNG")
    return Attachment("Cup.PNG", saved.getvalue())


def test_no_news_and_no_picture_takes_the_place_of_another(tmp_path):
    for body in ("one", "two", "one"):
        save(tmp_path, news_item(tmp_path, "Über uns", "2026-01-02", body))
    for colour in ("red", "blue", "red"):
        save_picture(tmp_path, picture_from(tmp_path, png(colour)))
    assert sorted(each.name for each in (tmp_path / "content/news").iterdir()) == [
        "2026-01-02-uber-uns-2.md",
        "2026-01-02-uber-uns.md",
    ]
    assert len([*(tmp_path / "content/images").iterdir()]) == 2


def test_a_picture_is_deleted_only_once_no_text_shows_it(tmp_path):
    (path,) = save_picture(tmp_path, picture_from(tmp_path, png("red")))
    save(tmp_path, news_item(tmp_path, "Other", "2026-01-02", picture_markdown("world-cup.png", "")))
    shows = news_item(tmp_path, "Cup", "2026-01-02", picture_markdown("cup.png", "The cup"), is_draft=True)
    save(tmp_path, shows)
    deleting = Deleting(path, version_of(tmp_path, path))
    with pytest.raises(LeagueError) as refused:
        deleting.run(tmp_path)
    assert refused.value.problems[0].message.args == {"files": shows.path}
    Deleting(shows.path, version_of(tmp_path, shows.path)).run(tmp_path)
    deleting.run(tmp_path)
    assert not (tmp_path / path).exists()


def test_a_grey_picture_of_16_bits_keeps_its_greys(shared, tmp_path):
    upload = Attachment("grey.png", (shared / "cases/texts/grey-16-bit.png").read_bytes())
    with Image.open(BytesIO(picture_from(tmp_path, upload).data)) as picture:
        assert {grey for _count, grey in picture.convert("L").getcolors()} == {64, 192}


def test_what_is_no_picture_is_refused_by_its_name(tmp_path):
    with pytest.raises(LeagueError) as refused:
        picture_from(tmp_path, Attachment("cup.svg", b"<svg onload='alert(1)'/>"))
    assert refused.value.problems[0].file == "cup.svg"


def test_a_draft_has_a_preview_and_another_files_fault_stops_nothing(new_league):
    league = open_league(root := new_league())
    draft = news_item(root, "Soon", "2026-01-02", "A secret", is_draft=True)
    proof = proofread(league, draft)
    assert "A secret" in proof.html and [each.fatal for each in proof.problems] == [False]
    save(root, broken := Writing("content/news/2026-13-45-x.md", "x"))
    assert proofread(league, draft).can_save and not proofread(league, broken).can_save


@pytest.mark.parametrize("language", ["de", "en"])
def test_each_section_can_be_saved_as_it_is_offered(language, new_league):
    league = open_league(root := new_league())
    sections = rule_sections(root, language)
    assert len({each.path for each in sections}) == len(sections) > 30
    for each in sections:
        save(root, Writing(each.path, each.source))
    assert rule_sections(root, language) == [each._replace(is_own=True) for each in sections]
    proof = proofread(league, Writing(sections[1].path, sections[1].source))
    assert not proof.problems and proof.html.count("<h") == 1
