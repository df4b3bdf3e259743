//! The headings and footers that sites and programs put round the moves.

use crate::Outcome;
use crate::text::{is_blank, is_wordlike, narrow};
use crate::xiangqi::result::outcome;

/// A variation's heading: `【变2-0-15】`, or `变②接主变第15回合`.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    /// Its own number, from 1.
    pub(super) line: u32,
    /// The number of the line that it leaves, which is 0 for the main line.
    pub(super) parent: u32,
    pub(super) round: u32,
}

impl Heading {
    /// The heading at the start of a text.
    pub(super) fn scan(text: &str) -> Option<Heading> {
        let mut rest = text.strip_prefix(['【', '[', '［']).unwrap_or(text);
        take(&mut rest, &["变", "變"])?;
        let line = number(&mut rest)?;
        let is_short = take(&mut rest, &["-", "－"]).is_some();
        let parent = if is_short {
            number(&mut rest)?
        } else {
            take(&mut rest, &["接"])?;
            match take(&mut rest, &["主变", "主變"]) {
                Some(()) => 0,
                None => take(&mut rest, &["变", "變"]).and_then(|()| number(&mut rest))?,
            }
        };
        take(&mut rest, if is_short { &["-", "－"] } else { &["第"] })?;
        let round = number(&mut rest)?;
        // A comment may start by naming a variation.
        let tail = rest.lines().next().unwrap_or_default();
        let is_sentence = match tail.split_once(['】', ']', '］']) {
            Some((_, after)) => after.starts_with(is_wordlike),
            None => tail.contains(['。', '，']),
        };
        (!is_sentence).then_some(Heading { line, parent, round })
    }
}

fn take(text: &mut &str, words: &[&str]) -> Option<()> {
    let start = text.trim_start_matches(is_space);
    *text = words.iter().find_map(|word| start.strip_prefix(word))?;
    Some(())
}

/// Takes digits, or one number in a circle.
fn number(text: &mut &str) -> Option<u32> {
    let start = text.trim_start_matches(is_space);
    let first = start.chars().next()?;
    for (low, high, value) in [('①', '⑳', 1), ('㉑', '㉟', 21), ('㊱', '㊿', 36)] {
        if (low..=high).contains(&first) {
            *text = &start[first.len_utf8()..];
            return Some(first as u32 - low as u32 + value);
        }
    }
    *text = start.trim_start_matches(|ch| narrow(ch).is_ascii_digit());
    start[..start.len() - text.len()].chars().map(narrow).collect::<String>().parse().ok()
}

fn is_space(ch: char) -> bool {
    is_blank(ch) && !matches!(ch, '\n' | '\r')
}

/// The result in the main line's heading, `【主变: 红胜】`; unknown if the heading has none.
pub(super) fn main_line(line: &str) -> Option<Outcome> {
    let mut rest = line.strip_prefix(['【', '[', '［'])?;
    take(&mut rest, &["主变", "主變"])?;
    match rest.trim_matches(|ch| !is_wordlike(ch)) {
        "" => Some(Outcome::Unknown),
        word => outcome(word),
    }
}

/// Whether a line is a program's own: an advertisement, the heads of columns, a label on a diagram
/// or an index of the variations.
pub(super) fn is_boilerplate(line: &str) -> bool {
    const WHOLE: [&str; 11] = [
        "红方",
        "黑方",
        "紅方",
        "红方黑方",
        "棋谱红方黑方",
        "回合红方黑方",
        "中国象棋对局记录",
        "初始局面",
        "123456789",
        "九八七六五四三二一",
        "987654321",
    ];
    let words: String = line.chars().map(narrow).filter(|&ch| is_wordlike(ch)).take(80).collect();
    let is_between = |start, end| words.starts_with(start) && words.ends_with(end);
    WHOLE.contains(&words.as_str())
        || is_between("棋谱由", "生成")
        || is_between("棋譜由", "生成")
        || (line.starts_with('*') && words.starts_with('第') && words.contains("有变"))
        || words.starts_with("欢迎访问象棋百科全书")
        || words.starts_with("推荐用象棋巫师")
        || is_between("httpwww", "xqbasecom")
        || line.starts_with("<!GENERATOR")
}
