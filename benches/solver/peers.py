"""Times the peers, in microseconds of CPU time for each job."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from statistics import median

import ms_toollib
from ours import Field, Line

# Debian keeps games outside most users' PATH.
SGT_MINES = shutil.which("sgt-mines", path=os.environ["PATH"] + os.pathsep + "/usr/games")
COVERED = 10


def cpu_micros(job: Callable[[], object]) -> float:
    began = time.process_time_ns()
    job()
    return (time.process_time_ns() - began) / 1000


def sgt_deals(field: Field, count: int) -> list[float]:
    if not SGT_MINES:
        raise SystemExit("sgt-mines is missing: install Debian's or Ubuntu's sgt-puzzles")
    game = f"{field.width}x{field.height}n{field.mines}#1"
    command = [SGT_MINES, "--generate", str(count), "--time-generation", game]
    lines = subprocess.check_output(command, text=True).splitlines()
    return [float(line.split()[-1]) * 1e6 for line in lines]


def toollib_deals(field: Field, count: int) -> list[float]:
    width, height, mines = field

    def deal() -> None:
        ms_toollib.laymine_solvable(height, width, mines, height // 2, width // 2)

    return [cpu_micros(deal) for _ in range(count)]


def toollib_solve(position: Line, rounds: int) -> float:
    view = [[COVERED if mark == "." else int(mark) for mark in row] for row in position["rows"]]

    def solve() -> None:
        ms_toollib.cal_probability_onboard(view, position["mines"])

    return median(cpu_micros(solve) for _ in range(rounds))
