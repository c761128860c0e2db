"""Times `ridotto inspect` and `ridotto fit` on made-up exports of growing size.

Usage: python3 bench/records.py [BINARY [ROWS...]]

Prints a Markdown table of CPU seconds and peak memory. It needs Linux, and 400 MB of temporary files.
"""

import datetime
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path

Rows = Callable[[random.Random], Iterator[str]]


def hours() -> Iterator[str]:
    start = datetime.datetime(2020, 1, 1)
    return (f"{start + datetime.timedelta(hours=hour):%d/%m/%Y %H:%M}" for hour in count())


def door_counts(chance: random.Random) -> Iterator[str]:
    """The worst case for memory, since each row is a door and hour of its own."""
    yield "Time,Door,Arrivals\n"
    for hour in hours():
        yield from (f"{hour},Door {door},{chance.randrange(9)}\n" for door in range(100))


def slot_meters(chance: random.Random) -> Iterator[str]:
    yield "Time,Machine,Games,Coin in,Win,Theo\n"
    for hour in hours():
        for machine in range(1_000):
            games = chance.randrange(600)
            handle, win = games * 1.1, games * chance.uniform(-0.4, 0.6)
            yield f"{hour},Slot {machine},{games},{handle:.2f},{win:.2f},{handle * 0.08:.2f}\n"


def measure(command: list[str], rows: int) -> str:
    """The command's own time and memory, once it is known to have read every row."""
    with subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        answer = json.load(process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0 or answer.get("records", [answer])[0]["rows"] != rows:
        sys.exit(f"{' '.join(command)} did not read {rows} rows: {answer}")
    return f"{usage.ru_utime + usage.ru_stime:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"


def main() -> None:
    binary = sys.argv[1] if len(sys.argv) > 1 else "target/release/ridotto"
    sizes = [int(size) for size in sys.argv[2:]] or [50_000, 500_000, 5_000_000]
    kinds: dict[str, Rows] = {"door-counts": door_counts, "slot-meters": slot_meters}
    print("| Records | Rows | `inspect` | `fit` |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        export, fitted = Path(folder, "export.csv"), Path(folder, "fitted.toml")
        for kind, lines in kinds.items():
            for rows in sizes:
                with export.open("w") as file:
                    file.writelines(islice(lines(random.Random(1)), rows + 1))
                given = [str(export), "--dates", "day-first"]
                fit = ["fit", "--example", "corner-room", "--force", "--out", str(fitted)]
                costs = [measure([binary, *verb, *given], rows) for verb in (["inspect"], fit)]
                print(f"| {kind} | {rows:,} | {' | '.join(costs)} |", flush=True)


if __name__ == "__main__":
    main()
