//! A record's tokens set in lines of a given width.

use std::ops::Range;

use qifu_core::{Action, Node, NodeId, Notation, Record, Side, Variant};

use crate::text::paragraphs;
use crate::{Language, Line, Role, Span, Token, WrittenMove, cut, tokens, width, wrap};

/// One odd move, such as an unreadable one, must not widen every column.
const WIDEST_COLUMN: usize = 15;

/// The moves as a book sets them: the main line in columns, comments in paragraphs, and each
/// variation indented in brackets.
///
/// Make it once for a width and a notation. After that a screenful costs the same in any record.
///
/// ```
/// use qifu_core::Format;
/// use qifu_view::{Language, MoveList, plain};
///
/// let record = &Format::Pgn.read("1. h2e2 h9g7 (1... b9c7!) 2. h0g2 {Usual.} *")[0];
/// let list = MoveList::new(record, None, 20, Language::English);
/// let lines: Vec<_> = list.lines(0, record.root().id()).map(|line| plain(&line)).collect();
/// assert_eq!(lines, ["1. h2e2 h9g7", "  (1… b9c7!)", "2. h0g2", "Usual."]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct MoveList {
    /// Every line's text, end to end.
    text: String,
    runs: Vec<Run>,
    /// Each line's first run.
    starts: Vec<usize>,
    /// The lines that each node and its comment take.
    extents: Vec<Range<usize>>,
}

#[derive(Clone, Debug)]
struct Run {
    text: Range<usize>,
    role: Role,
    node: Option<NodeId>,
}

impl MoveList {
    /// Sets a record's moves and comments in lines of at most `columns`.
    pub fn new(
        record: &Record,
        notation: Option<Notation>,
        columns: usize,
        language: Language,
    ) -> MoveList {
        let tokens = tokens(record, notation, language);
        let mut typesetter = Typesetter {
            list: MoveList { extents: vec![0..0; record.node_count()], ..MoveList::default() },
            grid: Grid::measure(&tokens, record.variant()),
            columns,
            column: None,
            depth: 0,
            opens: false,
        };
        for token in &tokens {
            typesetter.set(token);
        }
        typesetter.list
    }

    /// How many lines there are.
    pub fn line_count(&self) -> usize {
        self.starts.len()
    }

    /// The lines that a node's move and comment take.
    pub fn extent(&self, node: NodeId) -> Range<usize> {
        self.extents.get(node.index()).cloned().unwrap_or_default()
    }

    /// The lines from number `first` on, with the move at `current` marked.
    pub fn lines(&self, first: usize, current: NodeId) -> impl Iterator<Item = Line> {
        let span = move |run: &Run| {
            Span::new(&self.text[run.text.clone()], run.role).marked(run.node == Some(current))
        };
        (first..self.line_count()).map(move |line| self.runs_of(line).iter().map(span).collect())
    }

    /// The move that is written at a place.
    pub fn node_at(&self, line: usize, column: usize) -> Option<NodeId> {
        let mut end = 0;
        let reaches = |run: &&Run| {
            end += width(&self.text[run.text.clone()]);
            column < end
        };
        self.runs_of(line).iter().find(reaches)?.node
    }

    fn runs_of(&self, line: usize) -> &[Run] {
        let start = |line| self.starts.get(line).copied().unwrap_or(self.runs.len());
        &self.runs[start(line)..start(line + 1)]
    }
}

/// The widths that make the main line's moves line up.
struct Grid {
    variant: Variant,
    number: usize,
    text: usize,
}

impl Grid {
    fn measure(tokens: &[Token], variant: Variant) -> Grid {
        let mut grid = Grid { variant, number: 0, text: 0 };
        for token in tokens {
            if let Token::Move(m) = token
                && m.node.depth() == 0
            {
                grid.number = grid.number.max(width(&m.number));
                grid.text = grid.text.max(move_width(m).min(WIDEST_COLUMN));
            }
        }
        grid
    }

    /// The width of a number with its moves (xiangqi has two) and the gap after them.
    fn pitch(&self) -> usize {
        let moves = if self.variant == Variant::Xiangqi { 2 } else { 1 };
        self.number + moves * (1 + self.text) + 2
    }

    /// Where a side's move starts, counted from its number's column.
    fn offset(&self, side: Side) -> usize {
        let is_reply = self.variant == Variant::Xiangqi && side == Side::Second;
        self.number + 1 + if is_reply { self.text + 1 } else { 0 }
    }
}

fn move_width(m: &WrittenMove) -> usize {
    width(&m.text) + width(&m.annotations)
}

struct Typesetter {
    list: MoveList,
    grid: Grid,
    columns: usize,
    /// How much of the current line is used; `None` between lines.
    column: Option<usize>,
    depth: usize,
    /// Whether the next move is a variation's first.
    opens: bool,
}

