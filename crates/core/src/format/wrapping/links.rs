//! A position and moves in a link to a site's board. A link is only decoded, never opened.

use super::part::Part;
use percent_encoding::percent_decode_str;

use crate::Position;
use crate::format::Unrecognised;
use crate::text::{is_wordlike, trim};

/// The longest that a link's address is before its position.
const LONGEST_ADDRESS: usize = 200;

/// What is not a link is a web page, whose links are not its content.
pub(super) fn is_in(text: &str) -> bool {
    !crate::format::detect::is_markup(text) && link_start(text).is_some()
}

fn link_start(text: &str) -> Option<usize> {
    text.find("https://").or_else(|| text.find("http://"))
}

pub(super) fn parts(lines: &[&str]) -> Vec<Result<Part, Unrecognised>> {
    let part = |(number, line): (usize, &&str)| {
        let (before, rest) = line.split_at(link_start(line)?);
        // A link's blanks may be bare, so it ends only where another script or a bracket does.
        let end = rest.find(|ch: char| !ch.is_ascii() || "<>\")".contains(ch));
        let (link, after) = rest.split_at(end.unwrap_or(rest.len()));
        let mut part = Part::new(engine_line(link)?, number, 1);
        if let Ok(part) = &mut part {
            let words =
                [before, after].map(trim).into_iter().filter(|text| text.contains(is_wordlike));
            part.prose[0] = words.collect::<Vec<_>>().join(" ");
        }
        Some(part)
    };
    lines.iter().enumerate().filter_map(part).collect()
}

/// The game of a link, as an engine is given it.
fn engine_line(link: &str) -> Option<String> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let fields: Vec<String> = link.split('&').map(decoded).collect();
    let mut line = fields.iter().find_map(|field| position(field))?;
    let moves = fields.iter().find_map(|field| Some(field.split_once("moves=")?.1));
    if let Some(moves) = moves {
        line = format!("{line} moves {}", moves.replace([',', '.', '_'], " "));
    }
    Some(line.split(' ').map(parted).collect::<Vec<_>>().join(" "))
}

/// What a part of a link has from its position on.
fn position(field: &str) -> Option<String> {
    // A form writes `+` for a blank, but elsewhere it promotes.
    let is_form = !field.contains([' ', '_'])
        && ["+b+", "+w+", "+r+", "+moves+"].iter().any(|marker| field.contains(marker));
    let field = if is_form { with_blanks(field) } else { field.to_owned() };
    let starts = field.match_indices(['=', '/', '#', '?']).map(|(at, _)| at + 1);
    starts.take_while(|&at| at < LONGEST_ADDRESS).find_map(|at| {
        let line = field[at..].split(['#', '?']).next()?;
        let words = line.split([' ', '_']);
        let first = words.clone().find(|word| !["position", "sfen", "fen"].contains(word))?;
        let is_game = first == "startpos" || Position::from_fen(first).is_ok();
        is_game.then(|| words.collect::<Vec<_>>().join(" "))
    })
}

/// A form's text with its blanks. A `+` that starts a piece or ends a move stays.
fn with_blanks(field: &str) -> String {
    let side = ["+b+", "+w+", "+r+"].iter().filter_map(|side| field.rfind(side)).max();
    let (board, rest) = field.split_at(side.unwrap_or(0));
    let board = board.replace("position+", "position ").replace("fen+", "fen ");
    let ending = if rest.ends_with('+') { "+" } else { "" };
    let rest = rest.trim_end_matches('+').split("++").map(|part| part.replace('+', " "));
    board + &rest.collect::<Vec<_>>().join("+ ") + ending
}

/// ICCS moves with nothing between them, parted by blanks. Any other word stays as it is.
fn parted(word: &str) -> String {
    let is_move =
        |bytes: &[u8]| matches!(bytes, [b'a'..=b'i', b'0'..=b'9', b'a'..=b'i', b'0'..=b'9']);
    let moves = word.as_bytes().chunks(4);
    if !moves.clone().next().is_some_and(is_move) || !word.is_ascii() {
        return word.to_owned();
    }
    moves.map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
}
