//! From engines' lines to records.

use std::cell::OnceCell;

use memchr::memmem;

use super::line::{Line, Setup, ending, variant_of_move};
use super::log;
use crate::format::other_games;
use crate::record::Builder;
use crate::text::{Lines, excerpt, is_wordlike, trim};
use crate::xiangqi::notation::{Ranks, Written};
use crate::{Format, Move, Notation, Place, Position, Record, Unplayable, Variant};

/// How many lines a text is judged by.
const SAMPLE: usize = 8;

/// The format of a text whose first line, or else most of whose first lines, are of this kind.
pub(in crate::format) fn sniff(start: &str) -> Option<Format> {
    let formats = || lines(start, 1).take(SAMPLE).map(|(_, line)| line.evident_format());
    if !start.starts_with(['[', '{'])
        && memmem::find(start.as_bytes(), b"position ").is_some()
        && log::is_log(start)
    {
        let mut games = lines(start, 1).filter(|(_, line)| !line.is_words()).peekable();
        games.peek()?;
        let variant = games.find_map(|(_, line)| line.variant()).or_else(|| log::variant(start));
        return Some(if variant == Some(Variant::Xiangqi) { Format::Fen } else { Format::Usi });
    }
    formats().next()?.or_else(|| {
        // What opens a record of another format is no damaged line.
        let may_be_damaged = start.starts_with(|ch: char| ch.is_ascii_alphanumeric());
        let is_most = may_be_damaged && formats().flatten().count() * 2 >= formats().count();
        is_most.then(|| formats().flatten().next())?
    })
}

/// Reads every game. `presumed` is the game of a line that does not show its own.
pub(in crate::format) fn read(
    presumed: Variant,
    text: &str,
    first_line: u64,
    found: &mut dyn FnMut(Record),
) {
    let (mut expected, mut game, is_log) = (Expected::default(), Vec::new(), OnceCell::new());
    let (other_game, mut remarks) = (log::other_game(text), Vec::new());
    let mut give = |game: &mut Vec<(Place, Line)>, above: &str, below: &str| {
        let mut record = read_game(presumed, other_game, game);
        record.comment_above(above);
        record.comment_below(below);
        found(record);
        game.clear();
    };
    let mut above = String::new();
    for (number, text_line) in Lines::new(text, first_line) {
        let line = Line::parse(text_line);
        // An engine's banner and its other messages are no damaged positions.
        let is_message = |line: &Line| line.is_words() && *is_log.get_or_init(|| log::is_log(text));
        let Some(line) = line.filter(|line| !is_message(line)) else {
            remarks.extend(remark(text_line));
            continue;
        };
        if expected.starts_game(&line) {
            if !game.is_empty() {
                give(&mut game, &above, "");
            }
            above = std::mem::take(&mut remarks).join("\n");
        }
        game.push((Place::Line(number), line));
    }
    if !game.is_empty() {
        give(&mut game, &above, &remarks.join("\n"));
    }
}

/// The words of a line that is no game and no command.
fn remark(line: &str) -> Option<&str> {
    let line = log::without_prefix(trim(line));
    let words = trim(line.trim_start_matches(['#', ';', '/']));
    (!log::is_command(line) && words.contains(is_wordlike)).then_some(words)
}

/// Where each game but the first starts, in whole lines that start with a game.
pub(in crate::format) fn starts(bytes: &[u8]) -> Vec<usize> {
    let (mut expected, mut start) = (Expected::default(), 0);
    let starts = memchr::memchr2_iter(b'\n', b'\r', bytes).chain([bytes.len()]).filter_map(|end| {
        let at = std::mem::replace(&mut start, end + 1);
        let text = String::from_utf8_lossy(&bytes[at..end]);
        expected.starts_game(&Line::parse(&text).filter(|line| !line.is_words())?).then_some(at)
    });
    starts.skip(1).collect()
}

/// The lines of moves alone that go on with the game above them.
#[derive(Clone, Copy, Default, PartialEq)]
enum Expected {
    #[default]
    None,
    /// The game has had one move on each line.
    OneMove,
    /// The game set up its position, so moves that follow are not from the even start.
    Any,
}

