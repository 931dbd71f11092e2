"""What a card says either happens in play, or is remarked on."""

import json

import pytest

from content.library import CARD_TYPES
from content.loading import load_library
from game.lab.idle_homebrew import idle_homebrew
from tests.command_line import crows, crows_json, refusal

FEW = "-n 4 --seed 1 --jobs 1"
IDLE = "creatures: {troll: {base: undead_a, effects: {when: turn_start, add: 3}}}"


@pytest.fixture
def file(tmp_path):
    def written(text):
        (tmp_path / "own.yaml").write_text(text)
        return tmp_path / "own.yaml"

    return written


@pytest.mark.parametrize(
    "card",
    [
        "attacks: [{melee: 1, t2: 9, t3: 12, name: %s}, {ranged: 10, t2: 1, t3: 1, name: %s}]",
        "attacks: {melee: 1, t2: 9, t3: 9, name: %s}, features: {name: Gob,"
        " attacks: {melee: 2, t2: 1, t3: 1, name: %s}}",
        "abilities: [{aim: {of: enemy, range: 9}, do: {damage: 9}, name: %s}, {do: {heal: 1}, name: %s}]",
    ],
)
def test_a_fight_does_not_depend_on_what_attacks_and_abilities_are_called(card, file):
    def fight(*names):
        gob = f"{{stamina: 40, {card % names}}}"
        return crows_json(f"sim {file(f'{{party: soldier, foes: gob, creatures: {{gob: {gob}}}}}')} {FEW}")

    assert fight("", "") == fight("Bite", "Bite") == fight("Bite", "Spit")


@pytest.mark.parametrize(
    ("kind", "card", "remark"),
    [
        ("traits", "effects: {when: hit, add: 2}", "'add' does nothing at 'hit'"),
        ("traits", "effects: {edge: 1}", "'edge' does nothing in an effect with no 'when'"),
        ("traits", "effects: {when: speed, add: 1, uses: {count: 1}}", "'uses' does nothing at 'speed'"),
        ("traits", "effects: {when: speed, do: {push: 1}, may: true}", "'do' and 'may' do nothing"),
        ("traits", "effects: {when: attack_damage, edge: 1}", "'edge' does nothing at 'attack_damage'"),
        ("traits", "effects: {when: test, times: 2}", "'times' does nothing at 'test'"),
        ("traits", "effects: {when: attack_damage, add: 1d6}", "is not rolled"),
        ("traits", "effects: {when: was_hit, grant: flies}", "'grant' does not wait for 'was_hit'"),
        ("traits", "abilities: {do: {lasting: Rage, effects: {when: hit, add: 1}}}", "'add' does nothing"),
        ("traits", "abilities: {do: {lasting: Rage, abilities: [{do: []}, {do: []}]}}", "need different names"),
        ("traits", "abilities: {aim: {of: enemy}, do: {damage: 1}}", "reaches nobody without a 'range'"),
        ("traits", "abilities: {if: {unless: {under: fury}}, do: {lasting: Fury}}", "named exactly 'fury'"),
        ("items", "attacks: {t2: 1, t3: 2}", "neither 'melee' nor 'ranged'"),
        ("items", "effects: {grant: flies}", "try 'works: carried'"),
        ("materials", "upgrades: {}, effects: {grant: flies}", "'effects' does nothing on this kind of card"),
        ("tactics", "morale: kind", "without 'weighs: true'"),
        ("tactics", "weighs: true, moves: false, wily: true", "'wily' does nothing with 'moves: false'"),
        ("tactics", "weighs: true, timid: true", "without 'morale: kind'"),
        ("tactics", "weighs: true, morale: losing", "without a 'nerve'"),
        ("creatures", "type: undead, equipment: {item: light_armor}", "cannot wear its light_armor"),
        ("creatures", "equipment: {item: sword, count: 9}", "no room for its sword"),
        ("creatures", "type: human, ad: 1, equipment: {item: shield}", "'ad: 1' does nothing"),
        ("creatures", "attacks: {melee: 1, t2: 1, t3: 2, item: sword}", "needs 'sword'"),
    ],
)
def test_check_names_what_would_do_nothing(kind, card, remark, file):
    (said,) = crows_json(f"check {file(f'{kind}: {{own: {{{card}}}}}')}")["remarks"]
    assert said.startswith("own: ")
    assert remark in said


