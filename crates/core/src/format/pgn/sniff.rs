//! Tells PGN from other text.

use super::evidence::Foreign;
use super::game::Reading;
use super::lexer::{Kind, Lexer};
use super::read::{below_heading, find_game, legal_moves, read_game};
use crate::Format;
use crate::text::{Lines, trim};

/// The most lines of prose that may stand above the first game.
const TITLE_LINES: usize = 30;

/// What the start of a file looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sniff {
    Xiangqi,
    Chess,
    No,
}

/// Judges the first few kilobytes of any text. One game of xiangqi among others is enough.
pub(crate) fn sniff(text: &str) -> Sniff {
    let mut lexer = Lexer::new(text, 1);
    if find_game(&mut lexer).is_none() || !is_title(&text[..text.len() - lexer.rest().len()]) {
        return Sniff::No;
    }
    let mut verdict = Sniff::No;
    while find_game(&mut lexer).is_some() {
        let first = below_heading(&lexer).and_then(|moves| moves.peek());
        let is_numbered = matches!(first, Some(Kind::Number { is_one: true, is_dotted: true }));
        match judge(&read_game(Format::Pgn, &mut lexer), is_numbered) {
            Sniff::Xiangqi => return Sniff::Xiangqi,
            Sniff::Chess => verdict = Sniff::Chess,
            Sniff::No => {}
        }
    }
    verdict
}

fn judge(Reading { record, evidence }: &Reading<'_>, is_numbered: bool) -> Sniff {
    let is_tagged = evidence.has_known_tag;
    let has_tag = |name: &str| record.tags().any(|tag| tag.name.eq_ignore_ascii_case(name));
    let is_empty = record.move_count() == 0;
    match evidence.foreign() {
        Some(Foreign::Chess) if is_tagged || (is_numbered && record.move_count() > 1) => {
            Sniff::Chess
        }
        // Reading it gives the message that names the variant.
        Some(Foreign::Variant(_)) => Sniff::Xiangqi,
        Some(Foreign::Chess) => Sniff::No,
        None if legal_moves(record) >= if is_tagged { 1 } else { 2 } => Sniff::Xiangqi,
        None if is_numbered && evidence.is_xiangqi && record.move_count() >= 4 => Sniff::Xiangqi,
        None if !is_tagged || has_tag("Sente") => Sniff::No,
        None if evidence.is_xiangqi => Sniff::Xiangqi,
        None if is_empty && has_tag("White") => Sniff::Chess,
        None if is_empty => Sniff::Xiangqi,
        None => Sniff::No,
    }
}

/// Whether the text above a game is a heading, and not a program or a page that quotes a game.
fn is_title(text: &str) -> bool {
    const CODE_STARTS: [&str; 9] =
        ["```", "#!", "#include", "import ", "use ", "def ", "package ", "/*", "<?"];
    const CODE_ENDS: [&str; 8] = [";", "`", "\"\"\"", "'''", "=\"", "= \"", "#\"", "\\"];
    let is_code = |line: &str| {
        CODE_STARTS.iter().any(|start| line.starts_with(start))
            || (CODE_ENDS.iter().any(|end| line.ends_with(end)) && !line.starts_with(';'))
    };
    let lines = Lines::new(text, 1).map(|(_, line)| trim(line)).filter(|line| !line.is_empty());
    lines.enumerate().all(|(index, line)| index < TITLE_LINES && !is_code(line))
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
    fn chess_is_told_apart() {
        assert_all(
            Sniff::Chess,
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
