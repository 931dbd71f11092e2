"""The lab's screen. Any change to the setup starts the fights again, on the same seeds."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from components.creature import FOES, PARTY
from content.errors import InputError
from game.cli.options import chosen_seed
from game.lab.batch import Workers
from game.lab.comparison import comparison_findings
from game.lab.experiment import Experiment
from game.lab.simulation import example_text, sim_findings
from game.scenario import checked, title_of, write_scenario
from game.setup.entries import entry_id
from game.setup.schema import MAX_A_SIDE, Entry, Scenario
from game.ui import theme
from game.ui.backdrop import draw_page
from game.ui.kit import Box, Menu, Option, PickFile, Ui
from game.ui.lab.figures import draw_creatures, draw_graves, draw_outcomes, draw_rounds
from game.ui.play.fight_setup import FightSetup
from game.ui.play.starting import fight_screen

BATCHES = {200: "200", 1_000: "1,000", 10_000: "10,000"}


class Lab(FightSetup):
    title = "The lab"

    def __init__(self, jobs: int | None = None) -> None:
        super().__init__()
        self._load("first_blood")
        self.seed, self.fights, self.graves_of_party = chosen_seed(None), 1_000, True
        self.baseline: Scenario | None = None
        self.experiment: Experiment | None = None
        self.problem = ""
        self._workers = Workers(jobs, background=True)
        self._asked: object = None

    def _setup(self) -> Scenario:
        scenario = replace(self.scenario, party=tuple(self.party))
        return replace(scenario, name=scenario.name or title_of(scenario))

    def update(self, seconds: float) -> None:
        if (asked := (self._setup(), self.baseline, self.seed, self.fights)) != self._asked:
            self._asked = asked
            self.begin()
        if self.experiment:
            self.experiment.poll()

    def begin(self, watch: bool = False) -> None:
        self.keep()
        self.experiment, self.problem = None, "" if self.party and self.scenario.foes else "Each side needs somebody."
        try:
            if not self.problem:
                setup = checked(self._setup())
                self.experiment = Experiment(setup, self.baseline, self._workers, self.seed, self.fights)
        except InputError as error:
            self.problem = f"{error.problem[0].upper()}{error.problem[1:]}."

    def keep(self) -> None:
        if self.experiment:
            self.experiment.stop()

    def close(self) -> None:
        self._workers.close()
        super().close()

    def openers(self) -> dict[str, Callable[[Path], None]]:
        return super().openers() | {"pack": self._load}

    def _set_count(self, side: str, index: int, count: int) -> None:
        if side == FOES:
            self._count(index, count)
        else:
            self.party[index : index + 1] = [replace(self.party[index], count=count)] * bool(count)
            self._alter()

    def select(self, index: int) -> None:
        """No member's sheet is shown here."""

    def add(self, entry: Entry) -> None:
        self.party.append(entry)
        self._alter()

    def _offer_crows(self) -> None:
        cards = self.library.backgrounds.values()
        options = [
            Option(card.name, partial(self.add, Entry(crow=card.id)), card.icon, tip=card.text) for card in cards
        ]
        self.app.push(Menu("Add a crow", [*options, Option("From a file", self._browse, "load")]))

    def _browse(self) -> None:
        self.app.push(PickFile("Bring in a crow", self.open_crow, (".yaml", ".yml", ".json")))

    def _offer_tactics(self, side: str) -> None:
        def choose(id: str) -> None:
            self._alter(tactics=replace(self.scenario.tactics, **{side: id}))

        cards = self.library.tactics.values()
        self.app.push(Menu("Tactics", [Option(card.name, partial(choose, card.id), tip=card.text) for card in cards]))

    def _pin(self, on: bool) -> None:
        self.baseline = self.experiment.scenario if on and self.experiment else None

    def _ask_for_page(self, experiment: Experiment) -> None:
        write = partial(self._write_report, experiment)
        self.app.push(PickFile("Write a report", write, [".html"], save_as="report.html"))

    def _write_report(self, experiment: Experiment, page: Path) -> None:
        """The setups are written beside the page, for its commands to name."""
        from game.lab.report import write_report

        setup = page.with_suffix(".scenario.yaml")
        findings = sim_findings(experiment.scenario, experiment.tally, experiment.seed, experiment.began, [str(setup)])
        if experiment.comparison:
            write_scenario(baseline := page.with_suffix(".baseline.yaml"), experiment.comparison.scenarios[0])
            compared = comparison_findings(experiment.comparison, experiment.seed, [[str(baseline)], [str(setup)]])
            findings.lines += compared.lines
            findings.tables += compared.tables
        write_scenario(setup, experiment.scenario)
        write_report(page, findings)
        self.app.notify(f"Wrote {page.name}.")

    def draw(self, ui: Ui) -> None:
        page = draw_page(ui, self.title, self.close)
        setup, evidence = page.left(316, 8), page.right(300, 8) if self.experiment else Box(0, 0, 0, 0)
        self._draw_setup(ui, ui.panel(setup))
        if self.experiment is None:
            ui.label(ui.panel(page), self.problem, theme.STORY, align="centre")
            return
        self._draw_evidence(ui, ui.panel(evidence), self.experiment)
        results = ui.panel(page)
        self._draw_progress(ui, results, self.experiment)
        draw_outcomes(ui, results, self.experiment)
        draw_creatures(ui, results, self.experiment)

    def _draw_setup(self, ui: Ui, box: Box) -> None:
        scenario = self.scenario
        ui.button(box.top(28), "Choose a scenario", self._offer_scenarios, icon="scroll-unfurled")
        ui.button(box.top(28), f"Map: {scenario.map.name or 'its own'}", self._offer_maps, icon="compass")
        lights = {"bright": "Bright", "dim": "Dim", "dark": "Dark"}
        ui.tabs(box.top(26, 8), lights, scenario.light or scenario.map.light_on(0), lambda it: self._alter(light=it))
        with ui.scroll(box, "sides") as column:
            self._draw_side(ui, column, PARTY, self.party)
            crow, hireling = column.top(26, 12).columns(2)
            ui.button(crow, "Add a crow", self._offer_crows)
            ui.button(hireling, "Add a hireling", self._hire)
            self._draw_side(ui, column, FOES, list(scenario.foes))
            ui.button(column.top(26), "Add a foe", self._offer_foes)

    def _draw_side(self, ui: Ui, box: Box, side: str, entries: list[Entry]) -> None:
        ui.heading(box, side.title())
        tactics = self.library.tactics[getattr(self.scenario.tactics, side)]
        ui.button(box.top(26), f"Tactics: {tactics.name}", partial(self._offer_tactics, side), tip=tactics.text)
        for index, entry in enumerate(entries):
            card = (self.library.backgrounds if entry.crow else self.library.creatures).get(entry_id(entry))
            row, change = box.top(26, 3), partial(self._set_count, side, index)
            ui.icon(row.left(20).centred(20, 20), (card and card.icon) or "help", theme.SIDES[side])
            ui.stepper(row, entry.name or (card.name if card else "Random crow"), entry.count, change, 0, MAX_A_SIDE)

    def _draw_progress(self, ui: Ui, box: Box, experiment: Experiment) -> None:
        row, played = box.top(26), experiment.summary.fights
        if experiment.running:
            ui.button(row.right(96), "Stop", experiment.stop)
        else:
            ui.button(row.right(96), "New dice", lambda: setattr(self, "seed", chosen_seed(None)))
        ui.tabs(row.right(190), BATCHES, self.fights, partial(setattr, self, "fights"))
        ui.bar(row.inset(0, 2), played, experiment.fights, theme.BRONZE, f"{played:,} fights, seed {experiment.seed}")
        label = f"Against the baseline: {self.baseline.name}" if self.baseline else "Keep this setup as a baseline"
        tip = "Then change anything, and see the difference on the same dice."
        ui.toggle(box.top(24, 10), label, self.baseline is not None, self._pin, tip)

    def _draw_evidence(self, ui: Ui, box: Box, experiment: Experiment) -> None:
        summary = experiment.summary
        waiting = "" if summary.fights else "No fight has finished yet."
        report = partial(self._ask_for_page, experiment)
        ui.button(box.bottom(30), "Write a report", report, icon="quill-ink", closed=waiting)
        for cell, name in zip(box.bottom(28, 4).columns(3), ("typical", "best", "worst"), strict=True):
            example = summary.examples.get(name)
            watch = partial(self._watch, experiment.scenario, example.seed if example else 0)
            ui.button(cell, name.title(), watch, closed=waiting, tip=example_text(example) if example else "")
        ui.heading(box.bottom(30), "Watch a fight")
        rounds = box.bottom(130)
        ui.heading(rounds, "Rounds")
        draw_rounds(ui, rounds, summary.rounds)
        ui.heading(box, "Where they die")
        sides = {True: "The party", False: "The foes"}
        ui.tabs(box.top(24), sides, self.graves_of_party, partial(setattr, self, "graves_of_party"))
        draw_graves(ui, box, experiment, self.graves_of_party)

    def _watch(self, scenario: Scenario, seed: int) -> None:
        self.app.push(fight_screen(scenario, seed, watch=True))
