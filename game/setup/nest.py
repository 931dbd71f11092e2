"""Crows saved by The Nest, a fan-made generator. Its file holds choices, so the totals come from our own cards."""

import math
import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from content.errors import InputError, normal_id, quoted, unknown
from content.library import Library
from content.reading import MEGABYTE, Document
from content.schema.basics import CONDITIONS, EXPERTISES, STATS, Coins, Count, Expertise, Grade, Points, Stat
from content.schema.cards import BackgroundCard, Card
from content.tidying import Fault
from game.setup.mustering import crow_from
from game.setup.schema import MAX_NAME, MAX_PETS, MAX_TXP, Carried, CrowFile
from systems.engine import new_world

C = TypeVar("C", bound=Card)

MAX_BYTES = 32 * MEGABYTE  # it may hold portraits
SHOTS_A_DIE = 10
STAT_CAP = 4
_AREAS: dict[str, Literal["hands", "belt", "pack"]] = {"hand": "hands", "belt": "belt", "pack": "pack"}
_STAMINA_OF_BONUS = {"stamina": 2, "mix": 1}
_KEPT_AS_NOTES = {
    "player": "Player",
    "village": "Village",
    "institution": "Institution",
    "prosperity": "Prosperity",
    "connName": "Connection",
    "connRel": "Relationship",
    "connBenefit": "Benefit",
}
_STATE_AS_NOTES = {"temp": "Studied uses", "cruelty": "Cruelty", "pendingXP": "Pending XP", "petStam": "Pets' Stamina"}


class _Thing(Struct):
    key: str
    qty: Annotated[int, Meta(ge=0, le=50)] = 1
    area: str = "pack"
    idx: Annotated[int, Meta(ge=-1, le=99)] = 0
    ud: Count | None = None
    ammo: Count | None = None
    dmg: Points = 0
    thrown: int | bool = 0


class _OwnCard(Struct):
    sl: Annotated[int, Meta(ge=0, le=32)] = 1
    gc: Coins | None = None


class _Play(Struct):
    stamina: Points | None = None
    wounds: dict[Annotated[int, Meta(ge=0, le=99)], str] = {}
    conds: dict[str, Any] = {}
    spent: dict[str, Count] = {}
    magic: dict[str, Any] = {}


class _Nest(Struct, rename="camel"):
    bg: Annotated[int, Meta(ge=0, le=35)]
    inv: Annotated[list[_Thing], Meta(max_length=100)]
    name: str = ""
    feature: str = ""
    notes: str = ""
    two_char: str = ""
    pattern: str = "10"
    high_char: str = ""
    txp: Annotated[int, Meta(ge=0, le=MAX_TXP)] = 0
    es_bonus: Annotated[list[str | None], Meta(max_length=100)] = []
    es_alloc: dict[str, Annotated[int, Meta(ge=0, le=100)]] = {}
    char_bonus: Annotated[list[str | None], Meta(max_length=100)] = []
    traits: Annotated[list[str], Meta(max_length=300)] = []
    coins: Coins = 0
    pets: Annotated[list[str], Meta(max_length=MAX_PETS)] = []
    hb: dict[str, _OwnCard] = {}
    play: _Play | None = None


class Imported(NamedTuple):
    crow: CrowFile
    remarks: list[str]  # what was guessed, moved or left out


def is_nest(data: object) -> bool:
    return isinstance(data, dict) and "bg" in data


def import_crow(document: Document, library: Library) -> Imported:
    if not is_nest(document.data):
        raise document.error("this is not a crow saved by The Nest, which has the keys v, bg and inv")
    if (version := document.data.get("v")) not in (1, "1"):
        raise document.error(f"only version 1 of The Nest's files can be read, not {quoted(version)}", "v")
    importer = _Importer(document.convert(_Nest), library)
    return Imported(importer.crow(document), importer.remarks)


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _by_name(cards: Iterable[C]) -> dict[str, C]:
    return {_bare(name): card for card in cards for name in (*card.aka, card.id, card.name)}


