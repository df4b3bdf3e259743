//! The games that Qifu does not play, but whose records look like those that it reads.

use crate::fen::count_rows;
use crate::shogi::relatives::MINISHOGI;

pub(super) const CHESS: &str = "chess";
const JANGGI: &str = "janggi (Korean chess)";

/// The game with a name, which is in lower case and has no blanks or hyphens.
pub(super) fn by_name(name: &str) -> Option<&'static str> {
    Some(match name {
        "chess" | "chess960" | "fischerandom" | "国际象棋" => CHESS,
        "koreanchess" | "장기" => JANGGI,
        _ if name.starts_with("janggi") => JANGGI,
        "minishogi" => MINISHOGI,
        "minixiangqi" => "mini xiangqi",
        "manchu" => "Manchu chess",
        "jieqi" | "揭棋" => "jieqi (揭棋)",
        "crazyhouse" => "crazyhouse",
        "makruk" => "makruk",
        _ => return None,
    })
}

/// The game that a FEN's board is of.
pub(super) fn by_fen(fen: &str) -> Option<&'static str> {
    let board = fen.split(' ').next()?.split('[').next()?.trim_end_matches('/');
    // In janggi the generals start in the middle of their palaces.
    if board.contains("/4k4/1c5c1/p1p1p1p1p/9/9/") && board.contains("/P1P1P1P1P/1C5C1/4K4/") {
        return Some(JANGGI);
    }
    let width = |row: &str| {
        row.chars()
            .filter(|&ch| ch != '+')
            .map(|ch| ch.to_digit(10).unwrap_or(1) as usize)
            .sum::<usize>()
    };
    let size = count_rows(board);
    let game = match size {
        8 => CHESS,
        5 => MINISHOGI,
        _ => return None,
    };
    (board.contains(['k', 'K']) && board.split('/').all(|row| width(row) == size)).then_some(game)
}

/// Chess, if an engine's moves from the start are within its board, and begin as its games do.
pub(super) fn by_moves<'a>(moves: impl Iterator<Item = &'a str>) -> Option<&'static str> {
    let mut count = 0;
    for (ply, word) in moves.enumerate() {
        let [b'a'..=b'h', from @ b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', ..] = word.as_bytes()
        else {
            return None;
        };
        if (ply == 0 && *from > b'2') || (ply == 1 && *from < b'7') {
            return None;
        }
        count += 1;
    }
    (count >= 2).then_some(CHESS)
}

/// The game of a text that starts with a position, as an engine is given it or alone.
pub(super) fn by_opening(start: &str) -> Option<&'static str> {
    by_fen(start.split_whitespace().take(3).find(|word| word.contains('/'))?)
}
