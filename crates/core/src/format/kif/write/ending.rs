//! The words for an ending, in its numbered entry and in the `まで` line.

use crate::format::kif::entry::{Content, KifMove};
use crate::format::kif::summary::Summary;
use crate::shogi::endings;
use crate::{Ending, Node, Outcome};

/// What stands in for an ending that cannot be written.
pub(super) const SUSPENDED: &str = "中断";

/// The word of a KIF entry. An unknown one is kept if it cannot be taken for anything else.
pub(super) fn word(node: Node<'_>, ending: Ending) -> Option<&str> {
    endings::to_kif(ending).or_else(|| {
        let word = own_words(node)?;
        let line = format!("1 {word}");
        let entry = KifMove::parse(&line)?;
        (matches!(entry.content, Content::Unknown) && entry.text == word).then_some(word)
    })
}

/// Whether every program knows the ending's `まで` line. Kifu for JS refuses a file with any other.
pub(super) fn has_usual_summary(ending: Ending) -> bool {
    use Ending::*;
    !matches!(ending, Declaration | DefaultWin | DefaultLoss | Draw | MoveLimit | TakeBack | Other)
}

/// What follows `まで64手で`. `outcome` is the record's, which unknown words must not contradict.
pub(super) fn summary(
    node: Node,
    ending: Ending,
    names: [&str; 2],
    outcome: Outcome,
) -> Option<String> {
    use Ending::*;
    let [mover, opponent] = [node.side(), node.side().other()].map(|side| names[side as usize]);
    Some(match (ending, endings::to_kif(ending)) {
        (Resignation, _) => format!("{opponent}の勝ち"),
        (TimeUp, _) => format!("時間切れにより{opponent}の勝ち"),
        (FoulLoss | FoulWin | Declaration | DefaultWin | DefaultLoss, Some(word)) => {
            format!("{mover}の{word}")
        }
        (_, Some(word)) => word.to_owned(),
        (_, None) => {
            let words = own_words(node)?;
            let (read, implied) =
                Summary::parse(&format!("まで0手で{words}")).verdict(node.side())?;
            let agrees = node.depth() > 0 || implied == Outcome::Unknown || implied == outcome;
            (read == Other && agrees).then(|| words.to_owned())?
        }
    })
}

fn own_words(node: Node<'_>) -> Option<&str> {
    let text = node.text();
    let words = if text.starts_with("まで") { Summary::parse(text).words } else { text };
    (!words.is_empty() && !words.contains(['\n', '\r', '#'])).then_some(words)
}
