"""Projects the world into the scene that one viewer knows. This is the wall between the rules and the screen."""

from collections.abc import Iterator

from components.base import NOBODY, Entity
from components.creature import PARTY
from components.site import NOWHERE, Light, Position
from game.scene.data import Flame, Prop, Round, Scene, Sheet, Token, Viewer
from game.scene.delving import hour_of, reads_exactly
from game.scene.figures import token_of
from game.scene.fittings import Fittings
from game.scene.ground import Sight, bounds_of, known_terrain, light_rows
from game.scene.recollection import Recollection
from game.scene.sheets import sheet_of
from game.scene.zones import zones_shown
from maps.grid import Square
from systems.combat.fight import PARTY_FIRST_ON
from systems.creation.naming import NUMBERED, kind_of
from systems.creature import Creature
from systems.delve.party import party_of
from systems.light import lit_squares
from systems.map_memory import explored, perceived_squares
from systems.perception import locates, pinpoints
from systems.space import WIDEST, whereabouts
from systems.world import World

SPECIAL_SENSES = frozenset(("senses", "pinpoints"))


class Projector:
    """Keep one for a whole game: it remembers how things were left, and numbers look-alikes as they are met."""

    def __init__(self, world: World, viewer: Viewer = "party", recollection: Recollection | None = None) -> None:
        self.world, self.viewer = world, viewer
        self.recollection = recollection or Recollection()
        self.level: int | None = None  # set it to show a level other than the party's
        self.unveiled = False  # the whole level shows, but for what is secret
        self._shown_level = NOWHERE
        self._suspected: dict[Square, tuple[int, int]] = {}
        self._fittings = Fittings(world, viewer, self.recollection)
        self._sheets: dict[Entity, Sheet] = {}
        self._tokens: dict[Entity, Token] = {}
        self._about = NOBODY

    def scene_after(self, who: Entity, only_moved: bool = False) -> Scene:
        """Just after something befell one creature. The others' figures wait for their own event, or the next scene."""
        self._about = who
        try:
            return self.scene(only_moved)
        finally:
            self._about = NOBODY

    def scene(self, only_moved: bool = False) -> Scene:
        """`only_moved` promises that no sheet has changed, and no item been dropped or taken, since the last scene."""
        world = self.world
        party = party_of(world)
        index = self._choose_level(party)
        level, board = world.levels[index], world.board(index)
        here = [each for each in party if each.position.level == index]
        sight = self._sight(index, here)
        fittings = self._fittings
        fittings.survey(index, sight, take_stock=not (only_moved or self._about))
        terrain = known_terrain(level.terrain, sight.known, fittings.secret_doors())
        shown = self._perceived(index, here)
        shown.sort(key=lambda each: each.ties.seat)  # a rider is drawn, and clicked, above its mount
        self._sheets = {each.id: self._sheet(each, only_moved) for each in party}
        self._meet(shown)
        if any(each.id not in self._tokens for each in shown):  # a newcomer may give the others numbers
            self._tokens = {}
        self._tokens = {each.id: self._token(each) for each in shown}
        tokens = tuple(self._tokens.values())
        hour = hour_of(world)
        strangers = [token for token in tokens if token.side != PARTY] if hour else []
        props = (*self._lamps(index, sight), *fittings.features(), *fittings.floor(strangers), *self._suspicions(shown))
        patches, images = zones_shown(world, index, self.viewer, sight)
        return Scene(
            terrain,
            light_rows(board, sight),
            level.light,
            level.wild,
            index,
            level.name,
            level.art,
            tokens,
            fittings.doorways(terrain),
            props + images,
            tuple(self._flames(index, sight)),
            patches,
            world.fight.active if world.fight and world.handles.get(world.fight.active) in shown else NOBODY,
            tuple(self._sheets.values()),
            self._round(shown),
            hour,
            self.viewer,
        )

    def _sheet(self, creature: Creature, only_moved: bool) -> Sheet:
        unchanged = only_moved or self._about not in (NOBODY, creature.id)
        return (unchanged and self._sheets.get(creature.id)) or sheet_of(creature)

    def _token(self, creature: Creature) -> Token:
        old = self._tokens.get(creature.id)
        if old and self._about not in (NOBODY, creature.id) and (old.x, old.y) == creature.square:
            return old
        return token_of(creature, *self.name(creature), self.reads_exactly(creature))

    def reads_exactly(self, creature: Creature) -> bool:
        return self.viewer == "ref" or creature.allegiance.side == PARTY or reads_exactly(creature)

    def name(self, creature: Creature) -> tuple[str, str]:
        """With its badge. Look-alikes are numbered as they are met, so that no number hints at others unseen."""
        kind = kind_of(creature.body.name)
        if self.viewer == "ref" or creature.allegiance.side == PARTY:
            number = NUMBERED.search(creature.body.name)
            if number:
                return creature.body.name, number[1]
        alike = self.recollection.met.get(kind, [])
        badge = str(alike.index(creature.id) + 1) if len(alike) > 1 and creature.id in alike else ""
        return f"{kind} {badge}".strip(), badge

    def has_met(self, creature: Creature) -> bool:
        return creature.id in self.recollection.met.get(kind_of(creature.body.name), ())

    def _meet(self, shown: list[Creature]) -> None:
        for creature in shown:
            alike = self.recollection.met.setdefault(kind_of(creature.body.name), [])
            if creature.id not in alike:
                alike.append(creature.id)

    def _choose_level(self, party: list[Creature]) -> int:
        world = self.world
        active = [each for each in party if world.fight and each.id == world.fight.active]
        levels = [each.position.level for each in active or party]
        if self.level is not None:
            self._shown_level = self.level
        elif levels and self._shown_level not in levels:
            self._shown_level = levels[0]
        elif self._shown_level not in world.levels or self._shown_level == NOWHERE:
            self._shown_level = 0 if 0 in world.levels else NOWHERE
        return self._shown_level

    def _sight(self, level: int, party: list[Creature]) -> Sight:
        board = self.world.board(level)
        known = seen = board.everywhere
        if self.viewer == "party" and not self.unveiled:
            seen = 0
            for member in party:
                self.world.pause()  # a first view among trees takes milliseconds
                seen |= perceived_squares(member)
            seen |= board.faces(seen)
            anyone = party or [each for each in self.world.handles.values() if each.allegiance.side == PARTY]
            known &= seen | (explored(self.world, anyone[0].allegiance.group, level) if anyone else 0)
        bright, lit = lit_squares(self.world, level)
        return Sight(known, seen, bright & seen, lit & seen)

    def _perceived(self, level: int, party: list[Creature]) -> list[Creature]:
        world, in_view = self.world, 0
        here = [
            each
            for each in world.objects + world.creatures
            if each.position.level == level and each.id not in world.zones
        ]
        if self.viewer == "ref":
            return here
        for member in party:
            in_view |= member.view()
        about = bounds_of(world.board(level), in_view, WIDEST)  # cheaper than a large map's masks
        ours = {member.id for member in party}
        keen = [member for member in party if not SPECIAL_SENSES.isdisjoint(member.hooks)]
        sensed = {each.id for member in keen for each in here if pinpoints(member, each)}
        return [
            each
            for each in here
            if each.id in ours
            or each.id in sensed
            or (about.holds(*each.square) and each.mask & in_view and any(locates(member, each) for member in party))
        ]

    def suspect(self, square: Square) -> None:
        """Marks where something was heard hiding, until the end of the next round or of the dungeon turn."""
        fight = self.world.fight
        self._suspected[square] = self.world.clock.dungeon_turn, (fight.round if fight else 0) + 1

    def _suspicions(self, shown: list[Creature]) -> Iterator[Prop]:
        fight, turn = self.world.fight, self.world.clock.dungeon_turn
        for square, until in list(self._suspected.items()):
            if (turn, fight.round if fight else 0) > until or any(each.square == square for each in shown):
                del self._suspected[square]
            else:
                yield Prop("Something hiding", "uncertainty", *square, "note", text="Right-click to attack it blindly.")

    def _lamps(self, level: int, sight: Sight) -> Iterator[Prop]:
        """The lights that are part of the map."""
        world = self.world
        for entity, light in world.all(Light):
            at = world.find(entity, Position)
            if at and at.level == level and len(world.components(entity)) == 2:
                if world.board(level).mask(at.x, at.y) & sight.known:
                    yield Prop(
                        *(("Fire", "campfire") if light.bright else ("A faint glow", "sun")), at.x, at.y, "light"
                    )

    def _flames(self, level: int, sight: Sight) -> Iterator[Flame]:
        for entity, light in self.world.all(Light):
            place = whereabouts(self.world, entity)
            at = place.position if isinstance(place, Creature) else place
            if at and at.level == level and self.world.board(level).mask(at.x, at.y) & sight.seen:
                yield Flame(at.x, at.y, light.bright + light.dim)

    def _round(self, shown: list[Creature]) -> Round | None:
        fight = self.world.fight
        if fight is None:
            return None
        party_first = fight.initiative >= PARTY_FIRST_ON
        fighters = [each for each in shown if each.id in fight.members]
        fighters.sort(key=lambda each: (each.allegiance.side == PARTY) != party_first)
        return Round(fight.round, fight.initiative, tuple(each.id for each in fighters))
