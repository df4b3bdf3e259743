//! The exchange between a program and an engine, of which only the `position` lines are games.

use crate::Variant;
use crate::format::other_games;
use crate::text::{Lines, is_blank, trim};

/// What starts the other lines of USI, UCI and UCCI.
const COMMANDS: [&str; 27] = [
    "usi",
    "uci",
    "ucci",
    "usiok",
    "uciok",
    "ucciok",
    "id",
    "option",
    "setoption",
    "isready",
    "readyok",
    "usinewgame",
    "ucinewgame",
    "go",
    "stop",
    "ponderhit",
    "info",
    "bestmove",
    "nobestmove",
    "checkmate",
    "banmoves",
    "gameover",
    "quit",
    "bye",
    "debug",
    "register",
    "d",
];

/// How far into a line a log's own prefix may reach.
const LONGEST_PREFIX: usize = 60;

/// A line without what a log puts before it: `>> `, `>1:` or `412 <Pikafish(0): `.
pub(super) fn without_prefix(line: &str) -> &str {
    let head = &line.as_bytes()[..line.len().min(LONGEST_PREFIX)];
    let ends = memchr::memchr3_iter(b'<', b'>', b':', head);
    let mut rests = ends.map(|at| trim(&line[at + 1..]));
    let is_plain = line.starts_with("position ") || is_command(line);
    rests
        .find(|rest| !is_plain && (rest.starts_with("position ") || is_command(rest)))
        .unwrap_or(line)
}

/// Whether a line is of the protocol, and sets up no position.
pub(super) fn is_command(line: &str) -> bool {
    !line.starts_with("position ")
        && line.split(is_blank).next().is_some_and(|word| COMMANDS.contains(&word))
}

fn commands(text: &str) -> impl Iterator<Item = &str> {
    Lines::new(text, 0).map(|(_, line)| without_prefix(trim(line))).filter(|line| is_command(line))
}

/// Whether a text has an exchange, and not only a word that happens to start a line.
pub(super) fn is_log(text: &str) -> bool {
    let is_evidence = |line: &str| {
        ["usi", "uci", "ucci", "isready", "usinewgame", "ucinewgame"].contains(&line)
            || ["id name ", "setoption ", "info depth ", "bestmove ", "go "]
                .iter()
                .any(|start| line.starts_with(start))
    };
    commands(text).any(is_evidence)
}

/// The game of a log's protocol.
pub(super) fn variant(text: &str) -> Option<Variant> {
    commands(text).find_map(|line| match line {
        _ if line.starts_with("usi") => Some(Variant::Shogi),
        _ if line.starts_with("uci") || line.starts_with("ucci") => Some(Variant::Xiangqi),
        _ => None,
    })
}

/// The game that an engine of many games was set to, if Qifu does not play it.
pub(super) fn other_game(text: &str) -> Option<&'static str> {
    let (_, rest) = text.split_once("setoption name UCI_Variant value ")?;
    other_games::by_name(rest.split(is_blank).next()?)
}
