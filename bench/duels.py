"""Measures the bots against each other, for the tables in bench/results/bots.md.

Usage: duels.py PIPE [--seed N] [--only TEXT] [--scale X]    (needs Linux)

PIPE is target/release/examples/pipe, from `cargo build --release -p ridotto-tricks --example pipe`.

Each shuffle is played once in every seating of the bots, so that the luck of the cards cancels. Where one deal shows
as much, a match is stopped after its first.
"""

import argparse
import json
import statistics
import subprocess
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict


class Standings(TypedDict):
    winners: list[int]
    scores: list[int]
    is_draw: bool


@dataclass
class Duel:
    game: str
    # The seats of the bot that is measured, as x, and those of its rival.
    seats: str
    shuffles: int
    deals: int = 1
    bot: str = "search"
    rival: str = "greedy"

    def seatings(self) -> list[str]:
        return sorted({self.seats[turn:] + self.seats[:turn] for turn in range(len(self.seats))})


DUELS = [
    Duel("euchre", "x.x.", 4_000, rival="deaf"),
    Duel("spades", "x.x.", 1_400, rival="deaf"),
    Duel("briscola", "x.", 10_000, bot="greedy", rival="random"),
    Duel("briscola", "x.", 1_000, rival="random"),
    Duel("briscola", "x.", 1_000),
    Duel("briscola", "x..", 40),
    Duel("briscola", "x.x.", 40),
    Duel("briscola", "x.x.x.", 60),
    Duel("500", "x.x.", 80),
    Duel("belote", "x.x.", 100),
    Duel("bid-whist", "x.x.", 80),
    Duel("black-maria", "x..", 20),
    Duel("bridge", "x.x.", 50),
    Duel("briscola-chiamata", "x....", 30),
    Duel("callbreak", "x...", 100),
    Duel("coinche", "x.x.", 80),
    Duel("euchre", "x.x.", 300),
    Duel("german-whist", "x.", 40),
    Duel("hearts", "x...", 30),
    Duel("marafone", "x.x.", 20),
    Duel("nap", "x...", 300),
    Duel("oh-hell", "x...", 40),
    Duel("pitch", "x.x.", 80),
    Duel("rovescino", "x..", 40),
    Duel("rovescino", "x...", 40),
    Duel("rovescino", "x....", 40),
    Duel("schafkopf", "x...", 120),
    Duel("sheepshead", "x....", 150),
    Duel("skat", "x..", 80),
    Duel("solo-whist", "x...", 100),
    Duel("spades", "x.x.", 40),
    Duel("sueca", "x.x.", 80),
    Duel("tarneeb", "x.x.", 40),
    Duel("tressette", "x.", 30),
    Duel("tressette", "x.x.", 30),
    Duel("whist", "x.x.", 40),
    # Its first hands have too few cards to tell.
    Duel("wizard", "x...", 24, deals=8),
]


def interval(values: list[float]) -> tuple[float, float]:
    """The mean, and the reach of its 95% interval by Student's t (Abramowitz and Stegun, 26.7.5)."""
    freedom = len(values) - 1
    quantile = 1.96 + 2.372 / freedom + 2.823 / freedom**2
    return statistics.fmean(values), quantile * statistics.stdev(values) / len(values) ** 0.5


def measure(pipe: str, duel: Duel, seeds: range) -> str:
    rules = (Path(__file__).parents[1] / "games" / f"{duel.game}.toml").read_text()
    sign = -1 if "lowest" in tomllib.loads(rules)["match"]["wins"] else 1
    leads: list[float] = []
    wins: list[float] = []
    with subprocess.Popen([pipe], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:

        def play(seating: str, seed: int) -> tuple[float, bool]:
            bots = [duel.bot if seat == "x" else duel.rival for seat in seating]
            print(json.dumps({"begin": {"rules": rules, "players": len(bots)}}), file=process.stdin)
            print(json.dumps({"play_out": {"bots": bots, "seed": seed, "deals": duel.deals}}), file=process.stdin)
            assert process.stdout
            standings: Standings = json.loads(process.stdout.readline())
            scores = list(zip(seating, standings["scores"], strict=True))
            ours, theirs = (statistics.fmean(score for seat, score in scores if seat == side) for side in "x.")
            has_won = not standings["is_draw"] and seating.index("x") in standings["winners"]
            return sign * (ours - theirs) / duel.deals, has_won

        for seed in seeds:
            results = [play(seating, seed) for seating in duel.seatings()]
            leads.append(statistics.fmean(lead for lead, _ in results))
            wins.append(statistics.fmean(has_won for _, has_won in results))
        seconds = int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9

    deals = len(seeds) * len(duel.seatings()) * duel.deals
    lead = "{:+.3f} ± {:.3f}" if interval(leads)[1] < 0.1 else "{:+.2f} ± {:.2f}"
    # Only where the deal is the whole match does coming first mean a win.
    is_whole = tomllib.loads(rules)["match"].keys() == {"wins"} and "bidding" not in tomllib.loads(rules)
    won = "{:.1%} ± {:.1%}".format(*interval(wins)) if is_whole and len(seeds) >= 1_000 else ""
    names = f"{duel.game} | {len(duel.seats)} | `{duel.bot}` | `{duel.rival}`"
    return f"| {names} | {deals:,} | {lead.format(*interval(leads))} | {won} | {1_000 * seconds / deals:,.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pipe")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="a text in 'GAME BOT RIVAL', such as 'spades search deaf'")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of shuffles")
    options = parser.parse_args()
    print("| Game | Seats | Bot | Rival | Deals | Lead, in points a deal | Matches won | CPU ms a deal |")
    print("|---" * 8 + "|")
    for duel in DUELS:
        if options.only in f"{duel.game} {duel.bot} {duel.rival}":
            first = options.seed * 1_000_000
            seeds = range(first, first + max(2, round(duel.shuffles * options.scale)))
            print(measure(options.pipe, duel, seeds), flush=True)


if __name__ == "__main__":
    main()
