//! The words of searching, the opening tree and exporting.

messages! {}
