"""A result's JSON, with its keys as attributes and its lists as tables."""

import html
import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib.util import find_spec
from typing import Any

from . import _ridotto
from .arguments import Path, on_disk

_ROWS_SHOWN = 12
_NO_ROW = "the table has no row named {!r}; to work on its columns, call to_polars() or to_pandas()"
# An empty list does not show by itself that it is a table.
_TABLES = ("backtest", "changes", "checks", "findings", "lost_demand", "matches", "rota", "spread", "trials")


def wrapped(key: str, value: Any) -> Any:
    if isinstance(value, dict):
        return Table(value, key.removeprefix("by_")) if key.startswith("by_") else Figures(value)
    if isinstance(value, list) and (isinstance(value[0], dict) if value else key in _TABLES):
        return Table(value)
    return value


class Figures(Mapping[str, Any]):
    """Each key is an attribute, and an item. For the key `from`, write `from_`."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values

    def __getitem__(self, key: str) -> Any:
        return wrapped(key, self._values[key])

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if (key := name.removesuffix("_")) not in self._values:
            raise AttributeError(f"there is no {name!r} among {', '.join(self._values)}")
        return self[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._values]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        return self._values == (other._values if isinstance(other, Figures) else other)

    def to_dict(self) -> dict[str, Any]:
        """As the command's `--json` has it."""
        return self._values

    def __repr__(self) -> str:
        brief = {
            key: "..." if isinstance(it, dict) or len(repr(it)) > 60 else repr(it) for key, it in self._values.items()
        }
        return f"Figures({', '.join(f'{key}={text}' for key, text in brief.items())})"


class Row(dict[str, Any]):
    """A table's row by its columns, as in `row["theo_mean"]`, and by its JSON's keys, as in `row.theo.mean`."""

    def __init__(self, columns: dict[str, Any], nested: object) -> None:
        super().__init__(columns)
        self._figures = Figures(nested if isinstance(nested, dict) else {})

    def __getattribute__(self, name: str) -> Any:
        # A sweep's `values` come before a dictionary's.
        figures: Any = () if name.startswith("_") else self._figures
        return figures[name] if name in figures else super().__getattribute__(name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self[name] if name in self else getattr(self._figures, name)

    def __missing__(self, key: str) -> Any:
        return self._figures[key]


class Table:
    """Rows and columns, for `polars.DataFrame(table)` or anything else that takes an Arrow stream.

    Iterating gives its rows. A row can be had by its place, or by its name in a table such as `by_game`.
    """

    def __init__(self, rows: list[Any] | dict[str, Any] | _ridotto.Table, key_column: str = "") -> None:
        self._rows, self._key_column = rows, key_column

    @cached_property
    def _columns(self) -> _ridotto.Table:
        if isinstance(self._rows, _ridotto.Table):
            return self._rows
        return _ridotto.Table.from_json(json.dumps(self._rows), self._key_column)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {name: place for place, name in enumerate(self._rows)} if isinstance(self._rows, dict) else {}

    @cached_property
    def _nested(self) -> list[Any] | None:
        if isinstance(self._rows, _ridotto.Table):
            return None
        return list(self._rows.values()) if isinstance(self._rows, dict) else self._rows

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._columns.stream()

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, which: int | str | slice) -> Any:
        if isinstance(which, slice):
            return [self[place] for place in range(len(self))[which]]
        if isinstance(which, str) and which not in self._places:
            raise KeyError(_NO_ROW.format(which))
        place = self._places[which] if isinstance(which, str) else range(len(self))[which]
        return Row(json.loads(self._columns.row(place) or "{}"), self._nested[place] if self._nested else {})

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._places:
            raise AttributeError(_NO_ROW.format(name))
        return self[name]

    def __iter__(self) -> Iterator[Row]:
        return (self[place] for place in range(len(self)))

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def keys(self) -> list[str]:
        """Its rows' names, if they have any."""
        return list(self._places)

    def items(self) -> list[tuple[str, Row]]:
        return [(name, self[name]) for name in self._places]

    @property
    def columns(self) -> list[str]:
        return self._columns.columns()

    def to_polars(self) -> Any:
        import polars

        return polars.DataFrame(self)

    def to_pandas(self) -> Any:
        import pyarrow

        # In blocks of their own, the numbers are not copied.
        return pyarrow.table(self).to_pandas(split_blocks=True)

    def to_parquet(self, path: Path) -> None:
        """It needs polars or pyarrow."""
        if find_spec("polars"):
            self.to_polars().write_parquet(on_disk(path))
        else:
            import pyarrow.parquet

            pyarrow.parquet.write_table(pyarrow.table(self), on_disk(path))

    def to_csv(self, path: Path) -> None:
        self._columns.write_csv(on_disk(path))

    def to_xlsx(self, path: Path) -> None:
        self._columns.write_xlsx(on_disk(path))

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} rows: {', '.join(self.columns)}>"

    def _repr_html_(self) -> str:
        def line(tag: str, cells: Any) -> str:
            return "<tr>" + "".join(f"<{tag}>{html.escape(_shown(cell))}</{tag}>" for cell in cells) + "</tr>"

        body = "".join(line("td", dict(row).values()) for row in self[:_ROWS_SHOWN])
        more = f"<p>The first {_ROWS_SHOWN} of {len(self):,} rows.</p>" if len(self) > _ROWS_SHOWN else ""
        table = f"<table><thead>{line('th', self.columns)}</thead><tbody>{body}</tbody></table>"
        return f'<div class="tex2jax_ignore mathjax_ignore">{table}{more}</div>'


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:,.{4 if 0 < abs(cell) < 1 else 2}f}"
    return "" if cell is None else str(cell)
