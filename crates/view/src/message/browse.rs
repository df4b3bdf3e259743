//! The words of browsing files.

messages! {}
