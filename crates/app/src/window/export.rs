//! Asking what a game or a table is exported as, and where. Only the host's dialog names the file.

use std::path::PathBuf;

use qifu_core::{Format, Variant};
use qifu_files::Cancel;
use qifu_render::Target;
use qifu_view::{Message, Style};

use super::documents::GameList;
use super::state::Window;
use crate::error::Error;
use crate::export::{Conversion, GameExport, Saved, check_not_source};
use crate::host::FileDialog;
use crate::protocol::{ExportTarget, Id, Spot, TableTargets};
use crate::task::{CancelToken, lock};

impl Window {
    pub(super) fn game_targets(&self, spot: Spot) -> Result<Vec<ExportTarget>, Error> {
        let targets = Target::all(self.documents.games.get(spot.game)?.game.record.variant());
        Ok(targets.into_iter().map(|target| self.describe(target, target.content())).collect())
    }

    pub(super) fn export_game(&self, spot: Spot, title: &str) -> Result<Option<Saved>, Error> {
        let (board, settings) = (self.documents.games.get(spot.game)?, self.app.settings().0);
        let (game, variant) = (board.game.clone(), board.game.record.variant());
        let target = Target::all(variant).into_iter().find(|target| target.title() == title);
        let target = target.ok_or(Error::Stale)?;
        let Some((path, may_replace)) =
            self.ask_for_file(target, &game.stem, game.file.as_slice())?
        else {
            return Ok(None);
        };
        let export = GameExport {
            node: board.node(spot.node).id(),
            style: Style::new(settings.pieces, spot.flipped != game.record.is_flipped()),
            notation: settings.notation(variant),
            game,
            target,
            path,
            may_replace,
        };
        self.app.export_game(&export, &Cancel::default(), self.language()).map(Some)
    }

    pub(super) fn table_targets(&self, id: Id) -> Result<TableTargets, Error> {
        let GameList::Table { table, .. } = &*self.documents.lists.get(id)? else {
            return Err(Error::Stale);
        };
        let table = lock(table);
        let has =
            |variant: &Variant| (0..table.len()).any(|index| table.row(index).variant == *variant);
        let variants: Vec<Variant> = Variant::BOTH.into_iter().filter(has).collect();
        let formats = Format::WRITABLE.iter().filter(|format| variants.contains(&format.variant()));
        let targets = formats.map(|&format| {
            let about =
                if format.holds_many() { Message::ExportOneFile } else { Message::ExportFileEach };
            self.describe(Target::Record(format), about)
        });
        Ok(TableTargets {
            targets: targets.collect(),
            job: self.documents.exports.add(CancelToken::default()),
        })
    }

    pub(super) fn export_table(
        &self,
        id: Id,
        job: Id,
        title: &str,
    ) -> Result<Option<Saved>, Error> {
        let GameList::Table { paths, table } = &*self.documents.lists.get(id)? else {
            return Err(Error::Stale);
        };
        let cancel = self.documents.exports.get(job)?.switch();
        let format =
            *Format::WRITABLE.iter().find(|format| format.title() == title).ok_or(Error::Stale)?;
        let out = match format.holds_many() {
            true => self.ask_for_file(Target::Record(format), "games", paths)?,
            false => self.choose_for_export(FileDialog::Folder).map(|folder| (folder, false)),
        };
        let Some((out, may_replace)) = out else { return Ok(None) };
        let extension = out.extension().unwrap_or_default().to_string_lossy();
        let mut conversion = Conversion::new(qifu_files::writer_for(format, &extension));
        let table = lock(table);
        (conversion.filter, conversion.order) = (table.filter().clone(), table.order());
        drop(table);
        self.app.export_games(conversion, paths, (&out, may_replace), cancel, self.language())
    }

    fn describe(&self, target: Target, about: Message) -> ExportTarget {
        ExportTarget {
            title: target.title(),
            extension: target.ending(),
            about: self.language().say(about),
            variant: if let Target::Record(format) = target { format.variant().name() } else { "" },
        }
    }

    fn choose_for_export(&self, dialog: FileDialog) -> Option<PathBuf> {
        self.app.choose(dialog, self.language().say(Message::ExportTitle)).pop()
    }

    /// The file to write, and whether the dialog has asked about replacing that very file.
    fn ask_for_file(
        &self,
        target: Target,
        stem: &str,
        sources: &[PathBuf],
    ) -> Result<Option<(PathBuf, bool)>, Error> {
        let dialog = FileDialog::Save(format!("{stem}.{}", target.ending()));
        let Some(chosen) = self.choose_for_export(dialog) else { return Ok(None) };
        check_not_source(&chosen, sources)?;
        let name = chosen.file_name().unwrap_or_default().to_string_lossy();
        let full_name = target.file_name(&name);
        Ok(Some((chosen.with_file_name(&full_name), full_name == name)))
    }
}
