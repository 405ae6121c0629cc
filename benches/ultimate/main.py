"""Measures the Ultimate search beside OpenSpiel's, with each target and whether it is met."""

import argparse
from collections import Counter
from itertools import pairwise
from statistics import mean, median

from players import OpenSpiel, Ours, state_after

LEVELS = ["easy", "medium", "hard", "master"]
PARTS = ["speed", "match", "levels"]
SPEED_MILLIS = 100
SPEED_ROUNDS = 21

Player = Ours | OpenSpiel


def report(measure: str, target: str, is_met: bool) -> None:
    print(f"{measure}; target {target}: {'met' if is_met else 'MISSED'}", flush=True)


def speed() -> None:
    """The two take turns, so that a change in the machine's load falls on both."""
    ours, peer = Ours(millis=SPEED_MILLIS), OpenSpiel(SPEED_MILLIS)
    own_rates, peer_rates = [], []
    for seed in range(SPEED_ROUNDS):
        answer = ours.ask([], seed)
        own_rates.append(answer["playouts"] / answer["micros"] * 1e6)
        peer_rates.append(
            peer.search(state_after([]), 0, seed).explore_count / peer.millis[-1] * 1e3
        )
    own, other = median(own_rates), median(peer_rates)
    rates = f"playouts a second: {own:,.0f} to OpenSpiel's {other:,.0f}, {own / other:.1f}x"
    report(rates, "10x", own >= 10 * other)


def play(players: list[Player], seed: int) -> list[float]:
    """1, 0 or -1 for each player. OpenSpiel's rules say when the game has ended, and how."""
    moves: list[int] = []
    while not (state := state_after(moves)).is_terminal():
        moves.append(players[len(moves) % 2].move(moves, seed * 81 + len(moves)))
    return state.returns()


def contest(name: str, first: Player, second: Player, seeds: range, target: int) -> None:
    results: Counter[float] = Counter()
    for seed in seeds:
        side = seed % 2
        results[play([second, first] if side else [first, second], seed)[side]] += 1
    score = 100 * (results[1] + results[0] / 2) / len(seeds)
    record = f"{results[1]} won, {results[0]} drawn, {results[-1]} lost"
    report(f"{name}: {record}, {score:.1f}%", f"{target}%", score >= target)
    times = [f"{mean(one.millis):.2f} (worst {max(one.millis):.2f})" for one in (first, second)]
    print(f"  ms a move, proofs aside: {' against '.join(times)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench-ultimate", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", type=int, help="by default 100 in the match, 200 for a level")
    parser.add_argument("--first", type=int, default=0, help="the seed of the first game")
    options = parser.parse_args()
    parts = options.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"{min(unknown)} is not one of {', '.join(PARTS)}")
    if options.games is not None and options.games < 1:
        parser.error("--games must be 1 or more")
    if not 0 <= options.first <= 1_000_000:
        parser.error("--first must be from 0 to 1000000")

    def seeds(games: int) -> range:
        return range(options.first, options.first + (options.games or games))

    if "speed" in parts:
        speed()
    if "match" in parts:
        name = "10 ms against OpenSpiel's 100 ms"
        contest(name, Ours(millis=10), OpenSpiel(100), seeds(100), 70)
    if "levels" in parts:
        for lower, upper in pairwise(LEVELS):
            name = f"{upper} against {lower}"
            contest(name, Ours(level=upper), Ours(level=lower), seeds(200), 75)


if __name__ == "__main__":
    main()
