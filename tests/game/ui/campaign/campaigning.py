"""Plays a campaign through the real window."""

from components.base import Choice
from components.crafting import Stash
from components.delve_commands import LeaveSite, WalkOut
from content.loading import load_library
from game.campaign import found_campaign
from game.saves import new_save
from game.session import Session
from game.setup.schema import Entry
from game.ui.campaign.hub import Hub
from game.ui.kit import Message
from game.ui.play.screen import PlayScreen
from game.ui.title import Title
from systems.company import crows_of
from systems.inventory.carrying import refresh
from systems.phases import phase_of
from systems.snapshot import snapshot
from systems.world import TABLE
from tests.game.ui.driver import Driver

SHORT_DELVE = 12  # answers
ONWARD = ("March", "Press on", "Make camp", "Rest as advised", "Go on")


class Campaigner(Driver):
    @property
    def hub(self):
        return next(screen for screen in self.app.screens if isinstance(screen, Hub))

    @property
    def world(self):
        return self.hub.world

    @property
    def phase(self):
        return phase_of(self.world)

    def settle(self):
        """Until a command is wanted. Prompts get their advice, and messages are closed."""
        for _ in range(3000):
            top = self.top
            if isinstance(top, Message):
                self.click("Close")
            elif isinstance(top.game.asked, Choice):
                self.press("space")
            elif top.commander if isinstance(top, PlayScreen) else top.desk:
                return self.frames()
            else:
                self.frames()
        raise AssertionError(f"nothing is asked; the screen says: {self.text}")

    def do(self, *labels):
        for label in labels:
            self.click(label)
        self.settle()

    def stage(self, edit):
        self.hub.session.intervene(edit)
        self.hub.game.version += 1
        self.frames(2)

    def enrich(self, coins):
        self.stage(lambda world: setattr(world.get(TABLE, Stash), "coins", coins))

    def reload(self):
        """Leaves for the title screen and comes back, to the very same game."""
        before, phase = snapshot(self.world), self.phase
        self.click("Menu")
        self.click("Save and leave")
        assert isinstance(self.top, Title)
        self.click("Continue campaign")
        self.settle()
        assert (self.phase, snapshot(self.world)) == (phase, before)

    def way_out(self):
        """A delve is kept short."""
        game = self.top.game
        ways_out = [LeaveSite(), WalkOut()] if game.version > SHORT_DELVE else []
        return next((each for each in ways_out if not game.session.objection(each)), None)

    def play_out_the_map(self):
        """The AI's answers, given straight to the game: the play screen has tests of its own."""
        game = self.top.game
        while not game.over:
            game.answer(self.way_out() or game.session.suggestion())
        self.until(lambda: not isinstance(self.top, PlayScreen), 3000)

    def go_until(self, *wanted):
        """By the planner, answering each meeting as the AI would, until one of those buttons shows."""
        for _ in range(60):
            if isinstance(self.top, PlayScreen):
                self.play_out_the_map()
                self.settle()
            elif shown := next((each for each in wanted if each in self.labels), None):
                return shown
            elif self.phase == "meeting":
                self.hub.give(self.hub.session.suggestion())
                self.settle()
            else:
                self.do(next(each for each in ONWARD if each in self.labels))
        raise AssertionError(f"none of {wanted} is reached")

    def travel_to(self, place):
        self.do(self.go_until(f"Enter {place}", f"Go into {place}"))

    def toughen(self):
        """So that no run of the dice ends a test's journey."""

        def edit(world):
            for crow in crows_of(world):
                crow.body.stamina = crow.health.stamina = 40
                refresh(crow)

        self.stage(edit)


def in_a_village(*backgrounds, seed=1, **settings):
    party = [Entry(crow=each, name=f"Crow {number}") for number, each in enumerate(backgrounds or ["soldier"], 1)]
    world = found_campaign(load_library(), seed, party, played=True, name="Rookery")
    return Campaigner(Title(), Hub(Session(world), new_save("Rookery")), **settings)
