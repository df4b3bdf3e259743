//! Setting a position up, with the keyboard or the mouse.

use std::path::PathBuf;

use qifu_app::{SetupPlace, SetupStep, set_up};
use qifu_core::{Kind, Piece, Position, Setup, Square, Variant};
use qifu_view::Message;
use qifu_view::command::{Command, Scope};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{self, Constraint, Flex, Layout, Rect};

use super::panel::{self, Panel, Target};
use super::spot::{Slot, Spot, piece_letter, slots};
use crate::answer::Answer;
use crate::board::{BoardView, Place, Subject};
use crate::context::Context;
use crate::dialog::{ask_to_discard, leave};
use crate::keys;
use crate::screen::{Gesture, Hint, NewGame, Next, Pointer, Screen};

/// The board's columns. The keyboard goes on from them into the panel.
const FILES: usize = 9;

pub(super) struct SetupScreen {
    setup: Setup,
    undone: Vec<Setup>,
    earlier: Vec<Setup>,
    is_flipped: bool,
    /// The file that the game is for.
    file: Option<PathBuf>,
    /// The column and the row that the keyboard is on, from the viewer's top left.
    cursor: (usize, usize),
    held: Option<Spot>,
    board: BoardView,
    panel: Panel,
}

impl SetupScreen {
    pub(super) fn new(start: &Position, is_flipped: bool, file: Option<PathBuf>) -> SetupScreen {
        let (undone, earlier, held, board, panel) = Default::default();
        SetupScreen {
            setup: Setup::new(start),
            undone,
            earlier,
            is_flipped,
            file,
            cursor: (4, 4),
            held,
            board,
            panel,
        }
    }

    /// Between a square's column and row, and the viewer's. It is the same either way.
    fn seen(&self, (column, row): (usize, usize), context: &Context) -> (usize, usize) {
        let last_row = usize::from(self.setup.position().variant().rows()) - 1;
        if self.is_flipped != context.flip {
            (FILES - 1 - column, last_row - row)
        } else {
            (column, row)
        }
    }

    fn spot(&self, cursor: (usize, usize), context: &Context) -> Option<Spot> {
        if let Some(column) = cursor.0.checked_sub(FILES) {
            return slots(self.setup.position().variant())
                .get(cursor.1)?
                .get(column)
                .copied()
                .map(Spot::Slot);
        }
        let (column, row) = self.seen(cursor, context);
        Square::new(column as u8, row as u8).map(Spot::Square)
    }

    /// What is under the pointer. The keyboard's cursor goes there too.
    fn point_at(&mut self, at: layout::Position, context: &Context) -> Option<Spot> {
        let hand = |piece| Some(Spot::Slot(Slot { piece, is_hand: true }));
        self.cursor = match (self.board.place_at(at), self.panel.at(at)) {
            (Some(Place::Square(it)), _) => {
                self.seen((it.column().into(), it.row().into()), context)
            }
            (Some(Place::Hand(piece)), _) => return hand(piece),
            (Some(Place::Stand(side)), _) => {
                return self.held.and(hand(Piece::new(side, Kind::Pawn)));
            }
            (_, Some(Target::Slot(column, row))) => (FILES + column, row),
            _ => return None,
        };
        self.spot(self.cursor, context)
    }

    fn walk(&mut self, across: isize, down: isize) {
        let variant = self.setup.position().variant();
        let (slots, column) = (slots(variant), self.cursor.0.saturating_add_signed(across));
        let rows = if column < FILES { variant.rows().into() } else { slots.len() };
        let row = self.cursor.1.saturating_add_signed(down).min(rows - 1);
        let columns = FILES + slots.get(row).map_or(0, Vec::len);
        self.cursor = (column.min(columns - 1), row);
    }

    fn replace(&mut self, setup: Setup) {
        self.held = None;
        if setup != self.setup {
            self.earlier.push(std::mem::replace(&mut self.setup, setup));
            self.undone.clear();
        }
    }

    fn step(&mut self, step: SetupStep) {
        let mut setup = self.setup.clone();
        set_up(&mut setup, &step);
        self.replace(setup);
    }

    /// Picks a piece up, or puts down the one that is held.
    fn touch(&mut self, spot: Spot) {
        let position = self.setup.position();
        let is_box = |spot: Spot| spot.slot().is_some_and(|slot| !slot.is_hand);
        let has_piece = match spot {
            Spot::Square(square) => position.piece_at(square).is_some(),
            Spot::Slot(Slot { piece, is_hand }) => {
                !is_hand || position.in_hand(piece.side(), piece.kind()) > 0
            }
        };
        match self.held.take() {
            Some(held) if held == spot => {}
            Some(held) if !(is_box(held) && is_box(spot)) => {
                self.step(SetupStep::Move(held.place(), spot.place()))
            }
            _ => self.held = has_piece.then_some(spot),
        }
    }

