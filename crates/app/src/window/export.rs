//! Asking what a game or a table is exported as, and where. Only the host's dialog names the file.

use std::path::PathBuf;

use qifu_files::Cancel;
use qifu_render::{Medium, Target};
use qifu_view::{Message, Style};

use super::state::Window;
use crate::error::Error;
use crate::export::{
    ExportChoices, GameExport, Saved, TableExport, check_not_source, export_fields,
};
use crate::host::FileDialog;
use crate::protocol::{ExportTarget, Id, Selection, Spot, TableTargets};
use crate::task::CancelToken;

const SHEET: Target = Target::Medium(Medium::Html);

impl Window {
    pub(super) fn game_targets(&self, spot: Spot) -> Result<Vec<ExportTarget>, Error> {
        let targets = Target::all(self.documents.games.get(spot.game)?.game.record.variant());
        Ok(targets.into_iter().map(|target| self.describe(target, false)).collect())
    }

    pub(super) async fn export_game(
        &self,
        spot: Spot,
        title: &str,
        choices: ExportChoices,
    ) -> Result<Option<Saved>, Error> {
        let (board, settings) = (self.documents.games.get(spot.game)?, self.app.settings().0);
        let (game, variant) = (board.game.clone(), board.game.record.variant());
        let target = Target::all(variant).into_iter().find(|target| target.title() == title);
        let target = target.ok_or(Error::Stale)?;
        let Some((path, may_replace)) =
            self.ask_for_file(target, &choices, &game.stem, game.file.as_slice()).await?
        else {
            return Ok(None);
        };
        let export = GameExport {
            node: board.node(spot.node).id(),
            style: Style::new(settings.pieces, spot.flipped != game.record.is_flipped()),
            notation: settings.notation(variant),
            game,
            target,
            choices,
            path,
            may_replace,
        };
        self.app.export_game(&export, &Cancel::default(), self.language()).map(Some)
    }

    pub(super) fn table_targets(
        &self,
        id: Id,
        selection: &Selection,
    ) -> Result<TableTargets, Error> {
        let games = self.documents.lists.get(id)?.selected(selection);
        let sheet = games.formats().first().map(|_| SHEET);
        let targets = games.formats().into_iter().map(Target::Record).chain(sheet);
        Ok(TableTargets {
            targets: targets.map(|target| self.describe(target, true)).collect(),
            job: self.documents.exports.add((games, CancelToken::default())),
        })
    }

    pub(super) async fn export_table(
        &self,
        job: Id,
        title: &str,
        choices: ExportChoices,
    ) -> Result<Option<Saved>, Error> {
        // The job is not held meanwhile, since letting go of it is what cancels the export.
        let (games, cancel) =
            self.documents.exports.get(job).map(|job| (job.0.clone(), job.1.switch()))?;
        if title == SHEET.title() {
            let Some((path, may_replace)) =
                self.ask_for_file(SHEET, &choices, "sheet", &[]).await?
            else {
                return Ok(None);
            };
            let out = (&*path, may_replace);
            return self.app.export_sheet(&games, &choices, out, &cancel, self.language());
        }
        let format = games.formats().into_iter().find(|format| format.title() == title);
        let format = format.ok_or(Error::Stale)?;
        let out = match choices.is_one_file(format) {
            true => self.ask_for_file(Target::Record(format), &choices, "games", &[]).await?,
            false => {
                self.choose_for_export(FileDialog::Destination).await.map(|folder| (folder, false))
            }
        };
        let Some((path, may_replace)) = out else { return Ok(None) };
        let export = TableExport { games, format, choices, path, may_replace };
        self.app.export_games(&export, &cancel, self.language())
    }

    fn describe(&self, target: Target, is_many: bool) -> ExportTarget {
        let about = match target {
            Target::Record(format) if is_many && format.holds_many() => Message::ExportOneFile,
            SHEET if is_many => Message::ExportSheet,
            _ if is_many => Message::ExportFileEach,
            _ => target.content(),
        };
        ExportTarget {
            title: target.title(),
            extension: target.ending(),
            about: self.language().say(about),
            variant: if let Target::Record(format) = target { format.variant().name() } else { "" },
            fields: export_fields(target, is_many, self.language()),
        }
    }

    async fn choose_for_export(&self, dialog: FileDialog) -> Option<PathBuf> {
        self.app.choose(dialog, self.language().say(Message::ExportTitle)).await.pop()
    }

    /// The file to write, and whether the dialog has asked about replacing that very file.
    async fn ask_for_file(
        &self,
        target: Target,
        choices: &ExportChoices,
        stem: &str,
        sources: &[PathBuf],
    ) -> Result<Option<(PathBuf, bool)>, Error> {
        let dialog = FileDialog::Export(format!("{stem}.{}", choices.extension(target)));
        let Some(chosen) = self.choose_for_export(dialog).await else { return Ok(None) };
        check_not_source(&chosen, sources)?;
        let name = chosen.file_name().unwrap_or_default().to_string_lossy();
        let full_name = choices.file_name(target, &name);
        Ok(Some((chosen.with_file_name(&full_name), full_name == name)))
    }
}
