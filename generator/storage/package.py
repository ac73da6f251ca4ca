"""Where the tool's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def builtin(relative: str) -> Path:
    """Finds a path such as `themes/default`: inside the package in a wheel, beside it in a checkout."""
    packaged = PACKAGE / "builtin"
    return (packaged if packaged.is_dir() else PACKAGE.parent) / relative
