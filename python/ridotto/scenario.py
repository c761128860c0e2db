"""A floor, its games and its customers."""

import warnings
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from . import _ridotto
from .arguments import Pairs, Path, as_toml, listed, on_disk, plan, seed_of, whole, whole_or_none
from .faults import FitWarning, fault, in_python_words
from .figures import Table
from .progress import Progress, followed
from .records import Reading, Records, exports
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
        return cls(_ridotto.Scenario.load(on_disk(path)))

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
        seed, threads = seed_of(seed), whole_or_none("threads", threads)
        return Fit(*followed(lambda it: _ridotto.fit(it, name, given, ties, seed, threads), progress)).new_scenario

    @property
    def name(self) -> str:
        return self._checked.name()

    def set(self, key: str, value: object) -> "Scenario":
        """A copy with one key changed, as in `set("games.wheel.zeros", 2)`. It does what `--set` does."""
        return self.update({key: value})

    def update(self, changes: Mapping[str, object]) -> "Scenario":
        """A copy with several keys changed, which is checked only once they all are."""
        # Text is left as it is, to be read as `--set` reads it.
        texts = [(key, value if isinstance(value, str) else as_toml(value)) for key, value in changes.items()]
        return Scenario(self._checked.changed(texts))

    def run(self, seed: int = 1, run: int = 0, *, progress: Progress = None) -> Run:
        """Makes one run, with its logs: the one with this number in that seed's forecast."""
        seed, run = seed_of(seed), whole("run", run)
        return Run(lambda detail: followed(lambda it: _ridotto.run(it, self._checked, seed, run, detail), progress))

    def forecast(
        self, runs: int | None = None, seed: int = 1, *, threads: int | None = None, progress: Progress = None
    ) -> Forecast:
        """Makes so many runs, or else as many as it takes for the intervals to be trusted."""
        return Forecast(followed(lambda it: _ridotto.forecast(it, self._checked, plan(runs, seed, threads)), progress))

    def to_toml(self) -> str:
        """Its text, with its comments and its changes."""
        return self._checked.to_toml()

    def save(self, path: Path) -> None:
        """Writes it as a file for the commands and the studio."""
        self._checked.save(on_disk(path))

    def __reduce__(self) -> tuple[Callable[[str], "Scenario"], tuple[str]]:
        return Scenario.parse, (self.to_toml(),)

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


def checked(scenario: object) -> _ridotto.Scenario:
    if not isinstance(scenario, Scenario):
        raise fault("the scenario", f"it cannot be {scenario!r}", "give a Scenario, as from Scenario.load")
    return scenario._checked
