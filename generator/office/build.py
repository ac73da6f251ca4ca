"""`united build`: replay, compare with the records, render."""

from pathlib import Path

from generator.model.problem import Problem
from generator.office.league import open_verified
from generator.publish.output import replacing
from generator.publish.site import render_site


def build(root: Path, out: Path) -> list[Problem]:
    """Gives the notices. Nothing is written until the whole league has been read."""
    league = open_verified(root)
    with replacing(out, root) as folder:
        return render_site(root, league.history, folder)
