//! A game from the moment that it is asked for: being read, unreadable, or on its board.

use std::path::PathBuf;

use qifu_app::{Error, GameSource, OpenGame, Task, start_positions};
use qifu_core::Record;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, cut, wrap};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::screen::Game;
use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::leave;
use crate::keys::name_of;
use crate::screen::{Gesture, Hint, NewGame, Next, Pointer, Screen, Shown};

/// A game to open.
pub(crate) struct Wanted {
    /// Reads it, on another thread.
    pub load: Box<dyn FnOnce() -> Result<OpenGame, Error> + Send>,
    /// Its file's name.
    pub title: String,
    /// Its place in the list below, from 1, and that list's length. With one, the screen below is
    /// asked for the next and the previous game.
    pub place: Option<(usize, usize)>,
    /// The ply to open at, in place of the game's own.
    pub ply: Option<usize>,
}

impl Wanted {
    pub(crate) fn new(source: GameSource, place: Option<(usize, usize)>) -> Wanted {
        Wanted { title: source.name(), place, ply: None, load: Box::new(move || source.open()) }
    }
}

pub(crate) fn open(
    Wanted { load, title, place, ply }: Wanted,
    context: &Context,
) -> Box<dyn Screen> {
    let (language, app) = (context.language, context.app.clone());
    let task = context.app.spawn(move |_| {
        let mut game = load().map_err(|error| error.message(language))?;
        game.ply = ply.or(game.ply);
        Ok(Game::new(app.document(game)))
    });
    Box::new(Opening { title, place, task: Some(task), game: None, early: Vec::new() })
}

/// A game without moves. A start that has no name was set up by hand, and is work already.
pub(crate) fn new(NewGame { start, file }: NewGame, context: &Context) -> Box<dyn Screen> {
    let (game, fen) = (OpenGame::new(Record::new(&start)), start.fen());
    let is_named =
        start_positions(start.variant(), context.language).iter().any(|it| it.fen == fen);
    let document = match file {
        Some(file) => context.app.new_game_in(file, game),
        None if is_named => context.app.document(game),
        None => context.app.unsaved_document(game),
    };
    show(Shown { document, title: name_of(Command::NewGame, context).to_owned(), line: None })
}

/// A game that is read already.
pub(crate) fn show(Shown { document, title, line }: Shown) -> Box<dyn Screen> {
    let game = Some(Ok(Game { line, ..Game::new(document) }));
    Box::new(Opening { title, place: None, task: None, game, early: Vec::new() })
}

/// The problems under some paths.
pub(crate) fn drill(paths: Vec<PathBuf>, context: &Context) -> Box<dyn Screen> {
    let (language, app) = (context.language, context.app.clone());
    let task = context.app.spawn(move |cancel| {
        app.drill(&paths, &cancel).map(Game::new).map_err(|error| error.message(language))
    });
    let title = name_of(Command::Drill, context).to_owned();
    Box::new(Opening { title, place: None, task: Some(task), game: None, early: Vec::new() })
}

struct Opening {
    title: String,
    place: Option<(usize, usize)>,
    task: Option<Task<Result<Game, String>>>,
    game: Option<Result<Game, String>>,
    /// The steps that were asked for while it was being read.
    early: Vec<Command>,
}

impl Opening {
    fn game(&self) -> Option<&Game> {
        self.game.as_ref()?.as_ref().ok()
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        self.game.as_mut()?.as_mut().ok()
    }

    /// Its file's name, which a save may have changed.
    fn name(&self) -> String {
        let source = self.game().and_then(|game| game.document.game().source.as_ref());
        source.map_or_else(|| self.title.clone(), GameSource::name)
    }

    fn has_neighbour(&self, command: Command) -> bool {
        let is_next = command == Command::NextGame;
        self.place.is_some_and(|(number, total)| if is_next { number < total } else { number > 1 })
    }
}

impl Screen for Opening {
    fn scope(&self) -> Scope {
        if self.game().is_some_and(|game| game.prompt.is_some()) {
            Scope::Typing
        } else {
            Scope::Game
        }
    }

