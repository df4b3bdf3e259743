use qifu_core::{Field, Format, Node, Notation, Place, Problem, Record, Side, Square};

use super::node::Nodes;
use super::writer::{Fields, Items, Object};

/// How a game is first shown.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ViewOptions {
    /// The ply of the main line to open at, in place of the one that the record asks for.
    pub ply: Option<usize>,
    /// Whether to turn the board round from the way that the record has it.
    pub flip: bool,
}

pub(super) fn headers(game: &mut Object, record: &Record) {
    game.field("variant", &record.variant().name());
    let players = Side::BOTH.map(|side| record.player(side));
    game.field("players", &(players != ["", ""]).then(|| Items(players.into_iter())));
    let ratings = Side::BOTH
        .map(|side| record.rating(side).map(|rating| rating.to_string()).unwrap_or_default());
    game.field(
        "ratings",
        &(ratings != ["", ""]).then(|| Items(ratings.iter().map(String::as_str))),
    );
    game.field("result", &record.outcome().as_str());
    for (name, field) in [
        ("event", Field::Event),
        ("title", Field::Title),
        ("site", Field::Site),
        ("date", Field::Date),
    ] {
        game.field(name, &record.field(field));
    }
}

pub(super) fn whole(game: &mut Object, record: &Record, options: ViewOptions) {
    headers(game, record);
    let nodes = Nodes::of(record);
    let opening = options.ply.map_or(record.opens_at(), |ply| record.at_ply(ply));
    game.field("flipped", &(record.is_flipped() != options.flip));
    game.field("opensAt", &Some(nodes.index(opening)).filter(|&index| index > 0));
    game.field("marker", &record.marker().map(Square::index));
    game.field("notations", &Items(nodes.notation_names()));
    game.field("notation", &readable_notation(record).map(Notation::name));
    game.field("nodes", &nodes);
    let index = |node: Node| nodes.index(node);
    let problems = record.problems().iter().map(|problem| {
        Fields(move |out| {
            self::problem(out, problem, problem.node.map(|id| index(record.node(id))))
        })
    });
    game.field("problems", &Items(problems));
}

/// The notation to open with, where the format's own is meant for machines.
fn readable_notation(record: &Record) -> Option<Notation> {
    match record.format() {
        Format::DhtmlXq
        | Format::Xqf
        | Format::Cbr
        | Format::Cbl
        | Format::Cbf
        | Format::Fen
        | Format::Mxq
        | Format::Che
        | Format::Ccm
        | Format::Pfc => Some(Notation::Chinese),
        Format::Csa | Format::Usi | Format::Wars | Format::Dojo => Some(Notation::Japanese),
        _ => None,
    }
}

fn problem(out: &mut Object, problem: &Problem, node: Option<usize>) {
    match problem.place {
        Place::Line(line) => out.field("line", &(line as usize)),
        Place::Byte(offset) => out.field("offset", &(offset as usize)),
    }
    out.field("severity", &problem.severity.to_string());
    out.field("cause", &problem.cause);
    out.field("node", &node);
}
