"""Our `ultimate` example and OpenSpiel's search, as players. All times are processor time."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

import pyspiel

COMMAND = Path(os.environ.get("CARGO_TARGET_DIR", "target")) / "release/examples/ultimate"
RULES = pyspiel.load_game("ultimate_tic_tac_toe")


class Ours:
    """One process, with a `level` or `millis` as its budget."""

    def __init__(self, **budget: str | float) -> None:
        self.budget = budget
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([COMMAND], stdin=pipe, stdout=pipe, text=True, bufsize=1)
        # Of each move whose search did not end early with a proof.
        self.millis: list[float] = []

    def ask(self, moves: list[int], seed: int) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        line = {"id": seed, "moves": moves, "seed": seed, **self.budget}
        print(json.dumps(line), file=self.process.stdin)
        answer = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise SystemExit(f"{answer['error']}, in {moves}")
        return answer

    def move(self, moves: list[int], seed: int) -> int:
        answer = self.ask(moves, seed)
        if "value" not in answer:
            self.millis.append(answer["micros"] / 1000)
        return answer["move"]


def is_choosing_board(state: pyspiel.State) -> bool:
    """Where a player may choose the board, OpenSpiel makes that an action of its own."""
    return state.action_to_string(state.legal_actions()[0]).startswith("Choose")


def state_after(moves: list[int]) -> pyspiel.State:
    state = RULES.new_initial_state()
    for cell in moves:
        row, column = divmod(cell, 9)
        if is_choosing_board(state):
            state.apply_action(row // 3 * 3 + column // 3)
        state.apply_action(row % 3 * 3 + column % 3)
    return state


class OpenSpiel:
    """Its budget is a count, so a search gets the count that last filled the time at that move."""

    def __init__(self, millis: float) -> None:
        self.limit = millis
        self.per_milli: dict[int, float] = {-1: 60.0}
        self.millis: list[float] = []
        self.search(state_after([]), 0, 0)
        self.millis.clear()

    def search(self, state: pyspiel.State, ply: int, seed: int) -> pyspiel.SearchNode:
        nearest = max(number for number in self.per_milli if number <= ply)
        count = round(self.per_milli[nearest] * self.limit)
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(RULES, rollouts, 2.0, count, 500, True, seed, False)
        began = time.process_time()
        root = bot.mcts_search(state)
        millis = (time.process_time() - began) * 1000
        if root.explore_count == count:
            self.per_milli[ply] = root.explore_count / millis
            self.millis.append(millis)
        return root

    def move(self, moves: list[int], seed: int) -> int:
        """One search chooses both the board and the square, so that neither gets half the time."""
        state = state_after(moves)
        board = moves[-1] // 9 % 3 * 3 + moves[-1] % 3 if moves else 0
        # Its search stops at once where there is only one action, before it has seen the squares.
        if is_choosing_board(state) and len(state.legal_actions()) == 1:
            [board] = state.legal_actions()
            state.apply_action(board)
        best = self.search(state, len(moves), seed).best_child()
        if is_choosing_board(state):
            board, best = best.action, best.best_child()
        square = best.action
        return (board // 3 * 3 + square // 3) * 9 + board % 3 * 3 + square % 3
