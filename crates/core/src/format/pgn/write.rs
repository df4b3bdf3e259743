//! Writes a game: a line for each move number of the main line, and one for each of its variations.
//!
//! A variation is never wrapped: vschess passes over brackets only if they are on one line, and
//! otherwise takes their moves for the main line's.

use super::tags::{self, Role};
use crate::format::draft::Draft;
use crate::text::{is_blank, trim};
use crate::xiangqi::notation::Written;
use crate::xiangqi::{START, headers};
use crate::{Action, Loss, Move, Node, Notation, Position, Record, Side, Step};

/// The columns of the main line. A comment keeps its own lines, since a new one would change it.
const WIDTH: usize = 79;

pub(crate) fn write(record: &Record, draft: &mut Draft) {
    let notation = draft.notation.filter(|own| own.variant() == record.variant());
    let notation = notation.unwrap_or(Notation::Chinese);
    write_tags(record, notation, draft);
    let mut moves = Moves { text: &mut draft.text, notation, column: 0, depth: 0, respelt: 0 };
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
    moves.push(record.outcome().as_str());
    moves.end_line();
    draft.losses.extend((moves.respelt > 0).then_some(Loss::CommentSigns(moves.respelt)));
}

fn write_tags(record: &Record, notation: Notation, draft: &mut Draft) {
    let (kept, lost) = headers::rename(
        record,
        |field| tags::name(Role::Field(field)),
        |name| !name.is_empty() && tags::role(name).is_none(),
    );
    lost.into_iter().for_each(|name| draft.lose_tag(name));
    // Other programs know the file by this first line.
    add_tag(draft, "Game", "Chinese Chess");
    for tag in kept {
        if tags::is_unknown(tag.value) {
            draft.lose_tag(tag.name);
            continue;
        }
        let value = tag_value(tag.value);
        if value != tag.value {
            draft.losses.push(Loss::TagChanged(tag.name.to_owned()));
        }
        add_tag(draft, tag.name, &value.replace("\\\"", "\\\\\""));
    }
    add_tag(draft, "Result", record.outcome().as_str());
    let fen = record.start().fen();
    if fen != START.fen() {
        add_tag(draft, "FEN", &fen);
    }
    add_tag(draft, "Format", tags::notation_name(notation));
    draft.text.push('\n');
}

fn add_tag(draft: &mut Draft, name: &str, value: &str) {
    draft.text.extend(["[", name, " \"", value, "\"]\n"]);
}

/// A value on one line, without a bracket after a quote, which would end it.
fn tag_value(value: &str) -> String {
    let mut follows_quote = false;
    let respell = |ch| {
        let respelt = match ch {
            '\n' | '\r' => ' ',
            ']' | '］' if follows_quote => '〕',
            _ => ch,
        };
        follows_quote = tags::is_quote(ch) || (follows_quote && is_blank(ch));
        respelt
    };
    value.chars().map(respell).collect()
}

struct Moves<'a> {
    text: &'a mut String,
    notation: Notation,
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
        self.word("(");
    }

    fn close(&mut self) {
        self.depth -= 1;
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
        if self.depth == 0 && (needs_number || node.side() == Side::First) {
            self.end_line();
        }
        // Anywhere else, a comment before a move is read as one on the move before.
        let before = if node.starts_variation() { node.comment_before() } else { "" };
        self.comment(before);
        let number = position.move_number();
        self.word(&match node.side() {
            Side::First => format!("{number}. {name}"),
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
        node.annotations().iter().for_each(|annotation| self.word(&format!("${annotation}")));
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
fn harmless(comment: &str) -> String {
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
