"""Measures every shipped creature, and rewrites the table that `crows power` reads. Run it after changing the AI."""

from content.library import SHIPPED
from content.loading import load_library
from content.writing import to_yaml, write_atomically
from game.lab.batch import Workers
from game.lab.power import leave_one_out, play_bouts, score_of

ROUNDS = 20


def recalibrate():
    library = load_library()
    rated = [id for id, card in library.creatures.items() if not card.dungeon_only]
    with Workers() as workers:
        scores = {id: round(score_of(play_bouts(library, id, workers, 1, ROUNDS)).mean, 3) for id in rated}
    heading = "# Written by `python -m tests.power_scores`.\n"
    write_atomically(SHIPPED / "tables" / "power_scores.yaml", (heading + to_yaml(scores)).encode())
    print("Leave-one-out error:", leave_one_out(scores))


if __name__ == "__main__":
    recalibrate()