impl Typesetter {
    fn set(&mut self, token: &Token) {
        match token {
            Token::Move(m) if self.depth == 0 && self.grid.pitch() <= self.columns + 2 => {
                self.set_in_grid(m);
            }
            Token::Move(m) => self.set_in_flow(m),
            Token::Comment(node) => self.set_comment(*node),
            Token::Open => {
                self.depth += 1;
                self.column = None;
                self.opens = true;
            }
            Token::Close => {
                self.make_room(1);
                self.push(")", Role::Detail, None);
                self.depth -= 1;
            }
        }
    }

    fn set_in_grid(&mut self, m: &WrittenMove) {
        let pitch = self.grid.pitch();
        let offset = self.grid.offset(m.node.side());
        let used = self.column.filter(|_| !self.follows_aside());
        let start = match used {
            Some(used) if m.number.is_empty() => Some(used / pitch * pitch),
            Some(used) => Some((used + 1).next_multiple_of(pitch)),
            None => None,
        };
        let end = |start: usize| {
            let text = (start + offset).max(used.unwrap_or(0) + 1) + move_width(m);
            text.max(start + pitch - 2)
        };
        let start = start.filter(|&start| end(start) <= self.columns).unwrap_or_else(|| {
            self.start_line();
            0
        });
        if !m.number.is_empty() {
            self.pad_to(start + self.grid.number - width(&m.number));
            self.push(&m.number, Role::Detail, None);
        }
        self.pad_to((start + offset).max(self.used() + 1));
        self.push_move(m);
    }

    fn set_in_flow(&mut self, m: &WrittenMove) {
        let bracket = if std::mem::take(&mut self.opens) { "(" } else { "" };
        let space = if m.number.is_empty() { "" } else { " " };
        let lead = format!("{bracket}{}{space}", m.number);
        let closing = usize::from(self.depth > 0 && m.node.next().is_none());
        if self.follows_aside() {
            self.column = None;
        }
        if self.make_room(1 + width(&lead) + move_width(m) + closing) {
            self.push(" ", Role::Plain, None);
        }
        self.push(&lead, Role::Detail, None);
        self.push_move(m);
    }

    fn set_comment(&mut self, node: Node) {
        let closing = usize::from(self.depth > 0 && node.next().is_none());
        let room = self.columns.saturating_sub(self.indent() + closing);
        for line in paragraphs(node.comment()).iter().flat_map(|paragraph| wrap(paragraph, room)) {
            self.start_line();
            self.push(&line, Role::Comment, None);
        }
        self.list.extents[node.id().index()].end = self.list.line_count();
    }

    /// Whether a comment or a variation has just ended, so that moves resume on a new line.
    fn follows_aside(&self) -> bool {
        self.list.runs.last().is_some_and(|run| run.node.is_none())
    }

    fn push_move(&mut self, m: &WrittenMove) {
        let role = match m.node.action() {
            Action::Unplayed => Role::Unplayed,
            Action::End(_) => Role::Result,
            _ if self.depth > 0 => Role::Variation,
            _ => Role::Move,
        };
        let room = self.columns.saturating_sub(self.used());
        let text = cut(&m.text, room);
        self.push(&text, role, Some(m.node.id()));
        let annotations = cut(&m.annotations, room.saturating_sub(width(&text)));
        self.push(&annotations, Role::Annotation, Some(m.node.id()));
        let lines = self.list.line_count();
        self.list.extents[m.node.id().index()] = lines - 1..lines;
    }

    /// Starts a new line unless the current one has room, and tells whether it had.
    fn make_room(&mut self, needed: usize) -> bool {
        let has_room = self.column.is_some_and(|used| used + needed <= self.columns);
        if !has_room {
            self.start_line();
        }
        has_room
    }

    fn start_line(&mut self) {
        self.list.starts.push(self.list.runs.len());
        self.column = Some(0);
        self.pad_to(self.indent());
    }

    /// Deep variations stop moving right, to leave room for their moves.
    fn indent(&self) -> usize {
        2 * self.depth.min(self.columns / 8)
    }

    fn used(&self) -> usize {
        self.column.unwrap_or(0)
    }

    fn pad_to(&mut self, column: usize) {
        self.push(&" ".repeat(column.saturating_sub(self.used())), Role::Plain, None);
    }

    fn push(&mut self, text: &str, role: Role, node: Option<NodeId>) {
        if !text.is_empty() {
            let start = self.list.text.len();
            self.list.text.push_str(text);
            self.list.runs.push(Run { text: start..self.list.text.len(), role, node });
            self.column = Some(self.used() + width(text));
        }
    }
}
