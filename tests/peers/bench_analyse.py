"""Times `qifu analyse` beside a bare script that has the same engine search the same positions.

Usage: bench_analyse.py QIFU SHOGI_GAME [NODES]
"""

import json
import subprocess
import sys
import time

ENGINE = "/usr/games/fairy-stockfish"


def bare(moves: list[str], nodes: str) -> None:
    with subprocess.Popen(ENGINE, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:

        def ask(lines: str, answer: str) -> None:
            print(lines, file=engine.stdin, flush=True)
            while not engine.stdout.readline().startswith(answer):
                pass

        ask("usi", "usiok")
        ask("setoption name Hash value 128\nsetoption name Contempt value 0\nisready", "readyok")
        for ply in reversed(range(len(moves) + 1)):
            ask(f"position startpos moves {' '.join(moves[:ply])}\ngo nodes {nodes}", "bestmove")
        print("quit", file=engine.stdin, flush=True)


def main(qifu: str, game: str, nodes: str = "100000") -> None:
    options = ["--engine", "fairy-stockfish", "--nodes", nodes, "--threads", "1", "--json"]
    started = time.monotonic()
    line = subprocess.check_output([qifu, "analyse", game, *options]).splitlines()[0]
    between = time.monotonic()
    moves = [entry["move"] for entry in json.loads(line)["moves"]]
    bare(moves, nodes)
    own, alone = between - started, time.monotonic() - between
    print(f"{len(moves)} plies: {own:.2f} s, the engine alone {alone:.2f} s, {own / alone:.3f}×")


main(*sys.argv[1:])
