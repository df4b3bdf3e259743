//! How every reader makes a record: it plays moves, steps back for variations, and adds notes.

use std::fmt::Display;
use std::num::NonZeroU32;

use super::node::{NodeData, Notes};
use super::{
    Action, Clock, Ending, Field, Node, NodeId, Outcome, Record, Span, Tag, TagData, limits,
};
use crate::sight::Watch;
use crate::text::{excerpt, trim};
use crate::{
    Format, Move, Piece, Place, Position, Problem, Severity, Side, Square, Unplayable, Variant,
};

/// A record under construction, and the node that the reader has got to.
///
/// The policy of playing and judging, and the limits, are applied here and nowhere else.
pub(crate) struct Builder {
    record: Record,
    here: NodeId,
    /// The position after `here`. Its move counters mean nothing after a step back.
    position: Position,
    watch: Watch,
    /// How many moves past a limit, and so not stored, lie between `here` and the reader.
    skipped: u32,
    moves: usize,
    /// Warnings and errors met, listed or not.
    problems: [usize; 2],
    is_limit_reported: bool,
    is_start_lost: bool,
}

/// A place to come back to with [`Builder::restore`].
#[derive(Clone)]
pub(crate) struct Mark {
    here: NodeId,
    position: Position,
    skipped: u32,
}

/// Headers and problems.
impl Builder {
    /// An empty record at the even start.
    pub(crate) fn new(format: Format, variant: Variant) -> Builder {
        let position = Position::start(variant);
        let mut nodes = Vec::with_capacity(160);
        nodes.push(blank_node(NodeId::ROOT, Side::First));
        let record = Record {
            format,
            start: position.clone(),
            outcome: Outcome::Unknown,
            flipped: false,
            marker: None,
            opens_at: NodeId::ROOT,
            text: String::with_capacity(2048),
            tags: Vec::with_capacity(16),
            nodes,
            notes: Vec::new(),
            problems: Vec::new(),
        };
        Builder {
            record,
            here: NodeId::ROOT,
            position,
            watch: Watch::EVERYTHING,
            skipped: 0,
            moves: 0,
            problems: [0; 2],
            is_limit_reported: false,
            is_start_lost: false,
        }
    }

    pub(crate) fn finish(self) -> Record {
        self.record
    }

    /// What has been read so far.
    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// Sets the start position. It has no effect once there is a move.
    pub(crate) fn set_start(&mut self, start: Position) {
        if self.record.nodes.len() == 1 {
            self.record.nodes[0].side = start.turn();
            self.position = start.clone();
            self.record.start = start;
        }
    }

    /// Gives up on a start that cannot be read, once the reason is reported. Any other board would
    /// show moves that were never played, so it is emptied and the moves are only listed.
    pub(crate) fn lose_start(&mut self) {
        self.set_start(Position::empty(self.position.variant()));
        self.is_start_lost = true;
    }

    /// Adds a header, trimmed. An empty one is left out.
    pub(crate) fn tag(&mut self, name: &str, value: &str, field: Option<Field>) {
        let value = trim(value);
        if !value.is_empty() {
            let tag = TagData { name: self.store(name), value: self.store(value), field };
            self.record.tags.push(tag);
        }
    }

    pub(super) fn retain_tags(&mut self, keeps: impl Fn(Tag) -> bool) {
        let mut verdicts = self.record.tags().map(keeps).collect::<Vec<_>>().into_iter();
        self.record.tags.retain(|_| verdicts.next().unwrap_or(true));
    }

    pub(crate) fn set_outcome(&mut self, outcome: Outcome) {
        self.record.outcome = outcome;
    }

    pub(crate) fn set_flipped(&mut self) {
        self.record.flipped = true;
    }

    pub(crate) fn set_marker(&mut self, square: Square) {
        self.record.marker = Some(square);
    }

    /// Asks for the record to be opened at the current node.
    pub(crate) fn open_here(&mut self) {
        self.record.opens_at = self.here;
    }

