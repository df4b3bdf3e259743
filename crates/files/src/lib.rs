//! Finds and streams the xiangqi and shogi games in files and folders.
