use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use qifu_core::{Encoding, Format, Position, Problem, Record};
use qifu_files::{Figures, Options};
use rusqlite::Connection;

use crate::disk::DiskFile;
use crate::disk::beside;
use crate::error::{Error, Result};
use crate::line::{Line, Ply};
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
    /// The first ply after which the position that was asked for stands.
    pub ply: Option<usize>,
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
    }

    /// Its file's absolute path, which may lead through an archive.
    pub fn location(&self) -> &Path {
        &self.location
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
        let StoredGame { row, line, details } = StoredGame::load(self.db, game.id)?;
        let Details { member, number, format, encoding, nodes, problems } =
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
            ply: game.arrival.map(|(ply, ..)| ply),
            is_mirrored: game.arrival.is_some_and(|(_, is_mirrored, _)| is_mirrored),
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
    /// The ply at which it reaches the position, whether that is the twin, and the move after.
    pub arrival: Option<(usize, bool, Ply)>,
}
