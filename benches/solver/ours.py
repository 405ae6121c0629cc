"""Runs the `deal` and `solve` examples, which `scripts/bench-solver` has built."""

import json
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

EXAMPLES = Path(os.environ.get("CARGO_TARGET_DIR", "target")) / "release/examples"
SOLVE_COMMAND = [str(EXAMPLES / "solve")]
ROUNDS = 5

Line = dict[str, Any]


class Field(NamedTuple):
    width: int
    height: int
    mines: int

    def __str__(self) -> str:
        return f"{self.width} x {self.height} / {self.mines}"


EXPERT = Field(30, 16, 99)
LARGEST = Field(100, 100, 2062)
# Each field, with the number of boards to time.
STANDARD = {Field(9, 9, 10): 2000, Field(16, 16, 40): 1000, EXPERT: 500, Field(40, 18, 86): 500}
DENSE = {Field(30, 16, 130): 200, Field(30, 16, 170): 200, Field(30, 24, 200): 200}
LARGEST_BOARDS = 20


def run(command: list[str], lines: list[Line]) -> list[Line]:
    text = "".join(json.dumps(line) + "\n" for line in lines)
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    for answer in answers:
        if "error" in answer:
            raise SystemExit(f"no exact answer for {answer['id']}: {answer['error']}")
    return answers


def typical(command: list[str], lines: list[Line]) -> list[Line]:
    """Each job's median round. The examples read the wall clock, which other programs disturb."""
    rounds = [run(command, lines) for _ in range(ROUNDS)]
    by_job = zip(*rounds, strict=True)
    return [sorted(tries, key=lambda one: one["micros"])[ROUNDS // 2] for tries in by_job]


def deal_command(field: Field, count: int) -> list[str]:
    """With SEED 0 the boards' own seeds are 0, 1, 2 and so on, which the worker can be given."""
    return [str(EXAMPLES / "deal"), *map(str, field), str(count), "0"]


def deal(field: Field, count: int) -> list[Line]:
    return typical(deal_command(field, count), [])


def solve(positions: list[Line]) -> list[Line]:
    return typical(SOLVE_COMMAND, positions)


def peak_megabytes(field: Field, count: int) -> float:
    """Asks Linux while the dealer still runs: once it ends, the figure includes Python's own."""
    with subprocess.Popen(deal_command(field, 2**32), stdout=subprocess.PIPE) as dealer:
        for _ in islice(dealer.stdout or [], count):
            pass
        status = Path(f"/proc/{dealer.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def position_sets() -> dict[str, list[Line]]:
    """The reference positions: those from play, and the hard ones."""
    path = Path(os.environ.get("NINESQUARE_DATA", "")) / "positions.jsonl"
    if not path.exists():
        path = Path("tests/fixtures/positions.jsonl")
        print(f"NINESQUARE_DATA has no positions, so these are the few in {path}", file=sys.stderr)
    sets: dict[str, list[Line]] = {"from play": [], "hard": []}
    for position in map(json.loads, path.read_text().splitlines()):
        sets["hard" if position["id"].startswith("hard-") else "from play"].append(position)
    return sets
