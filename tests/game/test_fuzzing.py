"""Mangled files are played, or refused with an `InputError`. For a long run: `python -m` this module, and a count."""

import copy
import json
import random
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pytest
import yaml

from content.errors import InputError
from content.loading import load_library
from game.checking import check_file
from game.delving import start_delve
from game.recording import read_recording
from game.scenario import load_scenario, scenario_from
from game.setup.schema import Entry
from game.setup.staging import build_fight
from game.ui.pictures import write_png
from maps.loading import load_map, shipped_maps
from systems.ai.player import decide
from systems.engine import advance, play_out, resolve
from tests.command_line import crows_json
from tests.game.setup.test_crow_files import ODDA
from tests.game.test_saves import FIXTURE
from tests.maps.test_importers import DONJON, HUT, ONE_PAGE, TILED

CROW = """
background: knight
name: Zoé
txp: 500
traits: [stalwart]
expertises: {bow: 2}
spent: {bow: 1}
kit: false
gear: [{item: sword, material: steel, enchantments: [vicious], in: hands, slot: 1}, {item: torch, count: 2, lit: true},
  {item: light_armor, in: worn, ad_lost: 1}, {item: life_ring, in: worn}, {item: coins, value: 5}, spark_book]
coins: 30
pets: [dog]
stamina: 3
wounds: [4]
starvation: [5]
conditions: [prone]
"""
CARDS = """
creatures:
  husk:
    base: undead_a
    size: medium
    stamina: 9
    slots: 2
    speed: 4
    equipment: [{item: barb}]
    attacks: [{name: Claw, bonus: 2, melee: 1, targets: 2, t2: 2, t3: 4, effects: [{when: hit, do: [{push: 1d3}]}]}]
    effects: [{when: damaged, if: {within: 2}, do: [{damage: 1 + strength}]}, {when: speed, add: 1, times: 2}]
    abilities:
      - name: Wail
        aim: {of: square, range: 3, area: {shape: cube, size: 2}}
        uses: {count: 2, per: fight}
        do: [{resist: mind, t1: [{damage: 9}, {lasting: Dread, rounds: 2, effects: [{when: test, bane: 1}]}]}]
items:
  barb: {kind: weapon, slots: 1, usage: {dice: 1}, attacks: [{stat: [strength], melee: 1, ranged: 3, t2: 1, t3: 2}]}
"""
SCENARIO = f"""
name: Fuzz
map: {{grid: "......\\n..#...\\n......\\n...+..", doors: [{{at: [1, 1], side: n}}]}}
light: dark
max_rounds: 3
tactics: {{party: skilled, foes: instinct}}
party: [{{crow: {json.dumps(yaml.safe_load(CROW))}, at: [0, 0], wounds: 1}}, 1 thief]
foes: [{{creature: husk, count: 2, at: [5, 0], level: 0, hidden: true,
  awareness: alert, tactics: reckless, stamina: 4}}]
{CARDS}
"""
SAMPLES = {
    "scenario.yaml": yaml.safe_load(SCENARIO),
    "crow.yaml": yaml.safe_load(CROW),
    "pack.yaml": yaml.safe_load(CARDS),
    "nest.json": ODDA,
    "save.json": json.loads(FIXTURE.read_bytes()),
    "recording.json": json.loads(FIXTURE.with_name("recording.json").read_bytes()),
    "map.yaml": yaml.safe_load(shipped_maps()["last_toll"].read_bytes()),
    "hut.json": HUT,
    "watabou.json": ONE_PAGE,
    "donjon.json": DONJON,
    "tiled.json": TILED,
}
ODD_VALUES = [None, True, 0, 1, -1, 2, 7, 100, 10**9, 10**30, 0.5, "", " ", "x", "\0", "²", "9" * 5_000, "a/b", [], {}]
ODD_VALUES += [[None], [[]], {"": None}, {1: 2}, "wolf", "coins", "corpse", "object", "huge", "1d0", "self", "\ud800"]


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data if isinstance(data, dict) else ():
        yield data, key
        yield from places(data[key])


def mangled(name, dice):
    """Swaps or drops values, and sometimes then bytes."""
    data = copy.deepcopy(SAMPLES[name])
    for _ in range(dice.choice((1, 1, 2))):
        if spots := list(places(data)):
            (holder, key), (other, other_key) = dice.choice(spots), dice.choice(spots)
            holder[key] = copy.deepcopy(dice.choice((*ODD_VALUES, *[other[other_key]] * 10)))
            if dice.random() < 0.1:
                del holder[key]
    text = bytearray((json.dumps(data) if name.endswith("json") else yaml.dump(data, Dumper=yaml.SafeDumper)).encode())
    if dice.random() < 0.15:
        at = dice.randrange(len(text))
        text[at : at + dice.randrange(4)] = dice.choice(
            (b"", b"\xff", b"*a", b"&a ", b"\t", b": ", b"!", b"<<: ", b"? ")
        )
    return bytes(text)


def delve_a_little(map_, seed):
    world = start_delve(load_library(), seed, [Entry(crow="soldier")], map_)
    for action in islice(iter(lambda: advance(world), None), 20):
        resolve(world, action, decide)


def read_and_play(folder, number):
    name = list(SAMPLES)[number % len(SAMPLES)]
    path = folder / name
    path.write_bytes(mangled(name, random.Random(number)))
    with suppress(InputError):
        kind, _, _ = check_file(path, load_library())
        if kind == "scenario":
            play_out(build_fight(load_scenario(path), number), decide)
        elif kind == "crow":
            play_out(build_fight(scenario_from(None, str(path), "rat"), number), decide)
        elif kind == "pack":
            play_out(build_fight(scenario_from(None, "thief", "husk", packs=[path]), number), decide)
        elif kind == "map":
            delve_a_little(load_map(path), number)
        elif kind == "recording":
            beats = read_recording(path)[1]
            write_png(folder / "last.png", beats[-1].scene, 4)
        return True
    return False


def test_mangled_files_are_played_or_refused(tmp_path):
    played = [read_and_play(tmp_path, number) for number in range(100)]
    assert any(played)
    assert not all(played)


@pytest.mark.parametrize(
    "effect",
    [
        "{when: damaged, do: [{heal: 9, to: self}, {damage: 1}]}",
        "{when: healed, do: [{damage: 1, to: self}, {heal: 1, to: self}]}, {when: damaged, do: [{heal: 1, to: self}]}",
        "{when: turn_start, do: [{lasting: A, to: self, again: stack, effects: [{when: extra_actions, add: 1000}]}]}",
    ],
)
def test_effects_that_feed_each_other_come_to_an_end(tmp_path, effect):
    card = f"{{stamina: 50, attacks: [{{melee: 1, t2: 1, t3: 1}}], effects: [{effect}]}}"
    (tmp_path / "loop.yaml").write_text(
        f"map: {{grid: ..}}\nmax_rounds: 2\nparty: a\nfoes: a\ncreatures: {{a: {card}}}"
    )
    assert crows_json(f"sim {tmp_path / 'loop.yaml'} -n 1 --seed 1")["attacks"] > 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for case in range(int(sys.argv[1])):
            began = time.process_time()
            try:
                read_and_play(Path(scratch), case)
            except Exception as error:
                last = traceback.extract_tb(error.__traceback__)[-1]
                print(
                    case,
                    list(SAMPLES)[case % len(SAMPLES)],
                    f"{last.filename}:{last.lineno}",
                    repr(error)[:200],
                    flush=True,
                )
            if time.process_time() - began > 2:
                print(case, "is slow", flush=True)
    print("Done.")
