//! A sitting of problems against the clock. Those that are failed come back on later days.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use qifu_core::{Move, NodeId, Side};
use qifu_files::Cancel;
use qifu_view::command::Command;
use qifu_view::{Language, Message, clock_time};

use super::board::{PAUSE, blank, cut_back, last_move_text, offers, play, take_move, tip};
use super::problems::{self, Problem};
use super::schedule::Schedule;
use crate::app::App;
use crate::editing::{Act, Change, ClockFace, Document, Exercise, Standing, Tone};
use crate::error::Error;
use crate::game::OpenGame;
use crate::task::Task;

type Judged = Option<Result<Vec<Move>, Move>>;

enum State {
    Asking,
    /// The user moved then, and the answer is being worked out.
    Judging(Instant, Option<Task<Judged>>),
    Wrong(Message),
    Solved,
    Shown,
    Over,
}

struct Drill {
    app: App,
    problems: Vec<Problem>,
    place: usize,
    /// The right moves so far, and the way on from them to the end.
    line: Vec<Move>,
    /// How many of those have been found.
    found: usize,
    state: State,
    began: Instant,
    /// For each problem so far, whether it was solved at the first try, and in what time.
    results: Vec<(bool, Duration)>,
    /// Why a result could not be kept.
    trouble: Option<Error>,
}

impl App {
    /// Reads the problems under some paths, which may take a while, and sets the first.
    ///
    /// # Errors
    ///
    /// If there are none, or the results so far cannot be read.
    pub fn drill(&self, paths: &[PathBuf], cancel: &Cancel) -> Result<Document, Error> {
        let problems = problems::choose(self, paths, cancel)?;
        let mut board = self.scratch_document(OpenGame::new(blank(&problems[0].position, "")));
        let (place, line, found, results, trouble) = Default::default();
        let (app, state, began) = (self.clone(), State::Asking, Instant::now());
        let mut drill = Drill { app, problems, place, line, found, state, began, results, trouble };
        drill.pose(&mut board, 0);
        Ok(board.with_exercise(drill))
    }
}

impl Drill {
    fn pose(&mut self, board: &mut Document, place: usize) -> NodeId {
        if let Some(problem) = self.problems.get(place) {
            board.restart(blank(&problem.position, &problem.title));
            (self.place, self.line, self.found) = (place, problem.answer.clone(), 0);
            (self.state, self.began) = (State::Asking, Instant::now());
        } else {
            self.state = State::Over;
        }
        tip(board).id()
    }

    /// Only a problem's first outcome counts.
    fn conclude(&mut self, state: State) {
        if self.results.len() == self.place {
            let (is_solved, took) = (matches!(state, State::Solved), self.began.elapsed());
            self.results.push((is_solved, took));
            self.trouble =
                Schedule::note(&self.app, &self.problems[self.place].position, is_solved, took)
                    .err();
        }
        self.state = state;
    }

    fn judge(&mut self, board: &Document, played: Move) {
        let (last, answer) = (tip(board), self.line[self.found..].to_vec());
        let (before, after) = (last.parent().unwrap_or(last).position(), last.position());
        let is_by_checks = self.problems[self.place].is_by_checks;
        if after.legal_moves().is_empty() || answer == [played] {
            self.conclude(State::Solved);
        } else if answer[0] == played || (is_by_checks && after.in_check()) {
            let judged = self.app.spawn(move |_| match answer.split_first() {
                Some((&first, rest)) if first == played => Some(Ok(rest.to_vec())),
                _ => Problem::judge(&before, &answer, played),
            });
            self.state = State::Judging(Instant::now(), Some(judged));
        } else {
            self.conclude(State::Wrong(if is_by_checks {
                Message::MustCheck
            } else {
                Message::NotRecordedAnswer
            }));
        }
    }
}

