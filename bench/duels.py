"""Measures the bots' strength and thinking time, for the table in bench/results/bots.md.

Usage: duels.py RIDOTTO [SCALE]    (SCALE multiplies the number of matches; default 1)
"""

import json
import resource
import subprocess
import sys

PAIRS, ONE_OF_FOUR = "search,greedy,search,greedy", "search,greedy,greedy,greedy"
# The game, the bots by seat, and the matches. The first bot is the one that is measured.
DUELS = [
    ("briscola", "greedy,random", 4_000),
    ("briscola", "search,random", 2_000),
    ("briscola", "search,greedy", 2_000),
    ("briscola", "search,greedy,greedy", 240),
    ("briscola", "search,greedy,search,greedy", 240),
    ("briscola", "search,greedy,search,greedy,search,greedy", 240),
    ("marafone", "search,greedy,search,greedy", 40),
    ("tressette", "search,greedy,search,greedy", 40),
    ("tressette", "search,greedy", 40),
    ("rovescino", "search,greedy,greedy", 42),
    ("rovescino", "search,greedy,greedy,greedy", 160),
    ("rovescino", "search,greedy,greedy,greedy,greedy", 200),
    ("whist", "search,greedy,search,greedy", 40),
    ("hearts", "search,greedy,greedy,greedy", 40),
    *((game, PAIRS, 24) for game in ("500", "belote", "bid-whist", "coinche", "spades", "tarneeb")),
    *((game, PAIRS, 100) for game in ("bridge", "euchre", "sueca")),
    *((game, ONE_OF_FOUR, 60) for game in ("callbreak", "oh-hell", "wizard")),
    *((game, ONE_OF_FOUR, 160) for game in ("schafkopf", "solo-whist")),
    ("black-maria", "search,greedy,greedy", 42),
    ("skat", "search,greedy,greedy", 120),
    ("german-whist", "search,greedy", 100),
    ("nap", ONE_OF_FOUR, 300),
    ("pitch", PAIRS, 60),
    ("briscola-chiamata", ONE_OF_FOUR + ",greedy", 200),
    ("sheepshead", ONE_OF_FOUR + ",greedy", 300),
    ("spades", "search,deaf,search,deaf", 100),
    ("euchre", "search,deaf,search,deaf", 400),
]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def duel(ridotto: str, game: str, bots: str, matches: int) -> str:
    started = cpu_seconds()
    command = [ridotto, "duel", game, "--bots", bots, "--matches", str(matches), "--threads", "1", "--json"]
    results = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["bots"]
    milliseconds = (cpu_seconds() - started) * 1_000 / matches
    first = results[0]
    rival = max((bot for bot in results if bot["name"] != first["name"]), key=lambda bot: bot["win_rate"])
    cells = [f"{bot['win_rate']:.1%} ({bot['ci95'][0]:.1%} to {bot['ci95'][1]:.1%})" for bot in (first, rival)]
    names = f"`{first['name']}` | {cells[0]} | `{rival['name']}` | {cells[1]}"
    return f"| {game} | {len(results)} | {matches:,} | {names} | {milliseconds:,.2f} |"


def main() -> None:
    scale = float(sys.argv[2]) if len(sys.argv) > 2 else 1.0
    print("| Game | Seats | Matches | Bot | Won (95% interval) | Best rival | Won | CPU ms a match |")
    print("|---" * 8 + "|")
    for game, bots, matches in DUELS:
        print(duel(sys.argv[1], game, bots, max(1, round(matches * scale))), flush=True)


if __name__ == "__main__":
    main()
