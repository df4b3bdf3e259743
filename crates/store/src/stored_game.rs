//! One game in the store.

use qifu_core::{Encoding, Format, Place, Problem, Severity};
use qifu_files::Bookmark;
use rusqlite::Connection;

use crate::bytes::{Packer, Unpacker};
use crate::error::{Fault, Result};
use crate::line::Line;
use crate::row::Row;
use crate::seal::{seal, unseal};
use crate::variations::Variations;

/// How many bits of a game's id are its place in its batch.
pub(crate) const PLACE_BITS: u32 = 14;

/// Most games take fewer bytes than this.
const USUAL_SIZE: usize = 512;

pub(crate) fn game_id(batch: i64, place: usize) -> i64 {
    batch << PLACE_BITS | place as i64
}

pub(crate) struct StoredGame {
    pub row: Row,
    pub line: Line,
    pub variations: Variations,
    /// The packed [`Details`], which only a hit needs.
    pub details: Vec<u8>,
}

impl StoredGame {
    pub(crate) fn load(db: &Connection, id: i64) -> Result<StoredGame> {
        db.prepare_cached("SELECT id, game FROM games WHERE id = ?")?
            .query_and_then([id], StoredGame::unpack)?
            .next()
            .ok_or(Fault::Corrupt)?
    }

    pub(crate) fn save(&self, db: &Connection, id: i64) -> Result<()> {
        let mut out = Packer(Vec::with_capacity(USUAL_SIZE));
        out.0.extend(self.row.0);
        self.line.pack(&mut out);
        self.variations.pack(&mut out);
        out.0.extend(&self.details);
        db.prepare_cached("INSERT INTO games VALUES (?, ?)")?.execute((id, seal(id, out.0)))?;
        Ok(())
    }

    /// From the columns `id` and `game`.
    pub(crate) fn unpack(columns: &rusqlite::Row) -> Result<StoredGame> {
        let bytes = unseal(columns.get(0)?, columns.get_ref(1)?.as_blob()?)?;
        let (&row, rest) = bytes.split_first_chunk().ok_or(Fault::Corrupt)?;
        let (row, mut rest) = (Row(row), Unpacker(rest));
        let line = Line::unpack(&mut rest, row.figures().variant)?;
        let variations = Variations::unpack(&mut rest)?;
        Ok(StoredGame { row, line, variations, details: rest.0.to_vec() })
    }
}

pub(crate) struct Details {
    pub bookmark: Option<Bookmark>,
    /// What follows the file's path, for a game in an archive.
    pub member: String,
    pub number: u32,
    pub format: Format,
    pub encoding: Encoding,
    pub nodes: usize,
    pub problems: Vec<Problem>,
}

impl Details {
    pub(crate) fn pack(&self) -> Vec<u8> {
        let mut out = Packer::default();
        // No bookmark has the offset 0.
        match self.bookmark {
            Some(Bookmark { offset, length, lines_before, checksum, index }) => {
                let numbers = [offset, length.into(), lines_before, checksum.into(), index.into()];
                numbers.into_iter().for_each(|number| out.number(number));
            }
            None => out.number(0u8),
        }
        out.bytes(&self.member);
        out.number(self.number);
        out.bytes(self.format.name());
        out.bytes(self.encoding.name());
        out.number(self.nodes as u64);
        for problem in &self.problems {
            let (Place::Line(place) | Place::Byte(place)) = problem.place;
            out.number(
                u8::from(matches!(problem.place, Place::Byte(_))) << 1
                    | u8::from(problem.severity == Severity::Error),
            );
            out.number(place);
            out.bytes(&problem.cause);
        }
        out.0
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Result<Details> {
        let mut input = Unpacker(bytes);
        let bookmark = match input.number()? {
            0 => None,
            offset => Some(Bookmark {
                offset,
                length: input.number()?,
                lines_before: input.number()?,
                checksum: input.number()?,
                index: input.number()?,
            }),
        };
        let (member, number, format) = (input.text()?.to_owned(), input.number()?, input.text()?);
        let format =
            *Format::ALL.iter().find(|known| known.name() == format).ok_or(Fault::Corrupt)?;
        let encoding = Encoding::from_name(input.text()?).ok_or(Fault::Corrupt)?;
        let (nodes, mut problems) = (input.number()?, Vec::new());
        while !input.is_empty() {
            let (flags, place): (u8, _) = (input.number()?, input.number()?);
            let place = if flags & 2 == 0 { Place::Line(place) } else { Place::Byte(place) };
            let severity = if flags & 1 == 0 { Severity::Warning } else { Severity::Error };
            problems.push(Problem::new(place, severity, input.text()?));
        }
        Ok(Details { bookmark, member, number, format, encoding, nodes, problems })
    }
}
