"""The activities of the mind: reading lore, and preparing for a task."""

from collections.abc import Callable, Iterable

from components.base import NOBODY, Entity, Resolution
from components.decisions import PickEntity
from components.rest import PrepareFor, ReadLore, Studied, Studies, Task
from components.rolls import Modifier
from content.schema.basics import EXPERTISES, Expertise
from systems.commands import governs
from systems.company import companions, stores
from systems.creature import Creature
from systems.dice import ask
from systems.effects.hooks import adjusted, has_flag
from systems.inventory.items import bonus_of, tags_of
from systems.rest.activity import ActivityRule
from systems.rest.food import rest_table
from systems.world import World

PREPARED = Modifier("prepared", 2)

TASK_FINDERS: list[Callable[[Creature], Iterable[Task]]] = []  # each lists the tasks that a creature knows well


def studies_of(creature: Creature) -> Studies:
    creature.world.add(creature.id, studies := creature.world.find(creature.id, Studies) or Studies())
    return studies


def preparation(creature: Creature, subject: Entity, approach: str) -> list[Modifier]:
    """What to add to the modifiers of a test at a task."""
    studies = creature.world.find(creature.id, Studies)
    task = studies.task if studies else None
    return [PREPARED] if task and (task.subject, task.approach) == (subject, approach) else []


def subject_of(world: World, book: Entity) -> Expertise | None:
    variant = world.items[book].variant
    return next((each for each in EXPERTISES if each == variant), None)


def lore_books(reader: Creature) -> list[Entity]:
    world, lore_book = reader.world, rest_table(reader.world.library).lore_book
    return [item for item in stores(reader) if lore_book in tags_of(world, item) and subject_of(world, item)]


def learn(student: Creature, book: Entity, learned: dict[Expertise, int]) -> None:
    """Adds a book's uses to its expertises, and notes them in `learned`. The same subject twice gives no more."""
    world, expertises = student.world, student.training.expertises
    if subject := subject_of(world, book):
        if (uses := bonus_of(world, book) - learned.get(subject, 0)) > 0:
            learned[subject] = learned.get(subject, 0) + uses
            expertises[subject] = expertises.get(subject, 0) + uses
            world.emit(Studied(student.id, subject, uses))


def unlearn(student: Creature, learned: dict[Expertise, int]) -> None:
    training = student.training
    for subject, uses in learned.items():
        if left := max(training.expertises.pop(subject, 0) - uses, 0):
            training.expertises[subject] = left
        training.spent[subject] = min(training.spent.get(subject, 0), left)
    learned.clear()


def forget_studies(creature: Creature) -> None:
    """What lasts until the next rest."""
    if studies := creature.world.find(creature.id, Studies):
        unlearn(creature, studies.borrowed)
        studies.task = None


def _other_humans(actor: Creature) -> list[Creature]:
    return [each for each in companions(actor)[1:] if each.body.type == "human"]


@governs(ReadLore)
class ReadLoreRule(ActivityRule[ReadLore]):
    def candidates(self, actor: Creature) -> Iterable[ReadLore]:
        return map(ReadLore, lore_books(actor))

    def take_effect(self, actor: Creature, command: ReadLore) -> Resolution[None]:
        books, students = [command.item], [actor]
        for _ in range(adjusted("books_read", actor, 1) - 1):
            if unread := tuple(book for book in lore_books(actor) if book not in books):
                books.append((yield from ask(PickEntity(actor.id, unread, 0, "read_which_book_too"))))
        for _ in range(adjusted("listeners", actor, int(has_flag(actor, "reads_aloud")))):
            listeners = [each for each in _other_humans(actor) if each not in students]
            options = (*(each.id for each in listeners), NOBODY)
            listener = yield from ask(PickEntity(actor.id, options, 0, "read_aloud_to"))
            students += [each for each in listeners if each.id == listener]
        for student in students:
            for book in books:
                learn(student, book, studies_of(student).borrowed)


@governs(PrepareFor)
class PrepareForRule(ActivityRule[PrepareFor]):
    def candidates(self, actor: Creature) -> Iterable[PrepareFor]:
        return [PrepareFor(task) for finder in TASK_FINDERS for task in finder(actor)]

    def take_effect(self, actor: Creature, command: PrepareFor) -> None:
        for each in (actor, *(_other_humans(actor) if has_flag(actor, "shares_plans") else ())):
            studies_of(each).task = command.task
