"""Scores `ridotto new --from` on a real casino's hourly slot meters and table ratings.

Usage: python3 bench/fit.py METERS.csv RATINGS.csv [--binary PATH] [--first-cut MONTHS]

It builds the casino from all of its records and simulates their period. Then it cuts the records at each month's end,
builds from the earlier ones alone, and forecasts the next month. Each build and forecast takes about a minute.
Both files need a column of times in the form 2019-01-31 18:00.
"""

import argparse
import csv
import re
import tempfile
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import correlation, fmean
from typing import Any

from contest.process import ROOT, Word, run

REMOVED = 20


@dataclass
class Export:
    headers: list[str]
    rows: list[tuple[datetime, dict[str, str]]]
    # Their header for each of our columns.
    columns: dict[str, str]

    @staticmethod
    def read(binary: Path, path: Path) -> "Export":
        with path.open(newline="", encoding="utf-8-sig") as file:
            # Exact repeats count once, as they do for the reader.
            rows = list({tuple(row.values()): row for row in csv.DictReader(file)}.values())
        time = next(header for header, cell in rows[0].items() if re.match(r"\d{4}-\d\d-\d\d \d", cell))
        columns = run(binary, "inspect", path, "--json").json()["columns"]
        return Export(list(rows[0]), [(datetime.fromisoformat(row[time]), row) for row in rows], columns)

    def write_before(self, month: str, path: Path) -> Path:
        with path.open("w", newline="") as file:
            writer = csv.DictWriter(file, self.headers)
            writer.writeheader()
            writer.writerows(row for time, row in self.rows if f"{time:%Y-%m}" < month)
        return path

    def by_name(self, figure: str, month: str = "") -> dict[str, float]:
        sums: dict[str, float] = {}
        for time, row in self.rows:
            if not month or f"{time:%Y-%m}" == month:
                name = row[self.columns["name"]]
                sums[name] = sums.get(name, 0) + float(row[self.columns[figure]] or 0)
        return sums

    def total(self, figure: str, month: str = "") -> float:
        return sum(self.by_name(figure, month).values())


def forecast(binary: Path, scenario: Path, *flags: Word) -> Any:
    return run(binary, "forecast", scenario, *flags, "--json").json()


def reproduce(binary: Path, scenario: Path, meters: Export, ratings: Export) -> None:
    first, last = (end(time for time, _ in meters.rows).date() for end in (min, max))
    period = ["--set", f"time.start={first}", "--set", f"time.duration={(last - first).days + 1}d"]
    average = forecast(binary, scenario, *period)["average"]
    slots, tables = average["by_kind"]["slot"], [it for kind, it in average["by_kind"].items() if kind != "slot"]
    print(f"Coin-in: {slots['handle'] / meters.total('handle') - 1:+.1%}")
    print(f"Slot win: {slots['theo'] / meters.total('win') - 1:+.1%}")
    print(f"Table win: {sum(it['theo'] for it in tables) / ratings.total('win') - 1:+.1%}")
    minutes = ratings.by_name("minutes")
    for game in {name.split("-")[0] for name in minutes}:
        own = [name for name in minutes if name.split("-")[0] == game]
        simulated = sum(average["by_unit"].get(name, {}).get("seat_hours", 0) for name in own)
        print(f"Hours played at {game}: {60 * simulated / sum(minutes[name] for name in own) - 1:+.1%}")
    recorded, simulated = [0.0] * 168, [0.0] * 168
    for time, row in meters.rows:
        recorded[24 * time.weekday() + time.hour] += float(row[meters.columns["handle"]] or 0)
    for hour, figures in enumerate(average["by_hour"]):
        simulated[(24 * first.weekday() + hour) % 168] += figures["handle"]
    print(f"Correlation of all stakes with coin-in, by the hour of the week: {correlation(recorded, simulated):.3f}")


def remove(binary: Path, scenario: Path, meters: Export) -> None:
    whole = forecast(binary, scenario)
    machines = sorted(whole["average"]["by_unit"].keys() & meters.by_name("handle").keys())
    ranked = sorted(machines, key=lambda name: whole["average"]["by_unit"][name]["theo"])
    for label, names in [("worst", ranked[:REMOVED]), ("best", ranked[-REMOVED:])]:
        closed = [word for name in names for word in ("--set-b", f'units."{name}".open=[]')]
        change = run(binary, "compare", scenario, *closed, "--runs", 20, "--json").json()["difference"]["theo"]
        mean, low, high = (it / whole["theo"]["mean"] for it in (change["mean"], *change["ci95"]))
        print(f"Win without the {label} {REMOVED} machines: {mean:+.1%} ({low:+.1%} to {high:+.1%})")


def score(found: Any, month: str, meters: Export, ratings: Export) -> list[float]:
    """The errors in coin-in, slot win, table win and machines' shares, and whether the ranges held the two wins."""
    slots, actual = found["by_kind"]["slot"], meters.by_name("handle", month)
    tables = found["tables"]
    handle, win = sum(actual.values()), meters.total("win", month)
    machines = meters.by_name("handle")
    guesses = {name: it["handle"] / slots["handle"]["mean"] for name, it in found["average"]["by_unit"].items()}
    return [
        abs(slots["handle"]["mean"] / handle - 1),
        abs(slots["theo"]["mean"] / win - 1),
        abs(tables["theo"]["mean"] / ratings.total("win", month) - 1),
        sum(abs(guesses.get(name, 0) - actual.get(name, 0) / handle) for name in machines),
        slots["win"]["p5"] <= win <= slots["win"]["p95"],
        tables["win"]["p5"] <= ratings.total("win", month) <= tables["win"]["p95"],
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("exports", type=lambda name: Path(name).resolve(), nargs=2)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/ridotto")
    parser.add_argument("--first-cut", type=int, default=2, metavar="MONTHS")
    options = parser.parse_args()
    binary = options.binary.resolve()
    meters, ratings = (Export.read(binary, path) for path in options.exports)
    with tempfile.TemporaryDirectory() as folder:
        scenario = Path(folder, "all.toml")
        built = run(binary, "new", scenario, "--from", *options.exports, "--threads", 1)
        print(f"Built in {built.seconds:.0f} s of one core")
        reproduce(binary, scenario, meters, ratings)
        remove(binary, scenario, meters)
        print("\n| Month | Coin-in | Slot win | Table win | Shares | Slots in range | Tables in range |")
        scores = []
        for month in sorted({f"{time:%Y-%m}" for time, _ in meters.rows})[options.first_cut :]:
            earlier = [it.write_before(month, Path(folder, f"{at}.csv")) for at, it in enumerate([meters, ratings])]
            run(binary, "new", Path(folder, f"{month}.toml"), "--from", *earlier)
            scores.append(score(forecast(binary, Path(folder, f"{month}.toml")), month, meters, ratings))
            print(f"| {month} | {' | '.join(f'{it:.1%}' for it in scores[-1])} |", flush=True)
        print(f"| Mean | {' | '.join(f'{fmean(column):.1%}' for column in zip(*scores, strict=True))} |")


if __name__ == "__main__":
    main()
