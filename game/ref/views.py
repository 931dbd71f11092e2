"""The table as the Ref sees it, and as the players do."""

from msgspec.structs import replace

from components.base import NOBODY, Entity
from components.creature import PARTY
from components.items import Item
from components.ref import Jotting
from components.site import Light, Position
from game.ref.cards import is_typed_crow
from game.scene.data import UNKNOWN, Prop, Scene, evenly_lit
from game.scene.projection import Projector
from maps.grid import Square
from systems.creature import Creature
from systems.world import World


def _notes(world: World, level: int, only_shown: bool) -> list[Prop]:
    return [
        note_prop("Note, shown" if note.shown and not only_shown else "Note", (at.x, at.y), note.text, entity)
        for entity, note in world.all(Jotting)
        if (at := world.get(entity, Position)).level == level and (note.shown or not only_shown)
    ]


def note_prop(name: str, at: Square, text: str, entity: Entity = NOBODY) -> Prop:
    return Prop(name, "quill-ink", *at, "note", entity, text)


def _initials(creature: Creature) -> str:
    """Every typed crow has the same icon, and so needs a badge."""
    card = creature.world.library.creatures.get(creature.body.card)
    return creature.body.name[:2] if card and is_typed_crow(card) else ""


class RefView(Projector):
    """Everything, with notes and lamps marked. Under a `work_light` no square is dark."""

    def __init__(self, world: World) -> None:
        super().__init__(world, "ref")
        self.work_light = False

    def name(self, creature: Creature) -> tuple[str, str]:
        number = creature.body.name.rpartition(" ")[2]
        return creature.body.name, number if number.isdecimal() else _initials(creature)

    def scene(self, only_moved: bool = False) -> Scene:
        scene, world = super().scene(only_moved), self.world
        lamps = [
            Prop("Light", "torch", at.x, at.y, "feature", entity, f"Bright for {lamp.bright}, then dim for {lamp.dim}.")
            for entity, lamp in world.all(Light)
            if (at := world.find(entity, Position)) and at.level == scene.level and not world.find(entity, Item)
        ]
        taken = {(lamp.x, lamp.y) for lamp in lamps}
        props = [prop for prop in scene.props if prop.kind != "light" or (prop.x, prop.y) not in taken]
        scene = replace(scene, props=(*props, *lamps, *_notes(world, scene.level, only_shown=False)))
        return replace(scene, light=evenly_lit(scene.terrain), ambient="bright") if self.work_light else scene


class PlayersView(Projector):
    """What the party sees and remembers. A foe's health is only ever rough."""

    def name(self, creature: Creature) -> tuple[str, str]:
        name, badge = super().name(creature)
        return name, badge or _initials(creature)

    def reads_exactly(self, creature: Creature) -> bool:
        return creature.allegiance.side == PARTY

    def scene(self, only_moved: bool = False) -> Scene:
        scene = super().scene(only_moved)
        notes = _notes(self.world, scene.level, only_shown=True)
        return replace(scene, props=(*scene.props, *(n for n in notes if scene.light_at((n.x, n.y)) != UNKNOWN)))