impl Expected {
    /// Takes the next line, and returns whether it starts a game.
    fn starts_game(&mut self, line: &Line) -> bool {
        let (is_bare, moves) = (matches!(line.setup, Setup::Unsaid), line.words().take(2).count());
        let goes_on =
            is_bare && (*self == Expected::Any || (*self == Expected::OneMove && moves < 2));
        *self = match moves {
            _ if line.words().next_back().and_then(ending).is_some() => Expected::None,
            _ if goes_on => *self,
            _ if !is_bare => Expected::Any,
            0 => Expected::Any,
            1 => Expected::OneMove,
            _ => Expected::None,
        };
        !goes_on
    }
}

fn lines(text: &str, first_line: u64) -> impl Iterator<Item = (Place, Line<'_>)> {
    Lines::new(text, first_line)
        .filter_map(|(number, line)| Some((Place::Line(number), Line::parse(line)?)))
}

/// Xiangqi's programs number the ranks in three ways, and the one that plays best is meant.
fn read_game(presumed: Variant, other: Option<&'static str>, lines: &[(Place, Line)]) -> Record {
    let variant = lines.iter().find_map(|(_, line)| line.variant()).unwrap_or(presumed);
    let mut best = replay(variant, lines, Ranks::FromZero);
    let merit = |record: &Record| record.plies() as isize - record.problems().len() as isize;
    for ranks in [Ranks::FromOne, Ranks::FromTop] {
        if variant == Variant::Xiangqi && !best.problems().is_empty() {
            let other = replay(variant, lines, ranks);
            best = if merit(&other) > merit(&best) { other } else { best };
        }
    }
    let (place, first) = &lines[0];
    let moves = || lines.iter().flat_map(|(_, line)| line.words());
    let other = other.or_else(|| match first.setup {
        Setup::Fen(fen) => other_games::by_fen(fen),
        _ if best.problems().is_empty() => None,
        _ => other_games::by_moves(moves()),
    });
    let Some(name) = other else { return best };
    let mut refused = Builder::new(best.format(), variant);
    refused.refuse(*place, name);
    refused.finish()
}

fn replay(variant: Variant, lines: &[(Place, Line)], ranks: Ranks) -> Record {
    let (place, first) = &lines[0];
    let mut builder = Builder::new(first.format(variant), variant);
    if let Setup::Fen(fen) = first.setup {
        set_up(&mut builder, *place, fen);
    }
    for &(place, ref line) in lines {
        for word in line.words() {
            if let Some(ending) = ending(word) {
                builder.end(place, word, ending);
                continue;
            }
            let m = resolve(&builder, word, ranks);
            let is_usual = m.is_ok() && ranks == Ranks::FromZero && variant_of_move(word).is_some();
            builder.play(place, if is_usual { "" } else { word }, |_| m);
        }
        for remark in line.remarks.into_iter().filter(|remark| !remark.is_empty()) {
            builder.comment(remark);
        }
    }
    builder.finish()
}

fn set_up(builder: &mut Builder, place: Place, fen: &str) {
    match Position::from_fen(&fen.replace('_', " ")) {
        Ok(start) => return builder.set_start(start),
        Err(why) if fen.contains('/') => {
            builder.error(place, format_args!("the position cannot be read: {why}"));
        }
        Err(_) => {
            builder.error(place, format_args!("\"{}\" is no position and no move", excerpt(fen)))
        }
    }
    builder.lose_start();
}

/// People paste moves after a position in whatever notation they have.
fn resolve(builder: &Builder, word: &str, ranks: Ranks) -> Result<Move, Unplayable> {
    let position = builder.position();
    match position.variant() {
        Variant::Xiangqi => {
            let m = Written::whole(word).ok_or(Unplayable::NotAMove)?.resolve(position, ranks)?;
            position.mover(m).map(|_| m)
        }
        Variant::Shogi if word.is_ascii() => Notation::Usi.read(position, word, None),
        Variant::Shogi => Notation::Japanese.read(position, word, builder.last_target()),
    }
}
