"""The pictures that lie under maps: a file of their own, or packed inside a Universal VTT file."""

import base64
import io
import struct
import warnings
from contextlib import suppress
from itertools import count
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from content.errors import InputError
from content.parsing import parse_json
from content.reading import MEGABYTE, read_bytes
from content.writing import write_atomically

MAX_PICTURE_BYTES = 128 * MEGABYTE
MAX_PIXELS = 150_000_000
BACKING = (96, 96, 96)  # under what is transparent: both black and white lines show on it
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
TURNS, QUARTER_TURNS = range(2, 9), range(5, 9)  # among the EXIF orientations


def picture_bytes(path: Path) -> bytes:
    source = read_bytes(path, MAX_PICTURE_BYTES)
    if opening(source) != b"{":
        return source
    return unpacked(str(parse_json(source, path).get("image")), path)


def unpack_beside(source: Path, neighbour: Path) -> Path:
    """Where the picture is a file of its own, copying it out if need be. No other file is written over."""
    if not source.is_file() or opening(read_bytes(source, MAX_PICTURE_BYTES)) != b"{":
        return source
    picture = picture_bytes(source)
    suffix = str(open_picture(picture, source).format).lower()
    names = (f"{neighbour.stem}{f'-{number}' if number > 1 else ''}.{suffix}" for number in count(1))
    paths = map(neighbour.absolute().with_name, names)
    path = next(path for path in paths if not path.exists() or (path.is_file() and path.read_bytes() == picture))
    write_atomically(path, picture)
    return path


def opening(source: bytes) -> bytes:
    """The first character of a text file, past any byte-order mark and white space."""
    return source[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]


def unpacked(text: str, file: object) -> bytes:
    try:
        return base64.b64decode(text.rpartition(",")[2])
    except ValueError:
        raise InputError("its picture is damaged", file) from None


def open_picture(source: bytes, file: object) -> Image.Image:
    """The picture with only its heading read, so that asking its size is quick."""
    too_large = InputError(f"its picture is larger than the limit of {MAX_PIXELS // 10**6} million pixels", file)
    try:
        with warnings.catch_warnings(action="ignore"):  # of its size, which is checked here, or of its tags
            picture = Image.open(io.BytesIO(source), formats=FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError):
        raise InputError("its picture is damaged, or is not PNG, JPEG, WebP, GIF or BMP", file) from None
    if picture.width * picture.height > MAX_PIXELS:
        raise too_large
    return picture


def _orientation(picture: Image.Image) -> object:
    """From its heading alone. A tag that cannot be read is no reason to refuse the picture."""
    with suppress(SyntaxError, struct.error), warnings.catch_warnings(action="ignore"):
        return picture.getexif().get(ExifTags.Base.Orientation) if "exif" in picture.info else None
    return None


def asks_to_be_turned(picture: Image.Image) -> bool:
    return _orientation(picture) in TURNS


def size_of(picture: Image.Image, turned: bool) -> tuple[int, int]:
    return picture.size[::-1] if turned and _orientation(picture) in QUARTER_TURNS else picture.size


def load_picture(path: Path, turned: bool = False) -> Image.Image:
    """The whole picture, as red, green and blue."""
    picture = open_picture(picture_bytes(path), path)
    try:
        picture.load()
        if turned:
            ImageOps.exif_transpose(picture, in_place=True)
    except (OSError, ValueError, SyntaxError):
        raise InputError("its picture is damaged", path) from None
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, BACKING), picture.convert("RGBA"))
    return picture if picture.mode == "RGB" else picture.convert("RGB")
