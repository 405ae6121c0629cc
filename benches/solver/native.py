"""Prints our native times beside the peers', with each target and whether it is met.

Ours is the wall time of each call on one thread, allocation included, as the median of five runs.
The peers are in CPU time. `sgt-mines` reports its own, and starts from a random cell where the
others start from the centre. ms_toollib's time includes the call from Python; it gets the median of
five on positions from play, and one run of all else.
"""

from statistics import mean

import ours
import peers
from ours import Line


def micros(answers: list[Line]) -> list[float]:
    return [answer["micros"] for answer in answers]


def heading(*names: str) -> None:
    print(f"\n{names[0]:<30}" + "".join(f"{name:>12}" for name in names[1:]), flush=True)


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def compare(name: str, own: float, others: list[float], target: int) -> None:
    lead = min(others) / own
    times = "".join(f"{time / 1000:12.4f}" for time in [own, *others])
    print(f"{name:<30}{times}{lead:11.1f}x{target:11}x  {verdict(lead >= target)}", flush=True)


def standard_deals() -> None:
    heading("uniform deals, mean ms", "ours", "sgt-mines", "ms_toollib", "lead", "target")
    for field, count in ours.STANDARD.items():
        others = [mean(deals(field, count)) for deals in (peers.sgt_deals, peers.toollib_deals)]
        compare(str(field), mean(micros(ours.deal(field, count))), others, 5)


def dense_deals() -> None:
    heading("dense deals, ms", "ours", "sgt-mines", "lead", "target")
    for field, count in ours.DENSE.items():
        own, other = micros(ours.deal(field, count)), peers.sgt_deals(field, count)
        compare(f"{field}, mean", mean(own), [mean(other)], 2)
        compare(f"{field}, worst", max(own), [max(other)], 2)


def probabilities() -> None:
    heading("probabilities, total ms", "ours", "ms_toollib", "lead", "target")
    # The peer takes seconds over a hard position, so it gets one round of those.
    terms = {"from play": (ours.ROUNDS, 10), "hard": (1, 200)}
    error = 0.0
    for name, positions in ours.position_sets().items():
        answers, (rounds, target) = ours.solve(positions), terms[name]
        other = sum(peers.toollib_solve(position, rounds) for position in positions)
        compare(f"{len(positions)} {name}", sum(micros(answers)), [other], target)
        for position, answer in zip(positions, answers, strict=True):
            pairs = zip(position["probabilities"], answer["probabilities"], strict=True)
            error = max(error, *(abs(known - found) for known, found in pairs))
    print(f"largest error {error:.1e}; target 1e-09  {verdict(error <= 1e-9)}")


def largest_board() -> None:
    def mean_and_per_cell(field: ours.Field, count: int) -> tuple[float, float]:
        time = mean(micros(ours.deal(field, count)))
        return time, time / (field.width * field.height)

    time, per_cell = mean_and_per_cell(ours.LARGEST, ours.LARGEST_BOARDS)
    ratio = per_cell / mean_and_per_cell(ours.EXPERT, ours.STANDARD[ours.EXPERT])[1]
    peak = ours.peak_megabytes(ours.LARGEST, ours.LARGEST_BOARDS)
    print(f"\n{ours.LARGEST}: mean {time / 1000:.2f} ms")
    print(f"time a cell {ratio:.1f}x Expert's; target 10x  {verdict(ratio <= 10)}")
    print(f"peak memory {peak:.1f} MB; target 64 MB  {verdict(peak < 64)}")


if __name__ == "__main__":
    standard_deals()
    dense_deals()
    probabilities()
    largest_board()
