import pytest

from generator.model.message import LeagueError
from generator.storage.yaml_editor import Document
from generator.storage.yaml_reader import parse

TYPED = """\
# Über allem
seed: 0123  # gewürfelt
entered:
  # am grünen Tisch
  - {home: a, away: b, score: 2:1, reason: No}
corrections:
  - reason: "Strafe #1"
    money: 100.000  # Euro
    training_points: 1,50
    club: 1e3
"""


def document(tmp_path, text, encoding="utf-8"):
    (tmp_path / "f.yaml").write_bytes(text.encode(encoding))
    return Document(tmp_path, "f.yaml")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TYPED, "utf-8"),
        (TYPED.replace("\n", "\r\n"), "cp1252"),
        (TYPED, "utf-16"),
        (TYPED.replace("\n  ", "\n\u00a0\u00a0"), "utf-8-sig"),
    ],
)
def test_all_that_was_typed_stays(tmp_path, text, encoding):
    file = document(tmp_path, text, encoding)
    file.insert({"reason": "0815", "score": "2:1"}, "corrections")
    assert file.change() == {"f.yaml": TYPED + "  - {reason: 0815, score: '2:1'}\n"}


@pytest.mark.parametrize(
    ("text", "before"),
    [
        ("", []),
        ("# only a note\n", []),
        ("Corrections:\n", []),
        ("corrections: ~\n", []),
        ("corrections: []  # none yet\n", []),
        ("corrections: {reason: a}\n", [{"reason": "a"}]),
        ("corrections:\n  reason: a  # one\n", [{"reason": "a"}]),
        ("corrections:\n\t- reason: „a“", [{"reason": "a"}]),
        ("---\n# note\n{corrections: [{reason: a}]}\n...\n", [{"reason": "a"}]),
    ],
)
def test_a_list_grows_however_it_was_written(tmp_path, text, before):
    file = document(tmp_path, text)
    file.insert({"reason": "b"}, "corrections")
    edited = file.change()["f.yaml"]
    assert list(parse(edited, "f.yaml").values()) == [[*before, {"reason": "b"}]]
    assert edited.count("#") == text.count("#")


@pytest.mark.parametrize(
    "name", ["a: b", "#1", "„x“", "- x", "null", "a, [b]", 'it\'s "so"', "*x", "\\n", "a\u00a0b"]
)
def test_any_text_reads_back(tmp_path, name):
    file = document(tmp_path, "waiting_list: [x]\n")
    file.insert(name, "waiting_list")
    assert parse(file.change()["f.yaml"], "f.yaml") == {"waiting_list": ["x", name]}


def test_comments_outlive_what_they_stood_beside(tmp_path):
    file = document(tmp_path, TYPED)
    file.remove(0, "corrections")
    edited = file.change()["f.yaml"]
    assert "# Euro" in edited
    assert "Strafe" not in edited and "#1" not in edited and "corrections" not in edited


def test_a_layout_that_cannot_be_kept_is_refused(tmp_path):
    with pytest.raises(LeagueError):
        document(tmp_path, "title: x\n---\n").change()
