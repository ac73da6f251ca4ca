"""A thread that somebody has filled with texts that look sealed."""

import pytest

from tests.support import write


@pytest.mark.parametrize(
    "header", ["united1/club{n}/01/league-01/abc/end", "united1/{club}/{n}/league-01/abc/end"]
)
def test_ten_thousand_damaged_headers_hide_no_order_and_no_real_fault(sealed_gm, header):
    gm, (sender, unlucky, *_others) = sealed_gm, sealed_gm.clubs
    flood = [header.format(n=number, club=sender) for number in range(10_000)]
    told = gm.paste("\n".join([*flood, f"united1/{unlucky}/01/league-01/abc/end", gm.text(sender, 1)]))
    assert len(told.splitlines()) < 30
    assert "and 9981 more like those" in told and "taken in" in told
    assert "for 01/league-01 does not count" in told.splitlines()[-22] + told.splitlines()[-21]
    assert len(gm("status").out.splitlines()) < 30


def test_unsealing_such_a_thread_names_only_the_first(united, tmp_path):
    thread = tmp_path / "thread.txt"
    write(thread, "\n".join(f"united1/club{number}/01/league-01/abc/end" for number in range(10_000)))
    told = united(tmp_path, "unseal", thread, status=1).err.splitlines()
    assert len(told) == 21 and "9980" in told[-1]
