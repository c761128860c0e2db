"""Plays our `search` bot against OpenSpiel's ISMCTSBot at Oh Hell, at equal processor time a move.

Usage: ismcts.py PIPE [--deals N] [--seed N] [--hands 1,2,3] [--tell]    (needs Linux and `pip install open-spiel`)

PIPE is target/release/examples/pipe, from `cargo build --release -p ridotto-tricks --example pipe`.

Two of each sit alternately, and each deal is played twice with the seats exchanged. The sizes of hand are those of
the shipped game, in turn. A deal is the first of a match, so that our bot plays for points as theirs does.

OpenSpiel 2.0.2 imagines a deal by reshuffling only the cards that were really dealt, so ISMCTS knows which cards are
out of play. That tells it most when hands are small. With --tell, our bot is told as much.
"""

import argparse
import json
import random
import statistics
import subprocess
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import pyspiel
from translate import OH_HELL, Deal, Move, card_or_bid, deal_oh_hell, oh_hell_rules

move = card_or_bid(OH_HELL)
SHIPPED_HANDS = [*range(10, 0, -1), *range(2, 11)]
# ISMCTS gets this much more time than we take, so that noise in the measure cannot favour us.
MARGIN = 1.1
EXPLORATION = 10


class Pipe:
    """Our bot, in one process for the whole run."""

    def __init__(self, path: str) -> None:
        self.process = subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)

    def send(self, kind: str, **request: object) -> None:
        print(json.dumps({kind: request}), file=self.process.stdin)

    def choose(self, seat: int, seed: int) -> Move:
        self.send("choose", seat=seat, seed=seed)
        assert self.process.stdout
        chosen: Move = json.loads(self.process.stdout.readline())
        return chosen

    def seconds(self) -> float:
        """All its processor time so far: in reading rules, learning to bid and keeping the match, too."""
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9


@dataclass
class Account:
    """What each bot has spent at one size of hand, on the moves at which it had a choice."""

    our_seconds: float = 0
    our_moves: int = 0
    their_seconds: float = 0
    their_moves: int = 0
    simulations: int = 0
    # By deal, our points less theirs.
    leads: list[float] = field(default_factory=list)

    def simulations_due(self) -> int:
        if not self.our_seconds or not self.their_seconds:
            return 1_000
        return round(MARGIN * self.our_seconds / self.our_moves * self.simulations / self.their_seconds)


def ismcts(state: pyspiel.State, count: int, seed: int, account: Account) -> int:
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed + 1), EXPLORATION, count, -1, policy)
    began = time.process_time()
    action: int = bot.step(state)
    account.their_seconds += time.process_time() - began
    account.their_moves += 1
    account.simulations += count
    return action


def play(pipe: Pipe, state: pyspiel.State, side: int, account: Account, rng: random.Random) -> float:
    """Our lead in points a seat, with our bot in seats `side` and `side + 2`."""
    count = account.simulations_due()
    while not state.is_terminal():
        seat, legal = state.current_player(), state.legal_actions()
        if len(legal) == 1:
            action = legal[0]
        elif seat % 2 != side:
            action = ismcts(state, count, rng.getrandbits(30), account)
        else:
            chosen = pipe.choose(seat, rng.getrandbits(30))
            (action,) = (action for action in legal if move(action) == chosen)
            account.our_moves += 1
        pipe.send("make", seat=seat, action=move(action))
        state.apply_action(action)
    scores = state.returns()
    return statistics.fmean(scores[side::2]) - statistics.fmean(scores[1 - side :: 2])


def without_undealt(rules: str, deal: Deal) -> tuple[str, Deal]:
    """The same deal, from a deck that has only the hands and the turned card."""
    *undealt, turned = deal["stock"]
    kept = [card for card in OH_HELL if card not in undealt]
    # A set's text is limited in length.
    removal = min(" or ".join(map(str, undealt)), f"not ({' or '.join(kept)})", key=len)
    return rules.replace("players = 4", f'players = 4\nremove = "{removal}"'), {**deal, "stock": [str(turned)]}


def row(name: str, accounts: list[Account]) -> str:
    leads = [lead for account in accounts for lead in account.leads]
    lead, reach = statistics.fmean(leads), 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    ours = 1_000 * sum(it.our_seconds for it in accounts) / sum(it.our_moves for it in accounts)
    their_moves = sum(it.their_moves for it in accounts)
    theirs = 1_000 * sum(it.their_seconds for it in accounts) / their_moves
    simulations = sum(it.simulations for it in accounts) / their_moves
    return f"| {name} | {len(leads):,} | {lead:+.2f} ± {reach:.2f} | {ours:.1f} | {theirs:.1f} | {simulations:,.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pipe")
    parser.add_argument("--deals", type=int, default=10 * len(SHIPPED_HANDS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hands", type=lambda text: list(map(int, text.split(","))), default=SHIPPED_HANDS)
    parser.add_argument("--tell", action="store_true")
    options = parser.parse_args()

    pipe, cards, luck = Pipe(options.pipe), random.Random(options.seed), random.Random(f"luck {options.seed}")
    accounts: defaultdict[int, Account] = defaultdict(Account)
    for number in range(options.deals):
        hand = options.hands[number % len(options.hands)]
        state, deal = deal_oh_hell(4, hand, 3, cards)
        rules, account, leads = oh_hell_rules(4, hand, 2), accounts[hand], []
        if options.tell:
            rules, deal = without_undealt(rules, deal)
        for side in range(2):
            began = pipe.seconds()
            pipe.send("begin", rules=rules, players=4, deal=deal)
            leads.append(play(pipe, state.clone(), side, account, luck))
            account.our_seconds += pipe.seconds() - began
        account.leads.append(statistics.fmean(leads))
    pipe.process.communicate()

    print("| Cards | Deals | Our lead, in points a deal | Our ms a move | Its ms a move | Its simulations |")
    print("|---" * 6 + "|")
    for hand, account in sorted(accounts.items()):
        if len(account.leads) > 1:
            print(row(str(hand), [account]))
    print(row("All", list(accounts.values())))


if __name__ == "__main__":
    main()