    /// Reports that part of the record is lost.
    pub(crate) fn error(&mut self, place: Place, cause: impl Display) {
        self.report(place, Severity::Error, None, &cause);
    }

    /// Reports something odd that loses nothing.
    pub(crate) fn warn(&mut self, place: Place, cause: impl Display) {
        self.report(place, Severity::Warning, None, &cause);
    }

    #[cold]
    fn report(
        &mut self,
        place: Place,
        severity: Severity,
        node: Option<NodeId>,
        cause: &dyn Display,
    ) {
        let met = &mut self.problems[severity as usize];
        *met += 1;
        let cause = match *met {
            ..=limits::PROBLEMS => cause.to_string(),
            met if met == limits::PROBLEMS + 1 => {
                format!("more {severity}s follow; a game lists {}", limits::PROBLEMS)
            }
            _ => return,
        };
        self.record.problems.push(Problem { place, severity, cause, node });
    }

    fn store(&mut self, text: &str) -> Span {
        let start = self.record.text.len();
        match u32::try_from(start + text.len()) {
            Ok(end) => {
                self.record.text.push_str(text);
                Span { start: start as u32, end }
            }
            Err(_) => Span::default(),
        }
    }
}

/// Moves.
impl Builder {
    /// The current node.
    pub(crate) fn node(&self) -> Node<'_> {
        self.record.node(self.here)
    }

    /// The position after the current node; where the line has stopped, only its turn is current.
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The number of steps from the root.
    pub(crate) fn ply(&self) -> u32 {
        self.node().ply() + self.skipped
    }

    /// Where the last move went, for notations that say "the same square".
    pub(crate) fn last_target(&self) -> Option<Square> {
        self.node().ancestors().take(2).find_map(Node::played).map(Move::to)
    }

    /// Whether the game holds all the moves that it may, and has said so. The reader can stop.
    pub(crate) fn is_full(&self) -> bool {
        self.moves > limits::MOVES
    }

    /// Gives the next move to a side. Before the first move, that side starts the game.
    pub(crate) fn set_turn(&mut self, side: Side) {
        self.position.set_turn(side);
        if self.record.nodes.len() == 1 {
            self.record.start.set_turn(side);
            self.record.nodes[0].side = side;
        }
    }

    /// Adds a move after the current node, as a variation if that node has a next already, and
    /// steps onto it. `resolve` is not asked where the line has stopped.
    ///
    /// `text` may be empty if `resolve` gives a move, which is then quoted by its coordinates.
    pub(crate) fn play(
        &mut self,
        place: Place,
        text: &str,
        resolve: impl FnOnce(&Position) -> Result<Move, Unplayable>,
    ) {
        let is_stopped = self.is_stopped();
        if !self.add_move(place, text) {
            return;
        }
        let written = if is_stopped && !text.is_empty() {
            Err(Unplayable::NotAMove)
        } else {
            resolve(&self.position)
        };
        match written.and_then(|m| Ok((self.position.mover(m)?, m))) {
            Ok((piece, m)) if !is_stopped => self.make(place, piece, m),
            outcome => {
                self.leave_unplayed(place, written.ok(), outcome.err().filter(|_| !is_stopped))
            }
        }
    }

    /// Adds a step in which a piece stays where it is, to be pointed at or promoted.
    pub(crate) fn point(&mut self, place: Place, text: &str, at: Square, promote: bool) {
        let m = Move::Board { from: at, to: at, promote };
        match self.position.own_piece_at(at) {
            Ok(piece) if !self.is_stopped() => {
                if self.add_move(place, text) {
                    self.put_on_board(piece, m);
                }
            }
            _ => self.play(place, text, |_| Ok(m)),
        }
    }

    /// Ends the current line. A line that has ended already keeps its first ending.
    pub(crate) fn end(&mut self, place: Place, text: &str, ending: Ending) {
        if !matches!(self.node().action(), Action::End(_)) && self.add_node(place, text) {
            self.data().action = Action::End(ending);
            if self.node().depth() == 0 && ending.outcome(self.position.turn()) != Outcome::Unknown
            {
                self.record.outcome = ending.outcome(self.position.turn());
            }
        }
    }

    /// Steps back to the parent, so that the next move is a variation. At the root, returns false.
    pub(crate) fn back(&mut self) -> bool {
        if self.skipped > 0 {
            self.skipped -= 1;
            return true;
        }
        let node = self.record.node(self.here);
        let Some(parent) = node.parent() else { return false };
        match (node.played(), node.piece()) {
            (Some(m), Some(piece)) => self.position.undo(piece, m, node.taken()),
            _ => self.position.set_turn(node.side()),
        }
        self.here = parent.id();
        self.watch = Watch::EVERYTHING;
        true
    }

    /// Steps onto a child of the current node.
    pub(super) fn enter(&mut self, child: NodeId) {
        self.record.node(child).advance(&mut self.position);
        self.here = child;
        self.watch = Watch::EVERYTHING;
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark { here: self.here, position: self.position.clone(), skipped: self.skipped }
    }

    pub(crate) fn restore(&mut self, mark: Mark) {
        Mark { here: self.here, position: self.position, skipped: self.skipped } = mark;
        self.watch = Watch::EVERYTHING;
    }

    fn data(&mut self) -> &mut NodeData {
        &mut self.record.nodes[self.here.index()]
    }

    fn is_stopped(&self) -> bool {
        match self.node().action() {
            Action::Start => self.is_start_lost,
            Action::End(_) => {
                self.node().parent().is_some_and(|parent| parent.action() == Action::Unplayed)
            }
            action => action == Action::Unplayed,
        }
    }

    fn make(&mut self, place: Place, piece: Piece, m: Move) {
        let movement = self.position.judge_movement(piece, m);
        self.put_on_board(piece, m);
        let aftermath = self.position.judge_aftermath(piece, m, self.watch.ways(piece.side()));
        if aftermath.is_ok() {
            self.watch.found_safe(piece.side());
        }
        if let Err(why) = movement.and(aftermath) {
            let text = self.quote(Some(m));
            self.report(
                place,
                Severity::Warning,
                Some(self.here),
                &format_args!("{text} is illegal: {why}"),
            );
        }
    }

    fn put_on_board(&mut self, piece: Piece, m: Move) {
        let m = match m {
            Move::Board { from, to, promote: true } if piece.kind().promoted().is_none() => {
                Move::new(from, to)
            }
            m => m,
        };
        let taken = self.position.apply(m);
        let node = self.data();
        (node.action, node.piece, node.taken) = (Action::Move(m), Some(piece), taken);
        self.watch.note(&self.position, m);
    }

    #[cold]
    fn leave_unplayed(&mut self, place: Place, written: Option<Move>, why: Option<Unplayable>) {
        let text = self.quote(written);
        if self.node().text().is_empty() {
            self.data().text = self.store(&text);
        }
        self.data().action = Action::Unplayed;
        self.position.pass();
        if let Some(why) = why {
            self.report(
                place,
                Severity::Error,
                Some(self.here),
                &format_args!("{text} could not be played: {why}"),
            );
        }
    }

    /// The current move, as a message names it.
    fn quote(&self, m: Option<Move>) -> String {
        match (self.node().text(), m) {
            ("", Some(m)) => crate::notation::coordinates(self.position.variant(), m),
            ("", None) => "?".to_owned(),
            (text, _) => excerpt(text).into_owned(),
        }
    }

    fn add_move(&mut self, place: Place, text: &str) -> bool {
        if self.skipped == 0
            && self.moves < limits::MOVES
            && matches!(self.node().action(), Action::End(_))
        {
            self.resume(place, text);
        } else if self.moves >= limits::MOVES {
            if !self.is_full() {
                self.error(
                    place,
                    format_args!("a game may have {} moves; the rest are left out", limits::MOVES),
                );
            }
            self.skipped = self.skipped.saturating_add(1);
            self.moves += 1;
            return false;
        } else if !self.add_node(place, text) {
            return false;
        }
        self.moves += 1;
        true
    }

    /// Play goes on after an ending, as in an adjourned game: the move takes the ending's node, and
    /// the ending becomes a comment on the move before.
    #[cold]
    fn resume(&mut self, place: Place, text: &str) {
        let ending = self.node();
        let remark = [ending.text(), ending.comment()].join("\n");
        if matches!(ending.action(), Action::End(end) if end.outcome(ending.side()) != Outcome::Unknown)
        {
            let cause =
                format!("moves follow {}, which is kept as a comment", excerpt(ending.text()));
            self.warn(place, cause);
        }
        let (here, parent) = (self.here, self.data().parent);
        self.here = parent;
        self.comment(trim(&remark));
        self.here = here;
        let (text, side) = (self.store(text), self.position.turn());
        let node = self.data();
        (node.text, node.side, node.notes, node.clock) = (text, side, None, None);
    }

    /// Appends a child to the current node and steps onto it, unless that is past a limit.
    fn add_node(&mut self, place: Place, text: &str) -> bool {
        let parent = self.data();
        let (ply, older) = (parent.ply + 1, parent.last_child);
        let depth = parent.depth + u16::from(older.is_some());
        // Endings are nodes but not moves, and a line has one at most.
        if self.skipped > 0
            || usize::from(depth) > limits::DEPTH
            || self.record.nodes.len() > 2 * limits::MOVES
        {
            if self.skipped == 0 && !std::mem::replace(&mut self.is_limit_reported, true) {
                self.error(
                    place,
                    format_args!(
                        "variations may be {} deep; deeper ones are left out",
                        limits::DEPTH
                    ),
                );
            }
            self.skipped = self.skipped.saturating_add(1);
            return false;
        }
        let id = NodeId(self.record.nodes.len() as u32);
        let link = NonZeroU32::new(id.0);
        match older {
            Some(older) => self.record.nodes[older.get() as usize].next_sibling = link,
            None => self.data().first_child = link,
        }
        self.data().last_child = link;
        let node = NodeData {
            ply,
            depth,
            text: self.store(text),
            ..blank_node(self.here, self.position.turn())
        };
        self.record.nodes.push(node);
        self.here = id;
        true
    }
}

