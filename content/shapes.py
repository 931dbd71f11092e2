"""What a schema's type expects, worked out once for each type."""

from collections import abc
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec

from content.errors import normal_id
from content.schema.basics import Names
from content.schema.effects import Checks, Step

Form = Literal["union", "choice", "struct", "step", "checks", "names", "mapping", "list", "row", "plain"]

_SEQUENCES = (list, tuple, set, frozenset, abc.Sequence)
_OWN_FORMS: dict[object, Form] = {Step: "step", Checks: "checks", Names: "names"}


class Shape:
    """A type taken apart. `refers_to` is the kind of card or word that a name here must be."""

    def __init__(self, whole: Any) -> None:
        self.whole = self.core = whole
        self.refers_to: str | None = None
        if get_origin(whole) is Annotated:
            self.core, *notes = get_args(whole)
            for note in notes:
                self.refers_to = (getattr(note, "extra", None) or {}).get("refers_to", self.refers_to)
        self.form = _form(self.core)

    @cached_property
    def parts(self) -> list["Shape"]:
        """A union's options, a mapping's key and value, a list's element or a row's columns."""
        return [shape_of(part) for part in get_args(self.core) if part not in (Ellipsis, NoneType)]

    @cached_property
    def takes_none(self) -> bool:
        return self.core is Any or NoneType in get_args(self.core)

    @cached_property
    def choices(self) -> dict[str, Any]:
        return {normal_id(str(choice)): choice for choice in get_args(self.core)}

    @cached_property
    def fields(self) -> dict[str, "Shape"]:
        fields = {field.encode_name: shape_of(field.type) for field in msgspec.structs.fields(self.core)}
        tag_field = self.core.__struct_config__.tag_field
        return fields | ({tag_field: shape_of(str)} if tag_field else {})

    def option_for(self, value: object) -> "Shape | None":
        """The option of this union that the value was written for."""
        forms: tuple[Form, ...] = ("plain", "choice", "names", "list", "row")
        if isinstance(value, dict):
            forms = ("struct", "mapping", "step", "checks")
        elif isinstance(value, list):
            forms = ("list", "row", "names")
        fitting = [option for form in forms for option in self.parts if option.form == form]
        if isinstance(value, dict) and len(fitting) > 1:
            configs = [(option, option.core.__struct_config__) for option in fitting if option.form == "struct"]
            return next((option for option, config in configs if value.get(config.tag_field) == config.tag), None)
        exact = [option for option in fitting if option.core is type(value)]
        worded = [option for option in fitting if option.form == "choice" and isinstance(value, str)]
        return next(iter(exact + worded + fitting), self.parts[0] if len(self.parts) == 1 else None)


@cache
def shape_of(whole: Any) -> Shape:
    return Shape(whole)


def _form(core: Any) -> Form:
    origin, arguments = get_origin(core), get_args(core)
    if origin in (Union, UnionType):
        return "union"
    if origin is Literal:
        return "choice"
    if origin in (dict, abc.Mapping):
        return "mapping"
    if origin in _SEQUENCES:
        return "row" if origin is tuple and Ellipsis not in arguments else "list"
    if isinstance(core, type) and issubclass(core, msgspec.Struct) and not core.__struct_config__.array_like:
        return "struct"
    return _OWN_FORMS.get(core, "plain")
