//! Which screen is shown, and what passes between the screens.

use qifu_files::Table;
use qifu_view::Language;
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::game::{GameScreen, Preferences};
use crate::keys::{self, GameCommand};
use crate::table::{Request, TableScreen};
use crate::{Error, Options};

pub(crate) struct App {
    table: TableScreen,
    /// The open game, which covers the table.
    game: Option<GameScreen>,
    preferences: Preferences,
    /// Whether the rows so far leave open which screen comes first.
    is_starting: bool,
    first_game: Option<u32>,
    first_ply: Option<usize>,
    has_quit: bool,
}

impl App {
    pub(crate) fn new(options: Options) -> App {
        let Options { paths, read, game, ply, flip, notation } = options;
        let language = Language::default();
        let title = paths.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>().join(", ");
        App {
            table: TableScreen::new(Table::open(paths, read), title, language),
            game: None,
            preferences: Preferences { flip, notation, language },
            is_starting: true,
            first_game: game,
            first_ply: ply,
            has_quit: false,
        }
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.table.games().is_loading()
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Takes in the rows that have been read, and tells whether the screen has changed.
    pub(crate) fn poll(&mut self) -> Result<bool, Error> {
        let has_news = self.table.poll();
        let games = self.table.games();
        if !games.is_loading() && games.total() == 0 {
            return Err(Error::NoGames(games.errors().iter().map(ToString::to_string).collect()));
        }
        let was_starting = self.is_starting;
        if was_starting {
            self.choose_first_screen()?;
        }
        Ok(has_news || was_starting != self.is_starting)
    }

    fn choose_first_screen(&mut self) -> Result<(), Error> {
        let games = self.table.games();
        let total = games.total();
        let row = match self.first_game {
            Some(asked) if (1..=total).contains(&(asked as usize)) => Some(asked as usize - 1),
            None if total > 1 => None,
            _ if games.is_loading() => return Ok(()),
            Some(asked) => return Err(Error::NoSuchGame { asked, total }),
            // The table is where the files that could not be read are named.
            None => games.errors().is_empty().then_some(0),
        };
        self.is_starting = false;
        if let Some(row) = row {
            self.table.select(row);
            self.open_selected();
        }
        Ok(())
    }

    pub(crate) fn press(&mut self, key: KeyEvent) {
        if key.modifiers == KeyModifiers::CONTROL {
            self.has_quit |= key.code == KeyCode::Char('c');
        } else if self.game.is_some() {
            if let Some(command) = keys::command(keys::GAME, key.code) {
                self.obey(command);
            }
        } else {
            self.is_starting = false;
            match self.table.press(key.code) {
                Some(Request::Open) => self.open_selected(),
                Some(Request::Quit) => self.has_quit = true,
                None => {}
            }
        }
    }

    fn obey(&mut self, command: GameCommand) {
        let Some(game) = &mut self.game else { return };
        match command {
            GameCommand::Go(go) => game.go(go),
            GameCommand::Scroll(steps) => game.scroll(steps),
            GameCommand::Flip => self.preferences.flip ^= true,
            GameCommand::Notation => self.preferences.next_notation(game.variant()),
            GameCommand::Game(rows) => {
                if self.table.step(rows) {
                    self.open_selected();
                }
            }
            GameCommand::Table => self.game = None,
            GameCommand::Quit => self.has_quit = true,
        }
    }

    fn open_selected(&mut self) {
        self.game = self.table.load_selected().map(|(record, file)| {
            GameScreen::new(record, file, self.first_ply.take(), self.preferences.language)
        });
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame) {
        match &mut self.game {
            Some(game) => game.draw(frame, self.preferences, self.table.place()),
            None => self.table.draw(frame),
        }
    }
}
