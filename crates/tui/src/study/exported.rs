//! What an export is of: one game, or many.

use std::path::{Path, PathBuf};

use qifu_app::{
    Error, ExportChoices, GameExport, GameSet, OpenGame, Saved, TableExport, Task, typed_path,
};
use qifu_core::NodeId;
use qifu_render::Target;
use qifu_view::{Message, Style};

use crate::context::Context;

pub(super) enum Exported {
    /// A game, or its position after a node.
    Game(OpenGame, NodeId),
    /// Games, and what their file is called at first.
    Many(GameSet, String),
}

impl Exported {
    pub(super) fn targets(&self) -> Vec<Target> {
        match self {
            Exported::Game(game, _) => Target::all(game.record.variant()),
            Exported::Many(games, _) => games.formats().into_iter().map(Target::Record).collect(),
        }
    }

    fn is_folder(&self, target: Target, choices: &ExportChoices) -> bool {
        matches!((self, target), (Exported::Many(..), Target::Record(it)) if !choices.is_one_file(it))
    }

    /// What a target's file has in it.
    pub(super) fn content(&self, target: Target, choices: &ExportChoices) -> Message {
        match self {
            Exported::Game(..) => target.content(),
            _ if self.is_folder(target, choices) => Message::ExportFileEach,
            _ => Message::ExportOneFile,
        }
    }

    pub(super) fn usual_name(&self, target: Target, choices: &ExportChoices) -> String {
        let (Exported::Game(OpenGame { stem, .. }, _) | Exported::Many(_, stem)) = self;
        if self.is_folder(target, choices) {
            stem.clone()
        } else {
            format!("{stem}.{}", choices.extension(target))
        }
    }

    /// Where a typed name leads, unless it lacks a file's name.
    pub(super) fn path(
        &self,
        name: &str,
        folder: &Path,
        target: Target,
        choices: &ExportChoices,
    ) -> Option<PathBuf> {
        match name.trim() {
            "" => None,
            name if self.is_folder(target, choices) => Some(typed_path(name, folder)),
            name if name.ends_with(std::path::is_separator) => None,
            name => Some(typed_path(&choices.file_name(target, name), folder)),
        }
    }

    /// Starts to write.
    pub(super) fn write(
        &self,
        path: PathBuf,
        target: Target,
        choices: ExportChoices,
        may_replace: bool,
        context: &Context,
    ) -> Option<Task<Result<Option<Saved>, Error>>> {
        let (app, language) = (context.app.clone(), context.language);
        Some(match (self, target) {
            (Exported::Game(game, node), _) => {
                let style = Style::new(context.settings.pieces, context.flip);
                let (game, node, notation) =
                    (game.clone(), *node, context.notation(game.record.variant()));
                let export =
                    GameExport { game, node, target, style, notation, choices, path, may_replace };
                context
                    .app
                    .spawn(move |cancel| app.export_game(&export, &cancel, language).map(Some))
            }
            (Exported::Many(games, _), Target::Record(format)) => {
                let export =
                    TableExport { games: games.clone(), format, choices, path, may_replace };
                context.app.spawn(move |cancel| app.export_games(&export, &cancel, language))
            }
            _ => return None,
        })
    }
}
