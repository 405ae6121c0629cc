"""Prints how no-guess boards differ from plain random ones with the same opening."""

import random
from collections.abc import Iterable
from statistics import mean

import ours
from ours import Field

BOARDS = {
    ours.EXPERT: 4000,
    **dict.fromkeys(ours.DENSE, 4000),
    Field(30, 16, 210): 2000,
    ours.LARGEST: 1000,
}

Board = list[str]


def free_cells(field: Field) -> list[int]:
    """The cells outside the opening at the centre."""
    width, height, _ = field
    places = ((row, column) for row in range(height) for column in range(width))
    return [y * width + x for y, x in places if abs(x - width // 2) > 1 or abs(y - height // 2) > 1]


def draw(field: Field, mines: Iterable[int]) -> Board:
    marks = ["."] * (field.width * field.height)
    for cell in mines:
        marks[cell] = "*"
    return ["".join(marks[at : at + field.width]) for at in range(0, len(marks), field.width)]


def turned(board: Board) -> Board:
    return ["".join(column) for column in zip(*board, strict=True)]


def line_extremes(field: Field, boards: list[Board], free: Board) -> str:
    """The rows with the fewest and the most mines, against their exact share on random boards."""
    density = field.mines / sum(row.count("*") for row in free)
    excess = [
        mean(board[at].count("*") for board in boards) / (density * row.count("*")) - 1
        for at, row in enumerate(free)
    ]
    return f"{min(excess):+.1%} to {max(excess):+.1%}"


def touching_pairs(board: Board) -> int:
    stride = len(board[0]) + 1
    bits = int(".".join(board).replace(".", "0").replace("*", "1"), 2)
    return sum((bits & bits >> step).bit_count() for step in (1, stride - 1, stride, stride + 1))


def longest_line(board: Board) -> int:
    return max(map(len, ".".join(board).split(".")))


def report(name: str, field: Field, boards: list[Board]) -> None:
    free, sideways = draw(field, free_cells(field)), list(map(turned, boards))
    rows, columns = line_extremes(field, boards, free), line_extremes(field, sideways, turned(free))
    neighbours = 2 * mean(map(touching_pairs, boards)) / field.mines
    line = mean(longest_line(one + other) for one, other in zip(boards, sideways, strict=True))
    print(f"{name:<28}{rows:>20}{columns:>20}{neighbours:12.3f}{line:14.2f}", flush=True)


if __name__ == "__main__":
    print(f"{'':<28}{'rows':>20}{'columns':>20}{'neighbours':>12}{'longest line':>14}")
    rng = random.Random(1)
    for field, count in BOARDS.items():
        dealt = ours.run(ours.deal_command(field, count), [])
        report(f"{field}, no guess", field, [board["rows"] for board in dealt])
        free = free_cells(field)
        report("  random", field, [draw(field, rng.sample(free, field.mines)) for _ in dealt])
