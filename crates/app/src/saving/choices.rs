//! The formats that a game can be saved in, and the name that is suggested.

use std::path::Path;

use qifu_core::{Format, Record, Variant};
use qifu_files::rewrite::Style;
use serde::Serialize;

use super::Home;
use crate::game::{OpenGame, new_stem};
use crate::opening::nearest_folder;
use crate::protocol::place::Place;

/// What the Save As prompt starts with.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SaveAs {
    /// The file's name, with its extension.
    pub name: String,
    /// The folder that the game came from.
    pub folder: Option<Place>,
    /// The formats for this game. Those that hold most come first.
    pub formats: Vec<SaveFormat>,
}

/// A format to save in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SaveFormat {
    /// Its name.
    pub title: String,
    /// Without the dot.
    pub extension: String,
}

impl SaveAs {
    pub(crate) fn of(game: &OpenGame, home: &Home) -> SaveAs {
        let formats = formats(game.record.variant());
        let old = home.path().and_then(extension).map(str::to_lowercase);
        let own = formats.iter().find(|it| Some(&it.extension) == old.as_ref());
        let own = own.or_else(|| formats.iter().find(|it| it.extension == home.ending()));
        // A game that has been given moves has outgrown a format for positions.
        let fits = |it: &&SaveFormat| {
            game.record.node_count() == 1
                || Format::from_ending(&it.extension).is_some_and(|it| !it.is_position())
        };
        let named = new_stem(&game.record).filter(|_| game.file.is_none() && home.path().is_none());
        let stem = named.as_ref().unwrap_or(&game.stem);
        let name = format!("{stem}.{}", own.filter(fits).unwrap_or(&formats[0]).extension);
        let folder = home
            .path()
            .or(game.file.as_deref())
            .and_then(|path| nearest_folder(&std::path::absolute(path).ok()?).map(Place));
        SaveAs { name, folder, formats }
    }

    /// The same with a free name, if its own would lead back to the file that has been asked about.
    pub(super) fn apart_from(mut self, file: &Path) -> SaveAs {
        if file.file_name() == Some(self.name.as_ref())
            && let Some((stem, extension)) = self.name.rsplit_once('.')
        {
            let mut names = (2..).map(|number| format!("{stem} ({number}).{extension}"));
            self.name = names.find(|name| !file.with_file_name(name).exists()).unwrap_or_default();
        }
        self
    }

    /// The same in the first format that holds all of a record, with its title, if there is one.
    pub(super) fn holding_all(mut self, record: &Record) -> Option<(String, SaveAs)> {
        let holds_all = |it: &&SaveFormat| {
            let style = Format::from_ending(&it.extension)
                .map(|format| Style::usual(format, &it.extension));
            style.is_some_and(|it| it.file(record).is_ok_and(|(_, losses)| losses.is_empty()))
        };
        let format = self.formats.iter().find(holds_all)?.clone();
        self.name = Path::new(&self.name).with_extension(format.extension).display().to_string();
        Some((format.title, self))
    }
}

fn formats(variant: Variant) -> Vec<SaveFormat> {
    let mut formats = Vec::new();
    for format in Format::WRITABLE.iter().filter(|format| format.variant() == variant) {
        formats
            .push(SaveFormat { title: format.title().into(), extension: format.ending().into() });
        if matches!(format, Format::Kif | Format::Ki2) {
            let title = format!("{} (UTF-8)", format.title());
            formats.push(SaveFormat { title, extension: format!("{}u", format.ending()) });
        }
    }
    formats.sort_by_key(|it| Format::from_ending(&it.extension).is_some_and(Format::is_position));
    formats
}

pub(super) fn extension(path: &Path) -> Option<&str> {
    path.extension()?.to_str()
}