class _Importer:
    def __init__(self, nest: _Nest, library: Library) -> None:
        self.nest, self.library, self.play = nest, library, nest.play or _Play()
        self.items = _by_name(library.items_and_books.values())
        self.items[_bare("Case of 20 Crossbow Bolts")] = library.items["case_of_crossbow_bolts"]
        self.remarks: list[str] = []

    def crow(self, document: Document) -> CrowFile:
        nest, play, roll = self.nest, self.play, (self.nest.bg // 6 + 1, self.nest.bg % 6 + 1)
        background = next(card for card in self.library.backgrounds.values() if card.roll == roll)
        scores, stamina = self._figures(background)
        added, pets = self._uses(nest.es_alloc), _by_name(self.library.creatures.values())
        uses = background.expertises | {name: background.expertises.get(name, 0) + added[name] for name in added}
        conditions = [self._known("condition", name, CONDITIONS) for name, has in play.conds.items() if has]
        sheet = CrowFile(
            background.id,
            nest.feature,
            name=self._name(),
            agility=scores["agility"],
            mind=scores["mind"],
            strength=scores["strength"],
            max_stamina=stamina,
            txp=nest.txp,
            built=bool(nest.txp),
            traits=tuple(trait for written in nest.traits if (trait := self._trait(written))),
            expertises=uses,
            kit=False,
            gear=self._with_magic([gear for thing in nest.inv if (gear := self._gear(thing))]),
            coins=nest.coins,
            pets=tuple(pet.id for name in nest.pets if (pet := self._card("pet", name, pets))),
            stamina=play.stamina,
            wounds=tuple(sorted(slot + 1 for slot, kind in play.wounds.items() if normal_id(kind) != "s")) or 0,
            starvation=tuple(sorted(slot + 1 for slot, kind in play.wounds.items() if normal_id(kind) == "s")),
            conditions=tuple(each for each in CONDITIONS if each in conditions and each != "grabbed"),
            spent=self._uses(play.spent),
        )
        if "grabbed" in conditions:
            self.remarks.append("no longer grabbed, since nothing holds this crow here")
        return replace(self._made_to_fit(sheet, document), notes=self._notes(document.data))

    def _name(self) -> str:
        name = " ".join(self.nest.name.split())
        if len(name) > MAX_NAME:
            self.remarks.append(f"left out: the name past its first {MAX_NAME} characters")
        return name[:MAX_NAME]

    def _figures(self, background: BackgroundCard) -> tuple[dict[Stat, int], int]:
        nest, allowed = self.nest, background.characteristic_at_2
        two = next((stat for stat in allowed if stat == normal_id(nest.two_char)), allowed[0])
        others = sorted((stat for stat in STATS if stat != two), key=lambda stat: stat != normal_id(nest.high_char))
        scores = dict(zip((two, *others), (2, 2, -1) if normal_id(nest.pattern) == "m12" else (2, 1, 0), strict=True))
        stamina = background.stamina + sum(_STAMINA_OF_BONUS.get(normal_id(bonus or ""), 0) for bonus in nest.es_bonus)
        for written in nest.char_bonus:
            if min(scores.values()) == STAT_CAP:
                stamina += 2
            elif written and (stat := cast(Stat, self._known("characteristic", written, STATS))):
                if scores[stat] < STAT_CAP:
                    scores[stat] += 1
                else:
                    self.remarks.append(f"left out: a bonus to {stat}, which is {STAT_CAP} already")
        return scores, stamina

    def _known(self, noun: str, written: str, known: tuple[str, ...]) -> str:
        if normal_id(written) in known:
            return normal_id(written)
        self.remarks.append(f"left out: {unknown(noun, written, known)}")
        return ""

    def _card(self, noun: str, written: str, cards: dict[str, C]) -> C | None:
        if _bare(written) not in cards:
            self.remarks.append(f"left out: {unknown(noun, written, sorted({card.id for card in cards.values()}))}")
        return cards.get(_bare(written))

    def _uses(self, written: dict[str, int]) -> dict[Expertise, int]:
        named = {self._known("expertise", name, EXPERTISES): uses for name, uses in written.items() if uses}
        return {name: named[name] for name in EXPERTISES if name in named}

    def _trait(self, written: str) -> str:
        """Two trees have a trait of the same name, so the named tree's comes first."""
        tree, _, name = written.rpartition("|")
        traits = sorted(self.library.traits.values(), key=lambda trait: trait.tree == normal_id(tree))
        trait = self._card("trait", name, _by_name(traits))
        return trait.id if trait else ""

    def _named_item(self, name: str) -> Carried:
        if card := self.items.get(_bare(name)):
            return Carried(card.id)
        stem, _, variant = name.partition("(")
        if card := self.items.get(_bare(stem)):
            detail = normal_id(variant.rstrip(") "))
            graded = detail in ("fine", "masterwork") and getattr(card, detail)
            return Carried(card.id, grade=cast(Grade, detail)) if graded else Carried(card.id, variant=detail)
        if card := next((card for card in self.items.values() if normal_id(name) in card.variants), None):
            return Carried(card.id, variant=normal_id(name))
        own = self.nest.hb.get(name, _OwnCard())
        self.remarks.append(f"{quoted(name)} has no card here, so it is a blank one that does nothing")
        return Carried("blank", name=name, value=own.gc, slots=own.sl)

    def _gear(self, thing: _Thing) -> Carried | None:
        gear = self._named_item(thing.key)
        usage = self.library.item(gear.item).usage
        left = thing.ud if thing.ammo is None else math.ceil(thing.ammo / SHOTS_A_DIE)
        used_up = usage is not None and left == 0 and usage.refill == "never"
        area = _AREAS.get(normal_id(thing.area))
        if area is None or thing.thrown or used_up or not thing.qty:
            why = "was thrown and not recovered" if thing.thrown else "is used up" if used_up else "is not carried"
            self.remarks.append(f"left out: {quoted(thing.key)} {why}")
            return None
        lost = max(usage.dice - left, 0) if usage and left is not None else 0
        return replace(gear, count=thing.qty, dice_lost=lost, ad_lost=thing.dmg, in_=area, slot=thing.idx + 1 or None)

    def _with_magic(self, gear: list[Carried]) -> tuple[Carried, ...]:
        """The best suit in the pack is worn, and so is each magic item named in a slot of the body."""
        suits = [n for n, each in enumerate(gear) if each.in_ == "pack" and self.library.item(each.item).suit]
        if suits:
            best = max(suits, key=lambda n: self.library.item(gear[n].item).ad)
            gear[best] = replace(gear[best], in_="worn")
        for slot, name in self.play.magic.items():
            card = self.items.get(_bare(name)) if isinstance(name, str) else None
            if card and card.worn:
                gear = [each for each in gear if each.item != card.id or each.count > 1] + [
                    Carried(card.id, in_="worn")
                ]
            elif name:
                self.remarks.append(f"left out: {quoted(name)}, worn in the slot {quoted(slot)}")
        return tuple(gear)

    def _made_to_fit(self, sheet: CrowFile, document: Document) -> CrowFile:
        """What is in an illegal place goes wherever it fits, or else stays behind."""
        while True:
            try:
                crow_from(new_world(self.library, 0), sheet)
                return sheet
            except Fault as fault:
                problem, (key, *rest) = fault.error.problem, fault.keys
            if key == "coins":
                self.remarks.append(f"left out: {sheet.coins} gc, for which there is no room")
                sheet = replace(sheet, coins=0)
            elif key == "gear" and rest:
                index = int(rest[0])
                gear = sheet.gear[index]
                moved = (replace(gear, in_=None, slot=None),) if isinstance(gear, Carried) and gear.in_ else ()
                self.remarks.append(f"{'moved' if moved else 'left out'}: {problem}")
                sheet = replace(sheet, gear=(*sheet.gear[:index], *moved, *sheet.gear[index + 1 :]))
            else:
                raise document.error(InputError(problem), *(("inv",) if key == "gear" else ("play", key)))

    def _notes(self, data: dict[str, Any]) -> str:
        play = data.get("play") or {}
        kept = [f"{label}: {data[key]}" for key, label in _KEPT_AS_NOTES.items() if data.get(key)]
        state = [f"{label}: {play[key]}" for key, label in _STATE_AS_NOTES.items() if play.get(key)]
        self.remarks += [f"kept only as a note: {line}" for line in state]
        return "\n".join(filter(None, [self.nest.notes, *kept, *state, *self.remarks]))
