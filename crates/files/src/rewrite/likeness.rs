//! Knowing a game again, wherever in its file it has gone.

use qifu_core::{Action, Node, Record};

/// Checksums of a game. Recovery files hold them, so they are the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Likeness {
    /// Of all that was read.
    pub whole: u64,
    /// Of the headers, or 0 without any.
    pub headers: u64,
    /// Of the start and the main line.
    pub line: u64,
}

impl Likeness {
    /// A game's.
    pub fn of(record: &Record) -> Likeness {
        let mut line = Sum::of_start(record);
        record.root().line().for_each(|node| line.action(node));
        Likeness { whole: digest(record), headers: headers(record), line: line.0 }
    }

    /// Whether the other could be this game after someone has edited it.
    pub(super) fn resembles(&self, other: &Likeness) -> bool {
        self.line == other.line || (self.headers != 0 && self.headers == other.headers)
    }
}

/// A checksum of all that was read, and of nothing that depends on its place in the file.
pub(super) fn digest(record: &Record) -> u64 {
    let mut sum = Sum::of_start(record);
    sum.number(headers(record));
    sum.text(record.outcome().as_str());
    sum.number(record.is_flipped().into());
    sum.number(record.opens_at().id().index() as u64);
    for node in record.nodes() {
        sum.number(node.parent().map_or(0, |parent| parent.id().index() as u64));
        sum.action(node);
        sum.text(node.text());
        sum.text(node.comment());
        node.annotations().iter().for_each(|&annotation| sum.number(annotation.into()));
        node.bookmarks().iter().for_each(|name| sum.text(name));
        for shape in node.shapes() {
            sum.number(shape.from.map_or(0, |from| from.index() as u64 + 1));
            sum.number(shape.to.index() as u64);
            sum.text(shape.color.name());
        }
        sum.number(node.clock().map_or(0, |clock| clock.spent().as_millis() as u64 + 1));
    }
    sum.0
}

fn headers(record: &Record) -> u64 {
    let mut sum = Sum(0);
    record.tags().flat_map(|tag| [tag.name, tag.value]).for_each(|text| sum.text(text));
    sum.0
}

/// The standard library's hashers may change between releases.
struct Sum(u64);

impl Sum {
    fn of_start(record: &Record) -> Sum {
        let mut sum = Sum(0);
        sum.text(&record.start().fen());
        sum
    }

    fn number(&mut self, number: u64) {
        self.0 = (self.0.rotate_left(23) ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ 1;
    }

    fn text(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.number(byte.into()));
        self.number(256);
    }

    fn action(&mut self, node: Node) {
        self.number(match node.action() {
            Action::Move(m) => {
                let from = m.from().map_or(0, |from| from.index() + 1);
                (from << 16 | m.to().index() << 8 | usize::from(m.promotes()) << 2) as u64
            }
            Action::End(_) => 1,
            _ => 2,
        });
    }
}
