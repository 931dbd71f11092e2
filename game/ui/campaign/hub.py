"""The campaign's one screen. It plays on until the person is needed, saves, and hands maps to the play screen."""

import math
import time
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

import msgspec

from components.advancement import BuyTrait
from components.base import NOBODY, Choice, Command
from components.commands import MoveItem
from components.delve import Delve, LastDelve
from components.site import NOWHERE
from components.village import Visit
from components.village_commands import (
    Attend,
    Buy,
    BuyPet,
    DrawCoins,
    Fetch,
    Hire,
    Invest,
    PlaceOrder,
    Restock,
    Sell,
    Store,
)
from game.campaign import KIND, title_of
from game.playing import Game
from game.saves import Loaded, SaveFile
from game.scene.beats import Beat, Cue
from game.scene.campaign import delve_report, epitaph, is_on_a_map
from game.scene.recollection import Recollection, recollection_in
from game.session import Session
from game.ui.campaign import frame
from game.ui.campaign.afterimage import Afterimage
from game.ui.campaign.camp import draw_camp, draw_fireside
from game.ui.campaign.desk import Desk, Page
from game.ui.campaign.easel import Easel
from game.ui.campaign.meeting import draw_meeting
from game.ui.campaign.region import RegionMap
from game.ui.campaign.road import PANEL, Planner, cut_panel
from game.ui.campaign.succession import Succession
from game.ui.campaign.village import cut_bar, draw_scenery, draw_village
from game.ui.campaign.warming import warm_up
from game.ui.kit import Action, Box, Key, Menu, Message, Screen, Still, Ui
from game.ui.kit.allowance import Allowance
from game.ui.play.pacing import THINKING_SECONDS
from game.ui.play.prompt import draw_prompt, prompt_keys
from game.ui.play.screen import PlayScreen
from game.ui.settings import Settings
from systems.commands import refusal
from systems.company import crows_of
from systems.delve.party import site_of
from systems.phases import phase_of
from systems.village.tables import home_of

# Not what teaches the party something, such as a march or an appraisal.
_DEALS = (Buy, BuyPet, BuyTrait, Hire, Invest, PlaceOrder, Restock, Sell)
REVERSIBLE = (*_DEALS, Attend, DrawCoins, Fetch, MoveItem, Store)
WELCOME = "Click a building to go in. Restock, hire help if you can, and set out when you are ready."
SETTLING_SECONDS = 0.05  # for what follows from a command, so that the controls do not blink
AUTOSAVE_SECONDS = 3
LINES_KEPT = 300
LINES_HANDED_ON = 6  # between this screen's log and the play screen's


class Excursion(PlayScreen):
    def update(self, seconds: float) -> None:
        """It ends as the map is put away, since nothing is left to show."""
        super().update(seconds)
        if self in self.app.screens and self.game.over and self.playback.scene.level == NOWHERE:
            self.finish()


