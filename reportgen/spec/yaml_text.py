"""YAML to nodes and back, with YAML 1.2 scalars, keys as typed, and limits on size."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from reportgen.decoding import decoded
from reportgen.errors import InputError, Problem
from reportgen.spec.nodes import MAX_DEPTH, Node, check_size

MAX_BYTES = 1_000_000

_WORDS = {
    spelling: value
    for word, value in {"": None, "~": None, "null": None, "true": True, "false": False}.items()
    for spelling in (word, word.title(), word.upper())
}
_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map"))}


def scalar(text: str) -> object:
    """What unquoted text means."""
    ungrouped = re.sub(r"(?<=\d)_(?=\d{3})", "", text)
    if _INTEGER.fullmatch(ungrouped):
        return int(ungrouped)
    if _FLOAT.fullmatch(ungrouped):
        return float(ungrouped)
    if _NOT_FINITE.fullmatch(text):
        return float(text.replace(".", ""))
    return _WORDS.get(text, text)


def read_yaml(path: Path) -> tuple[Node, list[Problem]]:
    """A file's tree, and its repeated keys."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(Problem(str(path), f"cannot be read: {error.strerror}", "check the path")) from None
    if len(data) > MAX_BYTES:
        raise InputError(Problem(str(path), "a spec may be at most 1 MB", "keep scores in a table, under scores.path"))
    if (text := decoded(data)) is None:
        raise InputError(Problem(str(path), "is not a text file", "save the spec as UTF-8 text"))
    try:
        builder = _Builder(text, path)
        return builder.document(), builder.repeated
    except yaml.YAMLError as error:
        raise InputError(_syntax_problem(error, text, path)) from None


def _syntax_problem(error: yaml.YAMLError, text: str, path: Path) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Problem(str(path), "holds control characters, which YAML forbids", "save the spec as plain UTF-8 text")
    line = error.problem_mark.line + 1
    if "nesting depth" in str(error.problem):
        # The parser looks ahead, and can meet its own limit before ours is reached.
        check_size(0, MAX_DEPTH + 1, f"{path}:{line}")
    why = f"not valid YAML: {error.problem}"
    if error.context_mark and error.context_mark.line + 1 != line:
        why += f" ({error.context} that starts on line {error.context_mark.line + 1})"
    if "\t" in "".join(text.splitlines()[line - 1 : line]):
        fix = "use spaces in place of tabs"
    elif "\N{NO-BREAK SPACE}" in "".join(text.splitlines()[max(line - 2, 0) : line]):
        fix = "retype the spaces on this line and the one above: some are no-break spaces, as copied from a web page"
    elif "escape" in why or "hexdecimal" in why:
        fix = "write paths with / or put them in single quotes"
    else:
        fix = "check the indentation and brackets, and put quotes around text that holds ': ' or starts with a symbol"
    return Problem(f"{path}:{line}", why, fix)


class _Builder:
    """Builds from the parser's events, so that a limit stops the work before the file is expanded."""

    def __init__(self, text: str, path: Path) -> None:
        self.events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.path = path
        self.repeated: list[Problem] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.count = 0

    def document(self) -> Node:
        roots = [self._node(event, 0)[0] for event in self.events if isinstance(event, yaml.NodeEvent)]
        roots = [root for root in roots if root.value is not None]
        if len(roots) > 1:
            raise self._error(roots[1].line, "a second YAML document starts here", "remove the --- above this line")
        return roots[0] if roots else Node(None)

    def _error(self, line: int | None, why: str, fix: str) -> InputError:
        return InputError(Problem(f"{self.path}:{line}", why, fix))

    def _node(self, event: Any, depth: int) -> tuple[Node, int]:
        """The node that starts with this event, and how many levels lie below it."""
        line, column, before = event.start_mark.line + 1, event.start_mark.column, self.count
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                why = f"*{event.anchor} refers to no finished &{event.anchor} above it"
                raise self._error(line, why, "define it first, or put quotes around text that starts with *")
            node, size, height = self.anchors[event.anchor]
            self.count += size
            check_size(self.count, depth + height, f"{self.path}:{line}")
            return node, height
        self.count += 1
        check_size(self.count, depth, f"{self.path}:{line}")
        if event.tag not in _TAGS:
            raise self._error(line, f"the YAML tag {event.tag} is not supported", "remove it, or quote the text")
        height = 0
        if isinstance(event, yaml.ScalarEvent):
            bare = not event.style and not (event.tag or "").endswith(("str", "!"))
            node = Node(scalar(event.value) if bare else event.value, event.value, line, column, bare)
        else:
            children = []
            while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
                child, below = self._node(inner, depth + 1)
                children.append(child)
                height = max(height, below + 1)
            node = Node(self._mapping(children) if isinstance(event, yaml.MappingStartEvent) else children, line=line)
        if event.anchor:
            self.anchors[event.anchor] = node, self.count - before, height
        return node, height

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key.text is None:
                raise self._error(key.line, "a list or mapping stands where a key belongs", "put quotes around it")
            if key.text == "<<" and key.bare:
                for base in reversed(value.value) if isinstance(value.value, list) else [value]:
                    if not isinstance(base.value, dict):
                        raise self._error(key.line, "<< can only merge mappings", "write <<: *name")
                    merged |= base.value
            elif key.text in own:
                why = f"'{key.text}' appears twice, on lines {own[key.text].line} and {key.line}"
                self.repeated.append(Problem(f"{self.path}:{key.line}", why, "rename or remove one of them"))
            else:
                own[key.text] = replace(value, line=key.line)
        return merged | own


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # PyYAML quotes what YAML 1.1 would misread; add what this loader would, and line breaks, which it folds.
        quote = scalar(text) != text or text == "None" or not text.isprintable()
        return self.represent_scalar("tag:yaml.org,2002:str", text, style='"' if quote else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump_spec(data: dict[str, Any]) -> str:
    """YAML that `load_spec` reads back unchanged."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, width=120)
