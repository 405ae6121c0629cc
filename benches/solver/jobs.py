"""Writes the sets of jobs for `chromium.js` as JSON, each with its native command."""

import json
import sys
from collections.abc import Iterator

import ours
from ours import Line


def sets() -> Iterator[Line]:
    for field, count in {**ours.STANDARD, **ours.DENSE, ours.LARGEST: ours.LARGEST_BOARDS}.items():
        jobs = [{**field._asdict(), "seed": seed} for seed in range(count)]
        yield {"name": f"deal {field}", "command": ours.deal_command(field, count), "jobs": jobs}
    for name, jobs in ours.position_sets().items():
        yield {"name": f"solve {len(jobs)} {name}", "command": ours.SOLVE_COMMAND, "jobs": jobs}


if __name__ == "__main__":
    json.dump(list(sets()), sys.stdout)
