//! The open game, and the ways to one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use qifu_core::{Move, Node, NodeId, Position, Record, Side, Variant};
use qifu_files::Game;
use qifu_files::rewrite::Anchor;
use qifu_openings::Naming;
use qifu_store::Hit;
use qifu_view::{Language, cut, printable};

use crate::error::Error;

/// The columns that a title may take as the name of a window or a file.
const LONGEST_NAME: usize = 100;

/// Where a game can be read from: a table's row, or a search's hit.
#[derive(Clone, Debug)]
pub enum GameSource {
    /// A game of a file that has been read.
    File(Game),
    /// A game in the library.
    Hit(Box<Hit>),
}

impl GameSource {
    /// Its file's name.
    pub fn name(&self) -> String {
        file_name(self.path())
    }

    /// Its file, which may be in an archive.
    pub fn path(&self) -> &Path {
        match self {
            GameSource::File(game) => game.path().as_ref(),
            GameSource::Hit(hit) => hit.location(),
        }
    }

    /// Reads the game. A hit of a position opens where the game reaches it.
    ///
    /// # Errors
    ///
    /// If its file is gone, or no longer has it.
    pub fn open(&self) -> Result<OpenGame, Error> {
        let ((record, anchor), number, file, hit) = match self {
            GameSource::File(game) => (game.open()?, game.number(), game.file(), None),
            GameSource::Hit(hit) => {
                let (game, record) = hit.find()?;
                let opened = if game.address().is_some() { game.open()? } else { (record, None) };
                (opened, game.number(), Some(hit.location()), Some(hit))
            }
        };
        let number = anchor.as_ref().map_or(number, |anchor| anchor.address.number);
        let stem = self.path().file_stem().unwrap_or_default().to_string_lossy();
        let stem = title_stem(&record).unwrap_or_else(|| match (printable(&stem), number) {
            (stem, 1) => stem.into_owned(),
            (stem, _) => format!("{stem}-{number}"),
        });
        let in_variation = hit.and_then(|hit| hit.variation.as_ref()).and_then(|moves| {
            moves.iter().try_fold(record.root(), |node, &m| {
                node.children().find(|it| it.played() == Some(m))
            })
        });
        Ok(OpenGame {
            stem,
            file: file.map(Path::to_owned),
            source: Some(self.clone()),
            ply: hit.and_then(|hit| hit.ply).filter(|_| in_variation.is_none()),
            resumes_at: in_variation.map(Node::id),
            record: Arc::new(record),
            anchor: anchor.map(Arc::new),
        })
    }

    /// Reads the record alone.
    ///
    /// # Errors
    ///
    /// As [`open`](GameSource::open).
    pub fn load(&self) -> Result<Record, Error> {
        Ok(match self {
            GameSource::File(game) => game.load()?,
            GameSource::Hit(hit) => hit.load()?,
        })
    }
}

/// A game that is on a board.
#[derive(Clone, Debug)]
pub struct OpenGame {
    /// Its headers and moves.
    pub record: Arc<Record>,
    /// What a file of it is called at first, less the extension.
    pub stem: String,
    /// The file on disk that it comes from, which an export must not replace.
    pub file: Option<PathBuf>,
    /// The ply to open at, in place of the one that the record asks for.
    pub ply: Option<usize>,
    /// The node to open at where no ply is given: the one last edited, or a hit in a variation.
    pub(crate) resumes_at: Option<NodeId>,
    /// Where it was read, unless no file has it.
    pub source: Option<GameSource>,
    /// Its place in a file that is neither an archive nor compressed.
    pub anchor: Option<Arc<Anchor>>,
}

/// Where a move leads from a node of an open game.
#[derive(Debug)]
pub enum Played {
    /// The game has the move, at this node.
    Node(NodeId),
    /// It has not, and this is a game of the line that ends with it.
    Line(Box<OpenGame>),
}

impl OpenGame {
    /// A game that no file has.
    pub fn new(record: Record) -> OpenGame {
        let stem = title_stem(&record).unwrap_or_else(|| record.variant().name().to_owned());
        OpenGame {
            record: Arc::new(record),
            stem,
            file: None,
            ply: None,
            resumes_at: None,
            source: None,
            anchor: None,
        }
    }

