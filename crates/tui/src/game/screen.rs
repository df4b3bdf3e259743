//! Stepping through a record, with its board beside its moves.

use std::time::{Duration, Instant};

use qifu_app::{
    AdviceLine, Change, Document, Error, SaveOptions, SaveOutcome, SaveReceipt, Standing, Task,
};
use qifu_core::Node;
use qifu_view::command::{Command, Scope};
use qifu_view::{Cursor, Go, Message};

use super::analysis::{Analysis, Wish};
use super::exercise::ask_for_match;
use super::headers::Headers;
use super::holding::Holding;
use super::pane::Pane;
use super::prompt::Prompt;
use crate::answer::Answer;
use crate::board::BoardView;
use crate::context::Context;
use crate::keys::{erase, name_of};
use crate::screen::{Hint, Next, Shown};
use crate::study;

/// How long autoplay shows each position.
pub(super) const PACE: Duration = Duration::from_secs(1);
/// More than any record's move numbers have.
const MOST_DIGITS: usize = 8;

/// A save that is under way.
pub(super) struct Saving {
    pub task: Option<Task<Result<SaveOutcome<SaveReceipt>, Error>>>,
    /// The command that waits for it.
    pub then: Option<Command>,
}

pub(super) struct Game {
    pub document: Document,
    pub cursor: Cursor,
    pub board: BoardView,
    pub pane: Pane,
    pub holding: Holding,
    pub prompt: Option<Prompt>,
    pub saving: Option<Saving>,
    /// When autoplay makes its next move.
    pub due: Option<Instant>,
    pub analysis: Analysis,
    pub standing: Option<Standing>,
    /// If it shows an engine's line: the moves that it adds to the game below.
    pub line: Option<Vec<String>>,
}

impl Game {
    pub(super) fn new(document: Document) -> Game {
        let (cursor, pane) =
            (Cursor::new(document.game().first_node()), Pane::new(document.record()));
        let (board, holding, prompt, saving, due, analysis, standing, line) = Default::default();
        Game {
            document,
            cursor,
            board,
            pane,
            holding,
            prompt,
            saving,
            due,
            analysis,
            standing,
            line,
        }
    }

