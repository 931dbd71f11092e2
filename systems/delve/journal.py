"""The journal: what is known of each kind of creature, and reveals, which stand in for a question to the Ref."""

from collections.abc import Iterable

from components.base import NOBODY, Entity, Resolution
from components.creature import PARTY
from components.delve import Delve, Fixture, Journal, Site, Subject
from components.delve_commands import PickSubject, Recall
from components.delve_events import Disclosed, FoundNothing, Spotted
from components.items import Item
from components.rolls import Modifier
from content.schema.basics import Lore
from maps.grid import apart
from systems.clock import pass_time
from systems.commands import Rule, governs
from systems.company import company
from systems.creature import Creature
from systems.delve.fixtures import is_concealed, mask_under, set_state, squares_under, states_of
from systems.delve.party import aids_of, best_of, first_gear, halt, hands_with, members
from systems.delve.riches import riches
from systems.dice import ask
from systems.effects.hooks import has_flag
from systems.inventory.items import name_of, worth_of
from systems.inventory.slots import carried
from systems.map_memory import remember
from systems.power_roll import Trial, attempt, trial
from systems.rest.identifying import identify
from systems.space import in_line
from systems.world import TABLE, World

FIGURES, ATTACKS, FEATURES = 1, 2, 3  # a creature's entries
RESIDENTS, RICHES = 1, 2  # a site's, which its own lore follows


def journal_of(world: World) -> Journal:
    """For writing in."""
    if (journal := world.single(Journal)) is None:
        world.add(TABLE, journal := Journal())
    return journal


def entries_known(creature: Creature) -> int:
    """How much the party knows of a creature's kind. Outside a delve, and of people, it knows all."""
    world = creature.world
    delve, journal = world.single(Delve), world.single(Journal)
    if not delve or delve.settings.show_all or creature.allegiance.side == PARTY or not _is_studied(creature):
        return FEATURES
    if creature.body.type != "animal" and any(
        has_flag(each, "reads_monsters") and in_line(each, creature) for each in members(world)
    ):
        return FEATURES
    return journal.kinds.get(creature.body.card, 0) if journal else 0


def _is_studied(creature: Creature) -> bool:
    return bool(creature.body.card) and creature.body.type not in ("human", "object")


def meet(creature: Creature) -> None:
    if _is_studied(creature):
        journal_of(creature.world).kinds.setdefault(creature.body.card, 0)


def learn_from(creature: Creature) -> None:
    """Experience teaches an entry."""
    if _is_studied(creature):
        meet(creature)
        _disclose_kind(creature.world, _kind(creature.world, creature.body.card))


def _kind(world: World, card: str) -> Subject:
    return Subject("creature", world.library.creatures[card].name, card)


def lores_of(world: World, subject: Subject) -> tuple[Lore, ...]:
    if subject.kind == "creature":
        return ("nature_lore",) if world.library.creatures[subject.card].type == "animal" else ("monster_lore",)
    return ("magic_lore",) if subject.kind == "item" else ("historical_lore", "religious_lore")


def _secrets(world: World, site: Site) -> list[Entity]:
    """The traps and hidden things not yet known, nearest the way in first."""
    way_in, found = site.entrances[0], []
    for entity, fixture in world.all(Fixture):
        if is_concealed(world, entity):
            found.append((fixture.level, apart(fixture.spec.at, way_in), entity))
    return [entity for *_, entity in sorted(found)]


def subjects(world: World, lore: str = "", secrets: bool = False) -> list[Subject]:
    """What has something left to disclose; with `lore`, only what a book on that would cover."""
    journal, site = world.single(Journal) or Journal(), world.single(Site)
    found = [_kind(world, card) for card, known in journal.kinds.items() if known < FEATURES]
    if site and (site.learned < RICHES + len(site.dungeon.lore) or (secrets and _secrets(world, site))):
        found.append(Subject("site", site.name))
    unknown = [item for each in company(world) for item in carried(each) if not world.items[item].identified]
    found += [Subject("item", name_of(world, item), item=item) for item in unknown]
    return [each for each in found if not lore or lore in lores_of(world, each)]


