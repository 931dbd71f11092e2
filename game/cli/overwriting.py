"""No command writes over a person's work: it replaces only what it makes itself, or else keeps a copy."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from content.errors import InputError

REPORT_MARK = "· Crows lab</title>".encode()
RECORDING_NAMES = ("typical.json", "best.json", "worst.json", "fight-[0-2][0-9].json")
REPLAY_NAMES = ("[1-8]-typical.json", "[1-8]-best.json", "[1-8]-worst.json")


def spare_other_pages(report: Path) -> None:
    from content.reading import read_bytes
    from game.recording import MAX_BYTES

    if report.is_file() and (page := read_bytes(report, MAX_BYTES)) and REPORT_MARK not in page:
        raise InputError("already exists, and is not a report; name another", report)


def spare_other_files(folder: Path, names: Iterable[str]) -> None:
    """Of those in the folder that recordings would replace."""
    from game.recording import is_recording

    for path in (path for name in names for path in folder.glob(name)):
        if not is_recording(path):
            raise InputError("is not a recording, and one would replace it; move it, or write elsewhere", path)


def keep_a_copy(path: Path) -> Path | None:
    """Of a file that is about to be replaced, beside it. No earlier copy is written over."""
    from content.reading import read_bytes
    from content.writing import write_atomically
    from maps.pictures import MAX_PICTURE_BYTES

    if not path.is_file() or not (held := read_bytes(path, MAX_PICTURE_BYTES)):
        return None
    names = (path.with_name(f"{path.name}{f'.{number}' * (number > 1)}.bak") for number in count(1))
    copy = next(each for each in names if not each.exists() or (each.is_file() and each.read_bytes() == held))
    write_atomically(copy, held)
    return copy
