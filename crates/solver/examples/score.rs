//! Scores and times the solver on tables of problems: `score [--seconds N] FILE.tsv...`
//!
//! A row has a position, then the plies of its shortest mate: 0 for none, `+` for a mate of unknown
//! length, and `?` for unknown. It fails if a verdict or a length is wrong.

use std::error::Error;
use std::time::{Duration, Instant};

use qifu_core::Position;
use qifu_solver::{Limits, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut patience = Duration::from_secs(5);
    if arguments.len() > 1 && arguments[0] == "--seconds" {
        patience = Duration::from_secs_f64(arguments[1].parse()?);
        arguments.drain(..2);
    }
    let mut wrong = 0;
    for path in arguments {
        let (mut rows, mut quick, mut unknown, mut times) = (0, 0, 0, [Duration::ZERO; 2]);
        for row in std::fs::read_to_string(&path)?.lines().skip(1) {
            let [fen, expected, ..] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
            let (problem, started) = (Position::from_fen(fen)?, Instant::now());
            let should_stop = Box::new(|| started.elapsed() > patience);
            let mut solver = Solver::new(&problem, Limits { should_stop, ..Limits::default() });
            let has_mate = solver.has_mate(&problem);
            times[0] += started.elapsed();
            let found = match expected.parse::<usize>() {
                Ok(_) => {
                    solver.shortest(&problem).map(|line| line.map_or(0, |it| it.len()).to_string())
                }
                Err(_) => has_mate.map(|has_mate| if has_mate { "+" } else { "0" }.to_owned()),
            };
            times[1] += started.elapsed();
            rows += 1;
            quick += usize::from(found.is_ok() && started.elapsed().as_secs() == 0);
            match found {
                Ok(found) if found == expected || expected == "?" => {}
                Ok(found) => {
                    wrong += 1;
                    println!("wrong: {fen}: {found}, not {expected}");
                }
                Err(_) => {
                    unknown += 1;
                    println!("unknown: {fen}: {expected}; a mate: {has_mate:?}");
                }
            }
        }
        let [proofs, all] = times.map(|time| time.as_secs_f64());
        println!(
            "{path}: {rows} rows, {quick} within a second, {unknown} unknown; proofs {proofs:.2} s, with lengths {all:.2} s"
        );
    }
    if wrong > 0 { Err(format!("{wrong} are wrong").into()) } else { Ok(()) }
}
