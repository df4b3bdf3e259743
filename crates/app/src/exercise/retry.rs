//! A second try at each of one side's bad moves, with the better move hidden.

use std::sync::Arc;
use std::time::Duration;

use qifu_core::{Move, Node, NodeId, Position, Record, Score, Side};
use qifu_engine::{Graph, Judgement, Limit, Line};
use qifu_view::command::Command;
use qifu_view::{Language, Message};

use super::board::{blank, cut_back, last_move_text, move_text, offers, play, take_move, tip};
use crate::analysis::better_move;
use crate::app::App;
use crate::editing::{Act, Change, Document, Exercise, Standing, Tone};
use crate::engines::{Job, Stop, Thinker, Thought};
use crate::error::Error;
use crate::game::OpenGame;

/// The engine's time for the position, and again for a move that the record does not judge.
const TIME: Duration = Duration::from_millis(800);

#[derive(Clone)]
enum State {
    Asking,
    /// The engine is looking at the position, and then at the user's move.
    Judging {
        has_asked_about_move: bool,
    },
    /// The engine is looking for the answer, which the record lacks.
    Answering,
    Wrong(Message),
    Right(Message),
    Shown,
    Failed(Arc<Error>),
}

struct Retry {
    game: Arc<Record>,
    /// The bad moves, and which of them is being tried.
    mistakes: Vec<NodeId>,
    place: usize,
    /// Without an engine, only the record's better move is right.
    thinker: Option<Thinker>,
    /// The engine's own best line, once it has one.
    best: Option<Line>,
    state: State,
}

impl App {
    /// Asks for a better move than a bad one: that at a node, or else the next. The same side's
    /// other bad moves follow.
    ///
    /// # Errors
    ///
    /// If the game has none, or neither the record nor an engine knows a better move.
    pub fn try_again(&self, game: &OpenGame, node: NodeId) -> Result<Document, Error> {
        let (record, graph) = (game.record.clone(), Graph::of(&game.record));
        let why = if graph.has_scores() { Message::NoMistakes } else { Message::AnalyseFirst };
        let main =
            record.node(node).ancestors().find(|it| it.depth() == 0).unwrap_or(record.root());
        let ply = main.ply() as usize - usize::from(main.id() == node && main.ply() > 0);
        let first = graph.next_mistake(ply).ok_or(Error::Refused(why))?;
        let own = graph.points.iter().filter(|it| it.side == first.side && it.judgement.is_some());
        let mistakes: Vec<NodeId> = own.map(|it| it.node).collect();
        let place = mistakes.iter().position(|&it| it == first.node).unwrap_or(0);
        let thinker = Thinker::new(self, record.variant(), 1);
        let mut retry = Retry {
            game: record,
            mistakes,
            place,
            thinker: None,
            best: None,
            state: State::Asking,
        };
        retry.thinker = if retry.recorded_best().is_some() { thinker.ok() } else { Some(thinker?) };
        let mut board = self.scratch_document(OpenGame::new(blank(&retry.position(), "")));
        retry.pose(&mut board);
        Ok(board.with_exercise(retry))
    }
}

impl Retry {
    fn mistake(&self) -> Node<'_> {
        self.game.node(self.mistakes[self.place])
    }

    fn position(&self) -> Position {
        self.mistake().parent().unwrap_or(self.game.root()).position()
    }

    fn recorded_best(&self) -> Option<Move> {
        better_move(self.mistake(), &self.position())
    }

    fn ask(&self, node: Node) {
        let job = || Job { stop: Stop::at(node), limit: Limit::Time(TIME), longest: TIME };
        self.thinker.iter().for_each(|thinker| thinker.think(job()));
    }

    fn pose(&mut self, board: &mut Document) -> NodeId {
        board.restart(blank(&self.position(), self.game.title()));
        (self.best, self.state) = (None, State::Asking);
        self.ask(tip(board));
        tip(board).id()
    }

    fn judge(&self, m: Move) -> State {
        match self.thinker {
            _ if Some(m) == self.recorded_best() => State::Right(Message::BestMoveFound),
            _ if Some(m) == self.mistake().played() => State::Wrong(Message::SameAsGame),
            Some(_) => State::Judging { has_asked_about_move: false },
            None => State::Wrong(Message::NotTheBetterMove),
        }
    }

    /// Judges the user's move by the engine's line after it. A bad one gets its answer on the board.
    fn conclude(&mut self, board: &mut Document, after: Line) -> Option<NodeId> {
        let (last, best) = (tip(board), self.best.clone().unwrap_or_default());
        let is_sound = |(before, after): (Score, Score)| {
            Judgement::of([before, after], last.side(), self.game.variant()).is_none()
        };
        if last.played() == best.moves.first().copied()
            || best.score.zip(after.score).is_some_and(is_sound)
        {
            self.state = State::Right(Message::GoodMoveFound);
            return None;
        }
        self.state = State::Wrong(if after.moves.is_empty() {
            Message::NotTheBetterMove
        } else {
            Message::AnsweredBy
        });
        Some(play(board, &after.moves[..after.moves.len().min(1)]))
    }

    fn show(&mut self, board: &mut Document) -> Option<NodeId> {
        cut_back(board, 0);
        let found = self.best.as_ref().and_then(|line| line.moves.first().copied());
        let best = self.recorded_best().or(found);
        let waits = best.is_none() && self.best.is_none() && self.thinker.is_some();
        self.state = if waits { State::Answering } else { State::Shown };
        Some(play(board, best.as_slice()))
    }
}

