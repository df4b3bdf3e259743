//! The keys and the mouse, as they change a game.

use qifu_app::Change;
use qifu_core::Notation;
use qifu_view::command::Command;
use qifu_view::{Cursor, Message, tree_notation};
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::Position;

use super::entry::MoveEntry;
use super::holding::{Holding, Made};
use super::prompt::Prompt;
use super::questions;
use super::screen::Game;
use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::{AwaitPaste, Field};
use crate::screen::{Gesture, Next};
use crate::{keys, setup};

impl Game {
    /// Does a command that changes the game, and no other.
    pub(super) fn edit(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let (node, record) = (self.node(), self.document.record());
        let change = match command {
            Command::Undo => Change::Undo,
            Command::Redo => Change::Redo,
            Command::DeleteMove => Change::DeleteMove,
            Command::CutAfter => Change::CutAfter,
            Command::DeleteVariation => Change::DeleteVariation,
            Command::Promote => Change::Promote,
            Command::VariationUp => Change::VariationUp,
            Command::VariationDown => Change::VariationDown,
            Command::ClearShapes => Change::ClearShapes,
            Command::Annotate => return Some(questions::annotation(node, context)),
            Command::Bookmark => return Some(questions::bookmark(node, context)),
            Command::Draw => return Some(questions::shape(record.variant(), context)),
            Command::EndLine => return Some(questions::ending(record.variant(), context)),
            Command::EditHeaders => return Some(questions::headers(record, context)),
            Command::SetUp => {
                let start = self.cursor.position();
                return Some(Next::Open(setup::open(start, record.is_flipped())));
            }
            Command::PasteHere => {
                let answer = |text| Answer::Change(Change::Paste(text));
                return Some(Next::Open(AwaitPaste::open(answer, context)));
            }
            Command::Comment => {
                self.prompt = Some(Prompt::Comment(Box::new(Field::paragraphs(&node.prose()))));
                return Some(Next::Redraw);
            }
            Command::TypeMove | Command::Correct => {
                let entry = MoveEntry::new(command == Command::Correct);
                self.prompt = Some(Prompt::Move(Box::new(entry)));
                self.complete(context);
                return Some(Next::Redraw);
            }
            Command::FreeMode => {
                self.document.is_free ^= true;
                let news =
                    if self.document.is_free { Message::FreeModeOn } else { Message::FreeModeOff };
                context.tell(context.say(news));
                return Some(Next::Redraw);
            }
            _ => return None,
        };
        Some(self.change(change, context))
    }

    /// Makes a change at the move on the board, or says why not.
    pub(super) fn change(&mut self, change: Change, context: &mut Context) -> Next {
        // These leave every node its id and its position, and so the cursor its checkpoints.
        let keeps_nodes = matches!(
            change,
            Change::Comment(_) | Change::Annotate(_) | Change::Draw(_) | Change::Bookmark(_)
        );
        // The field shows a comment while it is typed, so the list can wait.
        let is_listed = !matches!(change, Change::Comment(_) | Change::Draw(_));
        let before = self.document.revision();
        (self.holding, self.due) = (Holding::default(), None);
        let shown = match self.document.change(self.cursor.id(), change, context.language) {
            Ok(id) => self.document.record().node(id),
            Err(error) => {
                context.fail(&error);
                return Next::Refuse;
            }
        };
        let has_changed = self.document.revision() != before;
        if has_changed && !keeps_nodes {
            self.cursor = Cursor::new(shown);
        } else {
            self.cursor.jump(shown);
        }
        if has_changed && is_listed {
            self.pane.moves.outdate();
        }
        self.pane.moves.follow();
        self.complete(context);
        Next::Redraw
    }

    /// Lists the moves that fit the one that is being typed, if any is.
    pub(super) fn complete(&mut self, context: &Context) {
        let (Some(Prompt::Move(entry)), record) = (&mut self.prompt, self.document.record()) else {
            return;
        };
        let notation = match context.notation_of(record).or_else(|| record.notation()) {
            // A typed `h3e3` is read as ICCS first.
            Some(Notation::Uci) => Notation::Iccs,
            notation => notation.unwrap_or(tree_notation(record.variant(), context.language)),
        };
        entry.complete(record.node(self.cursor.id()), notation);
    }

