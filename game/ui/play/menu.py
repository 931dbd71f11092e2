"""The title screen's entries for playing."""

from functools import partial
from pathlib import Path

import msgspec

from content.errors import InputError
from content.reading import read_bytes
from game.recording import MAX_BYTES, is_recording, read_recording, recent_recordings
from game.settings import home
from game.ui.kit import App, Menu, Option, PickFile
from game.ui.title import Entry

KINDS = ("fight", "delve")


class _Save(msgspec.Struct):
    save: int
    kind: str


def kind_of(path: Path) -> str | None:
    """Read here because `game.saves` loads the rules, which would delay the title screen."""
    try:
        return msgspec.json.decode(read_bytes(path, MAX_BYTES), type=_Save).kind
    except (InputError, msgspec.MsgspecError):
        return None


def _has_saves() -> bool:
    """A damaged one counts, since it may have a backup."""
    return any(kind_of(path) in (*KINDS, None) for path in home().glob("saves/*.json"))


def _continue(app: App) -> None:
    from game.saves import list_saves
    from game.ui.play.starting import resume

    saves = [(path, label) for path, label in list_saves() if label.kind in (*KINDS, "")]
    if len(saves) == 1:
        resume(app, saves[0][0])
    else:
        options = [Option(label.title, partial(resume, app, path), "save", label.saved) for path, label in saves]
        app.push(Menu("Continue", options))


def _takes_a_save(app: App, file: Path) -> bool:
    from game.ui.play.starting import resume

    if ours := kind_of(file) in KINDS:
        resume(app, file)
    return ours


def _delve(app: App) -> None:
    from game.ui.play.delve_setup import DelveSetup

    app.push(DelveSetup())


def _fight(app: App) -> None:
    from game.ui.play.fight_setup import FightSetup

    app.push(FightSetup())


def _watch(app: App, file: Path) -> None:
    from game.ui.replay import Replay

    app.push(Replay(*read_recording(file)))


def _recordings(app: App) -> None:
    recent = [Option(title, partial(_watch, app, path), "eyeball", made) for path, title, made in recent_recordings()]
    browse = Option(
        "From a file", lambda: app.push(PickFile("Open a recording", partial(_watch, app), [".json"])), "load"
    )
    app.push(Menu("Recordings", [*recent, browse]))


def _takes_a_recording(app: App, file: Path) -> bool:
    if ours := is_recording(file):
        _watch(app, file)
    return ours


def _settings(app: App) -> None:
    from game.ui.settings import Settings

    app.push(Settings())


ENTRIES = [
    Entry("Continue", "forward", "Go on with a fight or a delve.", 0, _continue, _has_saves, _takes_a_save),
    Entry("Delve", "torch", "Make a party, go in, and get the loot out.", 20, _delve),
    Entry("Fight", "crossed-swords", "Play one fight, or watch the AI play it.", 30, _fight),
    Entry("Recordings", "eyeball", "Watch a recent game again.", 80, _recordings, takes=_takes_a_recording),
    Entry("Settings", "cog", "Speed, size, keys and standing orders.", 90, _settings),
]
