//! Adding moves and endings to the tree, and going about in it.

use std::num::NonZeroU32;

use super::{Builder, Mark, blank_node};
use crate::features::FAST_PATHS;
use crate::record::node_data::{NodeData, NodeId};
use crate::text::{excerpt, trim};
use crate::{
    Action, Ending, Illegal, Move, Node, Outcome, Piece, Place, Position, Severity, Side, Square,
    Unplayable, limits,
};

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
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn play(
        &mut self,
        place: Place,
        text: &str,
        resolve: impl FnOnce(&Position) -> Result<Move, Unplayable>,
    ) {
        let written = resolve(&self.position);
        if !matches!(written, Ok(m) if FAST_PATHS && self.extend_line(place, text, m)) {
            self.play_anywhere(place, text, written);
        }
    }

    /// Adds a move that can be played after the newest one, as nearly all are, and returns whether it did.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn extend_line(&mut self, place: Place, text: &str, m: Move) -> bool {
        let id = NodeId(self.record.nodes.len() as u32);
        let is_at_end = self.here.0 + 1 == id.0 && self.skipped == 0 && id.index() < limits::MOVES;
        let (Some(parent), Ok(piece)) = (self.record.nodes.last_mut(), self.position.mover(m))
        else {
            return false;
        };
        if !is_at_end
            || !matches!(parent.action, Action::Move(_))
            || self.position.judge_movement(piece, m).is_err()
        {
            return false;
        }
        (parent.first_child, parent.last_child) = (NonZeroU32::new(id.0), NonZeroU32::new(id.0));
        let (ply, depth) = (parent.ply + 1, parent.depth);
        let (text, taken) = (self.store(text), self.position.apply(m));
        let (action, blank) = (Action::Move(m), blank_node(self.here, piece.side()));
        self.record.nodes.push(NodeData {
            ply,
            depth,
            text,
            action,
            piece: Some(piece),
            taken,
            ..blank
        });
        (self.here, self.moves) = (id, self.moves + 1);
        if let Err(why) = self.position.judge_aftermath(piece, m) {
            self.report_illegal(place, m, why);
        }
        true
    }

    /// [`play`](Builder::play) without its short cut, for a move that is rare or known to fail.
    #[inline(never)]
    pub(crate) fn play_anywhere(
        &mut self,
        place: Place,
        text: &str,
        written: Result<Move, Unplayable>,
    ) {
        let is_stopped = self.is_stopped();
        if !self.add_move(place, text) {
            return;
        }
        let written =
            if is_stopped && !text.is_empty() { Err(Unplayable::NotAMove) } else { written };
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
        true
    }

    /// Steps onto a child of the current node.
    pub(in crate::record) fn enter(&mut self, child: NodeId) {
        self.record.node(child).advance(&mut self.position);
        self.here = child;
    }

    /// Goes to any node.
    pub(crate) fn go_to(&mut self, node: NodeId) {
        (self.here, self.position, self.skipped) = (node, self.record.node(node).position(), 0);
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark { here: self.here, position: self.position.clone(), skipped: self.skipped }
    }

    pub(crate) fn restore(&mut self, mark: Mark) {
        Mark { here: self.here, position: self.position, skipped: self.skipped } = mark;
    }

    pub(super) fn data(&mut self) -> &mut NodeData {
        &mut self.record.nodes[self.here.index()]
    }

    /// Whether this line has a move that could not be played, so that its position is unknown.
    pub(crate) fn is_stopped(&self) -> bool {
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
        if let Err(why) = movement.and_then(|()| self.position.judge_aftermath(piece, m)) {
            self.report_illegal(place, m, why);
        }
    }

    #[cold]
    fn report_illegal(&mut self, place: Place, m: Move, why: Illegal) {
        let cause = format_args!("{} is illegal: {why}", self.quote(Some(m)));
        self.report(place, Severity::Warning, Some(self.here), &cause);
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
            ("", _) if !self.typed.is_empty() => excerpt(&self.typed).into_owned(),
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
        // The ending was all that there was, so this is the first move after all.
        if self.record.nodes.len() == 2 {
            self.record.start.set_turn(side);
            self.record.nodes[0].side = side;
        }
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
