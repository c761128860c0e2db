"""Sets the wages of random rotas against the optimum that HiGHS finds, through SciPy.

Usage: python3 bench/rota.py [--binary PATH] [--cases N], with SciPy installed.
"""

import argparse
import json
import math
import random
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from scipy.optimize import LinearConstraint, milp

from contest.process import ROOT

GAMES = ("a", "b")
# Each skill's games and wage.
SKILLS = {"only-a": (["a"], 20), "only-b": (["b"], 21), "both": (["a", "b"], 24)}
RELIEF, REST, MOST_SHIFTS = 0.25, 11, 5


@dataclass
class Case:
    hours: int
    lengths: list[int]
    counts: dict[str, int]
    # Each table's game, first hour and length.
    tables: list[tuple[str, int, int]]

    def scenario(self) -> str:
        lines = ["format = 1", f'time = {{ start = "2027-01-04 00:00", duration = "{self.hours}h" }}']
        lines += ["floor.size = [40, 10]", 'doors = [{ id = "main", at = [0, 8], arrivals = 0 }]']
        lines += [f'games.{game} = {{ kind = "roulette", min_bet = 5, max_bet = 50 }}' for game in GAMES]
        lines += ["[staff]", "wage = 20", f"shifts = {self.lengths}"]
        for name, (games, wage) in SKILLS.items():
            lines.append(f"skills.{name} = {{ games = {games}, wage = {wage}, count = {self.counts[name]} }}")
        for place, (game, start, length) in enumerate(self.tables):
            lines += ["[[units]]", f'id = "t{place}"', f'game = "{game}"', f"at = [{1 + 5 * place}, 2]"]
            lines.append(f'open = ["{start:02}:00-{(start + length) % 24:02}:00"]')
        return "\n".join(lines)

    def need(self, game: str, hour: int) -> int:
        dealing = sum(own == game and (hour - start) % 24 < length for own, start, length in self.tables)
        return math.ceil(dealing * (1 + RELIEF))

    def optimum(self) -> float | None:
        """It covers each set of games with all who can deal any of them, which is Hall's condition."""
        shifts = [(name, start, length) for name in SKILLS for start in range(self.hours) for length in self.lengths]

        def under_way(names: list[str], hour: int, rest: int) -> list[bool]:
            since = [(hour - start) % 168 if self.hours == 168 else hour - start for _, start, _ in shifts]
            return [it[0] in names and 0 <= gap < it[2] + rest for it, gap in zip(shifts, since, strict=True)]

        rows = [([it[0] == name for it in shifts], 0, MOST_SHIFTS * count) for name, count in self.counts.items()]
        for hour in range(self.hours):
            rows += [(under_way([name], hour, REST), 0, count) for name, count in self.counts.items()]
            for games in (["a"], ["b"], ["a", "b"]):
                able = [name for name, (own, _) in SKILLS.items() if set(own) & set(games)]
                rows.append((under_way(able, hour, 0), sum(self.need(game, hour) for game in games), 10**6))
        costs = [SKILLS[name][1] * length for name, _, length in shifts]
        limits = LinearConstraint(*zip(*rows, strict=True))
        found = milp(costs, constraints=limits, integrality=1, options={"mip_rel_gap": 0})
        return round(found.fun, 2) if found.success else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/ridotto")
    parser.add_argument("--cases", type=int, default=40)
    options, draw = parser.parse_args(), random.Random(1)
    same = impossible = 0
    for number in range(options.cases):
        tables = [(draw.choice(GAMES), draw.randrange(24), draw.randint(4, 20)) for _ in range(draw.randint(2, 6))]
        counts = {name: draw.randint(1, 12) for name in SKILLS}
        case = Case(168 if number % 4 == 0 else 24, draw.choice([[8], [6, 8], [4, 8, 10]]), counts, tables)
        with tempfile.NamedTemporaryFile("w", suffix=".toml") as file:
            print(case.scenario(), file=file, flush=True)
            command = [options.binary, "run", file.name, "--json"]
            result = json.loads(subprocess.run(command, check=False, capture_output=True).stdout)
        ours, theirs = result.get("totals", {}).get("costs"), case.optimum()
        same, impossible = same + (ours == theirs), impossible + (theirs is None)
        if ours != theirs:
            print(f"{case}: {ours} against {theirs}")
    print(f"The same on {same} of {options.cases} cases, of which {impossible} have no rota.")


if __name__ == "__main__":
    main()
