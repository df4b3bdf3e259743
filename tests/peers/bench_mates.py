"""Times cshogi's DfPn on a table of shogi problems, and then Qifu's solver: bench_mates.py SCORE FILE.tsv

SCORE is the built example of crates/solver, which describes the table.
"""

import subprocess
import sys
import time

import cshogi

NODES = 3_000_000
PATIENCE = 5.0
SOLVER = cshogi.DfPn(depth=255, nodes=NODES)


def mate_length(sfen: str, depth: int) -> int:
    """The plies of some mate within a depth, or 0."""
    board = cshogi.Board(sfen)
    SOLVER.set_max_depth(depth)
    return len(list(SOLVER.get_pv(board))) if SOLVER.search(board) else 0


score, table = sys.argv[1:3]
proofs = lengths = 0.0
wrong = 0
with open(table, encoding="utf-8") as rows:
    for sfen, expected, *_ in [row.split("\t") for row in rows][1:]:
        started = time.perf_counter()
        length = shorter = mate_length(sfen, 255)
        proofs += time.perf_counter() - started
        while shorter > 1 and time.perf_counter() - started < PATIENCE:
            shorter = mate_length(sfen, length - 2)
            shorter = shorter if shorter < length else 0
            length = shorter or length
        lengths += time.perf_counter() - started
        wrong += length != int(expected)
print(f"cshogi: {wrong} wrong; proofs {proofs:.2f} s, with lengths {lengths:.2f} s", flush=True)
sys.exit(subprocess.run([score, table], check=False).returncode)
