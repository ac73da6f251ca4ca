"""Crests and pictures for the site: checked, scaled, and with nothing left in them but their pixels."""

from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from generator.actions.action import Attachment
from generator.model.message import LeagueError, Problem, _
from generator.site.bbcode import as_text
from generator.site.texts import IMAGES
from generator.site.theme import files_under
from generator.storage.folders import is_stray
from generator.storage.layout import PICTURES
from generator.storage.scalars import BadValueError, slugify

if TYPE_CHECKING:
    from PIL import Image

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
MOST_PIXELS = 64_000_000
CREST_SIDE, SIDE = 256, 1600
QUALITY = 88
MOST_LETTERS = 60  # of a file's name
JPEG = b"\xff\xd8"


class Picture(NamedTuple):
    name: str  # under content/images/
    data: bytes


def pictures_of(root: Path) -> dict[str, Path]:
    found = files_under(root / IMAGES)
    return {name: path for name, path in found.items() if path.suffix.lower() in PICTURES}


def picture_from(root: Path, upload: Attachment, beside: tuple[Picture, ...] = ()) -> Picture:
    """Makes an upload a picture under a name that no other has. A photo stays JPEG; the rest becomes PNG."""
    try:
        pixels, saved = _cleaned(upload.data, SIDE), BytesIO()
    except BadValueError as error:
        raise LeagueError(Problem(error.message, upload.name)) from None
    suffix = ".jpg" if upload.data.startswith(JPEG) else ".png"
    if suffix == ".jpg":
        pixels.convert("RGB").save(saved, "JPEG", quality=QUALITY)
    else:
        pixels.save(saved, "PNG", optimize=True)
    data, stem = saved.getvalue(), slugify(PurePosixPath(upload.name).stem)[:MOST_LETTERS] or "picture"
    same_name = [
        path.read_bytes() for name, path in pictures_of(root).items() if name.lower() == stem + suffix
    ]
    same_name += [picture.data for picture in beside if picture.name == stem + suffix]
    if is_stray(stem + suffix) or any(other != data for other in same_name):
        stem += f"-{sha256(data).hexdigest()[:8]}"
    return Picture(stem + suffix, data)


def picture_markdown(name: str, description: str) -> str:
    return f"![{as_text(description)}](../images/{quote(name)})"


def crest_path(club: str, png: bytes) -> str:
    """Gives each crest a name of its own, so that earlier pages keep theirs."""
    return f"content/crests/{club}-{sha256(png).hexdigest()[:8]}.png"


def crest_png(data: bytes) -> bytes:
    _cleaned(data, CREST_SIDE).save(png := BytesIO(), "PNG", optimize=True)
    return png.getvalue()


def _cleaned(data: bytes, side: int) -> "Image.Image":
    """Gives it upright, in RGBA, and at most `side` pixels wide and high. Raises `BadValueError`."""
    from PIL import Image, ImageOps

    too_large = _(
        "this picture is too large: the limit is {count} million pixels", count=MOST_PIXELS // 10**6
    )
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise BadValueError(too_large)
            upright = ImageOps.exif_transpose(picture)
            if upright.mode == "I;16":  # converting would cut each grey above 255 off to white
                upright = upright.point(lambda grey: grey / 256)
            upright = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise BadValueError(too_large) from None
    except (OSError, SyntaxError, ValueError):
        message = _("this is no picture that can be read; save it as {formats}", formats=", ".join(FORMATS))
        raise BadValueError(message) from None
    upright.thumbnail((side, side), Image.Resampling.LANCZOS)
    # A new picture has none of the old one's notes, such as where a photo was taken.
    return Image.frombytes("RGBA", upright.size, upright.tobytes())