impl Exercise for Drill {
    fn change(
        &mut self,
        board: &mut Document,
        at: NodeId,
        change: Change,
        language: Language,
    ) -> Result<NodeId, Error> {
        match (change, &self.state) {
            (Change::Act(Act::ShowAnswer), State::Asking | State::Wrong(_)) => {
                cut_back(board, self.found);
                play(board, &self.line[self.found..]);
                self.conclude(State::Shown);
                Ok(board.record().at_ply(self.found + 1).id())
            }
            (Change::Act(Act::GoOn), State::Solved | State::Shown) => {
                Ok(self.pose(board, self.place + 1))
            }
            (Change::Act(Act::GoOn) | Change::Undo, State::Wrong(_)) => {
                self.state = State::Asking;
                Ok(cut_back(board, self.found))
            }
            (Change::Act(_), _) => Ok(at),
            (change, State::Asking) => {
                let played = take_move(board, at, change, language)?;
                self.judge(board, played);
                Ok(tip(board).id())
            }
            (_, State::Judging(..)) => Err(Error::Refused(Message::EnginesTurn)),
            _ => Err(Error::Refused(Message::PressEnterToGoOn)),
        }
    }

    fn poll(&mut self, board: &mut Document) -> Option<NodeId> {
        let State::Judging(moved, task) = &mut self.state else { return None };
        match (moved.elapsed() >= PAUSE).then(|| Task::take(task))?? {
            Some(Ok(rest)) if rest.is_empty() => self.conclude(State::Solved),
            Some(Ok(rest)) => {
                self.line.truncate(self.found);
                self.line.extend(tip(board).played().iter().chain(&rest));
                (self.found, self.state) = (self.found + 2, State::Asking);
                return Some(play(board, &rest[..1]));
            }
            Some(Err(defence)) => {
                self.conclude(State::Wrong(Message::DefendedBy));
                return Some(play(board, &[defence]));
            }
            None => self.conclude(State::Wrong(Message::NotRecordedAnswer)),
        }
        None
    }

    fn standing(&self, board: &Document, language: Language) -> Standing {
        let problem = &self.problems[self.place];
        let answer = (Command::ShowAnswer, Message::ShowAnswer);
        let is_last = self.place + 1 == self.problems.len();
        let next = vec![(
            Command::GoOn,
            if is_last { Message::FinishDrill } else { Message::NextProblem },
        )];
        let solved = self.results.iter().filter(|(is_solved, _)| *is_solved).count();
        let say = |message| language.say(message).to_owned();
        let (text, tone, offered) = match self.state {
            State::Asking if self.found > 0 => (say(Message::RightGoOn), Tone::Right, vec![answer]),
            State::Asking => {
                let task = if problem.is_by_checks {
                    Message::FindTheMate
                } else {
                    Message::FindTheBestMove
                };
                let side = language.side(problem.side(), problem.position.variant(), false);
                (language.fill(task, &[&side]), Tone::Plain, vec![answer])
            }
            State::Judging(..) => ("…".to_owned(), Tone::Plain, Vec::new()),
            State::Wrong(why) => {
                let text = language.fill(why, &[&last_move_text(board, language)]);
                (text, Tone::Wrong, vec![(Command::GoOn, Message::TryAgainNow), answer])
            }
            State::Solved if self.results[self.place].0 => {
                (say(Message::Solved), Tone::Right, next)
            }
            State::Solved => (say(Message::SolvedLate), Tone::Right, next),
            State::Shown => (say(Message::AnswerOnBoard), Tone::Plain, next),
            State::Over => {
                let time = clock_time(self.results.iter().map(|(_, took)| *took).sum());
                let text =
                    language.fill(Message::DrillOver, &[&solved, &self.results.len(), &time]);
                (text, Tone::Plain, vec![(Command::Close, Message::Dismiss)])
            }
        };
        let took = self.results.get(self.place).map(|(_, took)| *took);
        let clock = ClockFace {
            name: language.fill(Message::SolvedOf, &[&solved, &self.results.len()]),
            time: clock_time(took.unwrap_or_else(|| self.began.elapsed())),
            is_running: took.is_none(),
            is_low: false,
        };
        Standing {
            title: language.fill(Message::ProblemOf, &[&(self.place + 1), &self.problems.len()]),
            text: self
                .trouble
                .iter()
                .fold(text, |text, why| format!("{text} {}", why.message(language))),
            tone,
            clocks: vec![clock],
            offers: offers(&offered, language),
            is_flipped: problem.side() == Side::Second,
            forbids_help: !matches!(self.state, State::Solved | State::Shown | State::Over),
        }
    }
}
