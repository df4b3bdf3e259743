//! Headers as people type them: `棋戦　名人戦`, `先手　青柳`, `▲青柳 九段　△白樺 八段`.

use super::marked::quotes_move;
use crate::Side;
use crate::shogi::endings;
use crate::shogi::names::{scan_side, side_of_mark};
use crate::shogi::scanner::Scanner;
use crate::text::{NUMERALS, is_blank, is_wordlike, narrow, trim};

/// The most bytes in a line that names the players.
const LONGEST_LINE: usize = 200;

/// The players that a line names.
#[derive(Clone, Copy)]
pub(super) struct Players<'a> {
    /// What stands before the first of them.
    pub(super) title: &'a str,
    pub(super) names: [Option<&'a str>; 2],
}

impl<'a> Players<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Players<'a>> {
        (line.len() <= LONGEST_LINE && !line.contains('。') && !quotes_move(line)).then_some(())?;
        let (title, side, rest) = next_label(line)?;
        let mut names = [None; 2];
        match next_label(rest) {
            Some((first, other, second)) if other != side => {
                names[side as usize] = Some(name(without_versus(first))?);
                names[other as usize] = Some(name(second)?);
            }
            None if title.is_empty() => names[side as usize] = Some(name(rest)?),
            _ => return None,
        }
        Some(Players { title: trim(title), names })
    }
}

/// The text before the next label of a side, that side, and the text after the label.
fn next_label(text: &str) -> Option<(&str, Side, &str)> {
    text.char_indices().find_map(|(at, ch)| {
        let is_apart = at == 0 || text[..at].ends_with(is_blank) || side_of_mark(ch).is_some();
        let mut scanner = Scanner::new(&text[at..]);
        let side = is_apart.then(|| scan_label(&mut scanner))??;
        Some((&text[..at], side, scanner.rest()))
    })
}

/// Reads `▲`, `先手　`, `▲先手：`, `先手▲` or `【先手】`.
fn scan_label(scanner: &mut Scanner) -> Option<Side> {
    let mark = scanner.take(side_of_mark);
    let word = scanner.attempt(|ahead| {
        if mark.is_some() {
            ahead.skip_blanks();
        }
        ahead.take(|ch| "【[(".contains(ch).then_some(()));
        let side = scan_side(ahead)?;
        ahead.eat('番');
        let parts = |ch| is_blank(ch) || "】]):".contains(ch) || side_of_mark(ch).is_some();
        ahead.take(|ch| parts(ch).then_some(()))?;
        ahead.skip_blanks().take(side_of_mark);
        Some(side)
    });
    scanner.skip_blanks().eat(':');
    word.or(mark)
}

fn without_versus(text: &str) -> &str {
    let text = trim(text);
    let words =
        ["対", "vs", "vs.", "VS", "VS.", "ｖｓ", "ＶＳ", "-", "－", "×", "/", "／", "、", ","];
    let is_apart = |word: &str, name: &str| name.ends_with(is_blank) || !word.starts_with('v');
    let bare = |word| text.strip_suffix(word).filter(|name| is_apart(word, name));
    words.into_iter().find_map(bare).unwrap_or(text)
}

fn name(text: &str) -> Option<&str> {
    let text = trim(text);
    let mut chars = text.chars().map(narrow);
    // A damaged move starts with its square.
    let is_square = chars.next()?.is_ascii_digit()
        && chars.next().is_some_and(|rank| rank.is_ascii_digit() || NUMERALS.contains(&rank))
        && chars.next().is_none_or(|piece| !piece.is_ascii());
    let is_other = is_square
        || text.starts_with('同')
        || text.contains([':', '：'])
        || endings::from_kif(text).is_some();
    (!is_other && text.contains(is_wordlike)).then_some(text)
}
