"""Games that stand alone: starting one, saving it, resuming it and summing it up."""

from functools import partial
from pathlib import Path

from content.errors import InputError
from game.cli.options import chosen_seed
from game.saves import SaveFile, delete_save, load_save, new_save, saves_folder
from game.scene.recollection import Recollection, recollection_in
from game.session import Session
from game.setup.schema import Scenario
from game.setup.staging import build_fight
from game.ui.kit import Action, App
from game.ui.play.menu import KINDS
from game.ui.play.screen import PlayScreen
from game.ui.play.summary import Summary, verdict_of
from game.ui.replay import Replay
from systems.world import World


def standalone(
    source: Session | World,
    kind: str,
    title: str,
    file: SaveFile | None = None,
    again: Action | None = None,
    recollection: Recollection | None = None,
) -> PlayScreen:
    """It saves itself as it goes, and a save that the window made is cleared away once the game is over."""
    saved, seen = file or new_save(title), recollection or Recollection()

    def finished(screen: PlayScreen) -> None:
        if saved.path.parent == saves_folder():
            delete_save(saved.path)
        sum_up(screen, again)

    return PlayScreen(
        source, title, finished, lambda session: saved.write(session, kind, title, {"seen": seen}), recollection=seen
    )


def sum_up(screen: PlayScreen, again: Action | None = None) -> None:
    app, world = screen.app, screen.game.world
    choices: dict[str, Action] = {"Watch it again": lambda: app.push(Replay(screen.title, screen.playback.beats))}
    app.dissolve()
    app.replace(
        screen, Summary(world, verdict_of(world), screen.title, choices | ({"Play again": again} if again else {}))
    )


def fight_screen(scenario: Scenario, seed: int, watch: bool = False) -> PlayScreen:
    def again() -> None:
        screen.app.replace(screen.app.top, fight_screen(scenario, chosen_seed(None), watch))

    world = build_fight(scenario, seed, played=not watch)
    if watch:
        screen = PlayScreen(world, scenario.name, partial(sum_up, again=again), viewer="ref")
    else:
        screen = standalone(world, "fight", scenario.name, again=again)
    return screen


def resumed(path: Path) -> tuple[PlayScreen, str]:
    """With a notice, if it came from a backup."""
    loaded = load_save(path)
    if loaded.label.kind not in KINDS:
        raise InputError(f"this is the save of a {loaded.label.kind}, not of a fight or a delve", path)
    seen = recollection_in(loaded.extras)
    return standalone(
        loaded.session, loaded.label.kind, loaded.label.title, loaded.file, recollection=seen
    ), loaded.notice


def resume(app: App, path: Path) -> None:
    screen, notice = resumed(path)
    app.push(screen)
    if notice:
        app.notify(notice)
