//! Many games on one sheet to print.

use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use qifu_core::Record;
use qifu_files::{Cancel, Matcher, Summary, Table};
use qifu_render::{Additions, Exporter, Medium, Sheet};
use qifu_view::{Language, Message, Style};

use super::choices::ExportChoices;
use super::game::{Saved, check_not_source};
use super::game_set::{GameSet, Wanted};
use crate::app::App;
use crate::error::Error;

/// More than anybody prints, and as many as a browser lays out in good time.
const MOST_GAMES: usize = 1000;

impl App {
    /// Writes a worksheet or a score sheet. There is no report if the work is cancelled.
    pub(crate) fn export_sheet(
        &self,
        games: &GameSet,
        choices: &ExportChoices,
        (path, may_replace): (&Path, bool),
        cancel: &Cancel,
        language: Language,
    ) -> Result<Option<Saved>, Error> {
        let (sheet, mut notes) = (choices.sheet().unwrap_or(Sheet::Problems), Vec::new());
        let mut chosen = self.chosen_records(games, path, cancel, &mut notes)?;
        if cancel.is_cancelled() {
            return Ok(None);
        }
        let unsuited = chosen.extract_if(.., |(_, record)| !sheet.suits(record));
        notes.extend(unsuited.map(|(name, _)| language.fill(Message::NoProblemIn, &[&name])));
        let (names, records): (Vec<_>, Vec<_>) = chosen.into_iter().unzip();
        let mut added = Additions::default();
        added.file_names = names;
        let news = if records.is_empty() {
            language.say(Message::NothingExported).to_owned()
        } else {
            let mut exporter = Exporter::new(Medium::Html);
            exporter.style = Style::new(self.settings().0.pieces, false);
            (exporter.sheet, exporter.language) = (Some(sheet), Some(language));
            exporter.theme = choices.theme();
            self.host.save(path, &exporter.make_with(&records, &added)?, may_replace)?;
            let games = language.games(records.len() as u64);
            language.fill(Message::ExportedGames, &[&games, &path.display()])
        };
        Ok(Some(Saved { news, heading: String::new(), notes }))
    }

    /// The games in their order, each with its file's name.
    fn chosen_records(
        &self,
        games: &GameSet,
        out: &Path,
        cancel: &Cancel,
        notes: &mut Vec<String>,
    ) -> Result<Vec<(String, Record)>, Error> {
        let Wanted { paths, filter, order, mut picks } = games.wanted(&self.library, cancel)?;
        check_not_source(out, &paths)?;
        let (matcher, mut options) = (Matcher::new(&filter), self.options_for(&paths));
        options.cancel = cancel.clone();
        let (mut rows, mut records) = (Vec::new(), Vec::new());
        qifu_files::scan(
            &paths,
            &options,
            |record| (Summary::of(&record), record),
            |found| {
                match found {
                    Ok((game, (summary, record))) if matcher.accepts(&summary) => {
                        let picks = picks.as_mut();
                        if let Some(rank) = picks.map_or(Some(0), |it| it.take(&summary.row(&game)))
                        {
                            let name = Path::new(game.path()).file_name().unwrap_or_default();
                            records.push((rank, name.to_string_lossy().into_owned(), record));
                            rows.push((game, summary));
                        }
                    }
                    Ok(_) => {}
                    Err(error) => notes.push(error.to_string()),
                }
                if records.len() > MOST_GAMES { Break(()) } else { Continue(()) }
            },
        );
        if records.len() > MOST_GAMES {
            return Err(Error::Refused(Message::SheetTooLong));
        }
        let mut table = Table::default();
        table.extend(rows);
        table.set_order(order);
        let mut records: Vec<_> = records.into_iter().enumerate().collect();
        records.sort_by_cached_key(|(id, (rank, ..))| (*rank, table.index_of(*id)));
        Ok(records.into_iter().map(|(_, (_, name, record))| (name, record)).collect())
    }
}
