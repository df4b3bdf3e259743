//! Writes the moves: a line for each move number of the main line, and one for each of its variations.
//!
//! A variation is never wrapped: vschess passes over brackets only if they are on one line, and
//! otherwise takes their moves for the main line's.

use crate::comment_commands::annotation_sign;
use crate::format::draft::Draft;
use crate::text::{is_blank, trim};
use crate::xiangqi::notation::Written;
use crate::{Action, Loss, Move, Node, Notation, Position, Record, Side, Step};

/// The columns of the main line. A comment keeps its own lines, since a new one would change it.
const WIDTH: usize = 79;

pub(super) fn write(record: &Record, notation: Notation, draft: &mut Draft) {
    let next = Turn { number: record.start().move_number(), side: record.start().turn() };
    let mut moves = Moves {
        text: &mut draft.text,
        notation,
        is_plain: draft.is_plain,
        turns: [next; 2],
        outer_turns: Vec::new(),
        column: 0,
        depth: 0,
        respelt: 0,
    };
    let mut needs_number = true;
    moves.notes(record.root(), "");
    record.walk(|step| {
        match step {
            Step::Node(node, position) => moves.node(node, position, needs_number),
            Step::Open => moves.open(),
            Step::Close => moves.close(),
        }
        needs_number = !matches!(step, Step::Node(node, _) if node.comment().is_empty());
    });
    moves.end_line();
    draft.losses.extend((moves.respelt > 0).then_some(Loss::CommentSigns(moves.respelt)));
}

/// A place in the numbering, which also counts the turns that a side lets pass.
#[derive(Clone, Copy)]
struct Turn {
    number: u32,
    side: Side,
}

impl Turn {
    fn next(self) -> Turn {
        let number = self.number.saturating_add((self.side == Side::Second).into());
        Turn { number, side: self.side.other() }
    }
}

struct Moves<'a> {
    text: &'a mut String,
    notation: Notation,
    is_plain: bool,
    /// The last move's turn, and the next one's.
    turns: [Turn; 2],
    /// Those of the lines that the open variations leave.
    outer_turns: Vec<[Turn; 2]>,
    column: usize,
    /// How many variations are open.
    depth: usize,
    /// How many comments had characters replaced.
    respelt: usize,
}

impl Moves<'_> {
    fn open(&mut self) {
        if self.depth == 0 {
            self.end_line();
        }
        self.depth += 1;
        self.outer_turns.push(self.turns);
        self.turns[1] = self.turns[0];
        self.word("(");
    }

    fn close(&mut self) {
        self.depth -= 1;
        self.turns = self.outer_turns.pop().unwrap_or(self.turns);
        self.push(")");
    }

    fn node(&mut self, node: Node, position: &Position, needs_number: bool) {
        let (name, needs_number) = match node.action() {
            Action::Move(m) => (self.name(position, m), needs_number),
            // Only its number shows that a garbled word is a move.
            Action::Unplayed if Written::whole(node.text()).is_none() => {
                (node.text().to_owned(), true)
            }
            Action::Unplayed => (node.text().to_owned(), needs_number),
            Action::Start | Action::End(_) => return,
        };
        let due = self.turns[1];
        let is_out_of_turn = node.side() != due.side;
        let turn = if is_out_of_turn { due.next() } else { due };
        self.turns = [turn, turn.next()];
        // Before an unplayed move, a gap in the numbers is how its file showed a missing one.
        let passes = is_out_of_turn && node.played().is_some();
        let needs_number = needs_number || is_out_of_turn;
        let starts_line = self.depth == 0 && (needs_number || node.side() == Side::First);
        if starts_line {
            self.end_line();
        }
        // Anywhere else, a comment before a move is read as one on the move before.
        let before = if node.starts_variation() { node.comment_before() } else { "" };
        self.comment(before);
        let number = turn.number;
        self.word(&match node.side() {
            Side::First if passes => format!("{}... -- {number}. {name}", due.number),
            Side::First => format!("{number}. {name}"),
            Side::Second if passes => format!("{number}. -- {name}"),
            Side::Second if needs_number => format!("{number}... {name}"),
            Side::Second => name,
        });
        self.notes(node, before);
    }

    fn name(&self, position: &Position, m: Move) -> String {
        let mut name = self.notation.write(position, m, None);
        // In PGN, ICCS is `H2-E2`.
        if self.notation == Notation::Iccs {
            name.make_ascii_uppercase();
            name.insert(2, '-');
        }
        name
    }

    /// Adds the annotations, and the comment less the part that went `before` the move.
    fn notes(&mut self, node: Node, before: &str) {
        for &annotation in node.annotations() {
            self.word(&if self.is_plain {
                annotation_sign(annotation)
            } else {
                format!("${annotation}")
            });
        }
        self.comment(if before.is_empty() { node.comment() } else { node.comment_after() });
    }

    fn comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        let text = harmless(comment);
        self.respelt += usize::from(text != comment);
        // Comments in a row are read as the lines of one, so that a variation can stay on its line.
        // That way has no empty line and no indent.
        let stands_alone = |line: &str| !trim(line).is_empty() && !line.starts_with(is_blank);
        if self.depth > 0 && trim(&text).lines().all(stands_alone) {
            trim(&text).lines().for_each(|line| self.word(&format!("{{{line}}}")));
        } else {
            self.word(&format!("{{{text}}}"));
        }
    }

    /// Adds a word after a space, or on a new line if the main line's is full.
    fn word(&mut self, word: &str) {
        if self.depth == 0
            && self.column + 1 + width(word.lines().next().unwrap_or_default()) > WIDTH
        {
            self.end_line();
        } else if self.column > 0 && !self.text.ends_with('(') {
            self.push(" ");
        }
        self.push(word);
    }

    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.column =
            text.rsplit_once('\n').map_or(self.column + width(text), |(_, last)| width(last));
    }

    fn end_line(&mut self) {
        if self.column > 0 {
            self.push("\n");
        }
    }
}

fn width(text: &str) -> usize {
    text.chars().map(|ch| if ch.is_ascii() { 1 } else { 2 }).sum()
}

/// A comment with full-width twins for the characters that would end it, or start a game inside it.
pub(super) fn harmless(comment: &str) -> String {
    let mut text = String::with_capacity(comment.len());
    for line in comment.replace('{', "｛").replace('}', "｝").split_inclusive('\n') {
        let follows_result =
            || ["1-0", "0-1", "1/2", "*"].iter().any(|end| text.trim_end().ends_with(end));
        match line.as_bytes() {
            [b'[', ..] if !text.is_empty() && line.contains(" \"") => {
                text.extend(["［", &line[1..]])
            }
            [b'1', b'.', ..] if follows_result() => text.extend(["1．", &line[2..]]),
            _ => text.push_str(line),
        }
    }
    text
}