impl Exercise for Retry {
    fn change(
        &mut self,
        board: &mut Document,
        at: NodeId,
        change: Change,
        language: Language,
    ) -> Result<NodeId, Error> {
        match (change, &self.state) {
            (Change::Act(Act::ShowAnswer), _) => Ok(self.show(board).unwrap_or(at)),
            (Change::Act(Act::GoOn), State::Right(_) | State::Shown) => {
                self.place = (self.place + 1) % self.mistakes.len();
                Ok(self.pose(board))
            }
            (Change::Act(Act::GoOn), State::Wrong(_) | State::Failed(_)) | (Change::Undo, _) => {
                Ok(self.pose(board))
            }
            (Change::Act(_), _) => Ok(at),
            (change, State::Asking) => {
                self.state = self.judge(take_move(board, at, change, language)?);
                Ok(tip(board).id())
            }
            _ => Err(Error::Refused(Message::PressEnterToGoOn)),
        }
    }

    fn poll(&mut self, board: &mut Document) -> Option<NodeId> {
        let Thought { lines, end, .. } = self.thinker.as_ref()?.thought();
        let line = match (end?, &self.state) {
            (Ok(_), _) => lines.into_iter().next().unwrap_or_default(),
            (Err(error), State::Judging { .. } | State::Answering) => {
                self.state = State::Failed(error);
                return None;
            }
            (Err(_), _) => return None,
        };
        self.best.get_or_insert_with(|| line.clone());
        match self.state {
            State::Judging { has_asked_about_move: true } => return self.conclude(board, line),
            State::Judging { .. } => {
                self.ask(tip(board));
                self.state = State::Judging { has_asked_about_move: true };
            }
            State::Answering => return self.show(board),
            _ => {}
        }
        None
    }

    fn standing(&self, board: &Document, language: Language) -> Standing {
        let answer = (Command::ShowAnswer, Message::ShowAnswer);
        let again = vec![(Command::GoOn, Message::TryAgainNow), answer];
        let next = vec![(Command::GoOn, Message::NextMistakeNow)];
        let with_move = |message| language.fill(message, &[&last_move_text(board, language)]);
        let (text, tone, offered) = match &self.state {
            State::Asking => (
                language.fill(Message::FindBetter, &[&move_text(self.mistake(), language)]),
                Tone::Plain,
                vec![answer],
            ),
            State::Judging { .. } | State::Answering => {
                (with_move(Message::EngineThinking), Tone::Plain, Vec::new())
            }
            State::Wrong(why) => (with_move(*why), Tone::Wrong, again),
            State::Right(why) => (with_move(*why), Tone::Right, next),
            State::Shown => (with_move(Message::AnswerIs), Tone::Plain, next),
            State::Failed(error) => (error.message(language), Tone::Wrong, again),
        };
        Standing {
            title: language.fill(Message::MistakeOf, &[&(self.place + 1), &self.mistakes.len()]),
            text,
            tone,
            clocks: Vec::new(),
            offers: offers(&offered, language),
            is_flipped: self.mistake().side() == Side::Second,
            forbids_help: !matches!(self.state, State::Right(_) | State::Shown),
        }
    }
}