    /// Takes a key while a move or a comment is being typed.
    pub(super) fn key(&mut self, key: KeyEvent, context: &mut Context) -> Option<Next> {
        match (self.prompt.as_mut()?, &*keys::name(key)) {
            (Prompt::Number(_), _) => return None,
            (Prompt::Comment(field), _) => {
                field.press(key).then_some(())?;
                self.take_comment(context);
            }
            (Prompt::Move(entry), "Tab" | "↓") => entry.step(1),
            (Prompt::Move(entry), "Shift+Tab" | "↑") => entry.step(-1),
            (Prompt::Move(entry), name @ ("←" | "→")) if entry.field.is_empty() => {
                self.step(if name == "←" { Command::Back } else { Command::Next });
                self.complete(context);
            }
            (Prompt::Move(entry), "Ctrl+Z" | "Ctrl+Y") if entry.field.is_empty() => return None,
            (Prompt::Move(entry), _) => {
                entry.field.press(key).then_some(())?;
                self.complete(context);
            }
        }
        Some(Next::Redraw)
    }

    fn take_comment(&mut self, context: &mut Context) {
        if let Some(Prompt::Comment(field)) = &self.prompt {
            let text = field.text();
            if text.trim_end() != self.node().prose().trim_end() {
                _ = self.change(Change::Comment(text), context);
            }
        }
    }

    /// Plays the move that has been typed or selected, and waits for the next.
    pub(super) fn play_typed(&mut self, context: &mut Context) {
        let Some(Prompt::Move(entry)) = &self.prompt else { return };
        let (Some(change), replaces) = (entry.change(), entry.replaces) else { return };
        if !matches!(self.change(change, context), Next::Refuse) {
            self.prompt = (!replaces).then(|| Prompt::Move(Box::new(MoveEntry::new(false))));
            self.complete(context);
        }
    }

    pub(super) fn close_prompt(&mut self) {
        if let Some(Prompt::Comment(_)) = self.prompt.take() {
            self.pane.moves.outdate();
        }
    }

    pub(super) fn paste(&mut self, text: &str, context: &mut Context) -> Option<Next> {
        match &mut self.prompt {
            None => return Some(questions::pasted(text, context)),
            Some(Prompt::Number(_)) => return None,
            Some(Prompt::Comment(field)) => {
                field.paste(text);
                self.take_comment(context);
            }
            Some(Prompt::Move(entry))
                if !entry.replaces && text.split_whitespace().nth(1).is_some() =>
            {
                return Some(self.change(Change::Paste(text.to_owned()), context));
            }
            Some(Prompt::Move(entry)) => {
                entry.field.paste(text);
                self.complete(context);
            }
        }
        Some(Next::Redraw)
    }

    pub(super) fn click(&mut self, at: Position, context: &mut Context) -> Next {
        context.status = None;
        let is_in_prompt = match &mut self.prompt {
            Some(Prompt::Comment(field)) => field.click(at),
            Some(Prompt::Move(entry)) => {
                if entry.click(at) {
                    self.play_typed(context);
                    return Next::Redraw;
                }
                entry.field.click(at)
            }
            _ => false,
        };
        if is_in_prompt {
            return Next::Redraw;
        }
        // The list's moves are those of its last drawing, which a closed prompt puts out of date.
        let listed = self.pane.moves.click(at);
        self.close_prompt();
        let (place, is_free) = (self.board.place_at(at), self.document.is_free);
        let is_on_piece = place.is_some_and(|place| place.piece(self.cursor.position()).is_some());
        let numbered = self.board.choice_at(at).filter(|_| !(is_free && is_on_piece));
        if let Some(wish) = self.analysis.click(at) {
            return self.grant(wish, context);
        } else if let Some(index) = self.pane.choices.at(at).or(numbered) {
            self.choose(index);
        } else if let Some(id) = listed {
            self.cursor.jump(self.document.record().node(id));
            (self.holding, self.due) = (Holding::default(), None);
        } else {
            let node = self.document.record().node(self.cursor.id());
            let made = self.holding.click(place, node, self.cursor.position(), is_free);
            self.due = self.due.filter(|_| place.is_none());
            return self.make(made, context);
        }
        Next::Redraw
    }

    pub(super) fn gesture(
        &mut self,
        gesture: Gesture,
        at: Position,
        context: &mut Context,
    ) -> Next {
        let made = self.holding.gesture(gesture, self.board.place_at(at), self.document.is_free);
        self.make(made, context)
    }

    fn make(&mut self, made: Option<Made>, context: &mut Context) -> Next {
        match made {
            Some(Made::Change(change)) => self.change(change, context),
            Some(Made::Promotable(piece, plain)) => questions::promotion(piece, plain, context),
            None => Next::Redraw,
        }
    }
}
