"""Every component, event and command there is, as unions that msgspec can decode."""

import importlib
import operator
import pkgutil
from collections.abc import Iterator
from functools import cache, reduce
from types import ModuleType
from typing import Any

import components


def import_all(package: ModuleType) -> None:
    """Imports every module under a package, so that what they declare and register is known."""
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)


def _descendants(base: type[Any]) -> Iterator[type[Any]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)


@cache
def any_of(base: type) -> Any:
    """The union of all the subclasses of `Component`, `Event` or `Command`."""
    import_all(components)
    return reduce(operator.or_, _descendants(base))
