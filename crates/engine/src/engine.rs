//! An engine from its greeting to its answers.

use std::time::Duration;

use qifu_core::{Move, Notation, Position, Score};

use crate::dialect::{Dialect, Protocol};
use crate::error::Error;
use crate::hello::{EngineOption, Hello};
use crate::info::{Info, Line};
use crate::transport::{Channel, Transport};

/// How long a silent engine may take to get ready. One that loads for longer prints as it goes, or
/// compiles a network for minutes.
const LOADING: Duration = Duration::from_secs(600);
/// How long an engine may be silent in a search that it ends itself, before it is stopped.
const SILENCE: Duration = Duration::from_secs(120);
/// How long it may take to answer once it is stopped.
const STOPPING: Duration = Duration::from_secs(15);
/// The time for a depth or a count of nodes that an engine cannot be given, and may never report.
const UNGIVEN_LIMIT: Duration = Duration::from_secs(10);
/// How often a search reports its lines, and asks whether to go on.
const TICK: Duration = Duration::from_millis(50);
/// More lines than this for one command are a flood.
const MOST_LINES: usize = 200_000;

/// What analysis needs of the engines that offer these, unless the user says otherwise: no book, whole
/// lines, no bias for the side to move, and a table small enough for an engine on each core.
const FOR_ANALYSIS: [(&str, &str); 10] = [
    ("Contempt", "0"),
    ("Analysis Contempt", "Off"),
    ("OwnBook", "false"),
    ("usebook", "false"),
    ("BookDepth", "0"),
    ("ConsiderationMode", "true"),
    ("PvInterval", "0"),
    ("Threads", "1"),
    ("Thread", "1"),
    ("Hash", "128"),
];

/// How long an engine thinks about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// For so long.
    Time(Duration),
    /// To this depth.
    Depth(u32),
    /// Over so many positions.
    Nodes(u64),
}

impl Limit {
    fn is_reached(self, line: &Line, nodes: Option<u64>) -> bool {
        match self {
            Limit::Time(_) => false,
            Limit::Depth(depth) => line.score.is_some() && line.depth >= Some(depth),
            Limit::Nodes(most) => nodes >= Some(most),
        }
    }
}

/// A position to think about. Its start must be possible, and its moves legal.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// Where the game started.
    pub start: &'a Position,
    /// The moves since.
    pub moves: &'a [Move],
    /// How long to think.
    pub limit: Limit,
}

/// An engine that is ready to search.
pub struct Engine {
    channel: Channel,
    dialect: Dialect,
    name: String,
    options: Vec<EngineOption>,
    lines: usize,
}

impl Engine {
    /// Greets an engine, waiting so long for its first word, and sets it up to give so many best lines.
    ///
    /// # Errors
    ///
    /// If it does not speak the protocol, lacks one of the options, or fails to get ready.
    pub async fn start(
        transport: Box<dyn Transport>,
        protocol: Protocol,
        options: &[(String, String)],
        lines: usize,
        patience: Duration,
    ) -> Result<Engine, Error> {
        let mut channel = Channel::new(transport);
        let hello = Hello::exchange(&mut channel, protocol, patience).await?;
        let is_multi_game = protocol == Protocol::Uci && hello.has_xiangqi_variant();
        let count = lines.to_string();
        let own = FOR_ANALYSIS.into_iter().chain([("MultiPV", &*count)]);
        let own = own.chain(is_multi_game.then_some(("UCI_Variant", "xiangqi")));
        let mut settings: Vec<_> =
            own.filter_map(|(name, value)| Some((hello.option(name)?, value))).collect();
        let is_free = |it: &EngineOption| {
            !["MultiPV", "_Variant", "Protocol"].iter().any(|end| it.name.ends_with(end))
        };
        let offered = hello.offered().filter(is_free).map(|mut option| {
            let own = settings.iter().find(|(name, _)| *name == option.name);
            option.default = own.map_or(option.default, |(_, value)| (*value).to_owned());
            option
        });
        let offered = offered.collect();
        for (name, value) in options {
            let name = hello.option(name).ok_or_else(|| Error::NoSuchOption(name.clone()))?;
            settings.retain(|&(other, _)| other != name);
            settings.push((name, value));
        }
        for (name, value) in settings {
            channel.transport.send(&protocol.set_option(name, value));
        }
        let notation = match protocol {
            Protocol::Usi => Notation::Usi,
            _ if is_multi_game || hello.name.starts_with("Sjaak") => Notation::Uci,
            _ => Notation::Iccs,
        };
        let mut engine = Engine {
            channel,
            dialect: Dialect { protocol, notation },
            name: hello.name,
            options: offered,
            lines,
        };
        engine.wait_until_ready().await?;
        if protocol != Protocol::Ucci {
            engine.channel.transport.send(&format!("{}newgame", protocol.name()));
        }
        Ok(engine)
    }