/// Notes on the current node.
impl Builder {
    /// Adds to the comment, on a line of its own. Line ends inside `text` must be `\n`.
    pub(crate) fn comment(&mut self, text: &str) {
        if let Some(notes) = self.notes() {
            if !notes.comment.is_empty() {
                notes.comment.push('\n');
            }
            notes.comment.push_str(text);
        }
    }

    pub(crate) fn annotate(&mut self, annotation: u8) {
        self.notes().into_iter().for_each(|notes| notes.annotations.push(annotation));
    }

    pub(crate) fn bookmark(&mut self, name: &str) {
        self.notes().into_iter().for_each(|notes| notes.bookmarks.push(name.to_owned()));
    }

    pub(crate) fn set_clock(&mut self, clock: Clock) {
        if self.skipped == 0 {
            self.data().clock = Some(clock);
        }
    }

    fn notes(&mut self) -> Option<&mut Notes> {
        if self.skipped > 0 {
            return None;
        }
        if self.data().notes.is_none() {
            self.record.notes.push(Notes::default());
            self.data().notes = NonZeroU32::new(self.record.notes.len() as u32);
        }
        let index = self.data().notes?.get() as usize - 1;
        self.record.notes.get_mut(index)
    }
}

fn blank_node(parent: NodeId, side: Side) -> NodeData {
    NodeData {
        parent,
        first_child: None,
        last_child: None,
        next_sibling: None,
        ply: 0,
        depth: 0,
        action: Action::Start,
        side,
        piece: None,
        taken: None,
        text: Span::default(),
        clock: None,
        notes: None,
    }
}