    /// The keys to show at the foot, where they are not the usual ones.
    pub(super) fn hints(&self) -> Option<Vec<Hint>> {
        use Command::*;
        if let Some(prompt) = &self.prompt {
            return Some(prompt.hints());
        }
        let commands: &[Command] = if self.line.is_some() {
            &[Back, Next, KeepLine, Flip, Help, Close]
        } else if self.standing.is_some() {
            &[TypeMove, Back, Next, Flip, Help, Close]
        } else if self.analysis.graph.graph.points.iter().any(|it| it.judgement.is_some()) {
            &[Next, NextMistake, TryAgain, Engine, TypeMove, Comment, Commands, Help, Close]
        } else {
            return None;
        };
        let bindings =
            commands.iter().filter_map(|&it| Scope::Game.bindings().find(|b| b.command == it));
        Some(bindings.map(|it| (it.keys[0], it.name)).collect())
    }

    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        self.holding = Holding::default();
        let was_playing = self.due.is_some();
        if !matches!(command, Command::Notation | Command::ScrollUp | Command::ScrollDown) {
            self.due = None;
        }
        if let Some(next) = self.edit(command, context) {
            return next;
        }
        if let (Command::KeepLine, Some(moves)) = (command, &self.line) {
            return Next::Answer(Answer::Change(Change::Moves(moves.clone())));
        }
        let node = self.document.record().node(self.cursor.id());
        match self.analysis.obey(command, &self.document, node, context) {
            Ok(Some(wish)) => return self.grant(wish, context),
            Ok(None) => {}
            Err(error) => context.fail(&error),
        }
        let position = self.cursor.position();
        match command {
            Command::PlayEngine => return ask_for_match(position, context),
            Command::Next | Command::Autoplay if self.must_choose() => {
                context.tell(context.say(Message::ChooseMove));
            }
            Command::Autoplay if !was_playing => {
                self.step(if self.node().next().is_some() {
                    Command::Next
                } else {
                    Command::Start
                });
                self.due = self.node().next().map(|_| Instant::now() + PACE);
            }
            Command::GoTo => self.prompt = Some(Prompt::Number(String::new())),
            Command::ScrollUp => self.pane.moves.scroll(-1),
            Command::ScrollDown => self.pane.moves.scroll(1),
            Command::Notation => {
                let record = self.document.record();
                context.next_notation(record.variant(), context.notation_of(record));
            }
            Command::Fold => self.pane.moves.toggle_folding(),
            Command::Headers => {
                return Next::Open(Box::new(Headers::new(self.document.game().record.clone())));
            }
            Command::Tree => return Next::Open(study::tree(position.clone(), context)),
            Command::Reaching => return Next::Open(study::reaching(position.clone(), context)),
            Command::CopyPosition => study::copy_position(position, context),
            Command::CopyGame => study::copy_game(self.document.game(), context),
            Command::CopyAs => {
                return study::copy_as(self.document.game(), self.cursor.id(), context);
            }
            Command::Save => return self.save(SaveOptions::default(), None, context),
            Command::SaveAs => return self.save_as(context),
            Command::Export => {
                return Next::Open(study::export(self.document.game().clone(), self.cursor.id()));
            }
            _ => self.step(command),
        }
        Next::Redraw
    }

    pub(super) fn grant(&mut self, wish: Wish, context: &mut Context) -> Next {
        let (document, title, line) = match wish {
            Wish::Next(next) => return next,
            Wish::Change(change) => return self.change(change, context),
            Wish::Go(ply) => {
                self.cursor.jump(self.document.record().at_ply(ply));
                self.pane.moves.follow();
                return Next::Redraw;
            }
            Wish::Open(document, command) => (*document, name_of(command, context), None),
            Wish::Line(number, played) => {
                let Some(AdviceLine { moves, .. }) = self.analysis.advice.advice.lines.get(number)
                else {
                    return Next::Stay;
                };
                let Some(game) = self.document.game().line(self.cursor.id(), moves, played) else {
                    return Next::Stay;
                };
                context.tell(format!("K {}", name_of(Command::KeepLine, context)));
                (context.app.document(game), context.say(Message::EngineLine), Some(moves.clone()))
            }
        };
        Next::Show(Box::new(Shown { document, title: title.to_owned(), line }))
    }

    /// Takes in what an engine has found or played, and tells whether anything has changed.
    pub(super) fn poll_engines(&mut self, context: &mut Context) -> bool {
        let moved = self.document.poll();
        if let Some(id) = moved {
            (self.cursor, self.holding) =
                (Cursor::new(self.document.record().node(id)), Holding::default());
            self.pane.moves.outdate();
            self.complete(context);
        }
        let result = self.analysis.take_result(context);
        let has_ended = result.is_some();
        result.flatten().into_iter().for_each(|change| _ = self.change(change, context));
        let standing = self.document.standing(context.language);
        let has_news = std::mem::replace(&mut self.standing, standing.clone()) != standing;
        self.analysis.follow(&self.document, &self.cursor, context)
            || has_news
            || has_ended
            || moved.is_some()
    }

    /// Does a command that leads through the moves, and no other.
    pub(super) fn step(&mut self, command: Command) {
        let go = match command {
            Command::Next if !self.must_choose() => Go::Next,
            Command::MainLine => Go::MainLine,
            Command::Back => Go::Back,
            Command::Start => Go::Start,
            Command::End => Go::End,
            Command::NextVariation => Go::NextVariation,
            Command::PreviousVariation => Go::PreviousVariation,
            Command::NextBranch => Go::NextBranch,
            Command::PreviousBranch => Go::PreviousBranch,
            _ => return,
        };
        self.cursor.go(self.document.record(), go);
        self.pane.moves.follow();
    }

    /// Whether the record hides its main move, so that the reader has to pick one.
    fn must_choose(&self) -> bool {
        self.document.record().has_mystery_moves() && self.node().children().nth(1).is_some()
    }

    /// Plays one of the next moves, by its place in their list.
    pub(super) fn choose(&mut self, index: usize) {
        if let Some(next) = self.document.record().node(self.cursor.id()).children().nth(index) {
            self.cursor.jump(next);
            self.pane.moves.follow();
            (self.holding, self.due) = (Holding::default(), None);
        }
    }

    pub(super) fn type_character(&mut self, character: char) {
        // An input method for Chinese or Japanese types full-width digits.
        let digit =
            ('0'..='9').zip('０'..='９').find(|pair| character == pair.0 || character == pair.1);
        match (digit, &mut self.prompt) {
            (Some((digit, _)), Some(Prompt::Number(number))) if number.len() < MOST_DIGITS => {
                number.push(digit)
            }
            (Some((digit @ '1'..='9', _)), None) => self.choose(digit as usize - '1' as usize),
            _ => {}
        }
    }

    /// Does a command while something is being typed.
    pub(super) fn obey_prompt(&mut self, command: Command, context: &mut Context) -> Next {
        match (command, &mut self.prompt) {
            (Command::Close, _) => self.close_prompt(),
            (Command::Erase | Command::EraseAll, Some(Prompt::Number(number))) => {
                erase(command, number)
            }
            (Command::Enter, Some(Prompt::Number(number))) => {
                if let Ok(number) = number.parse() {
                    self.cursor.go_to_number(self.document.record(), number);
                    self.pane.moves.follow();
                }
                self.prompt = None;
            }
            (Command::Enter, _) => self.play_typed(context),
            (Command::Save, _) | (Command::Undo | Command::Redo, Some(Prompt::Move(_))) => {
                return self.obey(command, context);
            }
            // A menu's command is meant for the game, and ends the typing.
            _ if Scope::Game.bindings().any(|binding| binding.command == command) => {
                self.close_prompt();
                return self.obey(command, context);
            }
            _ => {}
        }
        Next::Redraw
    }

    /// Tells whether anything has changed.
    pub(super) fn poll(&mut self, now: Instant) -> bool {
        let is_due = self.due.is_some_and(|due| due <= now);
        if is_due {
            self.step(Command::Next);
            self.due = self.node().next().filter(|_| !self.must_choose()).map(|_| now + PACE);
        }
        is_due | self.board.poll() | self.pane.moves.poll()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.saving.is_some() || self.board.is_busy() || self.pane.moves.is_busy()
    }

    pub(super) fn node(&self) -> Node<'_> {
        self.document.record().node(self.cursor.id())
    }
}
