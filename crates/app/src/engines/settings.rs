//! The list of engines and their options, as the apps' settings show and change them.

use std::path::PathBuf;

use futures_lite::future::block_on;
use qifu_core::Variant;
use qifu_engine::{EngineOption, Protocol};
use qifu_view::{Language, Message};
use serde::Serialize;

use super::list::EngineConfig;
use crate::app::App;
use crate::error::Error;

const GAMES: [(Variant, Message); 2] =
    [(Variant::Xiangqi, Message::Xiangqi), (Variant::Shogi, Message::Shogi)];

sent! {
    /// An engine on the list.
    pub struct EngineRow {
        /// What the user calls it.
        pub name: String,
        /// Its program.
        pub command: String,
        /// The games that it plays, each with whether it is the engine that is used for that game.
        pub games: Vec<(&'static str, bool)>,
        /// Whether it can be taken off the list. One that is only installed cannot.
        pub is_added: bool,
    }

    /// One of an engine's options.
    pub struct OptionRow {
        /// Its name.
        pub name: String,
        /// What the user has set, or else its default.
        pub value: String,
        /// The values that it takes, if the engine lists them.
        pub choices: Vec<String>,
    }
}

impl App {
    /// The engines, in the order in which they are preferred.
    ///
    /// # Errors
    ///
    /// If the list cannot be read.
    pub fn engine_rows(&self, language: Language) -> Result<Vec<EngineRow>, Error> {
        let (engines, added) = (self.engines()?, self.added_engines()?.len());
        let first = |variant| engines.iter().position(|it| it.protocol(variant).is_some());
        let row = |(place, engine): (usize, &EngineConfig)| {
            let games = GAMES.into_iter().filter(|&(game, _)| engine.protocol(game).is_some());
            EngineRow {
                name: engine.name.clone(),
                command: engine.command.display().to_string(),
                games: games
                    .map(|(game, name)| (language.say(name), first(game) == Some(place)))
                    .collect(),
                is_added: place < added,
            }
        };
        Ok(engines.iter().enumerate().map(row).collect())
    }

    /// Tries a program, and adds it under its file's name. It may take a while.
    ///
    /// # Errors
    ///
    /// If it plays neither game, or the list cannot be changed.
    pub fn add_engine_program(&self, command: PathBuf) -> Result<(), Error> {
        let stem = command.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let engines = self.engines()?;
        let is_free =
            |name: &String| engines.iter().all(|it| it.name != *name || it.command == command);
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let name = [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let engine = EngineConfig { name, command, ..EngineConfig::default() };
        self.add_engine(self.detect_engine(engine, Protocol::ALL)?)
    }

    /// Puts an engine at the head of the list.
    ///
    /// # Errors
    ///
    /// If the list cannot be changed.
    pub fn prefer_engine(&self, name: &str) -> Result<(), Error> {
        self.add_engine(self.engine_named(name)?)
    }

    /// Starts an engine, to ask it for its options.
    ///
    /// # Errors
    ///
    /// If it fails.
    pub fn engine_options(&self, name: &str) -> Result<Vec<OptionRow>, Error> {
        block_on(self.ask_for_options(name))
    }

    pub(crate) async fn ask_for_options(&self, name: &str) -> Result<Vec<OptionRow>, Error> {
        let mut engine = self.engine_named(name)?;
        let protocol =
            GAMES.into_iter().find_map(|(game, _)| engine.protocol(game)).ok_or(Error::Stale)?;
        let offered = self.start_engine(&engine, protocol, 1).await.map(|it| it.options().to_vec());
        // An option that keeps it from starting must still be there to correct.
        let offered =
            if engine.options.is_empty() { offered? } else { offered.unwrap_or_default() };
        let row = |EngineOption { name, default, choices }| OptionRow {
            value: engine.options.remove(&name).unwrap_or(default),
            name,
            choices,
        };
        let mut rows: Vec<OptionRow> = offered.into_iter().map(row).collect();
        let rest = engine.options.into_iter();
        rows.extend(rest.map(|(name, value)| OptionRow { name, value, choices: Vec::new() }));
        Ok(rows)
    }

    /// Gives some of an engine's options their values. An empty one goes back to its default.
    ///
    /// # Errors
    ///
    /// If the list cannot be changed.
    pub fn set_engine_options(&self, name: &str, values: Vec<[String; 2]>) -> Result<(), Error> {
        let (mut engine, mut engines) = (self.engine_named(name)?, self.added_engines()?);
        engine
            .options
            .extend(values.into_iter().map(|[name, value]| (name, value.trim().to_owned())));
        engine.options.retain(|_, value| !value.is_empty());
        match engines.iter_mut().find(|it| it.name == name) {
            Some(known) => *known = engine,
            None => engines.push(engine),
        }
        self.keep_engines(engines)
    }

    fn engine_named(&self, name: &str) -> Result<EngineConfig, Error> {
        self.engines()?.into_iter().find(|it| it.name == name).ok_or(Error::Stale)
    }
}
