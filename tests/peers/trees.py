"""Prints, as JSON, the start and the tree of moves that cchess or cshogi reads in a file."""

import json
import sys


def by_cchess(path: str) -> dict:
    import cchess

    def trees(first) -> list:
        moves = first.get_siblings(include_me=True) if first else []
        return [
            {"move": move.to_iccs(), "comment": move.annote, "next": trees(move.next_move)}
            for move in moves
        ]

    if path.endswith(".cbl"):
        [game] = cchess.read_from_cbl(path)["games"]
    else:
        game = (cchess.read_from_cbr if path.endswith(".cbr") else cchess.read_from_xqf)(path)
    # In CBR it takes the move number for the side to move, but it gets each move's side right.
    return {"start": game.first_move.board.to_fen(), "next": trees(game.first_move)}


def by_cshogi(path: str) -> dict:
    import cshogi
    from cshogi import CSA

    with open(path, encoding="shift_jis") as file:
        [game] = CSA.Parser.parse_str(file.read())
    line = []
    for move in reversed(game.moves):
        line = [{"move": cshogi.move_to_usi(move), "next": line}]
    return {"start": game.sfen, "next": line}


print(json.dumps((by_cshogi if sys.argv[1].endswith(".csa") else by_cchess)(sys.argv[1])))
