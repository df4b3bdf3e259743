//! Detecting PGN.

use super::evidence::Foreign;
use super::read::{Reading, legal_moves, readings};
use crate::Format;
use crate::format::other_games::CHESS;

/// The most lines of prose that may stand above a game of only a few moves.
const TITLE_LINES: usize = 30;

/// What the start of a file looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sniff {
    Xiangqi,
    /// PGN of this game, which Qifu does not play.
    Other(&'static str),
    No,
}

/// Judges the first few kilobytes of any text. One game of xiangqi among others is enough.
pub(crate) fn sniff(text: &str) -> Sniff {
    let mut verdict = Sniff::No;
    for reading in readings(Format::Pgn, text, 1) {
        let is_article = reading.evidence.is_numbered && legal_moves(&reading.record) >= 6;
        let is_quoted = reading.evidence.follows_code || reading.evidence.lines_above > TITLE_LINES;
        match judge(&reading) {
            _ if is_quoted && !is_article => break,
            Sniff::Xiangqi => return Sniff::Xiangqi,
            Sniff::No => {}
            other => verdict = other,
        }
    }
    verdict
}

fn judge(Reading { record, evidence, .. }: &Reading<'_>) -> Sniff {
    let is_tagged = evidence.has_known_tag;
    let has_tag = |name: &str| record.tags().any(|tag| tag.name.eq_ignore_ascii_case(name));
    let (moves, legal) = (record.move_count(), legal_moves(record));
    let is_announced = is_tagged || evidence.has_header || evidence.has_position;
    match evidence.foreign() {
        Some(Foreign::Known(name)) if is_tagged || (evidence.is_numbered && moves > 1) => {
            Sniff::Other(name)
        }
        // Reading it gives the message that names the variant.
        Some(Foreign::Variant(_)) if is_tagged => Sniff::Xiangqi,
        Some(_) => Sniff::No,
        None if legal >= if is_announced { 1 } else { 2 } => Sniff::Xiangqi,
        None if evidence.is_numbered && evidence.is_xiangqi && moves + legal >= 4 => Sniff::Xiangqi,
        None if evidence.has_position
            && (evidence.has_header || moves > 0 || evidence.lines_above < 4) =>
        {
            Sniff::Xiangqi
        }
        None if !is_tagged || has_tag("Sente") => Sniff::No,
        None if evidence.is_xiangqi => Sniff::Xiangqi,
        None if moves == 0 && has_tag("White") => Sniff::Other(CHESS),
        None if moves == 0 => Sniff::Xiangqi,
        None => Sniff::No,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all(verdict: Sniff, texts: &[&str]) {
        texts.iter().for_each(|text| assert_eq!(sniff(text), verdict, "{text}"));
    }

    #[test]
    fn xiangqi_is_known_by_its_tags_or_its_moves() {
        assert_all(
            Sniff::Xiangqi,
            &[
                "[Game \"Chinese Chess\"]\n[Event \"cut off in the mid",
                "[red \"周岚\"]",
                "[White \"a\"]\n1. Che2 Hg7",
                "[White \"a\"]\n1. h2e2 b7e7",
                "中炮对屏风马\n\n1. 炮二平五 马８进７",
                "C2.5 h8+7",
                "[White \"a\"]\n1. e4 e5 *\n[Red \"b\"]\n1. h2e2 *",
            ],
        );
    }

    #[test]
    fn chess_is_detected() {
        assert_all(
            Sniff::Other(CHESS),
            &[
                "[White \"a\"]\n1. e4 e5 2. Nf3 Nc6 3. O-O *",
                "1. d4 d5 2. c4 e6",
                "[FEN \"8/8/8/4k3/8/8/8/4K2R w K - 0 1\"]\n*",
                "[Variant \"Chess960\"]\n1. e4 e5",
            ],
        );
    }

    #[test]
    fn prose_programs_and_shogi_are_not_pgn() {
        assert_all(
            Sniff::No,
            &[
                "",
                "炮二平五是最常见的开局。",
                "1. Print it on A4 paper.\n2. Fold it.",
                "h1 h2 { color: red }",
                "[remote \"origin\"]\n\turl = x",
                "import sys\nGAME = '''\n[Red \"a\"]\n1. h2e2 h9g7\n'''",
                "手合割：平手\n   1 ７六歩(77)\n   2 ３四歩(33)",
                "position startpos moves 7g7f 3c3d",
                "[Sente \"a\"]\n[Date \"2020\"]\n1. P7g-7f P3c-3d",
            ],
        );
    }
}
