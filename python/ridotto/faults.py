"""Bad input, as exceptions."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# A flag's value is in quotes, or ends at a closing backtick or the next flag.
_FLAG = re.compile(
    r"--(ahead|as|assume|by|column|dates|day-starts|decimal|map|property|sheet|unit|zone)\b"
    r"(?: '([^'\n]*)'| ([^\s`]+)(?=`| --)| (day|week|month)\b)?"
)


def in_python_words(text: str) -> str:
    """Spells a command's flag, such as `--dates day-first`, as the keyword that does the same."""

    def keyword(found: re.Match[str]) -> str:
        flag, value = found[1], found[2] or found[3] or found[4]
        name = "kind" if flag == "as" else flag.replace("-", "_")
        return f"{name}={value!r}" if value else f"{name}="

    return _FLAG.sub(keyword, text)


class Fault(NamedTuple):
    """One thing that is wrong."""

    origin: str
    """The file, the key that was set, or the option that holds it."""
    line: int | None
    """Counted from 1, if it is in a scenario's text."""
    key: str
    """Such as `games.wheel.zeros`. Empty if there is none."""
    cause: str
    remedy: str


class Error(ValueError):
    """Bad input. `faults` has every fault, and `line`, `key`, `cause` and `remedy` are the first one's."""

    def __init__(self, message: str, faults: Iterable[tuple[str, int | None, str, str, str]]) -> None:
        self.faults = [
            Fault(origin, line, key, in_python_words(cause), in_python_words(remedy))
            for origin, line, key, cause, remedy in faults
        ]
        super().__init__(in_python_words(message), self.faults)
        self.origin, self.line, self.key, self.cause, self.remedy = self.faults[0]

    def __str__(self) -> str:
        return str(self.args[0])


def fault(origin: str, cause: str, remedy: str) -> Error:
    return Error(f"{origin}: {cause}; {remedy}", [(origin, None, "", cause, remedy)])


class FitWarning(UserWarning):
    """A scenario could not follow its records, so its forecasts are not to be relied on."""
