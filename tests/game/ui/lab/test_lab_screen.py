import time

from game.lab.batch import Workers
from game.lab.simulation import simulate
from game.ui.lab.screen import Lab
from tests.game.ui.driver import Driver


def finish(window, lab):
    def done():
        time.sleep(0.03)
        return not lab.experiment.running

    window.frames()
    window.until(done, limit=3_000)


def test_the_lab_plays_in_the_background_compares_and_shows_a_fight(tmp_path):
    lab = Lab(jobs=1)
    lab.fights = 6
    with Driver(lab) as window:
        finish(window, lab)
        assert "6 fights" in window.text
        alone = simulate(lab.experiment.scenario, Workers(1), lab.seed, 6)
        assert lab.experiment.summary == alone.summary(by_creature=False)
        assert lab.experiment.figures_of(1) == alone.summary().creatures[1]

        window.click("Keep this setup")
        window.click("Undead A +")
        finish(window, lab)
        assert "Undead A 6" in window.text
        assert [len(tally.roster) for tally in lab.experiment.comparison.tallies] == [9, 10]

        window.click("Write a report")
        window.drop_file(tmp_path / "odds")
        assert {each.name for each in tmp_path.glob("odds*")} == {
            "odds.html",
            "odds.scenario.yaml",
            "odds.baseline.yaml",
        }

        window.click("Worst")
        assert window.top is not lab
        window.top.close()
        window.frames()
        for _ in range(6):
            window.click("Undead A -")
        window.frames()
        assert "Each side needs somebody." in window.text
        lab.close()
