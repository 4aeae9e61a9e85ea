"""Loads the YAML that users give us, with errors of one line."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from notation.errors import SourceError
from notation.sources.decode import decode

MOST_ALIASES = 100
DEEPEST_NESTING = 50
LARGEST_FILE = 25_000_000

_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_DECIMAL = re.compile(r"[-+]?[0-9]+")
_CURLY_QUOTED = re.compile(r"[“‘](.*)[”’]")

if TYPE_CHECKING:
    _Base = yaml.SafeLoader
else:
    _Base = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_Base):
    """Reads YAML as its typist means it, where YAML 1.1 would quietly read something else."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        lines: dict[str, int] = {}
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if isinstance(key, yaml.ScalarNode) and key.value in lines:
                problem = (
                    f"the key {key.value[:60]} is given twice, first on line {lines[key.value]}"
                )
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            if isinstance(key, yaml.ScalarNode):
                lines[key.value] = key.start_mark.line + 1
        return super().construct_mapping(node, deep)

    def decimal(self, node: yaml.ScalarNode) -> int | str:
        """`010` is ten, and `1:30` and `0x1` are no numbers."""
        return int(node.value) if _DECIMAL.fullmatch(node.value) else str(node.value)

    def text(self, node: yaml.ScalarNode) -> int | str:
        """To YAML 1.1 `09` is text, and so are the curly quotes of a word processor."""
        value = str(self.construct_scalar(node))
        if node.style:
            return value
        quoted = _CURLY_QUOTED.fullmatch(value)
        return quoted[1] if quoted else self.decimal(node) if len(value) < 6 else value


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.decimal)
_Loader.add_constructor("tag:yaml.org,2002:str", _Loader.text)


def whole_number(value: Any) -> Any:
    """Where a number is wanted, `"7"` is one. Any other value comes back as it is."""
    is_number = isinstance(value, str) and len(value) < 20 and _DECIMAL.fullmatch(value.strip())
    return int(value) if is_number else value


def load_yaml(text: str, path: str) -> Any:
    text = text if text.isascii() else _ODD_SPACE.sub(" ", text)  # as pasted from a page
    try:
        _check_limits(text, path)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise SourceError(f"{path}{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError):
        raise SourceError(f"{path}: not valid YAML") from None


def _check_limits(text: str, path: str) -> None:
    """Nested aliases can stand for more data than memory holds, so only scalars may have them."""
    aliases = depth = 0
    for event in yaml.parse(text, _Loader):
        aliases += isinstance(event, yaml.AliasEvent)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if aliases > MOST_ALIASES or (
            isinstance(event, yaml.CollectionStartEvent) and event.anchor
        ):
            raise SourceError(
                f"{path}: at most {MOST_ALIASES} YAML aliases are read, of plain values"
            )
        if depth > DEEPEST_NESTING:
            raise SourceError(f"{path}: YAML nested more than {DEEPEST_NESTING} deep")


def read_settings_file(path: Path) -> str:
    """The text of an errata or rules file, however an editor saved it."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise SourceError(f"{path}: larger than {LARGEST_FILE:,} bytes")
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from None
