//! Changing the files of a table's games: the page's side of [`crate::App::change_collection`].

use std::path::PathBuf;

use qifu_core::{Format, Outcome, Position, Record, Side, Variant};
use qifu_files::{Filter, Game, Order, Table};
use qifu_view::Message;

use super::documents::{AskedChange, GameList};
use super::following::file_of;
use super::state::Window;
use crate::collection::{CollectionChange, MoveTo};
use crate::editing::header_fields;
use crate::error::Error;
use crate::game::{GameSource, OpenGame, file_name};
use crate::protocol::{GamesChange, GamesHeaders, GamesOutcome, Id, Selection};
use crate::saving::{SaveOptions, SaveOutcome};
use crate::task::lock;

impl Window {
    pub(super) fn games_headers(
        &self,
        id: Id,
        selection: &Selection,
    ) -> Result<GamesHeaders, Error> {
        let (games, language) =
            (self.with_table(id, |it| selected(it, selection))?, self.language());
        let record = GameSource::File(games[0].clone()).open()?.record;
        let outcomes = [
            Outcome::Win(Side::First),
            Outcome::Win(Side::Second),
            Outcome::Draw,
            Outcome::Unknown,
        ];
        let results = outcomes.map(|outcome| match outcome {
            Outcome::Unknown => language.say(Message::Unfinished).to_owned(),
            _ => language.result(outcome, record.variant(), record.is_handicap()),
        });
        Ok(GamesHeaders {
            count: language.games(games.len() as u64),
            fields: header_fields(&record, language),
            results: outcomes
                .iter()
                .zip(results)
                .map(|(it, words)| [it.as_str().into(), words])
                .collect(),
        })
    }

    pub(super) fn change_games(
        &self,
        id: Id,
        selection: &Selection,
        change: GamesChange,
    ) -> Result<GamesOutcome, Error> {
        let change = self.with_table(id, |table| {
            let games = selected(table, selection)?;
            let to = match change {
                GamesChange::Delete => return Ok(CollectionChange::Delete(games)),
                GamesChange::SetHeader { name, value } => {
                    return Ok(CollectionChange::SetHeader { games, name, value });
                }
                GamesChange::Up => MoveTo::Up,
                GamesChange::Down => MoveTo::Down,
                GamesChange::Above { row } => gap(table, row, &games[0])?,
            };
            // Elsewhere the rows would not show what was done.
            if table.order() != Order::default()
                || *table.filter() != Filter::default()
                || table.hides_copies()
            {
                return Err(Error::Refused(Message::NotInFileOrder));
            }
            if games.iter().any(|game| game.path() != games[0].path()) {
                return Err(Error::Refused(Message::MovesWithinFile));
            }
            Ok(CollectionChange::Move { games, to })
        })?;
        self.carry_out(id, change, &SaveOptions::default())
    }

    pub(super) fn answer_change(&self, job: Id, answer: usize) -> Result<GamesOutcome, Error> {
        let asked = self.documents.changes.get(job)?;
        // An answer counts once.
        self.documents.release(|id| id == job);
        let options = asked.answers.get(answer).ok_or(Error::Stale)?;
        self.carry_out(asked.list, asked.change.clone(), options)
    }

    /// The file of a row and its game, unless it is plain that no game can be added to it.
    pub(super) fn file_to_join(&self, id: Id, key: usize) -> Result<(PathBuf, Variant), Error> {
        let game = self.with_table(id, |it| selected(it, &Selection::Only(vec![key])))?.remove(0);
        let (file, format) =
            (file_of(&game), GameSource::File(game.clone()).open()?.record.format());
        let refuse =
            |message, name: &str| Err(Error::other(self.language().fill(message, &[&name])));
        if game.address().is_none() {
            refuse(Message::FileIsPacked, &file_name(file))
        } else if !Format::WRITABLE.contains(&format) {
            Err(qifu_core::Unwritable::ReadOnly(format).into())
        } else if !format.holds_many() {
            refuse(Message::HoldsOneGame, format.title())
        } else {
            Ok((file.to_owned(), format.variant()))
        }
    }

    pub(super) fn add_to_file(&self, id: Id, key: usize, fen: &str) -> Result<Id, Error> {
        let ((file, variant), start) = (self.file_to_join(id, key)?, Position::from_fen(fen)?);
        if start.variant() != variant {
            return Err(Error::Refused(Message::OtherGamesPosition));
        }
        let game = OpenGame::new(Record::new(&start));
        Ok(self.documents.games.add(self.app.new_game_in(file, game)))
    }

    fn carry_out(
        &self,
        list: Id,
        change: CollectionChange,
        options: &SaveOptions,
    ) -> Result<GamesOutcome, Error> {
        Ok(match self.app.change_collection(&change, options, self.language())? {
            SaveOutcome::Done(report) => GamesOutcome::Done {
                table: self.follow_change(list, &report.games)?,
                news: report.news,
            },
            SaveOutcome::Ask(question) => {
                let (labels, answers) =
                    question.answers.into_iter().map(|it| (it.label, it.options)).unzip();
                GamesOutcome::Ask {
                    job: self.documents.changes.add(AskedChange { list, change, answers }),
                    text: question.text,
                    notes: question.notes,
                    answers: labels,
                }
            }
        })
    }

    fn with_table<T>(
        &self,
        id: Id,
        work: impl FnOnce(&Table) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match &*self.documents.lists.get(id)? {
            GameList::Table { table, .. } => work(&lock(table)),
            GameList::Search { .. } => Err(Error::Stale),
        }
    }
}

/// The selected games, of which there is at least one.
fn selected(table: &Table, selection: &Selection) -> Result<Vec<Game>, Error> {
    if table.is_loading() && matches!(selection, Selection::AllBut(_)) {
        return Err(Error::Refused(Message::StillReading));
    }
    let games = selection.indexes(table).into_iter().map(|index| table.game(index).clone());
    Some(games.collect::<Vec<_>>()).filter(|games| !games.is_empty()).ok_or(Error::Stale)
}

/// The place in a game's file that the gap above a row stands for.
fn gap(table: &Table, row: usize, game: &Game) -> Result<MoveTo, Error> {
    let beside = |row: usize| {
        (row < table.len()).then(|| table.game(row)).filter(|other| other.path() == game.path())
    };
    let below = || Some(beside(row.checked_sub(1)?)?.number() + 1);
    let number = beside(row).map(Game::number).or_else(below);
    number.map(MoveTo::Before).ok_or(Error::Refused(Message::MovesWithinFile))
}
