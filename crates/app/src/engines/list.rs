//! The user's engines: those that are installed, and those in `engines.json` beside the settings.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use futures_lite::future::block_on;
use qifu_core::{Position, Variant};
use qifu_engine::{Engine, Limit, Protocol, Question};
use qifu_view::Message;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Error;

const FILE: (&str, u32) = ("engines.json", 1);
/// How long an engine has for its first word: in a protocol that is being tried, and in its own.
const PATIENCE: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(90)];
/// The engines that are looked for, the strongest first, with their protocols.
const KNOWN: [(&str, &[Protocol]); 4] = [
    ("pikafish", &[Protocol::Uci]),
    ("yaneuraou", &[Protocol::Usi]),
    ("fairy-stockfish", &[Protocol::Usi, Protocol::Uci]),
    ("gpsusi", &[Protocol::Usi]),
];

/// How to run an engine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EngineConfig {
    /// What the user calls it.
    pub name: String,
    /// Its program.
    pub command: PathBuf,
    /// The program's arguments.
    pub arguments: Vec<String>,
    /// Its options, by name.
    pub options: BTreeMap<String, String>,
    /// The protocol for each game that it plays, both by name.
    pub protocols: BTreeMap<String, String>,
}

#[derive(Default, Serialize, Deserialize)]
struct EnginesFile {
    engines: Vec<EngineConfig>,
}

impl EngineConfig {
    /// The protocol in which it plays a game, if it does.
    pub fn protocol(&self, variant: Variant) -> Option<Protocol> {
        let name = self.protocols.get(variant.name())?;
        Protocol::ALL.iter().copied().find(|it| it.name() == name && it.variant() == variant)
    }

    fn speaks(&mut self, protocol: Protocol) {
        self.protocols.insert(protocol.variant().name().into(), protocol.name().into());
    }

    pub(crate) fn failure(&self, cause: impl std::fmt::Display) -> Error {
        Error::other(format!("{}: error: {cause}", self.name))
    }
}

pub(crate) fn first_to_play(
    engines: &[EngineConfig],
    variant: Variant,
) -> Option<(EngineConfig, Protocol)> {
    engines.iter().find_map(|it| Some((it.clone(), it.protocol(variant)?)))
}

/// Says how to get an engine on this system.
pub(crate) fn no_engine() -> Error {
    Error::Refused(if cfg!(target_os = "linux") {
        Message::NoEngineOnLinux
    } else {
        Message::NoEngine
    })
}

impl App {
    /// The engines that were added, and then those that are installed.
    ///
    /// # Errors
    ///
    /// If the user's list cannot be read.
    pub fn engines(&self) -> Result<Vec<EngineConfig>, Error> {
        let mut engines = self.added_engines()?;
        for (name, protocols) in KNOWN {
            let command = self
                .host
                .find_program(name.as_ref())
                .filter(|_| engines.iter().all(|it| it.name != name));
            engines.extend(command.map(|command| {
                let mut engine = EngineConfig { name: name.into(), command, ..Default::default() };
                protocols.iter().for_each(|&protocol| engine.speaks(protocol));
                engine
            }));
        }
        Ok(engines)
    }

    /// Tries an engine in some protocols, and notes those in which it plays.
    ///
    /// # Errors
    ///
    /// If it plays in none, with the most telling reason.
    pub fn detect_engine(
        &self,
        mut engine: EngineConfig,
        protocols: &[Protocol],
    ) -> Result<EngineConfig, Error> {
        let is_path = engine.command.components().count() > 1 || engine.command.is_file();
        let found = if is_path { None } else { self.host.find_program(&engine.command) };
        engine.command = std::path::absolute(found.as_ref().unwrap_or(&engine.command))?;
        let mut reasons = Vec::new();
        for &protocol in protocols {
            // A move tells a xiangqi engine from one for chess, which speaks UCI too.
            let start = Position::start(protocol.variant());
            let question = Question {
                start: &start,
                moves: &[],
                limit: Limit::Time(Duration::from_millis(50)),
            };
            if engine.protocol(protocol.variant()).is_none() {
                let greeted = block_on(self.greet(&engine, protocol, 1, PATIENCE[0]))?;
                match greeted.and_then(|mut it| block_on(it.search(question))) {
                    Ok(_) => engine.speaks(protocol),
                    Err(reason) => reasons.push(reason),
                }
            }
        }
        let is_vague = |reason: &qifu_engine::Error| {
            matches!(
                reason,
                qifu_engine::Error::OtherProtocol(_)
                    | qifu_engine::Error::Silent("usi" | "uci" | "ucci")
            )
        };
        match reasons.iter().find(|reason| !is_vague(reason)) {
            _ if !engine.protocols.is_empty() => Ok(engine),
            Some(reason) => Err(engine.failure(reason)),
            None if reasons.len() == 1 => Err(engine.failure(&reasons[0])),
            None => Err(engine.failure("the program answers in none of USI, UCI and UCCI")),
        }
    }

    /// Adds an engine at the head of the list, in place of any with its name.
    ///
    /// # Errors
    ///
    /// If the list cannot be read or written.
    pub fn add_engine(&self, engine: EngineConfig) -> Result<(), Error> {
        let mut engines = self.added_engines()?;
        engines.retain(|other| other.name != engine.name);
        engines.insert(0, engine);
        self.keep_engines(engines)
    }

    /// Takes an engine off the list.
    ///
    /// # Errors
    ///
    /// If none was added under that name, or the list cannot be read or written.
    pub fn remove_engine(&self, name: &str) -> Result<(), Error> {
        let mut engines = self.added_engines()?;
        let place = engines.iter().position(|engine| engine.name == name);
        engines.remove(place.ok_or_else(|| {
            let is_installed = KNOWN.iter().any(|it| it.0 == name)
                && self.host.find_program(name.as_ref()).is_some();
            Error::other(if is_installed {
                format!("{name}: error: this engine is listed for as long as it is installed")
            } else {
                format!("{name}: error: no engine was added under this name")
            })
        })?);
        self.keep_engines(engines)
    }

    /// The first engine on the list that plays a game.
    pub(crate) fn engine_for(&self, variant: Variant) -> Result<(EngineConfig, Protocol), Error> {
        first_to_play(&self.engines()?, variant).ok_or_else(no_engine)
    }

    pub(crate) async fn start_engine(
        &self,
        engine: &EngineConfig,
        protocol: Protocol,
        lines: usize,
    ) -> Result<Engine, Error> {
        self.greet(engine, protocol, lines, PATIENCE[1])
            .await?
            .map_err(|cause| engine.failure(cause))
    }

    /// Fails if the program cannot be run, and else gives what came of the greeting.
    async fn greet(
        &self,
        engine: &EngineConfig,
        protocol: Protocol,
        lines: usize,
        patience: Duration,
    ) -> Result<Result<Engine, qifu_engine::Error>, Error> {
        let transport = self.host.start_engine(&engine.command, &engine.arguments);
        let transport = transport.map_err(|cause| {
            Error::other(format!("{}: error: {cause}", engine.command.display()))
        })?;
        let options: Vec<_> = engine.options.clone().into_iter().collect();
        Ok(Engine::start(transport, protocol, &options, lines, patience).await)
    }

    pub(super) fn added_engines(&self) -> Result<Vec<EngineConfig>, Error> {
        Ok(self.read_own::<EnginesFile>(FILE)?.engines)
    }

    pub(super) fn keep_engines(&self, engines: Vec<EngineConfig>) -> Result<(), Error> {
        self.write_own(FILE, &EnginesFile { engines })
    }
}
