"""JSON Schemas, which give an editor completion and checking for the files that people write.

msgspec describes the plain values. It cannot describe steps, checks, or a struct that has one for a default.
"""

import inspect
from typing import Any

import msgspec

from content.library import CARD_TYPES, Library
from content.schema.amount import Amount
from content.schema.cards import Card
from content.shapes import Shape, shape_of
from content.vocabulary import words

Schema = dict[str, Any]


def file_schema(expected: type, library: Library, with_cards: bool = False) -> Schema:
    """`with_cards` lets homebrew stand beside the file's own keys."""
    writer = _Writer(library)
    root = writer.define(shape_of(expected))
    if with_cards:
        root["properties"] = {kind: writer.sheet(kind) for kind in CARD_TYPES} | root["properties"]
    return writer.whole(root)


def pack_schema(library: Library) -> Schema:
    """For a file whose top keys are kinds of card."""
    writer = _Writer(library)
    return writer.whole(_object({kind: writer.sheet(kind) for kind in CARD_TYPES} | {"tables": {"type": "object"}}))


def sheet_schema(kind: str, library: Library) -> Schema:
    """For a file of one kind of card, by id."""
    writer = _Writer(library)
    return writer.whole(writer.sheet(kind))


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _one_or_many(each: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": each}, each]}


def _meaning(struct: type) -> Schema:
    return {"description": inspect.cleandoc(struct.__doc__)} if struct.__doc__ else {}


class _Writer:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.definitions: Schema = {}

    def whole(self, root: Schema) -> Schema:
        return {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": self.definitions}

    def sheet(self, kind: str) -> Schema:
        return {"type": "object", "additionalProperties": self.describe(shape_of(CARD_TYPES[kind]))}

    def describe(self, shape: Shape) -> Schema:
        parts = [] if shape.form in ("choice", "plain") else [self.describe(part) for part in shape.parts]
        match shape.form:
            case "union":
                return {"anyOf": parts + [{"type": "null"}] * shape.takes_none}
            case "list":
                return _one_or_many(parts[0])
            case "row":
                return {"type": "array", "prefixItems": parts, "minItems": len(parts), "maxItems": len(parts)}
            case "mapping":
                keys = {"propertyNames": parts[0]} if "enum" in parts[0] else {}
                return {"type": "object", "additionalProperties": parts[1], **keys}
            case "choice":
                return {"enum": list(shape.choices.values())}
            case "names":
                return _one_or_many(self._name(shape.refers_to))
            case "struct" | "step" | "checks":
                return self._reference(shape)
        if shape.core is Amount:
            return {"type": ["integer", "string"], "description": "A number or a sum, such as 1d6 + 1 or 2*mind."}
        return self._name(shape.refers_to) if shape.refers_to else msgspec.json.schema(shape.whole)

    def _name(self, kind: str | None) -> Schema:
        """Known names are examples, not a closed list, since the file may define more."""
        if kind is None:
            return {"type": "string"}
        self.definitions.setdefault(kind, {"type": "string", "examples": sorted(self.library.names(kind) or ())})
        return {"$ref": f"#/$defs/{kind}"}

    def _reference(self, shape: Shape) -> Schema:
        name = f"{shape.core.__module__}.{shape.core.__name__}"
        if name not in self.definitions:
            self.definitions[name] = {}  # a step may hold steps
            self.definitions[name] = self.define(shape)
        return {"$ref": f"#/$defs/{name}"}

    def define(self, shape: Shape) -> Schema:
        if shape.form == "step":
            return {"anyOf": [self.describe(shape_of(verb)) for verb in words.steps().values()]}
        if shape.form == "checks":
            checks = words.checks().items()
            return _object({word: self.describe(shape_of(it).fields[word]) | _meaning(it) for word, it in checks})
        required = [field.encode_name for field in msgspec.structs.fields(shape.core) if field.required]
        if issubclass(shape.core, Card):
            required.remove("name")  # the loader makes one from the id
        properties = {key: self.describe(field) for key, field in shape.fields.items()}
        return _object(properties) | {"required": required} | _meaning(shape.core)
