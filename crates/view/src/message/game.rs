//! The words of a game and its board.

messages! {}
