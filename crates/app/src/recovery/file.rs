//! What a recovery file holds. Users have these files, so a change needs a new version and a migration.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use qifu_core::{Encoding, Format, Node, NodeId, Notation, Record, Snapshot};
use qifu_files::rewrite::{Address, Anchor, Likeness, Stamp, Style};
use qifu_view::Message;
use serde::{Deserialize, Serialize};

use crate::game::OpenGame;
use crate::protocol::place::Place;
use crate::saving::Home;

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Head {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    version: u32,
    stem: String,
    /// The file on disk that it was read from, which may be an archive.
    file: Option<Place>,
    origin: Origin,
    record: Snapshot,
    #[serde(default)]
    edited: Route,
}

/// The way to a node, whose id is another once the record has been read back.
#[derive(Default, Serialize, Deserialize)]
struct Route {
    ply: u32,
    /// The plies at which it takes a variation, and which of the alternatives that is.
    turns: BTreeMap<u32, usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Origin {
    Nowhere,
    Packed,
    Joining(Place),
    File(Box<Spot>),
}

#[derive(Serialize, Deserialize)]
struct Spot {
    path: Place,
    /// The file's length, and its time or checksum.
    stamp: [u64; 2],
    number: u32,
    /// The checksums of the game that was read: all of it, its headers, and its main line.
    likeness: [u64; 3],
    twins: Vec<u64>,
    is_alone: bool,
    format: String,
    encoding: String,
    notation: Option<String>,
    has_mark: bool,
    line_end: Option<String>,
}

pub(super) fn encode(game: &OpenGame, edited: NodeId, home: &Home) -> io::Result<Vec<u8>> {
    let origin = match home {
        Home::Nowhere => Origin::Nowhere,
        Home::Packed => Origin::Packed,
        Home::Joining(path) => Origin::Joining(Place(path.clone())),
        Home::File(anchor) => Origin::File(Spot::of(anchor).into()),
    };
    let file = game.file.as_ref().and_then(|file| std::path::absolute(file).ok()).map(Place);
    let (stem, record) = (game.stem.clone(), Snapshot::of(&game.record));
    let edited = Route::to(game.record.node(edited));
    Ok(serde_json::to_vec(&Kept { version: VERSION, stem, file, origin, record, edited })?)
}

/// The game and its home, or what is wrong with the file.
pub(super) fn decode(bytes: &[u8]) -> Result<(OpenGame, Home), Message> {
    if serde_json::from_slice(bytes).is_ok_and(|head: Head| head.version > VERSION) {
        return Err(Message::KeptIsNewer);
    }
    let kept: Kept = serde_json::from_slice(bytes).map_err(|_| Message::KeptIsDamaged)?;
    let mut game = OpenGame::new(kept.record.record().ok_or(Message::KeptIsDamaged)?);
    (game.stem, game.file) = (kept.stem, kept.file.map(|place| place.0));
    game.resumes_at = Some(kept.edited.end_in(&game.record));
    let home = match kept.origin {
        Origin::Nowhere => Home::Nowhere,
        Origin::Packed => Home::Packed,
        Origin::Joining(place) => Home::Joining(place.0),
        Origin::File(spot) => {
            game.anchor = spot.anchor().map(Arc::new);
            game.anchor.clone().map_or(Home::Nowhere, Home::File)
        }
    };
    Ok((game, home))
}

impl Route {
    fn to(node: Node) -> Route {
        let turn = |it: Node| Some((it.ply(), it.parent()?.children().position(|own| own == it)?));
        let turns = node.ancestors().filter_map(turn).filter(|&(_, index)| index > 0);
        Route { ply: node.ply(), turns: turns.collect() }
    }

    /// As far as the record has it.
    fn end_in(&self, record: &Record) -> NodeId {
        let mut node = record.root();
        while node.ply() < self.ply {
            let index = self.turns.get(&(node.ply() + 1)).copied().unwrap_or(0);
            let Some(next) = node.children().nth(index) else { break };
            node = next;
        }
        node.id()
    }
}

impl Spot {
    fn of(Anchor { address, likeness, twins, is_alone, style }: &Anchor) -> Spot {
        Spot {
            path: Place(address.path.clone()),
            stamp: [address.stamp.length, address.stamp.mark],
            number: address.number,
            likeness: [likeness.whole, likeness.headers, likeness.line],
            twins: twins.clone(),
            is_alone: *is_alone,
            format: style.format.name().into(),
            encoding: style.encoding.name().into(),
            notation: style.notation.map(|notation| notation.name().into()),
            has_mark: style.has_mark,
            line_end: style.line_end.map(Into::into),
        }
    }

    fn anchor(self) -> Option<Anchor> {
        let ([length, mark], [whole, headers, line]) = (self.stamp, self.likeness);
        let style = Style {
            format: *Format::ALL.iter().find(|format| format.name() == self.format)?,
            encoding: Encoding::from_name(&self.encoding)?,
            notation: Notation::ALL.iter().copied().find(|it| {
                Some(it.name()) == self.notation.as_deref() && it.variant() == Format::Pgn.variant()
            }),
            has_mark: self.has_mark,
            line_end: ["\n", "\r\n", "\r"]
                .into_iter()
                .find(|&it| Some(it) == self.line_end.as_deref()),
        };
        Some(Anchor {
            address: Address::new(self.path.0, Stamp { length, mark }, self.number),
            likeness: Likeness { whole, headers, line },
            twins: self.twins,
            is_alone: self.is_alone,
            style,
        })
    }
}
