"""A floor, its games and its customers."""

import datetime
import json
import numbers
import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from . import _ridotto
from .faults import FitWarning, in_python_words
from .figures import Table
from .progress import Progress, followed
from .records import Pairs, Path, Reading, Records, exports, listed
from .results import Forecast, Result, Run

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Scenario:
    """A checked scenario. It never changes: `set` gives a new one."""

    def __init__(self, checked: _ridotto.Scenario) -> None:
        self._checked = checked
        self.fit: Fit | None = None
        """How well it follows the records, if it has just been built from them or fitted to them."""

    @classmethod
    def load(cls, path: Path) -> "Scenario":
        """The scenario in a TOML file."""
        return cls(_ridotto.Scenario.load(path))

    @classmethod
    def parse(cls, text: str) -> "Scenario":
        """The scenario in TOML text."""
        return cls(_ridotto.Scenario.parse(text))

    @classmethod
    def example(cls, name: str) -> "Scenario":
        """A built-in one: `corner-room`, `resort` or `textbook`."""
        return cls(_ridotto.Scenario.example(name))

    @staticmethod
    def from_records(
        *records: Records,
        name: str = "my-casino",
        map: Pairs = (),
        seed: int = 1,
        threads: int | None = None,
        progress: Progress = None,
        **reading: "Unpack[Reading]",
    ) -> "Scenario":
        """Builds a whole casino from its exports, as `ridotto new --from` does. Its `fit` says how far to trust it."""
        given, ties = exports(records, reading), listed(map)
        return Fit(*followed(lambda it: _ridotto.fit(it, name, given, ties, seed, threads), progress)).new_scenario

    @property
    def name(self) -> str:
        return self._checked.name()

    def set(self, key: str, value: object) -> "Scenario":
        """A copy with one key changed, as in `set("games.wheel.zeros", 2)`. It does what `--set` does."""
        return self.update({key: value})

    def update(self, changes: Mapping[str, object]) -> "Scenario":
        """A copy with several keys changed, which is checked only once they all are."""
        return Scenario(self._checked.changed([(key, as_toml(value)) for key, value in changes.items()]))

    def run(self, seed: int = 1, run: int = 0, *, progress: Progress = None) -> Run:
        """Makes one run, with its logs: the one with this number in that seed's forecast."""
        return Run(lambda detail: followed(lambda it: _ridotto.run(it, self._checked, seed, run, detail), progress))

    def forecast(
        self, runs: int | None = None, seed: int = 1, *, threads: int | None = None, progress: Progress = None
    ) -> Forecast:
        """Makes so many runs, or else as many as it takes for the intervals to be trusted."""
        return Forecast(followed(lambda it: _ridotto.forecast(it, self._checked, (runs, seed, threads)), progress))

    def to_toml(self) -> str:
        """Its text, with its comments and its changes."""
        return self._checked.to_toml()

    def save(self, path: Path) -> None:
        """Writes it as a file for the commands and the studio."""
        self._checked.save(path)

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}>"


class Fit(Result):
    """How well a scenario follows its records. If it misses them, a `FitWarning` says where."""

    misses: list[str]
    unknowns: list[str]
    checks: Table
    backtest: Table
    changes: Table

    def __init__(self, report: _ridotto.Report, fitted: _ridotto.Scenario) -> None:
        super().__init__(report)
        self.new_scenario = Scenario(fitted)
        self.new_scenario.fit = self
        for miss in self.misses:
            warnings.warn(in_python_words(miss), FitWarning, stacklevel=3)


def as_toml(value: object) -> str:
    """Text is left as it is, to be read as `--set` reads it."""
    return value if isinstance(value, str) else quoted(value)


def quoted(value: object) -> str:
    """The value as TOML."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, datetime.datetime):
        value = value.strftime("%Y-%m-%d %H:%M")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, numbers.Number):
        return str(value)
    if isinstance(value, str | datetime.date):
        return json.dumps(str(value), ensure_ascii=False)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{quoted(str(key))} = {quoted(each)}" for key, each in value.items()) + "}"
    if isinstance(value, Iterable):
        return "[" + ", ".join(quoted(each) for each in value) + "]"
    raise TypeError(f"a scenario cannot hold {value!r}")
