//! Changing the games of a table's files, and reading the table again when they have changed.

use std::path::{Path, PathBuf};

use qifu_app::{
    CollectionChange, CollectionReport, Error, GameSet, MoveTo, SaveOptions, SaveOutcome, Task,
    header_fields,
};
use qifu_core::{Position, Record};
use qifu_files::{Game, Order, Table, whole_path};
use qifu_view::Message;
use qifu_view::command::Command;

use super::games::Games;
use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::{Choice, Form, Lines};
use crate::keys::name_of;
use crate::screen::Next;
use crate::{setup, study};

/// A game as a table that is read again has it: its file, and its number there.
type Key = (PathBuf, u32);
type Changed = (CollectionChange, Result<SaveOutcome<CollectionReport>, Error>);

pub(super) struct Collection {
    paths: Vec<PathBuf>,
    /// How many files the app had written when the table was opened.
    file_changes: u64,
    changing: Option<Task<Changed>>,
    /// The table that is being read. The old one stays on the screen meanwhile.
    newer: Option<Table>,
    /// Where the last change has put its games.
    moved: Option<Vec<Key>>,
}

impl Collection {
    pub(super) fn new(paths: Vec<PathBuf>, context: &Context) -> Collection {
        let file_changes = context.app.file_changes();
        Collection { paths, file_changes, changing: None, newer: None, moved: None }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.changing.is_some() || self.newer.is_some()
    }

    pub(super) fn is_writing(&self) -> bool {
        self.changing.is_some()
    }

    /// Does a command for the selected games, or else for the one under the cursor, and no other.
    pub(super) fn obey(
        &mut self,
        command: Command,
        games: &Games,
        context: &mut Context,
    ) -> Option<Next> {
        let (table, row) = (&games.table, games.rows.selected);
        let chosen =
            || games.chosen_rows().into_iter().map(|row| table.game(row).clone()).collect();
        let change = match command {
            Command::ExportTable => return Some(self.export(games, context)),
            _ if row >= table.len() => return None,
            Command::AddGame => {
                // A row's path is its file's only as far as that is Unicode, and not in an archive.
                let game = table.game(row);
                let file = game.file().filter(|file| file.to_string_lossy() == game.path());
                let file = file.unwrap_or(Path::new(game.path())).to_owned();
                return Some(Next::Open(setup::choose_start(
                    table.row(row).variant,
                    Some(file),
                    context,
                )));
            }
            Command::SetHeader => {
                let blank = Record::new(&Position::start(table.row(row).variant));
                return Some(ask_for_header(chosen(), &blank, context));
            }
            // In another order, or past games that are hidden, a move would not be seen.
            Command::GameUp | Command::GameDown
                if table.order() != Order::default() || table.len() < table.total() =>
            {
                context.complain(context.say(Message::NotInFileOrder));
                return Some(Next::Redraw);
            }
            Command::DeleteGames => CollectionChange::Delete(chosen()),
            Command::GameUp => CollectionChange::Move { games: chosen(), to: MoveTo::Up },
            Command::GameDown => CollectionChange::Move { games: chosen(), to: MoveTo::Down },
            _ => return None,
        };
        Some(self.change(change, SaveOptions::default(), context))
    }

    fn export(&self, games: &Games, context: &mut Context) -> Next {
        let set = match games.marked.is_empty() {
            true => GameSet::table(&self.paths, &games.table),
            false => GameSet::rows(&games.table, &games.chosen_rows()),
        };
        study::export_games(set, context.say(Message::GamesFile), context)
    }

    pub(super) fn change(
        &mut self,
        change: CollectionChange,
        options: SaveOptions,
        context: &mut Context,
    ) -> Next {
        if self.is_busy() {
            context.tell(context.say(Message::StillChanging));
            return Next::Refuse;
        }
        context.tell(context.say(Message::ExportWriting));
        let (app, language) = (context.app.clone(), context.language);
        self.changing = Some(context.app.spawn(move |_| {
            let outcome = app.change_collection(&change, &options, language);
            (change, outcome)
        }));
        Next::Redraw
    }

