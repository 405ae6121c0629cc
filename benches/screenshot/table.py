"""Prints how well the reader does on a folder of labelled pictures.

Usage: table.py READER FOLDER, as `scripts/bench-screenshots` runs it.
"""

import json
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Line = dict[str, Any]


@dataclass
class Board:
    """A picture with a board in it: its label, and what the reader wrote."""

    label: Line
    answer: Line

    def wrong_cells(self) -> set[int] | None:
        """None if the board was not found, or has another size. A mine counts as a flag."""
        wanted, found = self.label["rows"], self.answer.get("rows", [])
        if [len(row) for row in wanted] != [len(row) for row in found]:
            return None
        cells = zip(*("".join(rows).replace("m", "f") for rows in (wanted, found)), strict=True)
        return {index for index, (one, other) in enumerate(cells) if one != other}

    def is_exact(self) -> bool:
        return self.wrong_cells() == set()

    def is_silently_wrong(self) -> bool:
        return "rows" in self.answer and not self.is_exact() and not self.answer["doubtful"]

    def has_undoubted_error(self) -> bool:
        return bool((self.wrong_cells() or set()) - set(self.answer.get("doubtful", [])))

    def fault(self) -> str:
        if "error" in self.answer:
            return self.answer["error"]
        wrong, doubts = self.wrong_cells(), len(self.answer["doubtful"])
        what = "another size" if wrong is None else f"{len(wrong)} cells wrong"
        return f"{what}, {doubts} in doubt"


def share(results: list[bool]) -> str:
    return f"{sum(results)} of {len(results)}"


def measures(boards: list[Board], others: list[Line]) -> dict[str, str]:
    read = [board for board in boards if "rows" in board.answer]
    parts = [board for board in read if board.label.get("whole") is False]
    whole = [board for board in read if board.label.get("whole")]
    counted = [board for board in read if board.answer["counter"] is not None]
    times = [board.answer["micros"] / 1000 for board in read] or [0]
    return {
        "read exactly": share([board.is_exact() for board in boards]),
        "wrong with no doubt shown": share([board.is_silently_wrong() for board in boards]),
        "a wrong cell that is not in doubt": share([it.has_undoubted_error() for it in boards]),
        "exact, but with a question": share(
            [bool(board.answer["doubtful"]) for board in boards if board.is_exact()]
        ),
        "no board, and refused": share(["error" in answer for answer in others]),
        "whole, and given four walls": share([not board.answer["cut"] for board in whole]),
        "a part, and given a cut side": share([bool(board.answer["cut"]) for board in parts]),
        "a counter was read, and rightly": share(
            [board.answer["counter"] == board.label.get("counter") for board in counted]
        ),
        "time, median and worst": f"{statistics.median(times):.0f} and {max(times):.0f} ms",
    }


def main(reader: str, folder: Path) -> None:
    lines = (folder / "screenshots.jsonl").read_text(encoding="utf-8").splitlines()
    labels: list[Line] = [json.loads(line) for line in lines]
    files = [str(folder / "screenshots" / label["name"]) for label in labels]
    output = subprocess.run([reader, *files], capture_output=True, check=True).stdout
    pairs = list(zip(labels, map(json.loads, output.splitlines()), strict=True))
    boards = [Board(label, answer) for label, answer in pairs if label["look"] != "none"]
    others = [answer for label, answer in pairs if label["look"] == "none"]

    print("| measure | result |\n|---|---|")
    for name, result in measures(boards, others).items():
        print(f"| {name} | {result} |")
    print()
    for board in boards:
        if not board.is_exact():
            print(f"{board.label['name']} ({board.label['look']}): {board.fault()}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
