use qifu_core::{Field, Node, Notation, Place, Problem, Record, Side, Square};

use super::analysis;
use super::node::Nodes;
use super::writer::{Fields, Items, Object};
use crate::Language;
use crate::usual_notation::readable_notation;

/// How a game is first shown.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ViewOptions {
    /// The ply of the main line to open at, in place of the one that the record asks for.
    pub ply: Option<usize>,
    /// Whether to turn the board round from the way that the record has it.
    pub flip: bool,
    /// Whether to leave out all that engines have written, for an app that shows that itself.
    pub hides_analysis: bool,
}

pub(super) fn headers(game: &mut Object, record: &Record, file_name: &str) {
    game.field("variant", &record.variant().name());
    game.field("name", &if record.title().is_empty() { file_name } else { record.title() });
    game.field("handicap", &record.is_handicap());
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

pub(super) fn whole<'a>(
    game: &mut Object,
    record: &'a Record,
    file_name: &str,
    options: ViewOptions,
) -> Nodes<'a> {
    headers(game, record, file_name);
    let tags: Vec<_> = record.tags().map(|tag| [tag.name, tag.value]).collect();
    game.field("headers", &Items(tags.iter().map(|pair| Items(pair.iter().copied()))));
    game.field("mysteryMoves", &record.has_mystery_moves());
    game.field("type", &Some(usize::from(record.board_type())).filter(|&number| number > 0));
    let nodes = Nodes::of(record, options.hides_analysis);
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
    if !options.hides_analysis {
        analysis::write(game, record, &nodes);
    }
    nodes
}

fn problem(out: &mut Object, problem: &Problem, node: Option<usize>) {
    match problem.place {
        Place::Line(line) => out.field("line", &(line as usize)),
        Place::Byte(offset) => out.field("offset", &(offset as usize)),
    }
    out.field("severity", &problem.severity.to_string());
    out.field("cause", &problem.cause);
    // The catalogue is too large for a browser's light readers to carry.
    if cfg!(any(not(target_family = "wasm"), feature = "wasm-causes")) {
        let causes = Fields(|causes| {
            for language in &Language::ALL[1..] {
                causes.field(language.name(), &&*language.translate(&problem.cause));
            }
        });
        out.field("causes", &causes);
    }
    out.field("node", &node);
}
