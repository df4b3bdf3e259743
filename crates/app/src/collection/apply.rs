//! Plans a change to each file, asks about what it would lose, and writes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use qifu_core::{Edit, Record, Side};
use qifu_files::Game;
use qifu_files::rewrite::{Address, Direction, Refusal, Rewrite};
use qifu_view::{Language, Message, printable};

use super::{CollectionChange, CollectionReport, MoveTo};
use crate::app::App;
use crate::error::Error;
use crate::game::{OpenGame, file_name};
use crate::saving::{SaveAnswer, SaveOptions, SaveOutcome, SaveQuestion};
use crate::saving::{few, loss_notes, refusal_words};
use crate::task::lock;

/// A file's change and the numbers that its chosen games have now, or why it cannot be changed.
type Plan = Result<(Rewrite, BTreeSet<u32>), String>;

impl App {
    /// Changes a collection, or says what has to be asked first. Each file is written whole or not at all.
    ///
    /// # Errors
    ///
    /// If no file can be changed, or the disk refuses.
    pub fn change_collection(
        &self,
        change: &CollectionChange,
        options: &SaveOptions,
        language: Language,
    ) -> Result<SaveOutcome<CollectionReport>, Error> {
        let (games, news) = match change {
            CollectionChange::Add { file, record } => {
                return self.add_game(file, record, options, language);
            }
            CollectionChange::Delete(games) => (games, Message::GamesDeleted),
            CollectionChange::Move { games, .. } => (games, Message::GamesMoved),
            CollectionChange::SetHeader { games, .. } => (games, Message::GamesChanged),
        };
        let mut files: BTreeMap<&Path, Vec<&Game>> = BTreeMap::new();
        for game in games {
            files.entry(game.file().unwrap_or(Path::new(game.path()))).or_default().push(game);
        }
        let _turn = lock(&self.writes.turn);
        // Plans are not kept for later, since each holds its file open.
        let mut only_plan = None;
        if !options.accepts_losses {
            let (mut notes, mut refusals) = (Vec::new(), Vec::new());
            for (path, games) in &files {
                match self.plan(change, path, games, language)? {
                    Ok(plan) => {
                        let name = file_name(path);
                        let lost = loss_notes(&plan.0.losses, &plan.0.unread, language).into_iter();
                        notes.extend(lost.map(|(game, note)| {
                            language.fill(Message::NoteOnGame, &[&name, &game, &note])
                        }));
                        only_plan = (files.len() == 1).then_some(Ok(plan));
                    }
                    Err(why) => refusals.push(why),
                }
            }
            if refusals.len() == files.len() {
                return Err(refusals.into_iter().next().map_or(Error::Stale, Error::other));
            }
            if let Some(question) = question(change, [refusals, notes].concat(), language) {
                return Ok(SaveOutcome::Ask(question));
            }
        }
        let (mut report, mut written, mut count) = (CollectionReport::default(), Vec::new(), 0);
        let outcome = files.iter().try_for_each(|(&path, games)| {
            let plan =
                only_plan.take().map_or_else(|| self.plan(change, path, games, language), Ok)?;
            let (rewrite, numbers) = match plan {
                Err(why) if files.len() == 1 => return Err(Error::other(why)),
                Err(_) => return Ok(()),
                Ok(plan) => plan,
            };
            let is_change = !rewrite.is_empty();
            let done = self.commit(rewrite).map_err(|why| {
                refusal_words(why, path, language).map_or_else(|error| error, Error::other)
            })?;
            written.extend(is_change.then(|| path.to_owned()));
            count += if is_change { numbers.len() as u64 } else { 0 };
            let moved = numbers.iter().filter_map(|&number| done.follow(number));
            report.games.extend(moved.map(|number| (path.to_owned(), number)));
            Ok(())
        });
        self.announce(written);
        outcome?;
        report.news = match count {
            0 => language.say(Message::NothingChanged).to_owned(),
            _ => language.fill(news, &[&language.games(count)]),
        };
        Ok(SaveOutcome::Done(report))
    }