@pytest.mark.parametrize("base", ["", "base: wolf"])
def test_a_tweak_that_forgets_its_base_is_remarked_on(base, file):
    said = crows(f"check {file(f'creatures: {{wolf: {{stamina: 30, {base}}}}}')}").out
    assert ("'base: wolf' keeps" in said) == (not base)


def test_a_shown_card_keeps_a_default_that_its_base_does_not_have(file):
    pack = file("creatures: {pup: {base: wolf, speed: 5, attacks: []}}")
    pup = load_library([pack]).creatures["pup"]
    assert load_library([file(crows(f"show creature pup --content {pack}").out)]).creatures["pup"] == pup


@pytest.mark.parametrize(
    ("pack", "advice"),
    [
        ("creatures: {gob: {equipment: [sword]}}", "write {item: ...}"),
        ("traits: {shove: {abilities: {do: {damage: 2, push: 1}}}}", "'push' is a step of its own"),
        ("{party: thief, creatures: {gob: {}}}", "is a scenario, not a pack"),
    ],
)
def test_an_ordinary_mistake_is_told_how_to_mend_it(pack, advice, file):
    assert advice in refusal(f"list creatures --content {file(pack)}")


def test_of_the_shipped_cards_only_the_net_would_draw_a_remark():
    library = load_library()
    (remark,) = idle_homebrew(library, ({kind: library.cards(kind) for kind in CARD_TYPES},))
    assert remark.startswith("net: its effects hold only in hand")


@pytest.mark.parametrize(
    "line",
    [
        "check {}",
        f"sim {{}} {FEW}",
        f"compare toe_to_toe {{}} {FEW}",
        f"sweep {{}} --vary count=1 {FEW}",
        f"hire {{}} --budget 12 {FEW}",
    ],
)
def test_a_scenarios_own_cards_are_remarked_on(line, file):
    assert "troll: 'add' does nothing" in crows(line.format(file(f"party: thief\nfoes: troll\n{IDLE}"))).out


@pytest.mark.parametrize("line", ["power troll", "delve doorway --auto"])
def test_a_remark_stays_out_of_the_json(line, file):
    ran = crows(f"{line} --content {file(IDLE)} {FEW} --json")
    assert json.loads(ran.out)["seed"] == 1
    assert "troll: 'add' does nothing" in ran.err


def test_namesakes_on_two_cards_play_as_if_they_had_names_of_their_own(file):
    def outcomes(name):
        gob = "{stamina: 60, attacks: {name: Bite, melee: 1, bonus: 3, t2: 9, t3: 12}}"
        spit = f"{{attacks: {{name: {name}, ranged: 10, bonus: 3, t2: 1, t3: 1}}}}"
        sides = "party: [{crow: soldier, max_stamina: 60}]\nfoes: [{creature: gob, traits: spit}]"
        scenario = file(f"{sides}\ncreatures: {{gob: {gob}}}\ntraits: {{spit: {spit}}}")
        result = crows_json(f"sim {scenario} -n 30 --seed 1 --jobs 1")
        return result["outcomes"], result["rounds"]

    assert outcomes("Bite") == outcomes("Spit")


def test_a_ring_with_effects_is_worn_though_it_is_not_called_magic(file):
    ring = "items: {ward: {worn: finger, effects: {when: damage_taken, times: 0}}}"
    scenario = file(f"party: [{{crow: thief, gear: [ward]}}]\nfoes: 4 undead_c\n{ring}")
    assert crows_json(f"sim {scenario} {FEW}")["any_death"]["count"] == 0


def test_tactics_that_do_not_move_stand_still_though_they_weigh(file):
    still = "tactics: {party: post, foes: post}\nparty: sword_warrior_4\nfoes: wolf\nmap: arena"
    pack = file("tactics: {post: {weighs: true, moves: false}}")
    (scenario := pack.with_name("fight.yaml")).write_text(still)
    assert crows_json(f"sim {scenario} --content {pack} {FEW}")["outcomes"]["win"]["count"] == 0