def disclose(asker: Creature, subject: Subject, secrets: bool = False) -> bool:
    """Records the subject's first unknown entry. False if there is none."""
    world = asker.world
    if subject.kind == "creature":
        return _disclose_kind(world, subject)
    if subject.kind == "site":
        return (site := world.single(Site)) is not None and _disclose_site(world, site, subject, secrets)
    if (item := world.find(subject.item, Item)) is None or item.identified:
        return False
    identify(asker, subject.item)
    return True


def _disclose_kind(world: World, subject: Subject) -> bool:
    kinds = journal_of(world).kinds
    if kinds.get(subject.card, 0) >= FEATURES:
        return False
    kinds[subject.card] = kinds.get(subject.card, 0) + 1
    world.emit(Disclosed(NOBODY, subject, kinds[subject.card]))
    return True


def _disclose_site(world: World, site: Site, subject: Subject, secrets: bool) -> bool:
    entry = site.learned + 1
    if entry == RESIDENTS:
        names = sorted({each.body.name for each in world.creatures if each.allegiance.side != PARTY})
        world.emit(Disclosed(NOBODY, subject, entry, names=tuple(names), figure=site.dungeon.encounter_number))
    elif entry == RICHES:
        world.emit(Disclosed(NOBODY, subject, entry, figure=sum(worth_of(world, item) for item, *_ in riches(world))))
    elif entry <= RICHES + len(site.dungeon.lore):
        journal_of(world).notes.append(text := site.dungeon.lore[entry - RICHES - 1])
        world.emit(Disclosed(NOBODY, subject, entry, text))
    elif secrets and (hidden := _secrets(world, site)):
        spot(world, hidden[0])
        return True
    else:
        return False
    site.learned = entry
    return True


def spot(world: World, entity: Entity, finder: Entity = NOBODY) -> None:
    """The party learns of a hidden thing, or of the trap on a plain one."""
    trap, level = "armed" in states_of(world, entity), world.get(entity, Fixture).level
    set_state(world, entity, "hidden", False)
    set_state(world, entity, "spotted", True)
    remember(world, PARTY, level, mask_under(world, entity) | world.board(level).mask_of(squares_under(world, entity)))
    world.emit(Spotted(finder, entity, trap))
    halt(world, "trap" if trap else "secret")


def ask_and_disclose(
    asker: Creature, count: int, lore: str = "", secrets: bool = False, depth: int = 1
) -> Resolution[int]:
    """The asker picks a subject so many times, for `depth` entries each. Returns how often there was one to pick."""
    for spent in range(count):
        if not (open_subjects := subjects(asker.world, lore, secrets)):
            return spent
        subject = yield from ask(PickSubject(asker.id, tuple(open_subjects), 0))
        for _ in range(depth):
            disclose(asker, subject, secrets)
    return count


def _try_of(creature: Creature, subject: Subject) -> str:
    """Unknown items share their names."""
    return f"{creature.id} {subject.item or subject.name}"


@governs(Recall)
class RecallRule(Rule[Recall]):
    """Each crow may rack its brains once about each subject. The best-read goes first."""

    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Recall]:
        if not actor.world.single(Delve) or actor.allegiance.side != PARTY:
            return []
        return [Recall(each) for each in subjects(actor.world) if not self.refusal(actor, Recall(each))]

    def refusal(self, actor: Creature, command: Recall) -> str | None:
        return None if command.subject in subjects(actor.world) and self.trial(actor, command) else "already_tried"

    def trial(self, actor: Creature, command: Recall) -> Trial | None:
        world, subject = actor.world, command.subject
        lores, recalled = lores_of(world, subject), (world.single(Journal) or Journal()).recalled
        aid = first_gear(actor, (*lores, *aids_of(world).recalling))
        edges = [Modifier(name_of(world, aid), edges=1)] if aid else []
        tests = [
            trial(each, "recall_lore", "mind", lores, modifiers=edges, item=aid)
            for each in hands_with(actor)
            if _try_of(each, subject) not in recalled
        ]
        return best_of(tests)

    def perform(self, actor: Creature, command: Recall) -> Resolution[None]:
        world, test = actor.world, self.trial(actor, command)
        assert test
        journal_of(world).recalled.append(_try_of(test.context.actor, command.subject))
        result = yield from attempt(test)
        for _ in range(result.tier - 1 + result.crit):
            disclose(actor, command.subject)
        if result.tier == 1:
            world.emit(FoundNothing(test.context.actor.id))
        if not world.fight:
            yield from pass_time(world, 1)
