"""Files and data frames, as the exports that the engine reads."""

import io
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypedDict

Path = str | os.PathLike[str]
Pairs = str | Sequence[str] | Mapping[str, str]
"""One or more of `A=B`, or a mapping from each A to its B."""


class Frame(Protocol):
    """A polars or pandas data frame, or a pyarrow table."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any: ...


Records = Path | Frame | Iterable[Path | Frame]


class Reading(TypedDict, total=False):
    """How to read records that do not show it. Each does what the commands' flag of that name does."""

    property: str
    kind: str | Sequence[str]
    """As `--as`: once, or once for each export."""
    column: Pairs
    dates: Literal["day-first", "month-first", "year-first"]
    decimal: Literal["point", "comma"]
    sheet: str
    day_starts: str
    zone: str
    unit: Pairs
    assume: str | Sequence[str]


def listed(given: Pairs) -> list[str]:
    if isinstance(given, Mapping):
        return [f"{name}={value}" for name, value in given.items()]
    return [given] if isinstance(given, str) else list(given)


def exports(
    records: Iterable[Records], reading: Mapping[str, Any]
) -> list[tuple[Path, bytes | None, list[tuple[str, str]]]]:
    """Each export's path, or its name and bytes, with the flags that say how to read it."""
    if unknown := reading.keys() - Reading.__annotations__.keys():
        raise TypeError(f"there is no option named {min(unknown)!r}")
    sources = [source for given in records for source in _sources(given)]
    flags = {name.replace("_", "-"): listed(value) for name, value in reading.items() if value is not None}
    kinds = flags.pop("kind", [])
    if len(kinds) not in (0, 1, len(sources)):
        raise ValueError("there are several kinds, but not one for each export: give them in the exports' order")
    shared = [(flag, value) for flag, values in flags.items() for value in values]

    found: list[tuple[Path, bytes | None, list[tuple[str, str]]]] = []
    for place, source in enumerate(sources):
        hints = shared + ([("as", kinds[place % len(kinds)])] if kinds else [])
        if isinstance(source, str | os.PathLike):
            found.append((source, None, hints))
        else:
            # Or else 1.234 could be taken for a thousand and more.
            found.append((f"data frame {place + 1}", _as_csv(source), [("decimal", "point"), *hints]))
    return found


def _sources(given: Any) -> list[Any]:
    if isinstance(given, str | os.PathLike) or hasattr(given, "__arrow_c_stream__"):
        return [given]
    if not isinstance(given, Iterable) or isinstance(given, Mapping | bytes | io.IOBase):
        raise TypeError(f"records are paths or data frames, and not {type(given).__name__}")
    return [source for each in given for source in _sources(each)]


def _as_csv(frame: Any) -> bytes:
    """A frame goes through the same reader as a file, and so through the same checks."""
    text = io.BytesIO()
    if hasattr(frame, "write_csv"):
        frame.write_csv(text)
    elif hasattr(frame, "index"):
        # pandas keeps dates and names in an index. One that only numbers the rows is no part of the records.
        is_numbering = frame.index.dtype.kind in "iu" and frame.index.name is None
        frame.to_csv(text, index=not is_numbering, index_label=_index_label(frame.index))
    else:
        import pyarrow.csv

        pyarrow.csv.write_csv(pyarrow.table(frame), text)
    return text.getvalue()


def _index_label(index: Any) -> str | None:
    return "date" if index.name is None and hasattr(index, "year") else None
