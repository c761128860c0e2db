"""Makes weekly meters from a floor of machines with known appeals, and sees whether `ridotto new --from` finds them.

Usage: python3 bench/appeals.py [--binary PATH] [--machines N]
"""

import argparse
import csv
import math
import random
import tempfile
import tomllib
from pathlib import Path
from statistics import correlation

from contest.process import ROOT, run

WEEKS = 4
ROW = 50


def floor(appeals: list[float]) -> str:
    size = [0.8 * ROW + 6, 2.5 * math.ceil(len(appeals) / ROW) + 6]
    units = (
        f'[[units]]\nid = "M{at}"\ngame = "slots"\nappeal = {appeal:.3f}\nrtp = {0.88 + at % 61 / 1000:.3f}\n'
        f"at = [{3 + 0.8 * (at % ROW):.1f}, {3 + 2.5 * (at // ROW)}]\n"
        for at, appeal in enumerate(appeals)
    )
    return (
        f'format = 1\ntime.duration = "7d"\nfloor.size = {size}\n'
        f'doors = [{{ id = "main", at = [0, {size[1] / 2}], width = 4, arrivals = {len(appeals) / 8} }}]\n'
        'games.slots = { kind = "slot", rtp = 0.9, min_bet = 1, max_bet = 1 }\n'
        "profiles.regular = { likes = { slot = 1 }, walk_tolerance = 10000, search_radius = 10000 }\n"
    ) + "".join(units)


def ranks(values: list[float]) -> list[int]:
    places = {at: rank for rank, at in enumerate(sorted(range(len(values)), key=values.__getitem__))}
    return [places[at] for at in range(len(values))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/ridotto")
    parser.add_argument("--machines", type=int, default=5000)
    options = parser.parse_args()
    binary, chance = options.binary.resolve(), random.Random(1)
    appeals = [chance.lognormvariate(0, 0.5) for _ in range(options.machines)]
    with tempfile.TemporaryDirectory() as folder:
        known, meters, built = (Path(folder, name) for name in ("known.toml", "meters.csv", "built.toml"))
        known.write_text(floor(appeals))
        with meters.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["Week", "Machine", "Games played", "Coin in", "Win", "Theo"])
            for week in range(WEEKS):
                for name, unit in run(binary, "run", known, "--run", week, "--json").json()["by_unit"].items():
                    figures = (unit[figure] for figure in ("bets", "handle", "win", "theo"))
                    writer.writerow([f"2027-02-{1 + 7 * week:02}", name, *figures])
        fit = run(binary, "new", built, "--from", meters, "--json")
        found = {unit["id"]: unit.get("appeal", 1) for unit in tomllib.loads(built.read_text())["units"]}
    agreement = correlation(ranks(appeals), ranks([found[f"M{at}"] for at in range(len(appeals))]))
    print(f"Built in {fit.seconds:.0f} s, with misses {fit.json()['misses']}. Rank correlation: {agreement:.3f}")


if __name__ == "__main__":
    main()