    /// A game without moves, from the even start.
    pub fn blank(variant: Variant) -> OpenGame {
        OpenGame::new(Record::new(&Position::start(variant)))
    }

    /// What it is called: its title, or else its file's name.
    pub fn name(&self) -> String {
        match (self.record.title(), &self.source, &self.anchor) {
            ("", Some(source), _) => source.name(),
            ("", None, Some(anchor)) => file_name(&anchor.address.path),
            (title, ..) => cut(title, LONGEST_NAME).into_owned(),
        }
    }

    /// The node that it opens at.
    pub fn first_node(&self) -> Node<'_> {
        let usual = self.resumes_at.map_or(self.record.opens_at(), |id| self.record.node(id));
        self.ply.map_or(usual, |ply| self.record.at_ply(ply))
    }

    /// Plays a move, given in ICCS or USI, unless it is neither the game's nor legal.
    pub fn play(&self, node: NodeId, coordinates: &str) -> Option<Played> {
        let node = self.record.node(node);
        let is_it = |m: &Move| m.coordinates(self.record.variant()) == coordinates;
        if let Some(child) =
            node.children().find(|child| child.played().as_ref().is_some_and(is_it))
        {
            return Some(Played::Node(child.id()));
        }
        let line = self.line(node.id(), &[coordinates.to_owned()], 1)?;
        Some(Played::Line(Box::new(line)))
    }

    /// A game of the moves up to a node and some more in ICCS or USI, which opens after so many of those.
    pub fn line(&self, node: NodeId, moves: &[String], played: usize) -> Option<OpenGame> {
        let node = self.record.node(node);
        let moves = Some(legal_line(&node.position(), moves)).filter(|it| !it.is_empty())?;
        let record = continued(node, &moves);
        let ply = record.plies() - moves.len().saturating_sub(played);
        Some(OpenGame { ply: Some(ply), ..OpenGame::new(record) })
    }
}

/// Some moves in ICCS or USI, as far as they are legal.
pub(crate) fn legal_line(start: &Position, moves: &[String]) -> Vec<Move> {
    let mut position = start.clone();
    let legal = moves.iter().map_while(|text| {
        let m =
            position.legal_moves().into_iter().find(|m| m.coordinates(start.variant()) == *text)?;
        position.play(m).ok().map(|_| m)
    });
    legal.collect()
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// A record's title as every system allows it in a file's name.
fn title_stem(record: &Record) -> Option<String> {
    as_stem(record.title())
}

/// What to call the first file of a new game: its title, or else its players.
pub(crate) fn new_stem(record: &Record) -> Option<String> {
    let players = Side::BOTH.map(|side| record.player(side));
    title_stem(record).or_else(|| as_stem(players.join(" - ").trim_matches([' ', '-'])))
}

fn as_stem(name: &str) -> Option<String> {
    let name = cut(name, LONGEST_NAME).replace(|ch| r#"/\:*?"<>|"#.contains(ch), " ");
    let stem = name.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(stem.trim_matches(['.', ' ', '~']).to_owned()).filter(|stem| !stem.is_empty())
}

/// The moves up to a node, and some more. Where a side has moved twice, it starts at the node.
fn continued(node: Node, next: &[Move]) -> Record {
    let mut moves: Vec<Move> = node.ancestors().filter_map(Node::played).collect();
    moves.reverse();
    moves.extend(next);
    let whole = Record::from_moves(&node.ancestors().last().unwrap_or(node).position(), &moves);
    if whole.plies() == moves.len() { whole } else { Record::from_moves(&node.position(), next) }
}

/// What the moves up to a node are called. A game from a set position has no name at any node.
pub fn opening_at(record: &Record, node: Node, language: Language) -> Option<String> {
    let is_even = record.start().repeats(&Position::start(record.variant()));
    (is_even || record.is_handicap()).then(|| Naming::at(node).label(language as usize))
}
