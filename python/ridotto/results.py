"""What each piece of work gives. The attributes that are declared here are the most used of its JSON's keys."""

import html
import json
from collections.abc import Callable
from functools import cached_property

from . import _ridotto
from .arguments import Path, on_disk
from .figures import Figures, Table


class Estimate(Figures):
    """One figure over many runs."""

    mean: float
    ci95: list[float]
    """The mean's 95% interval, which more runs shrink."""
    p5: float
    """One run in twenty came out below this."""
    p50: float
    p95: float
    chance_of_loss: float


class Result(Figures):
    """Figures with a report, which is how they draw themselves in a notebook."""

    def __init__(self, report: _ridotto.Report) -> None:
        super().__init__(json.loads(report.json()))
        self._report = report

    @cached_property
    def sheets(self) -> dict[str, Table]:
        """The tables of its workbook, by their sheets' names."""
        return {name: Table(rows) for name, rows in json.loads(self._report.sheets()).items()}

    def save(self, path: Path) -> None:
        """Writes its report: a page if the name ends in `.html`, or a workbook if in `.xlsx`."""
        self._report.save(on_disk(path))

    def __repr__(self) -> str:
        return self._report.text()

    def _repr_html_(self) -> str:
        return self._report.html()


class Outlook(Result):
    """What the casino will take if nothing changes, as in `outlook.series.win.total.mean`."""

    series: Figures
    notes: list[str]
    warnings: list[str]


class Forecast(Result):
    """Take what to expect from `theo.mean` and `theo_profit.mean`, and ranges from `win` and `profit`."""

    runs: int
    win: Estimate
    theo: Estimate
    profit: Estimate
    theo_profit: Estimate
    by_game: Table
    by_kind: Table
    by_maker: Table
    by_title: Table
    by_day: Table
    by_month: Table
    average: Figures


class Comparison(Result):
    """B less A. The gain to go by is `settled.difference.theo_profit`."""

    verdict: list[str]
    better: str | None
    settled: Figures
    difference: Figures
    changes: Table
    by_game: Table
    a: Figures
    b: Figures


class Sweep(Result):
    """Every combination of values. The one that earns most is `points[best]`."""

    verdict: list[str]
    points: Table
    best: int


class Run(Figures):
    """One run. Its logs have the columns of `ridotto run --out`."""

    totals: Figures
    by_game: Table
    by_unit: Table
    by_hour: Table
    by_profile: Table

    def __init__(self, simulate: Callable[[str], tuple[str, dict[str, _ridotto.Table]]]) -> None:
        document, logs = simulate("")
        super().__init__(json.loads(document))
        self._simulate = simulate
        self.visits = Table(logs["visits"])
        self.sittings = Table(logs["sittings"])
        self.units = Table(logs["units"])
        self.hours = Table(logs["hours"])

    @cached_property
    def bets(self) -> Table:
        """Every bet. The same run is made again for these, the first time that they are asked for."""
        return Table(self._simulate("bets")[1]["bets"])

    @cached_property
    def paths(self) -> Table:
        """Every walker's every step, likewise."""
        return Table(self._simulate("paths")[1]["paths"])

    def __repr__(self) -> str:
        totals = self.totals
        money = f"a win of {totals.win:,.2f} against a theo of {totals.theo:,.2f}, and a profit of {totals.profit:,.2f}"
        return f"{self.scenario.name}, run {self.run} of seed {self.seed}: {money}."

    def _repr_html_(self) -> str:
        keys = ("bets", "handle", "drop", "win", "theo", "profit")
        games = Table({name: {key: game[key] for key in keys} for name, game in self.by_game.items()}, "game")
        return f'<p class="tex2jax_ignore mathjax_ignore">{html.escape(repr(self))}</p>{games._repr_html_()}'
