"""Where the tool's own theme and content are."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def builtin(relative: str) -> Path:
    """A path such as `themes/default`: inside the package in a wheel, beside it in a checkout."""
    packaged = PACKAGE / "builtin"
    return (packaged if packaged.is_dir() else PACKAGE.parent) / relative
