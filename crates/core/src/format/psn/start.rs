//! Which game the tags say it is, and its start position.

use super::tags::is_unknown;
use super::token::{Kind, Line, Token, Written};
use crate::record::Builder;
use crate::shogi::handicap::Handicap;
use crate::shogi::relatives;
use crate::text::{excerpt, is_blank};
use crate::{Format, Place, Position, Side, Variant};

/// The other games that PyChess writes PGN for, and that have no other name in shogi.
const STRANGERS: [&str; 6] = ["chess", "xiangqi", "janggi", "makruk", "sittuyin", "crazyhouse"];

/// The first tag with a name, unless its value is unknown.
pub(super) fn tag<'a>(lines: &[Line<'a>], name: &str) -> Option<Token<'a>> {
    let is_it = |token: &&Token| {
        matches!(token.kind, Kind::Tag(own) if own.eq_ignore_ascii_case(name))
            && !is_unknown(token.text)
    };
    lines.iter().flat_map(|line| &line.tokens).find(is_it).copied()
}

pub(super) fn first_move(lines: &[Line]) -> Option<Written> {
    lines.iter().flat_map(Line::moves).next()
}

pub(super) fn is_shogi(variant: &str) -> bool {
    ["shogi", "standard", "normal", "from position", "将棋"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(variant))
}

/// The game other than shogi that these lines are of, and the line that shows it.
fn other_game(format: Format, lines: &[Line]) -> Option<(u64, &'static str)> {
    let variant = tag(lines, "Variant");
    if let Some(Token { text, line, .. }) = variant.filter(|variant| !is_shogi(variant.text)) {
        let stranger = STRANGERS.into_iter().find(|name| name.eq_ignore_ascii_case(text));
        return Some((line, relatives::named(text).or(stranger).unwrap_or("another variant")));
    }
    if let Some(board) = tag(lines, "SFEN").or_else(|| tag(lines, "FEN")) {
        let ranks = || {
            board.text.split(|ch| is_blank(ch) || ch == '[').take(1).flat_map(|all| all.split('/'))
        };
        let width = |ch: char| ch.to_digit(10).map_or(usize::from(ch != '+'), |run| run as usize);
        let game = match (ranks().next()?.chars().map(width).sum(), ranks().count()) {
            (8, 8) => Some("chess"),
            (9, 10) => Some("xiangqi"),
            (files, ranks) => relatives::on_board(files, ranks),
        };
        return game.map(|game| (board.line, game));
    }
    // PGN without a variant is chess, whose pawns have no letter.
    let is_named = variant.is_some_and(|variant| variant.text.eq_ignore_ascii_case("shogi"));
    let is_pawn = |m| matches!(m, Written::Algebraic(m) if !m.has_letter());
    let is_chess =
        format == Format::ShogiPgn && !is_named && lines.iter().flat_map(Line::moves).any(is_pawn);
    is_chess.then_some((lines.first()?.number, "chess"))
}

/// Gives the record its start, and returns whether that is a set position, which may come from the
/// middle of a game.
pub(super) fn read(format: Format, lines: &[Line], builder: &mut Builder) -> bool {
    if let Some((line, game)) = other_game(format, lines) {
        builder.refuse(Place::Line(line), game);
    }
    let first = first_move(lines);
    let start = match (tag(lines, "SFEN"), tag(lines, "FEN"), tag(lines, "Handicap")) {
        (Some(sfen), ..) => from_sfen(sfen.text, first).map_err(|cause| (sfen.line, cause)),
        (_, Some(fen), _) => {
            from_sfen(&to_sfen(fen.text), first).map_err(|cause| (fen.line, cause))
        }
        (.., Some(Token { text, line, .. })) => (Handicap::named(text)
            .or_else(|| Handicap::in_english(text)))
        .map(Handicap::position)
        .ok_or_else(|| (line, format!("{} is no known handicap; add an SFEN tag", excerpt(text)))),
        _ => return false,
    };
    match start {
        Ok(start) => {
            let is_set = Handicap::of(&start).is_none();
            builder.set_start(start);
            is_set
        }
        Err((line, cause)) => {
            builder.error(Place::Line(line), cause);
            builder.lose_start();
            true
        }
    }
}

/// After a board alone, the first move shows whose turn it is, or else the handicap does.
fn from_sfen(text: &str, first: Option<Written>) -> Result<Position, String> {
    let text = text.strip_prefix("sfen ").unwrap_or(text);
    let mut start =
        Position::from_fen(text).map_err(|why| format!("the start cannot be read: {why}"))?;
    if start.variant() != Variant::Shogi {
        return Err("the start is a xiangqi board".to_owned());
    }
    if text.split_whitespace().nth(1).is_none() {
        let source = match first {
            Some(Written::Western(written)) => written.from,
            Some(Written::Usi(m)) => m.from(),
            _ => None,
        };
        let mover = source.and_then(|from| start.piece_at(from)).map(|piece| piece.side());
        start.set_turn(Side::Second);
        let is_handicap = Handicap::of(&start).is_some();
        start.set_turn(mover.unwrap_or(if is_handicap { Side::Second } else { Side::First }));
    }
    Ok(start)
}

/// The SFEN for a chess program's `BOARD[HANDS] w 0 1`, in which `w` is sente. An SFEN stays as it is.
fn to_sfen(fen: &str) -> String {
    let fields: Vec<&str> = fen.split_whitespace().collect();
    let is_count = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    let (board, hands) = match (fen.split_once('['), &fields[..]) {
        (Some((board, rest)), _) => (board.trim(), rest.split(']').next().unwrap_or_default()),
        (None, [board, _, third, rest @ ..]) if is_count(third) || rest.len() > 1 => (*board, ""),
        _ => return fen.to_owned(),
    };
    let side = if fields[1..].contains(&"b") { "w" } else { "b" };
    format!("{board} {side} {hands}")
}