    /// What it calls itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The options that a user may set.
    pub fn options(&self) -> &[EngineOption] {
        &self.options
    }

    async fn wait_until_ready(&mut self) -> Result<(), Error> {
        self.channel.transport.send("isready");
        for _ in 0..MOST_LINES {
            let until = self.channel.transport.clock() + LOADING;
            if self.channel.line(until).await?.ok_or(Error::Silent("isready"))? == "readyok" {
                return Ok(());
            }
        }
        Err(Error::Floods)
    }

    /// The best lines, the best first. It has no moves if the engine resigns or declares a win.
    ///
    /// # Errors
    ///
    /// If the engine fails, or chooses an illegal move.
    pub async fn search(&mut self, question: Question<'_>) -> Result<Vec<Line>, Error> {
        self.search_while(question, &mut |_| true).await
    }

    /// The same for as long as `goes_on`, which is shown the lines so far many times a second.
    ///
    /// # Errors
    ///
    /// As [`search`](Engine::search).
    pub async fn search_while(
        &mut self,
        question: Question<'_>,
        goes_on: &mut dyn FnMut(&[Line]) -> bool,
    ) -> Result<Vec<Line>, Error> {
        let mut position = question.start.clone();
        question.moves.iter().for_each(|&m| _ = position.play(m));
        let (go, time) = self.go(question.limit);
        self.channel.transport.send(&self.dialect.position(question.start, question.moves));
        self.channel.transport.send(&go);
        let started = self.channel.transport.clock();
        let (mut due, mut tick) = (started + time.unwrap_or(SILENCE), started + TICK);
        let mut lines = vec![Line::default(); self.lines.max(1)];
        // Whether each line's score is more than a bound.
        let mut is_exact = vec![false; lines.len()];
        let (mut is_stopped, mut heard) = (false, 0);
        while heard < MOST_LINES {
            let text = self.channel.line(due.min(tick)).await?;
            let now = self.channel.transport.clock();
            let mut is_enough = now >= due;
            heard += usize::from(text.is_some());
            match text.as_deref().map(|it| it.split_once(' ').unwrap_or((it, ""))) {
                Some(("bestmove", "")) => return Err(Error::NoMove),
                Some(("bestmove" | "nobestmove", rest)) => {
                    return self.conclude(&position, rest, lines);
                }
                Some(("info", rest)) => {
                    let Info { rank, line, is_bound, nodes } =
                        Info::read(rest, &position, self.dialect);
                    is_enough |= time.is_some() && question.limit.is_reached(&line, nodes);
                    if line.score.is_some()
                        && is_exact.get(rank).is_some_and(|&was| !(was && is_bound))
                    {
                        (lines[rank], is_exact[rank]) = (line, !is_bound);
                    }
                }
                _ => {}
            }
            if now >= tick {
                tick = now + TICK;
                is_enough |= !goes_on(&lines);
            }
            if is_stopped && now >= due {
                return Err(Error::Silent("stop"));
            } else if !is_stopped && is_enough {
                self.channel.transport.send("stop");
                (is_stopped, due) = (true, now + STOPPING);
            } else if !is_stopped && time.is_none() && text.is_some() {
                due = now + SILENCE;
            }
        }
        Err(Error::Floods)
    }

    /// The command, and the time after which to stop the search. Engines take a margin off a time that
    /// they are given, and differ on its unit and its side, so the time is kept here.
    fn go(&self, limit: Limit) -> (String, Option<Duration>) {
        // It aborts on any limit but a clock's.
        let takes_limits = !self.name.starts_with("gpsshogi");
        match limit {
            Limit::Depth(depth) if takes_limits => (format!("go depth {depth}"), None),
            Limit::Nodes(nodes) if takes_limits => (format!("go nodes {nodes}"), None),
            Limit::Time(time) => ("go infinite".to_owned(), Some(time)),
            _ => ("go infinite".to_owned(), Some(UNGIVEN_LIMIT)),
        }
    }

    fn conclude(
        &self,
        position: &Position,
        answer: &str,
        mut lines: Vec<Line>,
    ) -> Result<Vec<Line>, Error> {
        let word = answer.split_whitespace().next().unwrap_or_default();
        if word == "win" {
            let score = Some(Score::Mate(position.turn(), None));
            return Ok(vec![Line { score, ..Line::default() }]);
        } else if !matches!(word, "" | "resign" | "(none)") {
            let illegal = || Error::IllegalMove(word.chars().take(20).collect());
            let best = self.dialect.read(position, word).ok_or_else(illegal)?;
            match lines.iter().position(|line| line.moves.first() == Some(&best)) {
                Some(rank) => lines[..=rank].rotate_right(1),
                None => lines[0].moves = vec![best],
            }
        }
        let others = lines.split_off(1).into_iter().filter(|line| !line.moves.is_empty());
        Ok(lines.into_iter().chain(others).collect())
    }
}
