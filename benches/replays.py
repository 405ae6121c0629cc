"""Times our replay readers beside ms_toollib's, and has it read the EVF files that we write."""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ms_toollib

ROUNDS = 9
TARGET = 3
EXAMPLE = "target/release/examples/replay"
BENCH = "cargo bench --quiet --locked --package ninesquare-engine --bench replay_speed -- --paths"
READERS = {
    "avf": ms_toollib.AvfVideo,
    "evf": ms_toollib.EvfVideo,
    "mvf": ms_toollib.MvfVideo,
    "rmv": ms_toollib.RmvVideo,
}

# The rows of the board, whether the game was won, and its time in milliseconds.
Result = tuple[list[str], bool, int]


def ours(*arguments: str | Path) -> dict[str, Any]:
    output = subprocess.run([EXAMPLE, *arguments], capture_output=True, check=True).stdout
    return json.loads(output.splitlines()[0])


def peer(kind: str, path: Path) -> Any:
    video = READERS[kind](str(path))
    video.parse()
    video.analyse()
    return video


def peer_result(kind: str, path: Path) -> Result:
    video = peer(kind, path)
    rows = ["".join("*" if cell < 0 else "." for cell in row) for row in video.board]
    return rows, video.is_completed, round(video.rtime * 1000)


def try_peer(kind: str, path: Path) -> Result | None:
    """On a file that it can't read, the peer aborts its process and leaves a log in its folder."""
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, initializer=os.chdir, initargs=(folder,)) as process,
    ):
        result = process.submit(peer_result, kind, path)
        return None if result.exception() else result.result()


def best_times(kind: str, path: Path, bench: subprocess.Popen[str]) -> tuple[float, float]:
    """Microseconds for us and the peer. They take turns, so that other load falls on both."""
    assert bench.stdin and bench.stdout
    own, other = [], []
    for _ in range(ROUNDS):
        print(path, file=bench.stdin, flush=True)
        own.append(float(bench.stdout.readline()))
        start = time.perf_counter()
        video = peer(kind, path)
        other.append((time.perf_counter() - start) * 1e6)
        del video
    return min(own), min(other)


def print_row(name: str, times: list[tuple[float, float]]) -> float:
    own, other = (sum(column) / 1000 for column in zip(*times, strict=True))
    print(f"{name:<8}{len(times):6}{own:12.2f}{other:12.2f}{other / own:8.1f}x")
    return other / own


def compare_speed(games: dict[Path, dict[str, Any]]) -> None:
    times: dict[str, list[tuple[float, float]]] = {}
    pipe = subprocess.PIPE
    with subprocess.Popen(BENCH.split(), stdin=pipe, stdout=pipe, text=True) as bench:
        for path, game in games.items():
            if (kind := game["format"]) in READERS and try_peer(kind, path):
                times.setdefault(kind, []).append(best_times(kind, path, bench))
    if not times:
        sys.exit("the folder has no replay that both can read")
    print(f"{'format':<8}{'files':>6}{'ours, ms':>12}{'ms_toollib':>12}{'lead':>9}")
    for kind, pairs in times.items():
        print_row(kind, pairs)
    lead = print_row("all", [pair for pairs in times.values() for pair in pairs])
    print(f"target {TARGET}x  {'met' if lead >= TARGET else 'MISSED'}")


def peer_reads_our_evf(path: Path, game: dict[str, Any]) -> bool:
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy.evf")
        ours(path, "--evf", copy)
        found = try_peer("evf", copy)
    return found == (game["rows"], game["outcome"] == "won", game["time_ms"])


def main() -> None:
    files = {path: ours(path) for path in sorted(Path(sys.argv[1]).iterdir())}
    games = {path: game for path, game in files.items() if "outcome" in game}
    compare_speed(games)
    wrong = [path.name for path, game in games.items() if not peer_reads_our_evf(path, game)]
    print(f"our EVF has the same board, outcome and time in {len(games) - len(wrong)} games")
    if wrong:
        sys.exit(f"and differs in {', '.join(wrong)}")


if __name__ == "__main__":
    main()
