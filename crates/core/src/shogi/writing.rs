//! What the writers of shogi records have in common.

use std::time::Duration;

use super::{endings, notation};
use crate::text::excerpt;
use crate::{Action, Date, Ending, Loss, Move, Node, Notation, Outcome, Position, Record, Square};

/// The loss of a start that lies in the middle of a game.
pub(crate) const FIRST_NUMBER: Loss = Loss::Start("the number of the first move");

/// The square that 同 means at a node.
pub(crate) fn previous_target(node: Node) -> Option<Square> {
    node.parent()?.played().map(Move::to)
}

/// A node's move as books print it, if they can.
pub(crate) fn book_move(node: Node, before: &Position) -> Option<String> {
    notation::write(Notation::Japanese, before, node.played()?, previous_target(node))
}

/// The lines of a comment, none of which can break out of its line in a file.
pub(crate) fn comment_lines(node: Node<'_>) -> impl Iterator<Item = &str> {
    node.comment().split(['\n', '\r']).filter(move |_| !node.comment().is_empty())
}

/// A header's text on one line.
pub(crate) fn one_line(name: &str, value: &str, losses: &mut Vec<Loss>) -> String {
    if value.contains(['\n', '\r']) {
        losses.push(Loss::TagChanged(name.to_owned()));
    }
    value.replace(['\n', '\r'], " ")
}

/// Reports what only KIF and KI2 can say about the start.
pub(crate) fn lose_view(record: &Record, losses: &mut Vec<Loss>) {
    losses.extend(record.is_flipped().then_some(Loss::Start("the view from gote's side")));
    losses.extend((record.start().move_number() > 1).then_some(FIRST_NUMBER));
}

/// What to call an ending. One that an edit made has no text of its own.
fn ending_name(node: Node<'_>) -> &str {
    match (node.text(), node.action()) {
        ("", Action::End(ending)) => endings::to_kif(ending).unwrap_or("終局"),
        (text, _) => text,
    }
}

pub(crate) fn lose_ending(node: Node, losses: &mut Vec<Loss>) {
    // Only the latest is compared, so that many endings take no more than linear time.
    let loss = Loss::Ending(excerpt(ending_name(node)).into_owned());
    if losses.last() != Some(&loss) {
        losses.push(loss);
    }
}

/// An ending's word in CSA and JKF, or the nearest that they have.
pub(crate) fn csa_ending(node: Node, ending: Ending, losses: &mut Vec<Loss>) -> &'static str {
    let exact = endings::to_csa(ending, node.side());
    let word = exact.unwrap_or(if ending == Ending::Sealed { "CHUDAN" } else { "ERROR" });
    if exact.is_none() || (ending == Ending::Other && !node.text().ends_with(word)) {
        lose_ending(node, losses);
    }
    word
}

/// The result that the main line's ending gives, if the format `has` that ending.
pub(crate) fn stated_outcome(record: &Record, has: impl Fn(Ending) -> bool) -> Outcome {
    let last = record.at_ply(usize::MAX);
    match last.action() {
        Action::End(ending) if has(ending) => ending.outcome(last.side()),
        _ => Outcome::Unknown,
    }
}

/// The result that the main line's ending gives in CSA and JKF.
pub(crate) fn csa_outcome(record: &Record) -> Outcome {
    stated_outcome(record, |ending| endings::to_csa(ending, record.start().turn()).is_some())
}

/// A date that has its day, with any time, as `2003/05/03 10:30:00`.
pub(crate) fn timestamp(text: &str) -> Option<String> {
    let date = Date::parse(text)?;
    let day = format!("{}/{:02}/{:02}", date.year(), date.month()?, date.day()?);
    let mut runs = text.split(|ch: char| ch != ':' && !ch.is_ascii_digit());
    let time = runs.find(|run| run.contains(':')).and_then(|run| {
        let mut parts = run.split(':').map(|part| part.parse::<u8>().ok());
        let (h, m, s) = (parts.next()??, parts.next()??, parts.next().flatten().unwrap_or(0));
        Some(format!(" {h:02}:{m:02}:{s:02}"))
    });
    Some(day + &time.unwrap_or_default())
}

/// The mover's total time at every node: the file's own, or else the sum of the moves.
pub(crate) struct Times(Vec<Duration>);

impl Times {
    /// Reports the times that whole seconds cannot hold.
    pub(crate) fn of(record: &Record, losses: &mut Vec<Loss>) -> Times {
        let mut totals: Vec<Duration> = Vec::with_capacity(record.node_count());
        for node in record.nodes() {
            let own_last = node.ancestors().nth(2);
            let before = own_last.map_or(Duration::ZERO, |last| totals[last.id().index()]);
            let clock = node.clock();
            totals.push(clock.map_or(before, |c| c.total().unwrap_or(before + c.spent())));
        }
        let inexact = record.nodes().filter(|&node| has_fraction(node)).count();
        losses.extend((inexact > 0).then_some(Loss::Clocks(inexact)));
        Times(totals)
    }

    /// A move's minutes and seconds, and the total's hours, minutes and seconds.
    pub(crate) fn at(&self, node: Node) -> Option<([u64; 2], [u64; 3])> {
        let (spent, total) = (node.clock()?.spent().as_secs(), self.0[node.id().index()].as_secs());
        Some(([spent / 60, spent % 60], [total / 3600, total / 60 % 60, total % 60]))
    }
}

/// Whether a move's time has a part of a second.
pub(crate) fn has_fraction(node: Node) -> bool {
    node.clock().is_some_and(|clock| clock.spent().subsec_millis() > 0)
}
