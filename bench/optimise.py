"""Sets `optimise` against trying every plan, and against two plainer searches.

Usage: python3 bench/optimise.py [--binary PATH] [--seeds N] [--effort N]

Every plan is scored by `sweep`, on seeds that no search had. It takes some minutes.
"""

import argparse
import itertools
import json
import random
import statistics
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from contest.process import ROOT

PARSER = argparse.ArgumentParser(description=__doc__)
PARSER.add_argument("--binary", type=Path, default=ROOT / "target/release/ridotto")
PARSER.add_argument("--seeds", type=int, default=10)
PARSER.add_argument("--effort", type=int, default=2)
OPTIONS = PARSER.parse_args()
SCENARIO = ROOT / "bench/scenarios/three-wheels.toml"
FIRST_HOUR, HOURS, SHORTEST = 18, 8, 4
SCORING_SEED, SCORING_RUNS = 1_000, 1_500
# The other searches pair their runs as closely as ours does.
PAIRED = ("--set", "luck=own")

# A table's first hour and its last, counted from the start. Equal ones are never.
Hours = tuple[int, int]
Plan = tuple[Hours, ...]
CHOICES: list[Hours] = [(0, 0)] + [(start, end) for start in range(HOURS) for end in range(start + SHORTEST, HOURS + 1)]
EVERY_PLAN: list[Plan] = list(itertools.combinations_with_replacement(CHOICES, 3))


def ridotto(*arguments: object) -> Any:
    command = [OPTIONS.binary, *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def units(plan: Plan) -> str:
    def unit(place: int, start: int, end: int) -> str:
        times = "-".join(f"{(FIRST_HOUR + hour) % 24:02}:00" for hour in (start, end))
        hours = f'"{times}"' if start < end else ""
        return f'{{id="wheel-{place + 1}",game="wheel",at=[{2.5 + 6 * place},3],open=[{hours}]}}'

    return "[" + ",".join(unit(place, *hours) for place, hours in enumerate(plan)) + "]"


def gains(plans: Sequence[Plan], runs: int, seed: int) -> dict[Plan, float]:
    """Each one's settled gain over the scenario as it stands."""
    found: dict[Plan, float] = {}
    for start in range(0, len(plans), 300):
        some = plans[start : start + 300]
        axis = "units=" + ",".join(map(units, some))
        points = ridotto("sweep", SCENARIO, "--vary", axis, "--runs", runs, "--seed", seed, *PAIRED)["points"]
        for plan, point in zip(some, points, strict=True):
            found[plan] = point["settled"]["difference"]["theo_profit"]["mean"]
    return found


def best_of(plans: Sequence[Plan], runs: int, seed: int) -> Plan:
    found = gains(plans, max(runs, 2), seed)
    return max(found, key=found.__getitem__)


def at_random(runs: int, seed: int) -> Plan:
    """As many plans as each has runs."""
    count = min(round(runs**0.5), len(EVERY_PLAN))
    return best_of(random.Random(seed).sample(EVERY_PLAN, count), runs // count, seed)


def one_at_a_time(runs: int, seed: int) -> Plan:
    """Gives each table in turn its best hours, twice round."""
    plan: Plan = ((0, HOURS),) * 3
    for turn in range(6):
        plans = [(*plan[: turn % 3], hours, *plan[turn % 3 + 1 :]) for hours in CHOICES]
        plan = best_of(plans, runs // 6 // len(CHOICES), 10 * seed + turn)
    return plan


def optimised(seed: int, effort: int) -> tuple[Plan, int, list[float]]:
    """Its plan, the runs that it made, and its own interval of the gain."""
    advice = ridotto("optimise", SCENARIO, "--change", "tables", "--seed", seed, "--effort", effort)
    plan = []
    for table in advice["spread"][0]["tables"]:
        hours = [hour for hour, minimum in enumerate(table["to"]) if minimum]
        plan.append((hours[0], hours[-1] + 1) if hours else (0, 0))
    return tuple(plan), round(advice["simulated_days"] * 24 / HOURS), advice["gain"]["ci95"]


def main(seeds: int, effort: int) -> None:
    screened = gains(EVERY_PLAN, 20, SCORING_SEED + 2)
    finalists = sorted(screened, key=screened.__getitem__)[-60:]
    screened = gains(finalists, 200, SCORING_SEED + 4)
    finalists = sorted(screened, key=screened.__getitem__)[-8:]

    ours = [optimised(seed, effort) for seed in range(seeds)]
    found = {
        "optimise": [plan for plan, _, _ in ours],
        "random": [at_random(runs, seed) for seed, (_, runs, _) in enumerate(ours)],
        "one at a time": [one_at_a_time(runs, seed) for seed, (_, runs, _) in enumerate(ours)],
    }
    # The wheels are alike, so a plan is scored whichever of them has which hours.
    plans = {tuple(sorted(plan)) for plan in itertools.chain(finalists, *found.values())}
    truth = gains(sorted(plans), SCORING_RUNS, SCORING_SEED)
    best = max(truth.values())
    runs = statistics.mean(runs for _, runs, _ in ours)
    print(f"The best of {len(EVERY_PLAN)} plans gains {best:.0f}. Each search had {runs:.0f} runs.")
    for name, its_plans in found.items():
        misses = [1 - truth[tuple(sorted(plan))] / best for plan in its_plans]
        near = sum(miss <= 0.02 for miss in misses)
        print(f"{name}: {statistics.mean(misses):.1%} short on average, within 2% on {near} of {seeds}")
    covered = sum(low <= truth[tuple(sorted(plan))] <= high for plan, _, (low, high) in ours)
    print(f"Its interval held the scored gain on {covered} of {seeds}.")


if __name__ == "__main__":
    main(OPTIONS.seeds, OPTIONS.effort)
