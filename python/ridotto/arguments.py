"""Checks what a caller gives, so that a slip is named before it reaches the engine."""

import datetime
import json
import numbers
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .faults import fault

Path = str | os.PathLike[str]
Pairs = str | Sequence[str] | Mapping[str, str]
"""One or more of `A=B`, or a mapping from each A to its B."""


def on_disk(path: Path) -> str:
    """No shell has turned `~` into the home folder."""
    return os.path.expanduser(path)


def whole(name: str, value: Any, bits: int = 32) -> int:
    if not isinstance(value, numbers.Integral) or isinstance(value, bool) or not 0 <= int(value) < 2**bits:
        raise fault(name, f"it cannot be {value!r}", f"give a whole number from 0 to {2**bits - 1:,}")
    return int(value)


def whole_or_none(name: str, value: Any) -> int | None:
    return None if value is None else whole(name, value)


def seed_of(seed: Any) -> int:
    return whole("seed", seed, 64)


def plan(runs: Any, seed: Any, threads: Any) -> tuple[int | None, int, int | None]:
    return whole_or_none("runs", runs), seed_of(seed), whole_or_none("threads", threads)


def several(given: Any) -> list[Any]:
    """One thing stands for a list of it."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str | Mapping) else [given]


def listed(given: Any) -> list[str]:
    if isinstance(given, Mapping):
        return [f"{name}={value}" for name, value in given.items()]
    return [] if given is None else [str(each) for each in several(given)]


def as_toml(value: object) -> str:
    if isinstance(value, datetime.timedelta):
        seconds = value.total_seconds()
        size, unit = next((it for it in [(86_400, "d"), (3_600, "h"), (60, "m")] if seconds % it[0] == 0), (1, "s"))
        value = f"{seconds / size:.15g}{unit}"
    if isinstance(value, datetime.datetime):
        value = value.strftime("%Y-%m-%d %H:%M")
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, numbers.Number):
        return str(value)
    if isinstance(value, str | datetime.date):
        return json.dumps(str(value), ensure_ascii=False)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{as_toml(str(key))} = {as_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, Iterable):
        return "[" + ", ".join(as_toml(each) for each in value) + "]"
    raise fault("the value", f"a scenario cannot hold {value!r}", "give a number, text, a list or a dictionary")
