"""YAML and JSON bytes to plain data, within limits."""

import json
import re
from collections.abc import Sequence
from typing import Any

import msgspec
import yaml

from content.errors import InputError, normal_id, quoted

MAX_DEPTH = 48
MAX_VALUES = 400_000  # counted with every alias written out

Keys = tuple[str | int, ...]

_TAG = "tag:yaml.org,2002:"
_PLAIN_TAGS = {_TAG + name for name in ("str", "int", "float", "bool", "null", "seq", "map", "merge")}
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"


class _Loader(yaml.CSafeLoader):
    """Reads only plain numbers and true or false as such, so that `No`, `007` and `12:30` stay text."""

    yaml_implicit_resolvers: dict[Any, Any] = {}
    depth = 0

    def descend_resolver(self, current_node: object, current_index: object) -> None:
        # libyaml recurses in C, where running out of stack is a crash.
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise yaml.MarkedYAMLError(problem=_TOO_DEEP, problem_mark=getattr(current_node, "start_mark", None))

    def ascend_resolver(self) -> None:
        self.depth -= 1


for _name, _pattern, _starts in (
    ("int", r"[-+]?(0|[1-9][0-9]{0,17})", list("-+0123456789")),
    ("float", r"[-+]?[0-9]{0,18}\.[0-9]+([eE][-+][0-9]{1,2})?", list("-+.0123456789")),
    ("bool", "true|True|TRUE|false|False|FALSE", list("tTfF")),
    ("null", "~|null|", ["~", "n", ""]),
    ("merge", "<<", ["<"]),
):
    _Loader.add_implicit_resolver(_TAG + _name, re.compile(f"(?:{_pattern})$"), _starts)


def parse_yaml(source: bytes | str, file: object) -> Any:
    loader = _Loader(source)
    try:
        root = loader.get_single_node()
        if root is None:
            return None
        _audit(root, 0, {})
        return loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        raise _explain(error, source, file) from None
    except yaml.reader.ReaderError as error:
        line = source[: error.position].count(b"\n") + 1 if isinstance(source, bytes) else 0
        raise InputError(f"not readable as text ({error.reason}); save it as UTF-8", file, line) from None
    except (ValueError, LookupError):
        raise InputError("a value does not fit its '!!' tag", file) from None


def _explain(error: yaml.MarkedYAMLError, source: bytes | str, file: object) -> InputError:
    line = error.problem_mark.line + 1 if error.problem_mark else 0
    if type(error) is yaml.MarkedYAMLError:
        return InputError(str(error.problem), file, line)
    began = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
    lines = (source.encode() if isinstance(source, str) else source).splitlines()
    problem = f"{error.problem}{began}"
    if any(text.lstrip(b" ").startswith(b"\t") for text in lines[line - 1 : line]):
        problem = "indent with spaces, not tabs"
    elif any("\N{NO-BREAK SPACE}".encode() in text for text in lines[max(line - 2, 0) : line]):
        problem = "there is a no-break space on this line or the last; type a plain one"
    return InputError(f"broken YAML: {problem}", file, line)


def _refuse(problem: str, node: yaml.Node) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)


def _audit(node: yaml.Node, depth: int, sizes: dict[tuple[int, int], int]) -> int:
    """Refuses odd tags, repeated keys and alias bombs. Returns how many values the node stands for."""
    if node.tag not in _PLAIN_TAGS:
        raise _refuse(f"the tag {quoted(node.tag.replace(_TAG, '!!'))} is not allowed", node)
    if isinstance(node, yaml.ScalarNode):
        return 1 + len(node.value) // 100
    if depth > MAX_DEPTH:
        raise _refuse(_TOO_DEEP, node)
    if (id(node), depth) not in sizes:
        children = node.value
        if isinstance(node, yaml.MappingNode):
            _audit_keys([key for key, _ in node.value])
            children = [child for pair in node.value for child in pair]
        size = sizes[id(node), depth] = 1 + sum([_audit(child, depth + 1, sizes) for child in children])
        if size > MAX_VALUES:
            raise _refuse(f"holds more than {MAX_VALUES:,} values once its aliases are written out", node)
    return sizes[id(node), depth]


def _audit_keys(keys: Sequence[yaml.Node]) -> None:
    seen: dict[str, yaml.Node] = {}
    for key in keys:
        if not isinstance(key, yaml.ScalarNode):
            raise _refuse("a key must be a plain name", key)
        if key.value in seen:
            raise _refuse(f"the key {quoted(key.value)} is already on line {seen[key.value].start_mark.line + 1}", key)
        seen[key.value] = key


def parse_json(source: bytes | str, file: object) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in pairs:
            if key in mapping:
                raise InputError(f"the key {quoted(key)} appears twice", file)
            mapping[key] = value
        return mapping

    def refuse_constant(name: str) -> None:
        raise InputError(f"{name} is not a number that can be used", file)

    try:
        data = json.loads(source, object_pairs_hook=without_repeats, parse_constant=refuse_constant)
        msgspec.json.encode(data)  # JSON can spell half a character, which could never be shown or saved
        return data
    except json.JSONDecodeError as error:
        raise InputError(f"broken JSON: {error.msg[0].lower()}{error.msg[1:]}", file, error.lineno) from None
    except UnicodeError:
        raise InputError("not readable as text; save it as UTF-8", file) from None
    except ValueError:
        raise InputError("holds a number that is too long", file) from None
    except RecursionError:
        raise InputError(_TOO_DEEP, file) from None


def line_of(source: bytes | str, keys: Keys) -> int:
    """The line that the keys lead to, or as far as they lead. JSON is near enough to YAML for this."""
    try:
        node = _Loader(source).get_single_node()
    except yaml.YAMLError:
        return 0
    line = 0
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            marked = node = node.value[key]
        elif isinstance(node, yaml.MappingNode):
            pairs = [pair for pair in node.value if normal_id(str(pair[0].value)) == normal_id(str(key))]
            if not pairs:
                break
            marked, node = pairs[-1]
        else:
            break
        line = marked.start_mark.line + 1
    return line
