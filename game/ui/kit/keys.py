"""Named, rebindable keys.

A binding is the character that the key types, so it follows the keyboard's layout. Only the digits go by
position, because AZERTY hides them behind Shift.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import pygame


class Key(NamedTuple):
    id: str
    does: str
    defaults: tuple[str, ...]


KEYS: dict[str, Key] = {}
MODIFIERS = ("shift", "ctrl", "alt", "meta", "super", "caps lock", "alt gr")


def key(id: str, does: str, *defaults: str) -> Key:
    """Declares a key, with bindings such as `e`, `?`, `space`, `shift+up` or `ctrl+z`."""
    KEYS[id] = Key(id, does, defaults)
    return KEYS[id]


def bindings(wanted: Key, rebound: Mapping[str, str]) -> tuple[str, ...]:
    return (rebound[wanted.id],) if wanted.id in rebound else wanted.defaults


def by_binding(live: Iterable[Key], rebound: Mapping[str, str]) -> dict[str, Key]:
    """Where two keys of one screen share a binding, it goes to the one that the player chose it for last."""
    order = {id: place for place, id in enumerate(rebound)}
    ranked = sorted(live, key=lambda each: order.get(each.id, -1))
    return {name: each for each in ranked for name in bindings(each, rebound)}


def names_of(event: pygame.Event) -> list[str]:
    """What a key press may be called in a binding, the likeliest first."""
    name = pygame.key.name(event.key).replace("enter", "return")
    if name.endswith(MODIFIERS):
        return []
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_RALT:
        return [f"ctrl+{shift}{name}"]
    typed = event.unicode.strip().lower() if event.unicode.isprintable() else ""
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_0:
        digit = str((event.scancode - pygame.KSCAN_1 + 1) % 10)
        return [typed, digit] if shift and typed else [digit, typed]
    if typed:
        return [shift + typed if typed.isalpha() else typed]
    return [shift + name] if name else []


def spelled(binding: str) -> str:
    return binding.replace("return", "enter").replace("escape", "esc").title()


HELP = key("help", "List the keys", "?", "f1")
BACK = key("back", "Cancel or go back", "escape")
FULLSCREEN = key("fullscreen", "Full screen", "f11")
