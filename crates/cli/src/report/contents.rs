//! The fields of `--json` that need the whole record: its headers and its moves.

use std::collections::HashMap;

use qifu_core::{Node, Position, Record, Score, Side, Step};
use qifu_view::{Language, tree_notation};
use serde::{Serialize, Serializer};
use serde_json::Number;

/// Each field is `null` for a search's hit whose file no longer has the game.
#[derive(Clone, Serialize)]
pub(crate) struct Contents {
    headers: Option<Headers>,
    /// Absent unless `--moves` asks for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Option<Vec<MoveEntry>>>,
}

impl Contents {
    pub(crate) fn of(record: &Record, with_moves: bool) -> Contents {
        Contents {
            headers: Some(Headers::of(record)),
            moves: with_moves.then(|| Some(moves(record))),
        }
    }

    pub(crate) fn unknown(with_moves: bool) -> Contents {
        Contents { headers: None, moves: with_moves.then_some(None) }
    }
}

/// Names and values in the file's order. The values of a repeated name are the lines of one.
#[derive(Clone)]
struct Headers(Vec<(String, String)>);

impl Headers {
    fn of(record: &Record) -> Headers {
        let (mut headers, mut places) = (Vec::<(String, String)>::new(), HashMap::new());
        for tag in record.tags() {
            let place = *places.entry(tag.name).or_insert(headers.len());
            match headers.get_mut(place) {
                Some((_, value)) => value.extend(["\n", tag.value]),
                None => headers.push((tag.name.to_owned(), tag.value.to_owned())),
            }
        }
        Headers(headers)
    }
}

impl Serialize for Headers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[derive(Clone, Serialize)]
struct MoveEntry {
    ply: u32,
    r#move: String,
    text: String,
    seconds: Option<Number>,
    score: Option<i32>,
    mate: Option<i32>,
    comment: String,
}

/// The main line's moves that are played.
fn moves(record: &Record) -> Vec<MoveEntry> {
    let mut moves = Vec::new();
    record.walk(|step| match step {
        Step::Node(node, before) if node.depth() == 0 => moves.extend(entry(node, before)),
        _ => {}
    });
    moves
}

fn entry(node: Node, before: &Position) -> Option<MoveEntry> {
    let (score, mate) = node.score().map_or((None, None), score_and_mate);
    Some(MoveEntry {
        ply: node.ply(),
        r#move: node.played()?.coordinates(before.variant()),
        text: text(node, before)?,
        seconds: node.clock().and_then(|clock| match clock.spent() {
            spent if spent.subsec_millis() == 0 => Some(spent.as_secs().into()),
            spent => Number::from_f64(spent.as_millis() as f64 / 1000.0),
        }),
        score,
        mate,
        comment: node.comment().to_owned(),
    })
}

/// Centipawns, or the plies of a mate, both from the first player's side.
pub(crate) fn score_and_mate(score: Score) -> (Option<i32>, Option<i32>) {
    /// A mate of no length has no sign, so this tells whose it is.
    const WON: i32 = 30_000;
    match score {
        Score::Centipawns(centipawns) => (Some(centipawns), None),
        Score::Mate(side, plies) => {
            let sign = if side == Side::First { 1 } else { -1 };
            let plies = plies.and_then(|plies| i32::try_from(plies).ok());
            ((plies.unwrap_or(0) == 0).then_some(sign * WON), plies.map(|plies| sign * plies))
        }
    }
}

/// The move as the file writes it; in Chinese or Japanese, where the format has no text for a move.
fn text(node: Node, before: &Position) -> Option<String> {
    if !node.text().is_empty() {
        return Some(node.text().to_owned());
    }
    let previous = node.parent().and_then(Node::played).map(|m| m.to());
    Some(tree_notation(before.variant(), Language::English).write(before, node.played()?, previous))
}
