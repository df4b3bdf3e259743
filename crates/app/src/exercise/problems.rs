//! Choosing the problems of a drill, and judging a move that is not the recorded one.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use qifu_core::{Move, Node, Position, Record, Side};
use qifu_files::Cancel;
use qifu_solver::{Limits, Reply, Solver};
use qifu_view::Message;

use super::schedule::{Schedule, Turn};
use crate::app::App;
use crate::error::Error;

/// How many new problems one sitting has.
const SITTING: usize = 50;
/// The solver's time for a problem that has no answer, and for a move.
const SOLVING: Duration = Duration::from_millis(300);
const JUDGING: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub(super) struct Problem {
    pub(super) title: String,
    /// The solver is to move.
    pub(super) position: Position,
    /// It ends with a move of the solver's.
    pub(super) answer: Vec<Move>,
    /// Whether every move of the solver's checks, so that other mates can be judged.
    pub(super) is_by_checks: bool,
}

impl Problem {
    /// A record that starts from a set position. Its answer is empty if it has no moves.
    fn of(record: &Record) -> Option<Problem> {
        let start = record.start();
        let usual = Position::start(start.variant());
        if record.is_handicap()
            || start.pieces().all(|(at, piece)| usual.piece_at(at) == Some(piece))
                && start.pieces().count() > 20
        {
            return None;
        }
        let (mut position, mut answer) = (start.clone(), Vec::new());
        for m in record.root().line().map_while(Node::played) {
            if !position.is_legal(m) || position.play(m).is_err() {
                break;
            }
            answer.push(m);
        }
        // Some problems start with the defender's move.
        let is_mated = position.in_check() && position.legal_moves().is_empty();
        let mut position = start.clone();
        if is_mated && answer.len() % 2 == 0 && !answer.is_empty() {
            _ = position.play(answer.remove(0));
        }
        answer.truncate(answer.len().saturating_sub(usize::from(answer.len() % 2 == 0)));
        Some(Problem::new(record.title().to_owned(), position, answer))
    }

    fn new(title: String, position: Position, answer: Vec<Move>) -> Problem {
        let (mut now, side) = (position.clone(), position.turn());
        let is_by_checks =
            answer.iter().all(|&m| now.play(m).is_ok() && (now.turn() == side || now.in_check()));
        Problem { title, position, answer, is_by_checks }
    }

    fn with_answer(self) -> Option<Problem> {
        if !self.answer.is_empty() {
            return Some(self);
        }
        let answer = solver(&self.position, SOLVING).shortest(&self.position).ok()??;
        Some(Problem::new(self.title, self.position, answer))
    }

    pub(super) fn side(&self) -> Side {
        self.position.turn()
    }

    /// What follows a check that is played in place of the first move of an answer: a mate as quick,
    /// or else the defence. None if the solver cannot tell.
    pub(super) fn judge(
        before: &Position,
        answer: &[Move],
        played: Move,
    ) -> Option<Result<Vec<Move>, Move>> {
        let after = |position: &Position, m| {
            let mut after = position.clone();
            after.play(m).ok().map(|_| after)
        };
        let mut solver = solver(before, JUDGING);
        let plies = solver
            .allowance(&after(before, *answer.first()?)?, u16::try_from(answer.len() - 1).ok()?);
        let checked = after(before, played)?;
        Some(match solver.reply(&checked, plies).ok()? {
            Reply::Mated => Ok(Vec::new()),
            Reply::Holds(defence) => Err(defence),
            Reply::Delays(defence, _) => {
                Ok([vec![defence], solver.shortest(&after(&checked, defence)?).ok()??].concat())
            }
        })
    }
}

fn solver(position: &Position, time: Duration) -> Solver<'static> {
    let started = Instant::now();
    Solver::new(
        position,
        Limits { should_stop: Box::new(move || started.elapsed() > time), ..Limits::default() },
    )
}

/// Those that are due, and then some new ones. With neither, it is a round of those that are resting.
pub(super) fn choose(app: &App, paths: &[PathBuf], cancel: &Cancel) -> Result<Vec<Problem>, Error> {
    let (schedule, today) = (Schedule::read(app)?, app.host.today());
    let (mut chosen, mut seen, mut failure) = ([const { Vec::new() }; 3], HashSet::new(), None);
    qifu_files::scan(
        paths,
        &app.options_for(paths),
        |record| Problem::of(&record),
        |found| {
            match found {
                Ok((_, Some(problem))) if seen.insert(problem.position.fen()) => {
                    let turn = schedule.turn(&problem.position, today);
                    let own = &mut chosen[turn as usize];
                    if turn == Turn::Due || own.len() < SITTING {
                        own.extend(problem.with_answer());
                    }
                }
                Ok(_) => {}
                Err(error) => _ = failure.get_or_insert(error),
            }
            if cancel.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );
    let [due, new, resting] = chosen;
    [[due, new].concat(), resting]
        .into_iter()
        .find(|it| !it.is_empty())
        .ok_or_else(|| failure.map_or(Error::Refused(Message::NoProblemsHere), Error::from))
}
