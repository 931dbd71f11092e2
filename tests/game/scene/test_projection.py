import msgspec
import pytest

from components.delve_commands import March
from components.items import Item
from components.site import Door, Position
from components.skirmish import Located
from content.loading import load_library
from content.vocabulary.core_steps import Lasting
from content.vocabulary.words import decode_word
from game.campaign import found_campaign
from game.delving import start_delve
from game.playing import Game
from game.preferences import Preferences
from game.saves import SaveFile, load_save
from game.scene.effects import effects_on
from game.scene.projection import Projector
from game.scene.recollection import recollection_in
from game.scene.witness import Witness
from game.setup.schema import Entry
from maps.mapfile import MapFile
from systems.company import crows_of
from systems.effects.context import Context
from systems.lasting import begin
from systems.loadout import Source
from tests.staging import crow, dummy, stage

BEND = """
###########
#<..+.....#
#########.#
#.........#
###########"""


@pytest.fixture
def round_the_bend():
    """The crow has opened the door, passed the coins, and can see neither."""
    keys = {"grid": BEND.strip(), "loot": [{"at": [6, 1], "coins": 5}]}
    map = msgspec.convert(keys, MapFile, dec_hook=decode_word)
    game = Game(start_delve(load_library(), 1, [Entry(crow="soldier")], map, played=True), Preferences())
    for goal in ((3, 1), (4, 1), (9, 1), (9, 3), (3, 3)):
        while game.actor.square != goal:
            game.command(March(at=goal))
            while game.go_on():
                pass
    return game


def meddle(world):
    for _, door in world.all(Door):
        door.open = False
    for entity, item in world.all(Item):
        if not item.holder:
            world.get(entity, Position).x = 8


def test_a_loaded_game_shows_what_is_out_of_sight_as_it_was_last_seen(round_the_bend, tmp_path):
    game, file = round_the_bend, SaveFile(tmp_path / "game.json")
    before = game.witness.scene
    game.session.intervene(meddle)
    file.write(game.session, "delve", "Bend", {"seen": game.witness.projector.recollection})
    loaded = load_save(file.path)
    after = Projector(loaded.session.world, "party", recollection_in(loaded.extras)).scene()
    assert [door.open for door in after.doors] == [True]
    assert [(prop.x, prop.y) for prop in after.props if prop.kind != "way"] == [(6, 1)]
    assert after == before


def test_a_viewer_who_remembers_nothing_learns_nothing_of_what_is_out_of_sight(round_the_bend):
    world = round_the_bend.world
    before = Projector(world).scene()
    meddle(world)
    assert Projector(world).scene() == before


def test_the_square_of_something_heard_hiding_is_marked(round_the_bend):
    game = round_the_bend
    game.world.emit(Located(game.actor.id, (1, 3)))
    assert [(prop.x, prop.y) for prop in game.witness.scene.props if prop.name == "Something hiding"] == [(1, 3)]


def test_the_log_does_not_tell_that_an_area_fell_on_somebody_hidden():
    fight = stage("A.....d", A=crow(hands=["smoke_bomb"]), d=dummy(), light="dark")
    fight["d"].awareness.hidden = True
    witness = Witness(Projector(fight.world, "party"))
    fight.world.emit = witness.hear
    fight.use("A", "Smoke", at=(6, 0))
    assert f"{fight['A'].body.name} uses Smoke Bomb." in [beat.cue.text for beat in witness.beats]


def test_a_lasting_effect_says_what_it_does_unless_it_is_a_strangers_secret():
    fight = stage("A.x", A=crow(), x=dummy())
    for bearer, maker, effect, card in (
        ("A", "x", Lasting("Cut", "It bleeds.", again="stack"), ""),
        ("A", "x", Lasting("Cut", "It bleeds.", again="stack"), ""),
        ("A", "A", Lasting("Donkey Head"), ""),
        ("A", "A", Lasting("Scales"), "grow_scales"),
        ("x", "A", Lasting("Hexed", "It is unlucky."), ""),
        ("x", "x", Lasting("Poised", "It will leap."), ""),
    ):
        fight.run(begin(fight[bearer], effect, Context(fight[maker], source=Source("", card))))
    scene, scales = Projector(fight.world).scene(), fight.world.library.traits["grow_scales"].text
    assert scene.token(fight["A"].id).effects == (
        "Cut \N{MULTIPLICATION SIGN}2: It bleeds.",
        "Donkey Head: You can only bray.",
        f"Scales: {scales}",
    )
    assert effects_on(fight["x"], False) == ("Hexed: It is unlucky.", "Poised")


def test_a_connection_at_home_is_no_mark_on_a_token():
    world = found_campaign(load_library(), 1, [Entry(crow="soldier")], played=True)
    (soldier,) = crows_of(world)
    assert soldier.ties.lasting and not effects_on(soldier, True)
