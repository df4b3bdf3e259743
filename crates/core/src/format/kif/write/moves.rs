//! The moves: one to a line in KIF, several in KI2.

use std::fmt::Write;
use std::iter;

use super::ending::{self, SUSPENDED};
use super::head::side_names;
use crate::format::draft::Draft;
use crate::shogi::names::{kanji, mark, square_name};
use crate::shogi::writing::{Times, book_move, comment_lines, lose_ending, previous_target};
use crate::{Action, Ending, Format, Loss, Move, Node, Outcome, Position, Record};

/// The columns that a move is padded to.
const KIF_WIDTH: usize = 13;
const KI2_WIDTH: usize = 12;
const KI2_MOVES_PER_LINE: usize = 6;

struct Sheet<'a> {
    draft: &'a mut Draft,
    names: [&'static str; 2],
    outcome: Outcome,
    /// The moves made before the start.
    elapsed: u64,
    /// How many KI2 moves the current line has, and the blanks that the last one is owed.
    row: (usize, usize),
}

pub(super) fn write(record: &Record, elapsed: u32, draft: &mut Draft) {
    let is_kif = draft.format == Format::Kif;
    let times = is_kif.then(|| Times::of(record, &mut draft.losses));
    if is_kif || !draft.text.is_empty() {
        draft.text.push_str(if is_kif {
            "手数----指手---------消費時間--\n"
        } else {
            "\n"
        });
    }
    let (names, outcome) = (side_names(record), record.outcome());
    let mut sheet = Sheet { draft, names, outcome, elapsed: elapsed.into(), row: (0, 0) };
    sheet.notes(record.root());
    record.walk_lines(|node, position| {
        if node.starts_variation() {
            sheet.line(&format!("\n変化：{}手", sheet.number(node)));
        }
        match &times {
            Some(times) => sheet.numbered(node, times),
            None => sheet.marked(node, position),
        }
    });
    sheet.end_row();
    let has_notes = |node: &Node| !node.comment().is_empty() || !node.bookmarks().is_empty();
    let endings = record.nodes().filter(|node| matches!(node.action(), Action::End(_)));
    let moved = if is_kif { 0 } else { endings.filter(has_notes).count() };
    draft.losses.extend((moved > 0).then_some(Loss::EndingNotes(moved)));
}

impl Sheet<'_> {
    fn number(&self, node: Node) -> u64 {
        self.elapsed + u64::from(node.ply())
    }

    fn end_row(&mut self) {
        if std::mem::take(&mut self.row).0 > 0 {
            self.draft.text.push('\n');
        }
    }

    fn line(&mut self, line: &str) {
        self.end_row();
        self.draft.text.extend([line, "\n"]);
    }

    fn notes(&mut self, node: Node) {
        comment_lines(node).for_each(|line| self.line(&format!("*{line}")));
        node.bookmarks().iter().for_each(|name| self.line(&format!("&{name}")));
    }

    fn numbered(&mut self, node: Node, times: &Times) {
        let text = match node.action() {
            Action::End(end) => {
                ending::word(node, end).map_or_else(|| self.lose(node), str::to_owned)
            }
            _ => kif_move(node).unwrap_or_else(|| node.text().to_owned()),
        };
        let mut line = format!("{:4} {text}", self.number(node));
        if let Some(([minutes, seconds], [h, m, s])) = times.at(node) {
            line.extend(iter::repeat_n(' ', KIF_WIDTH.saturating_sub(width(&text))));
            _ = write!(line, "({minutes:2}:{seconds:02}/{h:02}:{m:02}:{s:02})");
        }
        line.extend(node.alternative().map(|_| '+'));
        self.line(&line);
        self.notes(node);
        if let Action::End(end) = node.action()
            && node.depth() == 0
            && ending::has_usual_summary(end)
        {
            self.sum_up(node, end);
        }
    }

    fn marked(&mut self, node: Node, position: &Position) {
        if let Action::End(end) = node.action() {
            // Kifu for JS refuses anything but a variation below the まで line.
            self.notes(node);
            return self.sum_up(node, end);
        }
        if self.row.0 == KI2_MOVES_PER_LINE {
            self.end_row();
        }
        let text = book_move(node, position).unwrap_or_else(|| node.text().to_owned());
        let text = [mark(node.side()), &text].concat();
        self.draft.text.extend(iter::repeat_n(" ", self.row.1).chain([&*text]));
        let blanks = if self.draft.is_plain { 0 } else { KI2_WIDTH.saturating_sub(width(&text)) };
        self.row = (self.row.0 + 1, blanks);
        self.notes(node);
    }

    fn sum_up(&mut self, node: Node, end: Ending) {
        let words = ending::summary(node, end, self.names, self.outcome);
        let words = words.unwrap_or_else(|| self.lose(node));
        self.line(&format!("まで{}手で{words}", self.number(node) - 1));
    }

    fn lose(&mut self, ending: Node) -> String {
        lose_ending(ending, &mut self.draft.losses);
        SUSPENDED.to_owned()
    }
}

fn kif_move(node: Node) -> Option<String> {
    let (m, piece) = (node.played()?, kanji(node.piece()?.kind())?);
    let is_same = previous_target(node) == Some(m.to());
    let target = if is_same { "同　".to_owned() } else { square_name(m.to()) };
    Some(match m {
        Move::Drop { .. } => format!("{target}{piece}打"),
        Move::Board { from, promote, .. } => {
            let promotion = if promote { "成" } else { "" };
            format!("{target}{piece}{promotion}({}{})", from.file(), from.rank())
        }
    })
}

fn width(text: &str) -> usize {
    text.chars().map(|ch| if ch.is_ascii() { 1 } else { 2 }).sum()
}
