import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.model.message import LeagueError
from generator.storage.scalars import slugify
from generator.storage.text import decode


@settings(max_examples=300)
@given(st.text("abXY 019äöüßÄé§€!?#„“–⚽🎉Жλ"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
def test_no_seed_is_ever_read_as_another(seed, encoding):
    text = f'seed: "{seed}"\n'
    assert decode(text.encode(encoding), "matchday.yaml") == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", ["Training: Groß", "name: René", "Tor: Müller – 100.000 €\n", "seed: „X99\n", "seed: #9?9#€ed\n"]
)
def test_files_without_a_mark_of_their_encoding(text, encoding):
    assert decode(text.encode(encoding), "order.txt") == text


@settings(max_examples=300)
@given(st.text("abXY 019äöüßÄé!?#"))
def test_no_seed_from_an_old_windows_editor_is_read_as_another(seed):
    text = f'seed: "{seed}"\n'
    assert decode(text.encode("cp1252"), "matchday.yaml") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", ["1 Müller\x0b2 Groß\x0b", "\x1b[1mGrün\x1b(B\x1b[m gewinnt", "René\x7f"])
def test_control_characters_change_no_files_encoding(text, encoding):
    assert decode(text.encode(encoding), "news.md") == text


@pytest.mark.parametrize("data", ["Tor: Müller\n".encode("cp850"), "Спартак Москва".encode() + b"\xfc"])
def test_a_damaged_file_is_not_read_as_utf_16(data):
    with pytest.raises(LeagueError, match="damaged character"):
        decode(data, "news.md")


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("1. FC Grützwalde", "1-fc-gruetzwalde"),
        ("Spieler’s Łódź ⚽", "spielers-lodz"),
        ("Спартак Москва", "spartak-moskva"),
        ("Άρης", "aris"),
        ("???", ""),
    ],
)
def test_slugs(name, slug):
    assert slugify(name) == slug
