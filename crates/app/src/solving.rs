//! Solving a problem, and judging the answer that its record gives.

use std::time::{Duration, Instant};

use qifu_core::{Move, Node, Notation, Position};
use qifu_solver::{Cook, Fault, GaveUp, Limits, Solver};
use qifu_view::{Language, Message};

use crate::analysis::written;

/// Whether the side to move can mate by checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mate {
    /// It can, and this is the shortest way against the longest defence.
    Shortest(Vec<Move>),
    /// It can, but the shortest way was not found in time.
    Proved,
    /// It cannot.
    None,
    /// The search gave up.
    Unknown,
}

/// All that is found out about a problem.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The position.
    pub problem: Position,
    /// The verdict.
    pub mate: Mate,
    /// The record's own answer, if it has one and that could be judged, with its first fault.
    pub answer: Option<(Vec<Move>, Option<Fault>)>,
    /// The other ways to mate: from a sound answer's line, and else from the shortest.
    pub cooks: Vec<Cook>,
}

/// Solves the position at a node, for at most so long. The line that follows is taken for its answer.
pub fn solve(node: Node, time: Duration) -> Solution {
    let (problem, started) = (node.position(), Instant::now());
    let should_stop = Box::new(|| started.elapsed() > time);
    let mut solver = Solver::new(&problem, Limits { should_stop, ..Limits::default() });
    let mate = match solver.has_mate(&problem) {
        Ok(true) => solver.shortest(&problem).ok().flatten().map_or(Mate::Proved, Mate::Shortest),
        Ok(false) => Mate::None,
        Err(GaveUp) => Mate::Unknown,
    };
    let mut solution = Solution { problem: problem.clone(), mate, answer: None, cooks: Vec::new() };
    if matches!(solution.mate, Mate::Shortest(_)) {
        let recorded: Vec<Move> = node.line().map_while(Node::played).collect();
        let fault = (!recorded.is_empty()).then(|| solver.fault(&problem, &recorded).ok());
        solution.answer = fault.flatten().map(|fault| (recorded, fault));
        solution.cooks = solver.cooks(&problem, solution.cooked_line());
    }
    solution
}

impl Solution {
    /// The shortest mate's moves, if it is known.
    pub fn line(&self) -> &[Move] {
        if let Mate::Shortest(line) = &self.mate { line } else { &[] }
    }

    fn cooked_line(&self) -> &[Move] {
        if let Some((recorded, None)) = &self.answer { recorded } else { self.line() }
    }

    /// The verdict, and then whatever else there is to say, a line each.
    pub fn words(&self, notation: Notation, language: Language) -> Vec<String> {
        let plies = self.line().len();
        let mut lines = vec![match &self.mate {
            Mate::Shortest(line) => {
                language.fill(Message::MateIn, &[&plies, &self.written(line, notation).join(" ")])
            }
            Mate::Proved => language.say(Message::MateOfSomeLength).to_owned(),
            Mate::None => language.say(Message::NoMateByChecks).to_owned(),
            Mate::Unknown => language.say(Message::MateUnknown).to_owned(),
        }];
        if let Some((recorded, fault)) = &self.answer {
            if recorded != self.line() {
                let moves = self.written(recorded, notation).join(" ");
                lines.push(language.fill(Message::RecordedAnswer, &[&moves]));
            }
            let at = |message, ply: usize| {
                language.fill(message, &[&ply, &self.written(recorded, notation)[ply - 1]])
            };
            lines.push(match *fault {
                Some(Fault::Illegal(ply)) => at(Message::AnswerIllegal, ply),
                Some(Fault::Quiet(ply)) => at(Message::AnswerQuiet, ply),
                Some(Fault::Escapes(ply)) => at(Message::AnswerEscapes, ply),
                Some(Fault::Unfinished(ply)) => at(Message::AnswerUnfinished, ply),
                None if recorded.len() > plies => {
                    language.fill(Message::AnswerLonger, &[&recorded.len()])
                }
                None => language.say(Message::AnswerSound).to_owned(),
            });
        }
        lines.extend(self.cooks.iter().map(|cook| {
            let line = [&self.cooked_line()[..cook.ply - 1], &[cook.played]].concat();
            let written = self.written(&line, notation).pop().unwrap_or_default();
            language.fill(Message::Cook, &[&cook.ply, &written])
        }));
        lines
    }

    fn written(&self, line: &[Move], notation: Notation) -> Vec<String> {
        written(&self.problem, None, line, notation)
    }
}