    fn plan(
        &self,
        change: &CollectionChange,
        path: &Path,
        games: &[&Game],
        language: Language,
    ) -> Result<Plan, Error> {
        let refuse = |message| Ok(Err(language.fill(message, &[&file_name(path)])));
        let refused = |why| refusal_words(why, path, language).map(Err);
        let Some(listed) = games.iter().map(|game| game.address()).collect::<Option<Vec<_>>>()
        else {
            return refused(Refusal::Packed);
        };
        if games[0].file().is_none() && !self.is_hosts(path) {
            return refuse(Message::FileIsReadOnly);
        }
        let original = match self.original(path) {
            Ok(Some(original)) if original.is_read_only() => {
                return refuse(Message::FileIsReadOnly);
            }
            Ok(Some(original)) => original,
            Ok(None) => return refuse(Message::ChangedSinceListed),
            Err(why) => return refused(why),
        };
        let follow = |address: &Address| {
            let now = address.follow(&self.read.journal, original.stamp())?;
            (now.stamp == original.stamp()).then_some(now.number)
        };
        let Some(numbers) = listed.iter().map(follow).collect::<Option<BTreeSet<u32>>>() else {
            return refuse(Message::ChangedSinceListed);
        };
        let mut wrong_header = None;
        let rewrite = match change {
            CollectionChange::SetHeader { name, value, .. } => {
                Rewrite::change(original, &Vec::from_iter(numbers.clone()), |record| {
                    let applied = record.apply(Edit::Header(name.clone(), value.clone()));
                    applied
                        .map_err(|why| wrong_header = Some(why))
                        .is_ok_and(|it| it.inverse.is_some())
                })
            }
            CollectionChange::Move { to, .. } => {
                let direction = match *to {
                    MoveTo::Up => Direction::Up,
                    MoveTo::Down => Direction::Down,
                    MoveTo::Top => Direction::Before(1),
                    MoveTo::Bottom => Direction::Before(u32::MAX),
                    MoveTo::Before(number) => Direction::Before(number),
                };
                Rewrite::reorder(original, &numbers, direction)
            }
            _ => Rewrite::delete(original, &numbers),
        };
        match wrong_header {
            Some(why) => Err(why.into()),
            None => rewrite.map_or_else(refused, |rewrite| Ok(Ok((rewrite, numbers)))),
        }
    }

    fn add_game(
        &self,
        file: &Path,
        record: &Record,
        options: &SaveOptions,
        language: Language,
    ) -> Result<SaveOutcome<CollectionReport>, Error> {
        let mut document = self.document(OpenGame::new(record.clone()));
        let accepts_losses = options.accepts_losses;
        let options = SaveOptions { accepts_losses, ..SaveOptions::adding_to(file.to_owned()) };
        match self.save(document.save_job(options), language)? {
            SaveOutcome::Ask(mut question) => {
                question.answers.retain(|answer| answer.options.accepts_losses);
                match question.answers.is_empty() {
                    true => Err(Error::other(question.text)),
                    false => Ok(SaveOutcome::Ask(question)),
                }
            }
            SaveOutcome::Done(receipt) => {
                let news = receipt.news.clone();
                document.saved(receipt);
                let anchors = document.game().anchor.iter();
                let games = anchors.map(|it| (file.to_owned(), it.address.number)).collect();
                Ok(SaveOutcome::Done(CollectionReport { news, games }))
            }
        }
    }
}

fn question(
    change: &CollectionChange,
    notes: Vec<String>,
    language: Language,
) -> Option<SaveQuestion> {
    let (count, say) = (notes.len(), |message| language.say(message).to_owned());
    let (text, notes, yes) = match change {
        CollectionChange::Delete(games) => {
            let names = games.iter().map(|game| described(game, language));
            let text = language.fill(Message::AskToDelete, &[&language.games(games.len() as u64)]);
            let notes = few(notes.into_iter().chain(names), count + games.len(), language);
            (text, notes, Message::DeleteForGood)
        }
        _ if notes.is_empty() => return None,
        _ => (say(Message::NotAllIsKept), few(notes, count, language), Message::GoOnAnyway),
    };
    let options = SaveOptions { accepts_losses: true, ..SaveOptions::default() };
    Some(SaveQuestion { text, notes, answers: vec![SaveAnswer::new(say(yes), options)] })
}

/// A game's place, and its title or its players.
fn described(game: &Game, language: Language) -> String {
    let about = game.load().map_or(String::new(), |record| match record.title() {
        "" => {
            Side::BOTH.map(|side| record.player(side)).join(" – ").trim_matches([' ', '–']).into()
        }
        title => title.to_owned(),
    });
    let name = file_name(Path::new(game.path()));
    let words = language.fill(Message::NoteOnGame, &[&name, &game.number(), &printable(&about)]);
    words.trim_end_matches([' ', ':', '：']).to_owned()
}
