"""Back-tests `ridotto outlook` on a folder of real monthly reports.

Usage: python3 bench/outlook.py FOLDER [--binary PATH] [--since YEAR]

Each casino's records are cut at every December. A month is forecast from the months before it, and a year from the
years before it. Nothing is masked, but for a casino's first 18 months. Errors are means of absolute shares.
With statsforecast installed, its AutoETS is scored too, which takes some minutes.
"""

import argparse
import csv
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

COLUMNS = {"slot_handle": "Coin in", "slot_win": "Slot win", "table_drop": "Table drop", "table_win": "Table win"}
LEAST_MONTHS = 18

# Each figure's takings by month, which is written 2019-05.
Takings = dict[str, dict[str, float]]
Forecaster = Callable[[dict[str, float], str], float]


@dataclass
class Trial:
    actual: float
    is_covered: bool
    forecasts: dict[str, float | None]


def run(binary: Path, *arguments: str | Path) -> Any:
    """The command's JSON, which for a refusal holds its faults."""
    done = subprocess.run([binary, "outlook", *arguments, "--json"], capture_output=True, check=False)
    return json.loads(done.stdout)


def casinos(binary: Path, folder: Path) -> Iterator[Takings]:
    """Each casino in each file, as `ridotto` reads it."""
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() not in {".csv", ".ods", ".tsv", ".xls", ".xlsx"}:
            continue
        answers = [run(binary, path)]
        for fault in answers[0].get("faults", []):
            if "--property" in fault["message"]:
                names = [name for name in re.findall("`([^`]+)`", fault["message"]) if not name.startswith("--")]
                answers = [run(binary, path, "--property", name) for name in names]
        for answer in answers:
            if "series" not in answer:
                print(f"Skipped in {path}: {answer}", file=sys.stderr)
                continue
            histories = {figure: series["history"] for figure, series in answer["series"].items() if figure in COLUMNS}
            yield {figure: {past["from"][:7]: past["value"] for past in rows} for figure, rows in histories.items()}


def outlook_before(binary: Path, takings: Takings, year: int) -> Any:
    months = sorted({month for values in takings.values() for month in values if month < str(year)})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "takings.csv")
        with path.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["Month", *(COLUMNS[figure] for figure in takings)])
            writer.writerows([month, *(values.get(month) for values in takings.values())] for month in months)
        return run(binary, path).get("series", {})


def auto_ets() -> Forecaster | None:
    try:
        import numpy
        from statsforecast.models import AutoETS
    except ImportError:
        return None

    def forecast(values: dict[str, float], month: str) -> float:
        """It cannot skip a closed month, so those are filled in along a line."""
        known = {12 * int(past[:4]) + int(past[5:]): value for past, value in values.items() if value and past < month}
        months = range(min(known), 12 * int(month[:4]) + int(month[5:]))
        filled = numpy.interp(months, list(known), list(known.values()))
        return float(AutoETS(season_length=12).forecast(filled, h=1)["mean"][0])

    return forecast


def trial(actual: float, ours: Any, rivals: dict[str, float | None]) -> Trial:
    return Trial(actual, ours["p5"] <= actual <= ours["p95"], {"Ridotto": ours["mean"], **rivals})


def backtest(binary: Path, takings: Takings, since: int, ets: Forecaster | None) -> Iterator[tuple[str, int, Trial]]:
    """Gives each trial with its table's title and its year."""
    last_year = max(int(month[:4]) for values in takings.values() for month in values)
    outlooks = {year: outlook_before(binary, takings, year) for year in range(since, last_year + 2)}
    for figure in ["slot_win", "table_win"]:
        values = takings.get(figure, {})
        months = sorted(month for month, value in values.items() if value)[LEAST_MONTHS:]
        series = {year: outlook[figure] for year, outlook in outlooks.items() if figure in outlook}
        # A cut's last month is not tried if it looks unfinished, but the next cut tries it.
        tried = {past["from"][:7]: past for cut in series.values() for past in cut["backtest"]["trials"]}
        for month in (month for month in months if month >= str(since) and month in tried):
            rules = tried[month]["baselines"]
            rivals = {"Last month": rules["last_period"], "Last year": rules["last_year"], "Built-in ETS": rules["ets"]}
            if ets:
                rivals["AutoETS"] = ets(values, month)
            yield f"{COLUMNS[figure]}, a month ahead", int(month[:4]), trial(values[month], tried[month], rivals)
        for year, cut in series.items():
            ahead = [period["from"][:7] for period in cut["periods"]]
            if ahead[0] == f"{year}-01" and set(ahead) <= set(months):
                actual, rivals = sum(values[month] for month in ahead), {"Last year": cut["total_last_year"]}
                yield f"{COLUMNS[figure]}, a whole year", year, trial(actual, cut["total"], rivals)


def error(trials: list[Trial], rule: str) -> str:
    misses = [abs(forecast / one.actual - 1) for one in trials if (forecast := one.forecasts[rule]) is not None]
    return f"{fmean(misses):.1%}" if misses else "-"


def print_table(title: str, years: dict[int, list[Trial]]) -> None:
    rules = list(next(iter(years.values()))[0].forecasts)
    print(f"\n{title}\n\n| Year | Forecasts | In the 90% range | {' | '.join(rules)} |")
    print("|---" * (3 + len(rules)) + "|")
    for year, trials in sorted(years.items()):
        covered = fmean(one.is_covered for one in trials)
        print(f"| {year} | {len(trials)} | {covered:.0%} | {' | '.join(error(trials, rule) for rule in rules)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--binary", type=Path, default=Path(__file__).parent.parent / "target/release/ridotto")
    parser.add_argument("--since", type=int, default=2017, metavar="YEAR")
    options = parser.parse_args()
    ets = auto_ets()
    tables: dict[str, dict[int, list[Trial]]] = defaultdict(lambda: defaultdict(list))
    for takings in filter(None, casinos(options.binary, options.folder)):
        for title, year, result in backtest(options.binary, takings, options.since, ets):
            tables[title][year].append(result)
    if not tables:
        sys.exit(f"{options.folder} has no reports with more than {LEAST_MONTHS} months of a win")
    for title, years in sorted(tables.items()):
        print_table(title, years)


if __name__ == "__main__":
    main()