    /// Does what a key or its button asks, if it is one of this screen's.
    fn press(&mut self, key: &str, context: &mut Context) -> Option<Next> {
        let (spot, position) = (self.spot(self.cursor, context)?, self.setup.position());
        let from_box = |name: String| SetupStep::Move(SetupPlace::Box(name), spot.place());
        match (key, spot) {
            ("Enter", _) => {
                let new = NewGame { start: position.clone(), file: self.file.take() };
                return Some(Next::NewGame(Box::new(new)));
            }
            ("←", _) => self.walk(-1, 0),
            ("→", _) => self.walk(1, 0),
            ("↑", _) => self.walk(0, -1),
            ("↓", _) => self.walk(0, 1),
            ("Space", _) => self.touch(spot),
            ("Esc", _) if self.held.is_some() => self.held = None,
            ("Tab", _) => self.step(SetupStep::SwitchTurn),
            ("Ctrl+R", _) => self.step(SetupStep::RestToDefender),
            ("Ctrl+U", _) => self.step(SetupStep::Clear),
            ("Home", _) => self.replace(Setup::new(&Position::start(position.variant()))),
            ("f", _) => context.flip ^= true,
            ("+", Spot::Square(square)) => self.step(SetupStep::Turn(square.index() as u8)),
            ("+", Spot::Slot(slot)) => self.step(from_box(piece_letter(slot.piece))),
            ("Delete" | "Backspace" | "-", _) => {
                self.step(SetupStep::Move(spot.place(), SetupPlace::Box(String::new())));
            }
            ("Ctrl+Z" | "Ctrl+Y", _) => {
                let [from, to] = if key == "Ctrl+Z" {
                    [&mut self.earlier, &mut self.undone]
                } else {
                    [&mut self.undone, &mut self.earlier]
                };
                to.extend(from.pop().map(|setup| std::mem::replace(&mut self.setup, setup)));
                self.held = None;
            }
            // Xiangqi's Latin pieces show H and E, where FEN has N and B.
            ("H" | "h" | "E" | "e", _) if position.variant() == Variant::Xiangqi => {
                self.step(from_box(
                    key.replace('H', "N").replace('h', "n").replace('E', "B").replace('e', "b"),
                ));
            }
            // No letter is a command here, since a slip of the finger would be one.
            _ if key.len() == 1 && key.starts_with(char::is_alphabetic) => {
                self.step(from_box(key.to_owned()))
            }
            _ => return None,
        }
        Some(Next::Redraw)
    }
}

impl Screen for SetupScreen {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        Some(vec![
            ("Space", Message::HintPickUp),
            ("K k R r …", Message::HintPutPiece),
            ("+", Message::HintTurnPiece),
            ("Delete", Message::HintRemove),
            ("Esc", Message::Cancel),
            ("Ctrl+Z", Message::HintUndo),
            ("Ctrl+V", Message::HintPasteFen),
        ])
    }

    fn key(&mut self, key: KeyEvent, context: &mut Context) -> Option<Next> {
        self.press(&keys::name(key), context)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Close | Command::Quit if self.is_unsaved() => ask_to_discard(command, context),
            Command::Close => Next::Close,
            _ => Next::Redraw,
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) -> Next {
        if let Answer::Discard(command) = answer { leave(command) } else { Next::Stay }
    }

    fn is_unsaved(&self) -> bool {
        self.earlier.first().is_some_and(|first| *first != self.setup)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Option<Next> {
        match Position::from_fen(text.trim()) {
            Ok(it) if it.variant() == self.setup.position().variant() => {
                self.replace(Setup::new(&it))
            }
            Ok(_) => context.complain(context.say(Message::OtherGamesPosition)),
            Err(why) => context.fail(&why.into()),
        }
        Some(Next::Redraw)
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        let Pointer::Click(at) = pointer else { return Next::Stay };
        match (self.panel.at(at), self.point_at(at, context)) {
            (Some(Target::Button(key)), _) => {
                return self.press(key, context).unwrap_or(Next::Stay);
            }
            (_, Some(spot)) => self.touch(spot),
            (_, None) => self.held = None,
        }
        Next::Redraw
    }

    fn gesture(&mut self, gesture: Gesture, at: layout::Position, context: &mut Context) -> Next {
        match (gesture, self.point_at(at, context), self.held) {
            (Gesture::Release, Some(spot), Some(held)) if spot != held => self.touch(spot),
            // A piece that is dragged off the board goes back in the box.
            (Gesture::Release, None, Some(held)) => {
                self.step(SetupStep::Move(held.place(), SetupPlace::Box(String::new())));
            }
            (Gesture::RightPress, Some(Spot::Square(it)), _) => {
                self.step(SetupStep::Turn(it.index() as u8))
            }
            _ => {}
        }
        Next::Redraw
    }

    fn poll(&mut self, _: &mut Context) -> Next {
        if self.board.poll() { Next::Redraw } else { Next::Stay }
    }

    fn is_busy(&self) -> bool {
        self.board.is_busy()
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let (position, spot) = (self.setup.position(), self.spot(self.cursor, context));
        let room = Rect { width: area.width.saturating_sub(panel::WIDTH.0 + 2), ..area };
        let (width, height) = self.board.size(room, position.variant(), context);
        let above = (area.height.saturating_sub(height) / 2).min(1);
        let area = Rect { y: area.y + above, height: area.height - above, ..area };
        let widths = [Constraint::Length(width), Constraint::Max(panel::WIDTH.1)];
        let [left, right] = Layout::horizontal(widths).flex(Flex::Center).spacing(2).areas(area);

        let mut subject = Subject::new(position, None, self.is_flipped != context.flip, context);
        subject.aim = spot.and_then(Spot::square).filter(|_| spot != self.held);
        subject.held = match self.held {
            Some(Spot::Slot(Slot { piece, is_hand })) => is_hand.then_some(Place::Hand(piece)),
            held => held.and_then(Spot::square).map(Place::Square),
        };
        self.board.draw(frame, left, subject, context);
        let marked = [spot, self.held].map(|spot| spot.and_then(Spot::slot));
        self.panel.draw(frame, right, &self.setup, marked, context);
    }
}
