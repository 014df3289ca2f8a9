"""YAML as people type it: 1e6 is a number, 010 is ten, and a repeated key is an error."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from privlsvi.core.errors import InputError

MAX_BYTES = 256 * 1024
MAX_VALUES = 200_000  # With aliases expanded.
MAX_CHARACTERS = 2 * 10**6  # Likewise.
MAX_DEPTH = 30

_NUMBER_TAGS = ("tag:yaml.org,2002:int", "tag:yaml.org,2002:float")
_NUMBER = re.compile(r"[-+]?((\d[\d_]{0,40}\.?\d{0,40}|\.\d{1,40})(e[-+]?\d{1,3})?|\.?inf|infinity|\.?nan)$", re.I)
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{0,9}[1-9])?")


class _Loader(yaml.SafeLoader):
    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, value in node.value:
            if str(key.value).rpartition(".")[2] == "label":  # A label of 008 is that text, and not the number 8.
                for item in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    item.tag = "tag:yaml.org,2002:str" if item.tag in _NUMBER_TAGS else item.tag
            if key.value == "log" and isinstance(value, yaml.MappingNode):
                _keep_names(value)
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise yaml.MarkedYAMLError(None, None, f"the key {key.value} is repeated; keep one", key.start_mark)
            seen.add(key.value if isinstance(key, yaml.ScalarNode) else None)
        return node


def _keep_names(log: yaml.MappingNode) -> None:
    """A log's column or category that is written no, null or 007 is that text. Only a plain number stays one."""
    names = []
    for key, value in log.value:
        if key.value in ("path", "action", "reward", "user", "step", "ended") and value.value not in ("", "null"):
            names.append(value)
        if key.value == "actions" and isinstance(value, yaml.SequenceNode):
            names += value.value
        if key.value in ("numbers", "categories", "propensity", "costs", "reward_values") and isinstance(
            value, yaml.MappingNode
        ):
            names += [name for name, _ in value.value]
            lists = [each for _, each in value.value if isinstance(each, yaml.SequenceNode)]
            names += [level for each in lists for level in each.value] if key.value == "categories" else []
    for node in names:
        if isinstance(node, yaml.ScalarNode) and not _PLAIN_NUMBER.fullmatch(node.value):
            node.tag = "tag:yaml.org,2002:str"


def _number(loader: _Loader, node: yaml.ScalarNode) -> int | float:
    text = node.value.lower().replace("_", "").replace(".inf", "inf").replace(".nan", "nan")
    number = Decimal(text)
    whole = number.is_finite() and number == number.to_integral_value() and ("e" in text or "." not in text)
    return int(number) if whole and abs(number) < 10**30 else float(number)


_Loader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(("bool", "null", "merge"))]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}
_Loader.add_implicit_resolver(_NUMBER_TAGS[1], _NUMBER, list("+-.0123456789iInN"))
for _tag in _NUMBER_TAGS:
    _Loader.add_constructor(_tag, _number)


class _Dumper(yaml.SafeDumper):
    """Quotes any text that the loader above would take for a number."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_implicit_resolver(_NUMBER_TAGS[1], _NUMBER, list("+-.0123456789iInN"))


def dump(document: Any) -> bytes:
    options: dict[str, Any] = {"sort_keys": False, "default_flow_style": None, "width": 160, "allow_unicode": True}
    return yaml.dump(document, Dumper=_Dumper, encoding="utf-8", **options)


def _require_small(root: yaml.Node, source: str) -> None:
    pending = [(root, 0)]
    count = characters = 0
    while pending:
        node, depth = pending.pop()
        if isinstance(node, yaml.CollectionNode):
            pairs = isinstance(node, yaml.MappingNode)
            pending += [(child, depth + 1) for item in node.value for child in (item if pairs else [item])]
        else:
            characters += len(node.value)
        count += 1
        if count > MAX_VALUES or characters > MAX_CHARACTERS or depth > MAX_DEPTH:
            raise InputError(
                f"{source} expands past the limit of {MAX_VALUES} values, {MAX_CHARACTERS} characters or {MAX_DEPTH} "
                "levels; use fewer aliases."
            )


def parse(text: str | bytes, source: str) -> Any:
    """One YAML document; None if it is empty."""
    try:
        loader = _Loader(text)
        if (root := loader.get_single_node()) is None:
            return None
        _require_small(root, source)
        return loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        hint = "; use spaces, not tabs" if "\\t" in str(error.problem) else ""
        if isinstance(text, bytes) and "\N{NO-BREAK SPACE}".encode() in text:
            hint = "; replace the file's non-breaking spaces with plain ones"
        raise InputError(f"{source}{line} is not valid YAML: {error.problem}{hint}.") from None
    except yaml.YAMLError as error:
        raise InputError(f"{source} is not plain text ({str(error).splitlines()[0]}); save it as UTF-8.") from None
    except (RecursionError, ArithmeticError):
        raise InputError(f"{source} nests past {MAX_DEPTH} levels, or holds a number that is none.") from None
    except InputError:
        raise
    except (ValueError, LookupError, AttributeError, TypeError) as error:  # PyYAML lets these out of a tag's reader.
        raise InputError(f"{source} has a value that does not fit its !! tag ({error}); remove the tag.") from None


def read(path: Path) -> dict[str, Any]:
    """The mapping in a config file."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the config {path}: {error.strerror}. Check the path.") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_BYTES // 1024} kB; is it a config?")
    document = parse(content, str(path))
    if not isinstance(document, dict) or not document:
        state = "is not a mapping of keys" if document else "is empty"
        raise InputError(f"{path} {state}; a config needs at least `env: ...`, `episodes: ...` and `privacy: ...`.")
    return document
