//! A game against an engine. Once it is over, it is a record like any other.

use std::sync::Arc;
use std::time::{Duration, Instant};

use qifu_core::{Edit, Ending, NodeId, Outcome, Position, Record, Score, Side, Variant};
use qifu_engine::{Line, Rule, end_by_rule, may_declare};
use qifu_view::command::Command;
use qifu_view::{Language, Message, clock_time, printable};
use serde::{Deserialize, Serialize};

use super::board::{PAUSE, moves, offers, play, take_move, tip};
use super::clocks::TimeControl;
use super::opponent::{LEVELS, Opponent};
use crate::app::App;
use crate::editing::{Act, Change, ClockFace, Document, Exercise, Standing, Tone, start_positions};
use crate::engines::{Stop, Thought};
use crate::error::Error;
use crate::game::OpenGame;

/// What kind of game the user wants.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchOptions {
    /// Where it starts.
    pub fen: String,
    /// The user's side: 0 for the first player's, or 1.
    pub side: usize,
    /// The engine's strength, from 1.
    pub level: usize,
    /// The time.
    pub clock: TimeControl,
}

sent! {
    /// What there is to choose from.
    pub struct MatchChoices {
        /// Each start's name and FEN: the position on the board, the even start, and the handicaps.
        pub starts: Vec<(String, String)>,
        /// The two sides.
        pub sides: [&'static str; 2],
        /// The side that is to move on the board.
        pub turn: usize,
        /// The strengths, the weakest first.
        pub levels: Vec<String>,
        /// The time controls.
        pub clocks: Vec<(String, TimeControl)>,
    }
}

/// The choices for a game from a board that shows a position.
pub fn match_choices(position: &Position, language: Language) -> MatchChoices {
    let named = start_positions(position.variant(), language)
        .into_iter()
        .map(|it| (it.name.to_owned(), it.fen));
    let mut starts: Vec<(String, String)> = named.collect();
    let own =
        starts.iter().position(|(_, fen)| *fen == position.fen()).map(|place| starts.remove(place));
    starts.insert(
        0,
        own.unwrap_or((language.say(Message::ExportPosition).to_owned(), position.fen())),
    );
    let level = |level| match level {
        1 => language.fill(Message::WeakestLevel, &[&level]),
        _ if level == LEVELS.len() => language.fill(Message::StrongestLevel, &[&level]),
        _ => language.fill(Message::Level, &[&level]),
    };
    MatchChoices {
        starts,
        sides: Side::BOTH.map(|side| language.side(side, position.variant(), false)),
        turn: position.turn() as usize,
        levels: (1..=LEVELS.len()).map(level).collect(),
        clocks: TimeControl::usual().map(|it| (it.name(language), it)).into(),
    }
}

enum State {
    /// The user has been thinking since then.
    User(Instant),
    /// The engine was asked then.
    Engine(Instant),
    Failed(Arc<Error>),
    Over(Message, Outcome),
    /// The user has gone on to write in the record.
    Finished,
}

struct Match {
    user: Side,
    opponent: Opponent,
    clock: TimeControl,
    /// The language of what is written into the record.
    language: Language,
    state: State,
}

impl App {
    /// Starts a game against the first engine that plays it.
    ///
    /// # Errors
    ///
    /// If there is none, or no game can start from the position.
    pub fn play_engine(
        &self,
        options: MatchOptions,
        language: Language,
    ) -> Result<Document, Error> {
        let MatchOptions { fen, side, level, clock } = options;
        let (start, user) = (Position::from_fen(&fen)?, *Side::BOTH.get(side).ok_or(Error::Stale)?);
        if let Some(lines) = Stop::alone(&start).without_engine() {
            let why =
                if lines.is_empty() { Message::ImpossibleForEngine } else { Message::GameIsOver };
            return Err(Error::Refused(why));
        }
        let opponent = Opponent::new(self, start.variant(), level)?;
        let engine =
            format!("{} ({})", opponent.thinker.name, language.fill(Message::Level, &[&level]));
        let mut record = Record::new(&start);
        let names = ["First", "Second"];
        _ = record.set_header(names[user as usize], language.say(Message::You));
        _ = record.set_header(names[user.other() as usize], &printable(&engine));
        _ = record.set_header("Date", &self.host.today().to_string());
        let mut board = self.document(OpenGame::new(record));
        let mut game = Match { user, opponent, clock, language, state: State::Finished };
        game.go_on(&mut board);
        Ok(board.with_exercise(game))
    }
}

impl Match {
    /// Ends the game if a rule does, and else gives the turn to whoever has it.
    fn go_on(&mut self, board: &mut Document) -> NodeId {
        let stop = Stop::at(tip(board));
        let turn = stop.position.turn();
        if let Some((rule, outcome)) = end_by_rule(board.record().start(), &moves(board)) {
            let foul =
                if outcome == Outcome::Win(turn) { Ending::FoulWin } else { Ending::FoulLoss };
            return match rule {
                Rule::Checkmate => self.end(board, Ending::Mate, Message::Checkmate),
                Rule::Stalemate => self.end(board, Ending::Mate, Message::NoLegalMove),
                Rule::Repetition => self.end(board, Ending::Repetition, Message::Repetition),
                Rule::PerpetualCheck => self.end(board, foul, Message::PerpetualCheck),
                Rule::PerpetualChase => self.end(board, foul, Message::PerpetualChase),
                Rule::MoveLimit => self.end(board, Ending::MoveLimit, Message::MoveLimit),
            };
        } else if turn == self.user {
            self.opponent.thinker.rest();
            self.state = State::User(Instant::now());
        } else {
            self.opponent.think(stop, self.clock.clock(tip(board), turn).budget());
            self.state = State::Engine(Instant::now());
        }
        tip(board).id()
    }

    /// Ends the game on the turn of the side to move.
    fn end(&mut self, board: &mut Document, ending: Ending, why: Message) -> NodeId {
        let (last, position) = (tip(board).id(), tip(board).position());
        let mut edits = vec![Edit::End(last, ending)];
        // No format has a word for these, and xiangqi's hold only the result.
        let is_unsaid = position.variant() == Variant::Xiangqi || why == Message::PerpetualCheck;
        if is_unsaid && why != Message::Checkmate {
            edits.push(Edit::Comment(last, self.language.say(why).to_owned()));
        }
        board.apply(edits, false);
        self.opponent.thinker.rest();
        self.state = State::Over(why, ending.outcome(position.turn()));
        tip(board).id()
    }

    /// Notes the time of the move that has just been played.
    fn moved(&mut self, board: &mut Document, took: Duration) -> NodeId {
        let last = tip(board);
        let total = self.clock.clock(last, last.side()).used + took;
        board.apply(vec![Edit::Time(last.id(), took, total)], true);
        self.go_on(board)
    }

    /// Undoes all from the user's last move on, or only a resignation.
    fn take_back(&mut self, board: &mut Document) -> Result<NodeId, Error> {
        let own_moves = |board: &Document| {
            tip(board)
                .ancestors()
                .filter(|it| it.played().is_some() && it.side() == self.user)
                .count()
        };
        let before = own_moves(board);
        let lost_without_move = matches!(self.state, State::Over(Message::Resignation | Message::TimeUp, Outcome::Win(side)) if side != self.user);
        if before == 0 && !lost_without_move {
            return Err(Error::Refused(Message::NothingToUndo));
        }
        board.change(NodeId::default(), Change::Undo, self.language)?;
        while !lost_without_move && own_moves(board) == before {
            board.change(NodeId::default(), Change::Undo, self.language)?;
        }
        Ok(self.go_on(board))
    }

    fn take_answer(&mut self, board: &mut Document, lines: Vec<Line>, took: Duration) -> NodeId {
        let side = self.user.other();
        let Line { moves, score, .. } = self.opponent.choose(lines, side).unwrap_or_default();
        match moves.first() {
            Some(&m) => {
                play(board, &[m]);
                self.moved(board, took)
            }
            None if score != Some(Score::Mate(side, None)) => {
                self.end(board, Ending::Resignation, Message::Resignation)
            }
            None if may_declare(&tip(board).position()) => {
                self.end(board, Ending::Declaration, Message::Declaration)
            }
            None => self.end(board, Ending::FoulLoss, Message::FalseDeclaration),
        }
    }

    /// Who is thinking, and for how long. The time that an engine takes to load is not counted.
    fn thinking(&self) -> Option<(Side, Duration)> {
        match self.state {
            State::User(since) => Some((self.user, since.elapsed())),
            State::Engine(_) => {
                let Thought { began, end, .. } = self.opponent.thinker.thought();
                let took = end.and_then(Result::ok).or(began.map(|it| it.elapsed()));
                Some((self.user.other(), took.unwrap_or_default()))
            }
            _ => None,
        }
    }

    fn lose_on_time(&mut self, board: &mut Document) -> Option<NodeId> {
        let (side, thinking) = self.thinking()?;
        let is_up = self.clock.clock(tip(board), side).is_up(thinking);
        is_up.then(|| self.end(board, Ending::TimeUp, Message::TimeUp))
    }
}

impl Exercise for Match {
    fn change(
        &mut self,
        board: &mut Document,
        at: NodeId,
        change: Change,
        language: Language,
    ) -> Result<NodeId, Error> {
        if let Some(end) = self.lose_on_time(board) {
            return Ok(end);
        }
        match (change, &self.state) {
            (Change::Undo, _) => self.take_back(board),
            (Change::Act(Act::GoOn), State::Failed(_)) => Ok(self.go_on(board)),
            (Change::Act(Act::Resign), State::User(_)) => {
                Ok(self.end(board, Ending::Resignation, Message::Resignation))
            }
            (Change::Act(Act::Declare), State::User(_)) if may_declare(&tip(board).position()) => {
                Ok(self.end(board, Ending::Declaration, Message::Declaration))
            }
            (Change::Act(_), _) => Ok(at),
            (change, State::Over(..) | State::Finished) => {
                let shown = board.change(at, change, language)?;
                self.state = State::Finished;
                Ok(shown)
            }
            (change, &State::User(since)) => {
                take_move(board, at, change, language)?;
                Ok(self.moved(board, since.elapsed()))
            }
            _ => Err(Error::Refused(Message::EnginesTurn)),
        }
    }

    fn poll(&mut self, board: &mut Document) -> Option<NodeId> {
        if let Some(end) = self.lose_on_time(board) {
            return Some(end);
        } else if !matches!(self.state, State::Engine(asked) if asked.elapsed() >= PAUSE) {
            return None;
        }
        let Thought { lines, end, .. } = self.opponent.thinker.thought();
        match end? {
            Ok(took) => return Some(self.take_answer(board, lines, took)),
            Err(error) => self.state = State::Failed(error),
        }
        None
    }

    fn standing(&self, board: &Document, language: Language) -> Standing {
        let (record, last) = (board.record(), tip(board));
        let take_back = (Command::Undo, Message::TakeBackMove);
        let say = |message| language.say(message).to_owned();
        let (text, tone, offered) = match &self.state {
            State::User(_) => {
                let declare = may_declare(&last.position())
                    .then_some((Command::Declare, Message::DeclareWin));
                let offered =
                    declare.into_iter().chain([take_back, (Command::Resign, Message::Resign)]);
                (say(Message::YourMove), Tone::Plain, offered.collect())
            }
            State::Engine(_) | State::Finished => {
                (say(Message::EngineThinking), Tone::Plain, vec![take_back])
            }
            State::Failed(error) => (
                error.message(language),
                Tone::Wrong,
                vec![(Command::GoOn, Message::RestartEngine), take_back],
            ),
            &State::Over(why, outcome) => {
                let (result, tone) = match outcome {
                    Outcome::Win(side) if side == self.user => (Message::YouWin, Tone::Right),
                    Outcome::Win(_) => (Message::YouLose, Tone::Wrong),
                    _ => (Message::Draw, Tone::Plain),
                };
                let offered = vec![
                    (Command::Analyse, Message::AnalyseNow),
                    (Command::Save, Message::SaveNow),
                    take_back,
                ];
                (format!("{} · {}", say(why), say(result)), tone, offered)
            }
        };
        let face = |side: Side| {
            let thinking =
                self.thinking().filter(|(mover, _)| *mover == side).map(|(_, time)| time);
            let (clock, time) = (self.clock.clock(last, side), thinking.unwrap_or_default());
            let has_run_out = matches!(self.state, State::Over(Message::TimeUp, outcome) if outcome != Outcome::Win(side));
            ClockFace {
                name: record.player(side).to_owned(),
                time: clock_time(if has_run_out { Duration::ZERO } else { clock.reading(time) }),
                is_running: thinking.is_some(),
                is_low: thinking.is_some() && clock.is_low(time),
            }
        };
        Standing {
            title: self.clock.name(language),
            text,
            tone,
            clocks: [self.user.other(), self.user].map(face).into(),
            offers: offers(&offered, language),
            is_flipped: self.user == Side::Second,
            forbids_help: !matches!(self.state, State::Over(..)),
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.state, State::Finished)
    }
}