    /// Takes in finished work. It may ask something, so no other screen is to be on top.
    pub(super) fn poll(&mut self, games: &mut Games, context: &mut Context) -> Option<Next> {
        let mut next = None;
        if let Some((change, outcome)) = Task::take(&mut self.changing) {
            (context.status, next) = (None, Some(Next::Redraw));
            match outcome {
                Ok(SaveOutcome::Done(report)) => {
                    context.tell(report.news);
                    self.moved = Some(report.games);
                }
                Ok(SaveOutcome::Ask(question)) => {
                    let choice =
                        Choice::about_saving(name_of(command_of(&change), context), &question);
                    let choice = question.answers.into_iter().fold(choice, |choice, answer| {
                        choice.answer(
                            answer.label,
                            Answer::Collection(change.clone(), answer.options),
                        )
                    });
                    next = Some(choice.or_cancel(context).open());
                }
                Err(error) => context.fail(&error),
            }
        }
        let file_changes = context.app.file_changes();
        if self.changing.is_none() && file_changes != self.file_changes {
            if context.app.saved_since(&self.paths, self.file_changes) {
                self.newer = Some(context.app.table(self.paths.clone()));
            }
            self.file_changes = file_changes;
        }
        self.newer.iter_mut().for_each(|table| _ = table.poll());
        if let Some(table) = self.newer.take_if(|table| !table.is_loading()) {
            self.show(table, games);
            next = next.or(Some(Next::Redraw));
        }
        self.moved.take_if(|_| self.newer.is_none());
        next
    }

    /// Puts a table in place of the old one, with the same games selected.
    fn show(&mut self, mut table: Table, games: &mut Games) {
        table.set_filter(games.table.filter().clone());
        table.set_hides_copies(games.table.hides_copies());
        table.set_order(games.table.order());
        let key = |game: &Game| (PathBuf::from(game.path()), game.number());
        let old =
            || games.chosen_rows().into_iter().map(|row| key(games.table.game(row))).collect();
        let moved = self.moved.take();
        let keeps_cursor = moved.is_none() && !games.marked.is_empty();
        let rows = rows_of(&table, moved.unwrap_or_else(old));
        if !games.marked.is_empty() {
            games.marked = rows.iter().map(|&row| table.id(row)).collect();
        }
        if !keeps_cursor && !rows.contains(&games.rows.selected) {
            games.rows.selected = rows.first().copied().unwrap_or(games.rows.selected);
        }
        games.table = table;
    }
}

fn rows_of(table: &Table, mut keys: Vec<Key>) -> Vec<usize> {
    keys.iter_mut().for_each(|key| key.0 = whole_path(&key.0));
    keys.sort_by_key(|key| key.1);
    let has = |game: &Game| {
        let first = keys.partition_point(|key| key.1 < game.number());
        let mut same = keys[first..].iter().take_while(|key| key.1 == game.number());
        same.any(|key| key.0 == whole_path(Path::new(game.path())))
    };
    (0..table.len()).filter(|&row| has(table.game(row))).collect()
}

fn command_of(change: &CollectionChange) -> Command {
    match change {
        CollectionChange::Delete(_) => Command::DeleteGames,
        CollectionChange::SetHeader { .. } => Command::SetHeader,
        _ => Command::Save,
    }
}

/// Offers the usual headers, which a blank game has, and takes any other by its name.
fn ask_for_header(games: Vec<Game>, blank: &Record, context: &Context) -> Next {
    let mut fields = header_fields(blank, context.language);
    fields.retain(|field| field.value.is_empty());
    let labels = fields.iter().map(|field| field.label.clone()).collect();
    let lines = Lines::default()
        .chosen(
            context.say(Message::WhichHeader),
            labels,
            fields.iter().position(|it| it.name == "Event").unwrap_or(0),
        )
        .typed(context.say(Message::ValueToSet), "")
        .typed(context.say(Message::OrHeaderNamed), "");
    let count = context.language.games(games.len() as u64);
    let form = Form::new(name_of(Command::SetHeader, context), lines, move |lines, _| {
        let name = Some(lines[2].text.trim()).filter(|name| !name.is_empty());
        let name = name.unwrap_or(&fields[lines[0].chosen].name).to_owned();
        let change = CollectionChange::SetHeader {
            games: games.clone(),
            name,
            value: lines[1].text.trim().to_owned(),
        };
        Next::Answer(Answer::Collection(change, SaveOptions::default()))
    });
    form.advising(context.language.fill(Message::SavedAtOnce, &[&count])).open()
}
