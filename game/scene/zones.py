"""Zones as a viewer knows them: patches of ground, and images that stand on it."""

from components.creature import PARTY
from components.magic import Image
from content.schema.basics import SIZES
from game.scene.data import Patch, Prop, Viewer
from game.scene.ground import Sight
from systems.world import World


def zones_shown(world: World, level: int, viewer: Viewer, sight: Sight) -> tuple[tuple[Patch, ...], tuple[Prop, ...]]:
    """Only its maker's side and the Ref are told that an image is one."""
    board, patches, images = world.board(level), list[Patch](), list[Prop]()
    for entity, zone in world.zones.items():
        maker = world.handles.get(zone.maker)
        ours = viewer == "ref" or (maker is not None and maker.allegiance.side == PARTY)
        if zone.level != level or (zone.hidden and not ours):
            continue
        squares = board.squares(board.covered_by(zone.squares) & (sight.known if ours else sight.seen))
        if not world.find(entity, Image):
            patches += [Patch(zone.spec.zone, tuple(squares), zone.spec.icon)] * bool(squares)
        elif ours:
            whose = f"{maker.body.name}'s" if maker else "A"
            text = f"{whose} {SIZES[zone.value]} image. An attack or a foe's step breaks it."
            images += [Prop(zone.spec.zone, zone.spec.icon, x, y, "note", entity, text) for x, y in squares]
        else:
            images += [Prop("A strange shape", "uncertainty", x, y, "note", entity) for x, y in squares]
    return tuple(patches), tuple(images)
