"""Every colour and typeface in the window."""

from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]

BLACK: Colour = (7, 7, 10)
WHITE: Colour = (255, 250, 238)
INK: Colour = (228, 219, 200)
MUTED: Colour = (158, 150, 136)
FAINT: Colour = (124, 118, 110)
GOLD: Colour = (226, 180, 96)
BRONZE: Colour = (112, 88, 52)
EMBER: Colour = (240, 136, 56)
GOOD: Colour = (134, 198, 122)
BAD: Colour = (232, 100, 86)
BLOOD: Colour = (150, 28, 30)
STEEL: Colour = (150, 184, 216)
MAGIC: Colour = (182, 146, 236)
LINE: Colour = (62, 56, 51)

TONES: dict[str, Colour] = {
    "plain": INK,
    "quiet": MUTED,
    "good": GOOD,
    "bad": BAD,
    "warning": EMBER,
    "heading": GOLD,
    "magic": MAGIC,
    "story": (208, 190, 150),
}
SIDES: dict[str, Colour] = {"party": (104, 178, 222), "foes": (222, 84, 68), "neutral": (196, 184, 140)}
TIERS: tuple[Colour, Colour, Colour] = ((176, 78, 68), (206, 164, 78), (112, 176, 108))
ITEM_KINDS: dict[str, Colour] = {
    "weapon": (214, 150, 128),
    "ammo": (214, 150, 128),
    "armor": STEEL,
    "light": (244, 178, 92),
    "consumable": GOOD,
    "spellbook": MAGIC,
    "magic": MAGIC,
    "unidentified": MAGIC,
    "treasure": (244, 208, 96),
}

# The board. Lights multiply the stone, so that 255 leaves it as drawn.
# Each degree of light has one colour far from any flame and one beside it.
TORCHLIGHT: tuple[Colour, Colour] = ((128, 72, 34), (255, 214, 146))
DAYLIGHT: tuple[Colour, Colour] = ((206, 180, 148), (255, 226, 172))
DIMLIGHT: tuple[Colour, Colour] = ((66, 54, 58), (204, 134, 84))
MOONLIGHT: tuple[Colour, Colour] = ((108, 112, 138), (190, 140, 104))
GLOOM: Colour = (62, 64, 84)
REMEMBERED: Colour = (54, 63, 86)
SHADE: Colour = (92, 96, 114)  # out of sight, where all is lit
GRASS: Colour = (104, 124, 76)
LEAVES: Colour = (58, 92, 56)
WATER: Colour = (70, 128, 176)
FLAGSTONE: Colour = (164, 158, 150)
MASONRY: Colour = (132, 124, 120)
TIMBER: Colour = (150, 100, 54)
IRON: Colour = (128, 134, 146)


class Finish(NamedTuple):
    """How a plate is painted: a gradient from `top` to `bottom`, inside an `edge`."""

    top: Colour
    bottom: Colour
    edge: Colour
    radius: int = 4
    alpha: int = 255


PANEL = Finish((33, 30, 30), (20, 19, 21), (74, 62, 46), 6)
FRAME = PANEL._replace(radius=0)
TIP = Finish((30, 27, 27), (18, 17, 19), BRONZE, 5)
WELL = Finish((12, 11, 13), (17, 16, 18), (46, 42, 40))
SOCKET = WELL._replace(edge=BRONZE)
CARD = Finish((55, 49, 45), (36, 33, 32), (84, 73, 60))
BUTTON = Finish((60, 53, 47), (39, 35, 33), (92, 78, 58))
HOVERED = Finish((86, 73, 57), (55, 47, 39), GOLD)
CHOSEN = Finish((96, 72, 38), (60, 45, 28), GOLD)
PRIMARY = Finish((158, 100, 40), (104, 58, 24), (232, 178, 96))
CLOSED = Finish((33, 31, 31), (27, 26, 27), (50, 47, 45))
WOUNDED = Finish((92, 24, 26), (46, 14, 18), (176, 54, 48))


class Style(NamedTuple):
    family: str
    size: float
    colour: Colour = INK
    weight: int = 400
    slant: str = "normal"


BANNER = Style("Cinzel", 104, GOLD)
TITLE = Style("Cinzel", 28, GOLD)
HEADING = Style("Cinzel", 17, GOLD)
DIALOG_TITLE = TITLE._replace(size=23)
PLACE = HEADING._replace(size=20)
CAPTION = Style("Lato", 11, MUTED, 700)
SMALL_CAPTION = CAPTION._replace(size=10)
BODY = Style("Lato", 14)
STRONG = Style("Lato", 14, INK, 700)
STORY = Style("Lato", 14, TONES["story"], slant="italic")
SMALL = Style("Lato", 12, MUTED)
TINY = Style("Lato", 10.5)
FIGURE = Style("Lato", 22, WHITE, 700)


@lru_cache(1024)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, with that share of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
