"""OpenSpiel's C++ loop and random bots at Hearts without passing, with one Python call to a deal.

Usage: deals_openspiel.py DEALS
"""

import json
import random
import sys
import time

import pyspiel

NO_PASS = 0


def main() -> None:
    deals = int(sys.argv[1])
    game, seeds = pyspiel.load_game("hearts", {"pass_cards": False}), random.Random(1)
    bots = [pyspiel.make_uniform_random_bot(seat, 10 + seat) for seat in range(game.num_players())]
    started = time.perf_counter()
    for _ in range(deals):
        state = game.new_initial_state()
        # Even without passing, 2.0.2 would draw one of the four directions.
        state.apply_action(NO_PASS)
        pyspiel.evaluate_bots(state, bots, seeds.getrandbits(31))
    print(json.dumps({"deals_per_second": deals / (time.perf_counter() - started)}))


if __name__ == "__main__":
    main()
