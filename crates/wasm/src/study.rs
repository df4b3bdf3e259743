//! The rules for a reader's own moves. A page may have only a view, so the record is built from that.

use qifu_core::{
    Edit, Ending, Format, Kind, Move, Node, NodeId, Outcome, Position, Record, Setup, Shape,
    ShapeColor, Side, Square, Variant, Writer,
};
use qifu_view::{Language, ViewJson, ViewOptions};
use wasm_bindgen::prelude::*;

/// The endings by their names in a view. Where two share one, the result tells them apart.
const ENDINGS: [(&str, Ending); 16] = [
    ("resignation", Ending::Resignation),
    ("checkmate", Ending::Mate),
    ("timeUp", Ending::TimeUp),
    ("foul", Ending::FoulLoss),
    ("foul", Ending::FoulWin),
    ("declaration", Ending::Declaration),
    ("forfeit", Ending::DefaultLoss),
    ("forfeit", Ending::DefaultWin),
    ("repetition", Ending::Repetition),
    ("impasse", Ending::Impasse),
    ("draw", Ending::Draw),
    ("moveLimit", Ending::MoveLimit),
    ("suspended", Ending::Suspended),
    ("sealed", Ending::Sealed),
    ("noMate", Ending::NoMate),
    ("takeBack", Ending::TakeBack),
];

/// The marks of a move, from the annotation with the number 1.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// A record that grows move by move. Its nodes are numbered as they are added, from 0 for the start.
///
/// A move is given as a view gives it: the piece's letter, its squares, and whether it promotes.
#[wasm_bindgen]
pub struct Study {
    record: Record,
    nodes: Vec<NodeId>,
}

#[wasm_bindgen]
impl Study {
    /// Starts from a FEN or SFEN.
    ///
    /// # Errors
    ///
    /// If it is neither.
    #[wasm_bindgen(constructor)]
    pub fn new(fen: &str) -> Result<Study, String> {
        let record = Record::new(&Position::from_fen(fen).map_err(|why| why.to_string())?);
        Ok(Study { nodes: vec![record.root().id()], record })
    }

