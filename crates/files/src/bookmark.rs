//! The way straight to a game in a long file, in a form that can be kept.

use std::path::Path;
use std::sync::Arc;

use qifu_core::{Chunk, Encoding, Format};

use crate::cutting::{Extent, stamp_of_long};
use crate::game::Part;
use crate::source::Source;
use crate::{Game, Options};

/// The chunk that has a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// Where the chunk starts.
    pub offset: u64,
    /// Its bytes.
    pub length: u32,
    /// The lines of the file before it.
    pub lines_before: u64,
    /// That of its bytes.
    pub checksum: u32,
    /// The game's place in it.
    pub index: u32,
}

impl Game {
    /// Its bookmark, unless it is in the first chunk, or its file can only be read from the start.
    #[doc(hidden)]
    pub fn bookmark(&self) -> Option<Bookmark> {
        let Part { extent, checksum, .. } = &*self.part;
        let can_seek = !self.is_packed() && extent.transcoded.is_none();
        (can_seek && extent.chunk.offset() > 0).then(|| Bookmark {
            offset: extent.chunk.offset(),
            length: extent.length as u32,
            lines_before: extent.chunk.lines_before(),
            checksum: *checksum,
            index: self.index,
        })
    }
}

impl Bookmark {
    /// The game with a number in a file. It fails to load if the file has changed there.
    pub fn game(
        self,
        file: &Path,
        number: u32,
        (format, encoding): (Format, Encoding),
        options: &Options,
    ) -> Game {
        let source = Source::named(file.to_string_lossy().into_owned(), Some(file));
        let extent = Extent {
            chunk: Chunk::resumed(format, encoding, self.lines_before, self.offset),
            length: self.length as usize,
            stamp: stamp_of_long(&source, options),
            ..Extent::of(source, options)
        };
        let games_before = number.saturating_sub(self.index.saturating_add(1));
        let part = Part { extent, encoding, games_before, checksum: self.checksum, kept: None };
        Game { part: Arc::new(part), index: self.index }
    }
}