    fn shortcuts(&self) -> Scope {
        Scope::Game
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        self.game()?.hints()
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let turns = matches!(command, Command::NextGame | Command::PreviousGame);
        let leaves = turns || matches!(command, Command::Close | Command::Quit);
        if turns && !self.has_neighbour(command) {
            context.tell(context.say(Message::NoOtherGame));
            return Next::Redraw;
        }
        let name = self.name();
        match &mut self.game {
            Some(Ok(game)) if game.prompt.is_some() && !turns && command != Command::Quit => {
                game.obey_prompt(command, context)
            }
            Some(Ok(game))
                if leaves && !(command == Command::Close && game.holding.has_piece()) =>
            {
                game.leave(command, &name, context)
            }
            Some(Ok(game)) => game.obey(command, context),
            _ if leaves => leave(command),
            Some(Err(_)) => Next::Redraw,
            None => {
                self.early.push(command);
                Next::Redraw
            }
        }
    }

    fn key(&mut self, key: KeyEvent, context: &mut Context) -> Option<Next> {
        self.game_mut()?.key(key, context)
    }

    fn type_character(&mut self, character: char, _context: &mut Context) {
        self.game_mut().into_iter().for_each(|game| game.type_character(character));
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Option<Next> {
        self.game_mut()?.paste(text, context)
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        self.game_mut().map_or(Next::Stay, |game| game.answer(answer, context))
    }

    fn paths(&self) -> Option<Vec<PathBuf>> {
        // In a list, the screen below has the other games.
        let source =
            self.game()?.document.game().source.as_ref().filter(|_| self.place.is_none())?;
        Some(vec![source.path().to_owned()])
    }

    fn is_unsaved(&self) -> bool {
        self.game().is_some_and(|game| game.document.is_unsaved() || game.saving.is_some())
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        match (pointer, self.game_mut()) {
            (Pointer::Click(at), Some(game)) => return game.click(at, context),
            (Pointer::Scroll(_, notches), Some(game)) => game.pane.moves.scroll(notches),
            (_, None) => {}
        }
        Next::Redraw
    }

    fn gesture(&mut self, gesture: Gesture, at: Position, context: &mut Context) -> Next {
        self.game_mut().map_or(Next::Stay, |game| game.gesture(gesture, at, context))
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        let name = self.name();
        let game = self.game_mut().filter(|_| !context.is_covered);
        if let Some(next) = game.and_then(|game| game.poll_saving(&name, context)) {
            return next;
        }
        let mut has_news = false;
        if let Some(read) = Task::take(&mut self.task) {
            (self.game, has_news) = (Some(read), true);
        }
        if let Some(Ok(game)) = &mut self.game {
            self.early.drain(..).for_each(|command| game.step(command));
            has_news |= game.poll(std::time::Instant::now()) | game.poll_engines(context);
        }
        if has_news { Next::Redraw } else { Next::Stay }
    }

    fn is_busy(&self) -> bool {
        self.task.is_some() || matches!(&self.game, Some(Ok(game)) if game.is_busy())
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let name = self.name();
        let caption = match self.place.filter(|_| name == self.title) {
            Some((number, total)) => {
                let place = context.language.fill(Message::GameOf, &[&number, &total]);
                format!("{place} · {name}")
            }
            None => name,
        };
        let (words, style) = match &mut self.game {
            Some(Ok(game)) => return game.draw(frame, area, &caption, context),
            Some(Err(why)) => (why.as_str(), context.theme.error),
            None => (context.say(Message::Reading), context.theme.detail),
        };
        let area = area.inner(Margin::new(2, area.height / 3));
        let columns = area.width.into();
        let mut lines = vec![Line::styled(cut(&caption, columns), context.theme.strong)];
        lines.extend(wrap(words, columns).into_iter().map(|line| Line::styled(line, style)));
        frame.render_widget(Paragraph::new(lines).centered(), area);
    }
}