    /// A side's legal moves after a node, as JSON.
    pub fn moves(&self, after: usize, is_second: bool) -> String {
        let position = self.position(after, Side::BOTH[usize::from(is_second)]);
        let moves = position.legal_moves().into_iter().filter_map(|m| {
            let (from, kind) = match m {
                Move::Board { from, .. } => {
                    (format!(r#""from":{},"#, from.index()), position.piece_at(from)?.kind())
                }
                Move::Drop { kind, .. } => (String::new(), kind),
            };
            let plus = if kind.is_promoted() { "+" } else { "" };
            let letter = if is_second { kind.letter().to_ascii_lowercase() } else { kind.letter() };
            let (to, promotes) = (m.to().index(), m.promotes());
            Some(format!(r#"{{{from}"to":{to},"piece":"{plus}{letter}","promotes":{promotes}}}"#))
        });
        format!("[{}]", moves.collect::<Vec<_>>().join(","))
    }

    /// Why a move is illegal, in `language`, which is a tag; nothing if it is legal.
    pub fn refusal(
        &self,
        after: usize,
        piece: &str,
        from: Option<u8>,
        to: u8,
        promotes: bool,
        language: &str,
    ) -> Option<String> {
        let (side, m) = self.move_of(piece, from, to, promotes)?;
        let why = self.position(after, side).judge(m).err()?.to_string();
        Some(Language::from_tag(language).unwrap_or_default().translate(&why).into_owned())
    }

    /// Plays a move, legal or not, and gives its node.
    ///
    /// # Errors
    ///
    /// If it cannot be put on the board.
    pub fn play(
        &mut self,
        after: usize,
        piece: &str,
        from: Option<u8>,
        to: u8,
        promotes: bool,
    ) -> Result<usize, String> {
        let (side, m) = self.move_of(piece, from, to, promotes).ok_or("this is not a move")?;
        let edit = Edit::Play(self.node(after).id(), side, m);
        self.nodes.push(self.record.apply(edit).map_err(|why| why.to_string())?.node);
        Ok(self.nodes.len() - 1)
    }

    /// Ends a line after a node, and gives the ending's node if the game has such nodes.
    pub fn end(&mut self, after: usize, name: &str, result: &str) -> Option<usize> {
        let (id, mover) = (self.node(after).id(), self.node(after).position().turn());
        let named = || ENDINGS.iter().filter(|(own, _)| *own == name).map(|&(_, ending)| ending);
        let fits = |ending: &Ending| Outcome::as_str(ending.outcome(mover)) == result;
        let ending = named().find(fits).or_else(|| named().next())?;
        let end = self.record.apply(Edit::End(id, ending)).ok()?.node;
        self.nodes.push(end);
        (end != id).then_some(self.nodes.len() - 1)
    }

    /// Gives a node its comment, the mark that `annotation` starts with, and bookmarks, one a line.
    pub fn annotate(&mut self, node: usize, comment: &str, annotation: &str, bookmarks: &str) {
        let id = self.node(node).id();
        let mark = annotation.split(' ').next().unwrap_or_default();
        let number = (1..).zip(MARKS).find_map(|(number, own)| (own == mark).then_some(number));
        self.note(Edit::Comment(id, comment.to_owned()));
        self.note(Edit::Annotate(id, number.into_iter().collect()));
        self.note(Edit::Bookmark(id, bookmarks.lines().map(str::to_owned).collect()));
    }

    /// Adds an arrow to a node or, without `from`, a mark.
    pub fn draw(&mut self, node: usize, from: Option<u8>, to: u8, color: &str) {
        let Some(to) = self.square(to) else { return };
        let color = ShapeColor::ALL.iter().find(|it| it.name() == color).copied();
        let from = from.and_then(|from| self.square(from));
        let shape = Shape { from, to, color: color.unwrap_or_default() };
        let node = self.node(node);
        self.note(Edit::Draw(node.id(), [node.shapes(), &[shape]].concat()));
    }

    /// Sets a header, unless it is one that is written from the game itself.
    pub fn header(&mut self, name: &str, value: &str) {
        self.note(Edit::Header(name.to_owned(), value.to_owned()));
    }

    /// A node's move in ICCS or USI.
    pub fn coordinates(&self, node: usize) -> String {
        self.node(node).played().map(|m| m.coordinates(self.record.variant())).unwrap_or_default()
    }

    /// The view, without art.
    pub fn view(&self) -> String {
        let mut view = ViewJson::default();
        view.add(&self.record, ViewOptions::default());
        view.finish_without_art()
    }

    /// The record as PGN or KIF.
    ///
    /// # Errors
    ///
    /// If the format can hold nothing of it.
    pub fn write(&self) -> Result<String, String> {
        let is_shogi = self.record.variant() == Variant::Shogi;
        let writer = Writer::new(if is_shogi { Format::Kif } else { Format::Pgn });
        let written = writer.write(&self.record).map_err(|why| why.to_string())?;
        Ok(String::from_utf8_lossy(&written.bytes).into_owned())
    }
}

impl Study {
    fn node(&self, number: usize) -> Node<'_> {
        self.nodes.get(number).map_or(self.record.root(), |&id| self.record.node(id))
    }

    /// A lesson may have one side move twice.
    fn position(&self, after: usize, side: Side) -> Position {
        let mut setup = Setup::new(&self.node(after).position());
        setup.set_turn(side);
        setup.position().clone()
    }

    /// A note that the record has no place for is left out.
    fn note(&mut self, edit: Edit) {
        _ = self.record.apply(edit);
    }

    fn square(&self, index: u8) -> Option<Square> {
        Square::new(index % 9, index / 9).filter(|it| it.row() < self.record.variant().rows())
    }

    fn move_of(
        &self,
        piece: &str,
        from: Option<u8>,
        to: u8,
        promote: bool,
    ) -> Option<(Side, Move)> {
        let letter = piece.chars().next_back()?;
        let to = self.square(to)?;
        let is_it = |kind: &Kind| {
            kind.variant() == self.record.variant()
                && !kind.is_promoted()
                && kind.letter().eq_ignore_ascii_case(&letter)
        };
        let m = match from {
            Some(from) => Move::Board { from: self.square(from)?, to, promote },
            None => Move::Drop { kind: Kind::ALL.into_iter().find(is_it)?, to },
        };
        Some((Side::BOTH[usize::from(letter.is_ascii_lowercase())], m))
    }
}
