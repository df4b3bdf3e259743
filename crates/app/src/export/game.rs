//! Saving one game, or the position on its board.

use std::path::{Path, PathBuf};

use qifu_core::{NodeId, Notation};
use qifu_files::{Cancel, is_same_file};
use qifu_render::{Exported, Exporter, Target};
use qifu_view::{Language, Message, Style};
use serde::Serialize;

use super::choices::ExportChoices;
use crate::app::App;
use crate::error::Error;
use crate::game::OpenGame;

/// What was saved, and what is not in it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saved {
    /// What went where, in words.
    pub news: String,
    /// The words above the notes, if all are of one kind.
    pub heading: String,
    /// What the format could not hold, and what was left out.
    pub notes: Vec<String>,
}

/// One game's export, as the user has chosen it.
#[derive(Clone, Debug)]
pub struct GameExport {
    /// The game.
    pub game: OpenGame,
    /// The node on the board, for a position or a picture.
    pub node: NodeId,
    /// The kind of file.
    pub target: Target,
    /// How a picture looks.
    pub style: Style,
    /// The notation that a page opens with.
    pub notation: Option<Notation>,
    /// What was chosen in the target's [form](super::export_fields).
    pub choices: ExportChoices,
    /// The file to make.
    pub path: PathBuf,
    /// Whether a file that is there may be replaced. The game's own never is.
    pub may_replace: bool,
}

impl App {
    /// Exports a game. Nothing is written once the work is cancelled.
    ///
    /// # Errors
    ///
    /// If the file may not be replaced, or cannot be made.
    pub fn export_game(
        &self,
        export: &GameExport,
        cancel: &Cancel,
        language: Language,
    ) -> Result<Saved, Error> {
        let GameExport { game, target, path, .. } = export;
        check_not_source(path, game.file.as_slice())?;
        if !export.may_replace && (path.is_file() || self.held_file(path).is_some()) {
            return Err(Error::Exists(path.clone()));
        }
        let (record, choices) = (&*game.record, &export.choices);
        let node = record.node(export.node);
        let exported = match *target {
            Target::Record(format) => {
                let extension = path.extension().unwrap_or_default().to_string_lossy();
                Exported::record(choices.writer(format, &extension), record, node)?
            }
            Target::Medium(medium) => {
                let mut exporter = Exporter::new(medium);
                exporter.style =
                    export.style.in_theme(choices.theme().unwrap_or(export.style.theme));
                (exporter.theme, exporter.notation) = (choices.theme(), export.notation);
                exporter.sheet = choices.sheet();
                exporter.language = exporter.sheet.map(|_| language);
                Exported::medium(&exporter, record, node)?
            }
            _ => return Err(Error::Stale),
        };
        if !cancel.is_cancelled() {
            self.host.save(path, &exported.bytes, export.may_replace)?;
        }
        Ok(Saved {
            news: language.fill(Message::ExportSaved, &[&path.display()]),
            heading: language.fill(Message::CannotHold, &[&target.title()]),
            notes: exported
                .losses
                .iter()
                .map(|loss| language.translate(&loss.to_string()).into())
                .collect(),
        })
    }
}

/// Refuses a file that games come from, since the rest of what it holds would be lost.
pub(crate) fn check_not_source(path: &Path, sources: &[PathBuf]) -> Result<(), Error> {
    // A source may be a path through an archive.
    let mut files = sources.iter().flat_map(|source| source.ancestors());
    match files.any(|file| is_same_file(file, path)) {
        true => Err(Error::OwnSource(path.to_owned())),
        false => Ok(()),
    }
}
