//! What the fields mean, and how they spell a point.

use crate::{Field, Node, Square};

/// Where two names share a meaning, the first is the one to write.
const HEADERS: &[(&str, Field)] = &[
    ("title", Field::Title),
    ("event", Field::Event),
    ("date", Field::Date),
    ("place", Field::Site),
    ("round", Field::Round),
    ("table", Field::Table),
    ("group", Field::Group),
    ("red", Field::First),
    ("redteam", Field::FirstTeam),
    ("redrating", Field::FirstRating),
    ("redtime", Field::FirstTime),
    ("black", Field::Second),
    ("blackteam", Field::SecondTeam),
    ("blackrating", Field::SecondRating),
    ("blacktime", Field::SecondTime),
    ("open", Field::Opening),
    ("ecco", Field::OpeningCode),
    ("timerule", Field::TimeControl),
    ("remark", Field::Annotator),
    ("author", Field::Author),
];

/// Fields for the viewer and the site that holds the game, which say nothing about the game.
#[rustfmt::skip]
const SETTINGS: &[&str] = &[
    "ver", "pver", "init", "firstnum", "first", "start", "length", "refer", "generator", "hits",
    "owner", "oldowner", "adddate", "editdate", "viewdate", "viewtype", "viewurl", "sortid",
    "liveid", "hidden", "price", "share", "background", "zoom",
];

/// What a field holds. Plies count from 1 at the start of the game, and line 0 is the main line.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Header(Option<Field>),
    /// A player's name without the team, which stands in where the full one is missing.
    BareName(Field),
    Setting,
    Result,
    Board,
    Fen,
    MainLine,
    Variation {
        parent: usize,
        ply: usize,
        line: usize,
    },
    Comment {
        line: usize,
        ply: usize,
    },
}

/// The role of a field, by its name in lower case.
pub(crate) fn role(name: &str) -> Role {
    match name {
        "movelist" => Role::MainLine,
        "binit" => Role::Board,
        "fen" => Role::Fen,
        "result" => Role::Result,
        "redname" => Role::BareName(Field::First),
        "blackname" => Role::BareName(Field::Second),
        _ if SETTINGS.contains(&name) => Role::Setting,
        _ => numbered(name).unwrap_or_else(|| {
            Role::Header(HEADERS.iter().find(|(known, _)| *known == name).map(|&(_, field)| field))
        }),
    }
}

fn numbered(name: &str) -> Option<Role> {
    if let Some(numbers) = name.strip_prefix("comment") {
        let (line, ply) = numbers.split_once('_').unwrap_or(("0", numbers));
        return Some(Role::Comment { line: line.parse().ok()?, ply: ply.parse().ok()? });
    }
    let mut numbers = name.strip_prefix("move_")?.splitn(3, '_').map(str::parse);
    let mut next = || numbers.next()?.ok();
    Some(Role::Variation { parent: next()?, ply: next()?, line: next()? })
}

/// The name to write for a header.
pub(super) fn name(field: Field) -> Option<&'static str> {
    HEADERS.iter().find(|&&(_, known)| known == field).map(|&(name, _)| name)
}

/// Whether a text is an ECCO code, `A00` to `E99`.
pub(super) fn is_opening_code(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9'])
}

/// The point that two digits name: its column, then its row.
pub(crate) fn point(column: u8, row: u8) -> Option<Square> {
    Square::new(column.wrapping_sub(b'0'), row.wrapping_sub(b'0'))
}

/// The points of a move, unless they are off the board. An unplayed one has four digits for its text.
pub(crate) fn points_of(node: Node) -> [Option<Square>; 2] {
    match (node.played(), node.text().as_bytes()) {
        (Some(m), _) => [m.from(), Some(m.to())],
        (None, &[column, row, to_column, to_row]) => [point(column, row), point(to_column, to_row)],
        (None, _) => [None; 2],
    }
}