class Hub(Screen):
    def __init__(self, session: Session, file: SaveFile, log: Sequence[Cue] = (), notice: str = "") -> None:
        self.session, self.world, self.file = session, session.world, file
        self.log = list(log) or [Cue(text=WELCOME, tone="story")]
        self.page: Page | None = None
        self.answers: dict[Hashable, Any] = {}  # the last that the desks of this page have given
        self.member = NOBODY  # whose sheet is at the side
        self.easel = Easel()
        self.map, self.planner, self.succession = RegionMap(self.easel), Planner(), Succession()
        self.seen = Recollection()  # of the map that the party is on
        self._notice = notice
        self._game: Game | None = None
        self._desk: tuple[int, Desk] | None = None
        self._heard, self._phase, self._mourned = 0, "", len(home_of(self.world).chronicle)
        self._saved_version, self._saved_at = -1, 0.0
        self._shown_version = -1
        self._shown_page: Page | None = None
        self._side, self._lagging = Still(), False
        self._uncovered = False  # so this frame paints the whole window
        self._afterimage = Afterimage()
        self._to_give: Iterator[Command] | None = None
        self._watching = False  # the AI plays on, a little in each frame
        self._parting = False  # its picture is dissolving into a map's
        self._levels = len(self.world.levels)  # when it was last at rest; a battlefield stays for its spoils
        self._to_hand_on: list[Cue] = []
        self._reversible = 0  # of the latest commands

    @property
    def game(self) -> Game:
        """A new one after each map, since the play screen has its own."""
        if self._game is None:
            self._game = Game(self.session, self.app.preferences, until=is_on_a_map)
            self._desk, self._heard, self._saved_version = None, 0, -1
            self.session.meanwhile = self._keep_drawing
        return self._game

    @property
    def desk(self) -> Desk | None:
        """There is one while the person is asked to act."""
        game = self.game
        if not game.actor:
            return None
        if not self._desk or self._desk[0] != game.version:
            if not self._desk or self._desk[1].actor.id != game.actor.id:
                self.member = game.actor.id
            self._desk = game.version, Desk(self, game.actor)
        return self._desk[1]

    @property
    def busy(self) -> bool:
        unmourned = len(home_of(self.world).chronicle) > self._mourned
        return self._lagging or bool(self._to_give and self.game.actor) or unmourned or is_on_a_map(self.world)

    def give(self, command: Command) -> None:
        self._reversible = self._reversible + 1 if isinstance(command, REVERSIBLE) else 0
        self.game.command(command)

    def give_in_turn(self, commands: Iterable[Command]) -> None:
        """One a frame, passing over any that is closed when its turn comes."""
        self._to_give = iter(commands)

    def _give_the_next(self) -> None:
        if self._to_give and (actor := self.game.actor):
            if command := next((each for each in self._to_give if not refusal(actor, each)), None):
                self.give(command)
            else:
                self._to_give = None

    @property
    def can_undo(self) -> bool:
        return self._reversible > 0 and self.game.can_undo

    def undo(self) -> None:
        self._reversible -= 1
        self.game.undo()

    def open(self, page: Page | None) -> None:
        self.page, self.answers = page, {}

    def shown(self) -> None:
        self._uncovered = True

    def update(self, seconds: float) -> None:
        game = self.game
        self.app.expect_text()
        self._give_the_next()
        deadline = time.perf_counter() + (THINKING_SECONDS if self._watching else SETTLING_SECONDS)
        while game.go_on() and time.perf_counter() < deadline:
            pass
        self._watching = self.app.paced and not game.asked
        news, self._heard = _lines(game.witness.beats[self._heard :]), len(game.witness.beats)
        if news:
            self.log = [*self.log, *news][-LINES_KEPT:]
        if self._notice:
            self.app.notify(self._notice)
            self._notice = ""
        self.map.update(self.world, seconds * self.app.preferences.animation_speed / 100)
        moved_on, self._phase = self._phase != phase_of(self.world), phase_of(self.world)
        if moved_on:
            self.open(None)
            self.succession, self._saved_at = Succession(), -math.inf
        if is_on_a_map(self.world):
            self._make_for_the_map(news)
            return
        self._parting, self._levels = False, len(self.world.levels)
        # A save or a dialog waits for a frame with no other work, but there is none while the AI plays on.
        shown = game.version == self._shown_version and self.page is self._shown_page and not self._lagging
        at_rest, self._uncovered = (shown and not self._uncovered) or not game.asked, False
        if at_rest and not self.app.dissolving and self.app.time - self._saved_at > AUTOSAVE_SECONDS:
            self.keep()
        if at_rest and (fallen := self._newly_fallen()):
            self.keep()
            self.app.push(Message("The chronicle grows", fallen))

    def _newly_fallen(self) -> str:
        """Recruiting tells of them itself."""
        chronicle = home_of(self.world).chronicle
        fallen, self._mourned = chronicle[self._mourned :], len(chronicle)
        return "" if self._phase == "recruiting" else "\n".join(f"{each.name}. {epitaph(each)}" for each in fallen)

    def _keep_drawing(self) -> None:
        """Raising a map is the longest thing that the rules do here."""
        if len(self.world.levels) > self._levels and self.app.screens[-1:] == [self]:
            self._part()
            self.app.draw_if_overdue(lambda seconds: None)

    def _part(self) -> None:
        if self.app.paced and not self._parting:
            self._parting = True
            self.app.dissolve()

    def _make_for_the_map(self, news: list[Cue]) -> None:
        """The rules, the save and the map's screen have a frame each."""
        self._to_hand_on += news
        if self._shown_version < 0:  # the game was saved there
            self.keep()
            self._go_to_the_map()
            return
        self._part()
        if self._shown_version == self._saved_version == self.game.version:
            self._go_to_the_map()
        elif self._shown_version == self.game.version:
            self.keep()

    def _go_to_the_map(self) -> None:
        self.game.leave()
        delving = self.world.single(Delve) is not None
        screen = Excursion(
            self.session,
            site_of(self.world).name if delving else "On the road",
            finished=lambda screen: self._come_back(screen, delving),
            save=self._write,
            until=lambda world: not is_on_a_map(world),
            leave=self.close,
            recollection=self.seen,
        )
        self.app.push(screen)
        for cue in self._to_hand_on[-LINES_HANDED_ON:]:
            screen.game.witness.say(cue)
        self._to_hand_on, self._parting = [], False

    def _come_back(self, screen: PlayScreen, from_a_delve: bool) -> None:
        self.log += _lines(screen.playback.beats)[-LINES_HANDED_ON:]
        self._game, self.seen, self._levels = None, Recollection(), len(self.world.levels)
        self.app.dissolve()
        screen.close()
        self._take_the_party_back()
        last = self.world.single(LastDelve)
        if from_a_delve and last and last.ending == "returned":
            report = delve_report(self.world, last)
            self.log.append(Cue(text=f"{last.site}: {report}", tone="story"))
            self.app.push(Message(last.site, f"{report}\n{self._newly_fallen()}".strip()))

    def _take_the_party_back(self) -> None:
        """The AI would march on, and into other dungeons, and the road has no way to stop it."""
        crows = crows_of(self.world)
        if not any(crow.allegiance.played for crow in crows):
            for crow in crows:
                self.game.hand_over(crow.id, True)

    def _write(self, session: Session) -> None:
        self.file.write(session, KIND, title_of(self.world), {"log": self.log, "seen": self.seen})

    def keep(self) -> None:
        version, self._saved_at = self.game.version, self.app.time
        if version != self._saved_version:
            self._saved_version = version  # a disk that refuses is reported once, not on every frame
            self._write(self.session)

    def at_stake(self) -> tuple[Session, str]:
        return self.session, KIND

    def save_and_leave(self) -> None:
        self._write(self.session)
        self.close()

    def draw(self, ui: Ui) -> None:
        if self._parting and self.app.top is self:
            self._shown_version, ui.unfinished = self.game.version, True
            return
        desk, box, asked = self.desk, ui.box, self.game.asked
        header, side = box.top(46, 0), box.right(324, 0)
        if self._shown_version < 0:
            ui.deadline, ui.allowance = math.inf, Allowance()  # the screen opens with its picture whole
            self.easel.fit(ui)
            warm_up(ui, box, self.world, desk)
        if isinstance(asked, Choice) and self._shown_version != self.game.version and asked.who != self.member:
            self.member, self._desk = asked.who, None  # the next desk turns back to its own crow
        changed = asked is not None and (self._shown_version, self._shown_page) != (self.game.version, self.page)
        self._shown_version, self._shown_page = self.game.version, self.page
        page = box.inset(8)
        frame.draw_header(ui, header, self)
        self._draw_side(ui, side, may_lag=changed and self.app.paced)
        whole, subject = box.copy(), (self.page, phase_of(self.world))
        controls = whole if self.page else box.copy().left(PANEL, 0)
        if desk:
            begun = len(ui.sketch.touches)
            if self.page:
                self.page(ui, page, desk)
            else:
                self._view()(ui, box, desk)
            if self.page or not self.world.single(Visit):
                self._afterimage.keep(ui, controls, subject, ui.sketch.touches[begun:])
        elif not (self.page and self._afterimage.show(ui, controls, subject)):
            self._draw_surroundings(ui, box)
            self._afterimage.show(ui, controls, subject)
        if isinstance(asked, Choice):
            draw_prompt(ui, box.top(box.h * 0.8), self.game, asked)

    def _draw_side(self, ui: Ui, box: Box, may_lag: bool) -> None:
        """A frame with a command or a new page has enough to do, so the side catches up in the next."""
        self._lagging = may_lag and self._side.repeat(ui, box)
        ui.unfinished |= self._lagging
        if not self._lagging:
            state = self.game, self.game.version, self.member, self.log, self.app.binding(frame.SHEET)
            self._side.draw(ui, box, frame.draw_side, self, state=state)

    def _view(self) -> Page:
        views: dict[str, Page] = {
            "village": draw_village,
            "recruiting": self.succession.draw,
            "travel": self.planner.draw,
            "meeting": draw_meeting,
        }
        return views.get(phase_of(self.world), draw_camp)

    def _draw_surroundings(self, ui: Ui, box: Box) -> None:
        """With no controls, but with their frames, so that the picture stays where it was."""
        if self.world.single(Visit):
            cut_bar(ui, box)
            draw_scenery(ui, box, self.easel, self.world)
        elif phase_of(self.world) == "rest":
            ui.heading(cut_panel(ui, box), "Camp")
            draw_fireside(ui, box, self)
        else:
            ui.heading(cut_panel(ui, box), "On the road")
            self.map.draw(ui, box, self.world)

    def keys(self) -> dict[Key, Action]:
        asked = self.game.asked
        return prompt_keys(self.game, asked) if isinstance(asked, Choice) else frame.keys(self)

    def back(self) -> None:
        if self.page:
            self.page = None
        else:
            self.open_menu()

    def open_menu(self) -> None:
        options: dict[str, Action | None] = {
            "Go on": None,
            "Settings": lambda: self.app.push(Settings()),
            "Keys": self.app.list_keys,
            "Save and leave": self.save_and_leave,
        }
        self.app.push(Menu(title_of(self.world), options, f"It saves itself as you play, in {self.file.path.name}."))


def _lines(beats: Sequence[Beat]) -> list[Cue]:
    """The road keeps its hours in dungeon turns, which nobody there counts."""
    cues = [beat.cue for beat in beats if beat.cue.text and not beat.cue.text.startswith("Dungeon turn")]
    return [Cue(text=cue.text, tone=cue.tone, detail=cue.detail) for cue in cues]


def resumed(loaded: Loaded) -> Hub:
    hub = Hub(loaded.session, loaded.file, msgspec.convert(loaded.extras.get("log", []), list[Cue]), loaded.notice)
    hub.seen = recollection_in(loaded.extras)
    return hub
