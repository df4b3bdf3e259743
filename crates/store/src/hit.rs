use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use qifu_core::{Encoding, Format, Move, Position, Problem, Record};
use qifu_files::{Bookmark, Figures, Options};
use qifu_openings::Naming;
use rusqlite::Connection;

use crate::disk::DiskFile;
use crate::disk::beside;
use crate::error::{Error, Result};
use crate::line::Line;
use crate::row::Row;
use crate::stored_game::{Details, StoredGame};
use crate::{row, texts};

/// A game that was found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hit {
    /// Its file's format.
    pub format: Format,
    /// Its file's encoding.
    pub encoding: Encoding,
    /// How many moves of its main line are played.
    pub plies: usize,
    /// How many moves it has, in variations too.
    pub nodes: usize,
    /// The position after its main line.
    pub final_position: Position,
    /// What was wrong with it.
    pub problems: Vec<Problem>,
    /// The first ply after which the position or the material that was asked for stands.
    pub ply: Option<usize>,
    /// The moves from the start to that position, if it is in a variation.
    pub variation: Option<Vec<Move>>,
    /// What its main line is called.
    pub naming: Naming,
    /// Whether that is the position's left-right twin.
    pub is_mirrored: bool,
    /// Whether an earlier game in the store has the same start and main line.
    pub is_copy: bool,
    /// The number that copies share.
    pub group: u64,
    /// Whether its file has changed, or cannot be reached, since it was indexed.
    pub is_stale: bool,
    path: String,
    /// The same, with the bytes of a name that is not Unicode.
    location: PathBuf,
    number: u32,
    bookmark: Option<Bookmark>,
    texts: [String; 4],
    title: String,
    is_handicap: bool,
    figures: Figures,
}

impl Hit {
    /// Its line in a table of games. The path is absolute.
    pub fn row(&self) -> qifu_files::Row<'_> {
        qifu_files::Row::new(
            &self.path,
            self.number,
            self.texts.each_ref().map(String::as_str),
            self.figures,
        )
        .with(&self.title, self.is_handicap)
        .marked(self.naming.opening, self.is_copy)
    }

    /// Its file's absolute path, which may lead through an archive.
    pub fn location(&self) -> &Path {
        &self.location
    }

    /// Whether [`load`](Hit::load) can go straight to it in a long file.
    #[doc(hidden)]
    pub fn has_bookmark(&self) -> bool {
        self.bookmark.is_some() && !self.is_stale
    }

    /// Reads the game from its file. If the file has changed, the game is looked for by its moves
    /// and headers.
    ///
    /// # Errors
    ///
    /// If the file no longer has it.
    pub fn load(&self) -> std::result::Result<Record, Error> {
        self.find().map(|(_, record)| record)
    }

    /// Does what [`load`](Hit::load) does, and also gives the game's place in its file.
    #[doc(hidden)]
    pub fn find(&self) -> std::result::Result<(qifu_files::Game, Record), Error> {
        let is_this_game = |record: &Record| {
            let texts = row::texts_of(record);
            texts[..3] == self.texts[..3]
                && record.event() == self.texts[3]
                && record.outcome() == self.figures.outcome
                && row::group_of(&Line::of(record), &texts) == self.group
        };
        let look = |encoding| {
            let (mut options, mut wanted) = (Options::default(), None);
            options.encoding = encoding;
            if let Some(bookmark) = self.bookmark.filter(|_| !self.is_stale) {
                let game = bookmark.game(
                    &self.location,
                    self.number,
                    (self.format, self.encoding),
                    &options,
                );
                if let Some(record) = game.load().ok().filter(is_this_game) {
                    return Some((game, record));
                }
            }
            qifu_files::scan(
                &[&self.location],
                &options,
                |record| Some(record).filter(is_this_game),
                |found| {
                    let Ok((game, Some(record))) = found else { return ControlFlow::Continue(()) };
                    let number = game.number();
                    wanted = Some((game, record));
                    // An earlier copy may have other comments, so it serves only if the game has moved.
                    if number >= self.number {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                },
            );
            wanted
        };
        // The encoding may have been given by hand when the file was indexed.
        look(None)
            .or_else(|| look(Some(self.encoding)))
            .ok_or_else(|| Error::Changed(self.path.clone()))
    }
}

/// Makes hits, and looks at a file once for a run of them.
pub(crate) struct Hits<'a> {
    db: &'a Connection,
    last_file: Option<(DiskFile, bool)>,
}

impl<'a> Hits<'a> {
    pub(crate) fn new(db: &'a Connection) -> Hits<'a> {
        Hits { db, last_file: None }
    }

    pub(crate) fn make(&mut self, game: &Match) -> Result<Hit> {
        let StoredGame { row, line, details, .. } = StoredGame::load(self.db, game.id)?;
        let Details { bookmark, member, number, format, encoding, nodes, problems } =
            Details::unpack(&details)?;
        let known = match self.last_file.take().filter(|(file, _)| file.id == row.file()) {
            Some(known) => known,
            None => DiskFile::load(self.db, row.file())
                .map(|file| (file.has_changed(), file))
                .map(|(is_stale, file)| (file, is_stale))?,
        };
        let (file, is_stale) = self.last_file.insert(known);
        let [first, second, date, event] = row.shown_texts().map(|id| texts::text(self.db, id));
        Ok(Hit {
            format,
            encoding,
            plies: line.plies.len(),
            nodes,
            final_position: line.end(),
            problems,
            ply: game.arrival.as_ref().map(|it| it.ply),
            variation: game.arrival.as_ref().and_then(|it| it.variation.clone()),
            is_mirrored: game.arrival.as_ref().is_some_and(|it| it.is_mirrored),
            naming: line.naming(line.plies.len(), None),
            bookmark,
            is_copy: row.is_copy(),
            group: row.group(),
            is_stale: *is_stale,
            path: format!("{}{member}", file.path.display()),
            location: beside(&file.path, &member),
            number,
            title: texts::text(self.db, row.title_text())?,
            is_handicap: Record::from_moves(&line.start, &[]).is_handicap(),
            texts: [first?, second?, date?, event?],
            figures: row.figures(),
        })
    }
}

/// A game that fits.
pub(crate) struct Match {
    pub id: i64,
    pub row: Row,
    pub arrival: Option<Arrival>,
}

/// Where a game has what is sought, as in a [`Hit`].
pub(crate) struct Arrival {
    pub ply: usize,
    pub is_mirrored: bool,
    pub variation: Option<Vec<Move>>,
}
