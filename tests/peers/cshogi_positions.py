"""Prints the position in which cshogi ends each game, or why it refuses it, as a JSON array.

The argument is `kif`, `csa` or `usi`; standard input is a JSON array of the games' texts.
"""

import json
import sys

import cshogi
from cshogi import CSA, KIF


def final_position(kind: str, text: str) -> str:
    board = cshogi.Board()
    if kind == "usi":
        board.set_position(text.strip().removeprefix("position "))
        return board.sfen()
    # As Python's open() gives a text.
    text = text.replace("\r\n", "\n")
    game = KIF.Parser.parse_str(text) if kind == "kif" else CSA.Parser.parse_str(text)[0]
    board.set_sfen(game.sfen)
    for move in game.moves:
        board.push(move)
    return board.sfen()


def answer(kind: str, text: str) -> str:
    try:
        return final_position(kind, text)
    except Exception as error:
        return f"refused: {error!r}"


print(json.dumps([answer(sys.argv[1], text) for text in json.load(sys.stdin.buffer)]))
