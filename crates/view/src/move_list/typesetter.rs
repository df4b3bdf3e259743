//! Setting tokens: the main line in columns, variations and comments as paragraphs.

use qifu_core::{Action, Node, NodeId, Notation, Record, Variant};

use super::grid::{Grid, move_width};
use super::list::{MoveList, Run};
use crate::text::paragraphs;
use crate::{
    Language, Message, Role, Token, Unfolded, WrittenMove, clock_time, cut, tokens, width, wrap,
};

impl MoveList {
    /// Sets a record's moves and comments in lines of at most `columns`.
    pub fn new(
        record: &Record,
        notation: Option<Notation>,
        columns: usize,
        language: Language,
    ) -> MoveList {
        let tokens = tokens(record, notation, Unfolded::All, false, language);
        Typesetter::new(record, &tokens, columns, false, language).set_all(&tokens)
    }

    /// Sets them as a score sheet does: a line for each move number, with shogi's move times, and a
    /// bar beside each comment. What engines have written is left out, for a graph to show.
    pub fn score(
        record: &Record,
        notation: Option<Notation>,
        columns: usize,
        unfolded: Unfolded,
        language: Language,
    ) -> MoveList {
        let tokens = tokens(record, notation, unfolded, true, language);
        Typesetter::new(record, &tokens, columns, true, language).set_all(&tokens)
    }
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
    is_score: bool,
    shows_times: bool,
    language: Language,
}

impl Typesetter {
    fn new(
        record: &Record,
        tokens: &[Token],
        columns: usize,
        is_score: bool,
        language: Language,
    ) -> Typesetter {
        let mut grid = Grid::measure(tokens, record.variant());
        // A score has room to keep its two columns apart.
        grid.text += usize::from(is_score && grid.pitch() < columns);
        // Many programs write a time of zero for every move.
        let is_timed = |node: Node| node.clock().is_some_and(|clock| !clock.spent().is_zero());
        Typesetter {
            list: MoveList { extents: vec![0..0; record.node_count()], ..MoveList::default() },
            grid,
            columns,
            column: None,
            depth: 0,
            opens: false,
            is_score,
            shows_times: is_score
                && record.variant() == Variant::Shogi
                && record.root().line().any(is_timed),
            language,
        }
    }

    fn set_all(mut self, tokens: &[Token]) -> MoveList {
        tokens.iter().for_each(|token| self.set(token));
        self.list
    }

    fn set(&mut self, token: &Token) {
        match token {
            Token::Move(m) if self.depth == 0 && self.grid.pitch() <= self.columns + 2 => {
                self.set_in_grid(m);
            }
            Token::Move(m) => self.set_in_flow(m),
            Token::Comment(node, comment) => self.set_comment(*node, comment),
            Token::Bookmarks(node) => self.set_bookmarks(*node),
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
            Some(used) if !self.is_score => Some((used + 1).next_multiple_of(pitch)),
            _ => None,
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
        if let Some(clock) = m.node.clock().filter(|_| self.shows_times) {
            let time = format!(" {:>7}", clock_time(clock.spent()));
            let at = (offset + self.grid.text).max(self.used());
            if at + time.len() <= self.columns {
                self.pad_to(at);
                self.push(&time, Role::Detail, None);
            }
        }
    }

    fn set_in_flow(&mut self, m: &WrittenMove) {
        let bracket = if std::mem::take(&mut self.opens) { "(" } else { "" };
        let space = if m.number.is_empty() { "" } else { " " };
        let lead = format!("{bracket}{}{space}", m.number);
        let more = if m.hides_more { " …" } else { "" };
        let closing =
            width(more) + usize::from(self.depth > 0 && (m.node.next().is_none() || m.hides_more));
        if self.follows_aside() {
            self.column = None;
        }
        if self.make_room(1 + width(&lead) + move_width(m) + closing) {
            self.push(" ", Role::Plain, None);
        }
        self.push(&lead, Role::Detail, None);
        self.push_move(m);
        self.push(&cut(more, self.columns.saturating_sub(self.used())), Role::Detail, None);
    }

    fn set_comment(&mut self, node: Node, comment: &str) {
        let closing = usize::from(self.depth > 0 && node.next().is_none());
        let bar = if self.is_score && self.columns > 8 { "│ " } else { "" };
        let room = self.columns.saturating_sub(self.indent() + width(bar) + closing);
        for line in paragraphs(comment).iter().flat_map(|paragraph| wrap(paragraph, room)) {
            self.start_line();
            self.push(bar, Role::Detail, None);
            self.push(&line, Role::Comment, None);
        }
        self.list.extents[node.id().index()].end = self.list.line_count();
    }

    fn set_bookmarks(&mut self, node: Node) {
        for name in node.bookmarks() {
            self.start_line();
            let text = self.language.fill(Message::Bookmark, &[name]);
            self.push(
                &cut(&text, self.columns.saturating_sub(self.used())),
                Role::Annotation,
                None,
            );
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
