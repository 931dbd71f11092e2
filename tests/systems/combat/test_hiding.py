from components.commands import Assist, Grab, Kindle, Move, Reposition, Seek
from components.creature import PARTY
from components.skirmish import Located
from content.schema.effects import Aim
from systems.aiming import legal_targets
from systems.inventory.carrying import drop
from systems.perception import memory_of
from tests.staging import T2, T3, crow, dummy, stage


def with_a_lurker(drawing, light="bright", **cast):
    fight = stage(drawing, light=light, h=dummy(), **({"A": crow()} | cast))
    fight["h"].awareness.hidden = True
    memory_of(fight.world, PARTY).last_seen.clear()
    return fight


def test_walking_round_its_cover_reveals_what_hides():
    fight = with_a_lurker(".....\n.A#h.")
    fight.do("A", Move(at=(0, 1)))
    assert fight["h"].awareness.hidden
    fight.do("A", Move(at=(3, 0)))
    assert not fight["h"].awareness.hidden


def test_a_bright_light_reveals_what_hides():
    fight = with_a_lurker("A..h", "dark", A=crow(hands=["torch"]))
    fight.do("A", Kindle(fight.item("A", "torch")))
    assert not fight["h"].awareness.hidden


def test_a_fair_search_tells_the_square_and_a_good_one_reveals():
    for dice, told, hidden in ((T2, [(3, 0)], True), (T3, [], False)):
        fight = with_a_lurker("A..h")
        fight.do("A", Seek(), dice=[dice])
        assert ([each.at for each in fight.events(Located)], fight["h"].awareness.hidden) == (told, hidden)


def test_no_refusal_gives_a_lurker_away():
    fight = with_a_lurker("hA..B\n.d...", "dim", B=crow(), d=dummy())
    fight.do("A", Grab(targets=fight.ids("d")), dice=[T3])
    assert fight.refusal("A", Reposition(fight["d"].id, at=(0, 0))) is None
    fight = with_a_lurker("hA..B", "dim", B=crow())
    assert fight.refusal("A", Assist(targets=fight.ids("B"))) == "out_of_reach"


def test_what_lies_in_the_dark_cannot_be_aimed_at():
    for light, found in (("dark", 0), ("dim", 1)):
        fight = stage("A..d", light=light, A=crow(), d=crow(hands=["knife"]))
        drop(fight["d"], fight.item("d", "knife"))
        assert len(legal_targets(fight["A"], Aim("item", 5))) == found


def test_a_curse_gives_its_caster_away_and_a_cure_does_not():
    for spell, target, hidden in (("minor_curse", "d", False), ("minor_healing", "B", True)):
        fight = stage("BAd", light="dark", A=crow(hands=[f"{spell}_book"]), B=crow(), d=dummy())
        fight["A"].awareness.hidden = True
        fight.use("A", "Minor", target, dice=[T2])
        assert fight["A"].awareness.hidden == hidden
