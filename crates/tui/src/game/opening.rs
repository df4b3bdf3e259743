//! A game from the moment that it is asked for: being read, unreadable, or on its board.

use qifu_app::{Error, GameSource, OpenGame, Task};
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, cut, wrap};
use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::screen::Game;
use crate::context::Context;
use crate::screen::{Next, Pointer, Screen};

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
    let language = context.language;
    let task = context.app.spawn(move |_| {
        let mut game = load().map_err(|error| error.message(language))?;
        game.ply = ply.or(game.ply);
        Ok(Game::new(game))
    });
    Box::new(Opening { title, place, task: Some(task), game: None, early: Vec::new() })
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
    fn has_neighbour(&self, command: Command) -> bool {
        let is_next = command == Command::NextGame;
        self.place.is_some_and(|(number, total)| if is_next { number < total } else { number > 1 })
    }
}

impl Screen for Opening {
    fn scope(&self) -> Scope {
        if matches!(&self.game, Some(Ok(game)) if game.is_asking()) {
            Scope::Typing
        } else {
            Scope::Game
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match (command, &mut self.game) {
            (_, Some(Ok(game))) if game.is_asking() => game.answer(command),
            (Command::Close, _) => return Next::Close,
            (Command::NextGame | Command::PreviousGame, _) => {
                if self.has_neighbour(command) {
                    return Next::CloseThen(command);
                }
                context.tell(context.say(Message::NoOtherGame));
            }
            (_, Some(Ok(game))) => return game.obey(command, context),
            (_, Some(Err(_))) => {}
            (_, None) => self.early.push(command),
        }
        Next::Redraw
    }

    fn type_character(&mut self, character: char, _context: &mut Context) {
        if let Some(Ok(game)) = &mut self.game {
            game.type_character(character);
        }
    }

    fn point(&mut self, pointer: Pointer, _context: &mut Context) -> Next {
        if let Some(Ok(game)) = &mut self.game {
            game.point(pointer);
        }
        Next::Redraw
    }

    fn poll(&mut self, _context: &mut Context) -> Next {
        let mut has_news = false;
        if let Some(read) = Task::take(&mut self.task) {
            (self.game, has_news) = (Some(read), true);
        }
        if let Some(Ok(game)) = &mut self.game {
            self.early.drain(..).for_each(|command| game.step(command));
            has_news |= game.poll(std::time::Instant::now());
        }
        if has_news { Next::Redraw } else { Next::Stay }
    }

    fn is_busy(&self) -> bool {
        self.task.is_some() || matches!(&self.game, Some(Ok(game)) if game.is_busy())
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let caption = match self.place {
            Some((number, total)) => {
                let place = context.language.fill(Message::GameOf, &[&number, &total]);
                format!("{place} · {}", self.title)
            }
            None => self.title.clone(),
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
