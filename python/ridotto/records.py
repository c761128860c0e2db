"""Files and data frames, as the exports that the engine reads."""

import io
import os
from collections.abc import Iterable, Mapping, Sequence
from importlib.util import find_spec
from typing import Any, Literal, Protocol, TypedDict

from .arguments import Pairs, Path, listed, on_disk
from .faults import fault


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
        raise fault("kind", "there are several kinds, but not one for each export", "give them in the exports' order")
    shared = [(flag, value) for flag, values in flags.items() for value in values]

    found: list[tuple[Path, bytes | None, list[tuple[str, str]]]] = []
    for place, source in enumerate(sources):
        hints = shared + ([("as", kinds[place % len(kinds)])] if kinds else [])
        if not isinstance(source, str | os.PathLike):
            name = f"data frame {place + 1}"
            # Or else 1.234 could be taken for a thousand and more.
            found.append((name, _as_csv(name, source), [("decimal", "point"), *hints]))
        elif on_disk(source).lower().endswith(".parquet"):
            raise fault(str(source), "Parquet is not read as a file", "read it into a data frame, and give that")
        else:
            found.append((on_disk(source), None, hints))
    return found


def _sources(given: Any) -> list[Any]:
    if hasattr(type(given), "collect"):
        return [given.collect()]
    if isinstance(given, str | os.PathLike) or hasattr(given, "__arrow_c_stream__"):
        return [given]
    if not isinstance(given, Iterable) or isinstance(given, Mapping | bytes | io.IOBase):
        raise fault("the records", f"they cannot be of type {type(given).__name__}", "give paths or data frames")
    return [source for each in given for source in _sources(each)]


def _as_csv(name: str, frame: Any) -> bytes:
    """A frame goes through the same reader as a file, and so through the same checks."""
    text = io.BytesIO()
    try:
        _write_csv(frame, text)
    except Exception as error:
        remedy = "give a frame whose columns are dates, text and numbers"
        raise fault(name, f"it cannot be read as a table: {error}", remedy) from error
    return text.getvalue()


def _write_csv(frame: Any, text: io.BytesIO) -> None:
    if hasattr(frame, "to_csv"):
        # pandas keeps dates and names in an index. One that only numbers the rows is no part of the records.
        index = frame.index
        is_numbering = index.dtype.kind in "iu" and index.name is None
        label = "date" if index.name is None and hasattr(index, "year") else None
        if getattr(getattr(frame, "columns", None), "nlevels", 1) > 1:
            frame = frame.set_axis([" ".join(map(str, levels)) for levels in frame.columns], axis=1)
        frame.to_csv(text, index=not is_numbering, index_label=label)
    elif find_spec("polars"):
        import polars

        polars.DataFrame(frame).write_csv(text)
    else:
        import pyarrow.csv

        pyarrow.csv.write_csv(pyarrow.table(frame), text)
