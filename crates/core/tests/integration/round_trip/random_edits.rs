//! Random edits can all be undone and redone, and every format holds what they made.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use qifu_core::{Action, Edit, Ending, Format, Node, Record, Shape, ShapeColor, Square};

use super::{awkward, changes_in_files};

const RECORDS: &[(Format, &str)] = &[
    (
        Format::Pgn,
        "[Red \"甲\"]\n{起} 1. 炮二平五 马8进7 ({先} 1... 炮8平5 2. 马二进三) 2. 马二进三! 1-0",
    ),
    (Format::Pgn, "1. h2e2 h9g7 2. h0g2 a5a4 3. i0h0 {after a bad move} *"),
    (
        Format::Kif,
        "先手：甲\n1 ７六歩(77) (0:03/0:00:03)\n2 ３四歩(33)\n3 投了\n\n変化：2手\n2 ８四歩(83)",
    ),
    (Format::Csa, "PI82HI\n-\n-3334FU\n+7776FU\n-2288UM\n+7988GI"),
];

/// Which edit, at which node, with which choice and text.
type Step = (u8, Index, Index, String);

fn edit(record: &Record, (kind, at, choice, text): &Step) -> Edit {
    let node = record.nodes().nth(at.index(record.node_count())).unwrap();
    let (id, position) = (node.id(), node.position());
    let any_move = |node: Node| Some(node.position().legal_moves()).filter(|it| !it.is_empty());
    let square = Square::all(record.variant()).nth(choice.index(81)).unwrap();
    match (kind, any_move(node), node.parent().and_then(any_move)) {
        (0..=7, Some(moves), _) => Edit::Play(id, position.turn(), *choice.get(&moves)),
        (8, _, Some(moves)) => Edit::Correct(id, *choice.get(&moves)),
        (9, ..) => Edit::Delete(id),
        (10, ..) => Edit::Reorder(id, choice.index(3)),
        (11, ..) => Edit::Promote(id),
        (12, ..) => Edit::End(id, *choice.get(&[Ending::Resignation, Ending::Suspended])),
        (13, ..) => Edit::Annotate(id, vec![choice.index(6) as u8 + 1]),
        (14, ..) => Edit::Draw(id, vec![Shape { from: None, to: square, color: ShapeColor::Red }]),
        (15, ..) => Edit::Bookmark(id, vec!["急所".into()]),
        (16, ..) => Edit::Header(choice.get(&["Red", "Black", "Event"]).to_string(), text.clone()),
        (17, ..) => Edit::Header("Result".into(), choice.get(&["1-0", "0-1", "draw"]).to_string()),
        (18, ..) => Edit::Graft(id, Box::new(record.clone()), record.root().id()),
        _ => Edit::Comment(id, text.clone()),
    }
}

/// All that can be seen of a record, its nodes' ids too.
fn whole(record: &Record) -> String {
    let id = |node: Option<Node>| node.map(Node::id);
    let nodes = record.nodes().map(|node| {
        let links = (id(node.parent()), id(node.next()), id(node.alternative()));
        let notes = (node.comment(), node.annotations(), node.shapes(), node.bookmarks());
        format!(
            "{node:?} {links:?} {notes:?} {:?}\n",
            (node.ply(), node.depth(), node.side(), node.clock())
        )
    });
    format!("{record:?}\n{}", nodes.collect::<String>())
}

proptest! {
    #![proptest_config(Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(1632),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn random_edits_are_undone_redone_and_saved_exactly(
        (format, text) in select(RECORDS),
        steps in prop::collection::vec((0..21u8, any::<Index>(), any::<Index>(), awkward()), 1..30),
    ) {
        let mut record = format.read(text).remove(0);
        let (mut states, mut inverses) = (Vec::new(), Vec::new());
        for step in &steps {
            let before = whole(&record);
            match record.apply(edit(&record, step)).ok().and_then(|applied| applied.inverse) {
                Some(inverse) => {
 states.push(before);
 inverses.push(inverse);
}
                None => prop_assert_eq!(whole(&record), before),
            }
        }
        let edited = whole(&record);
        let mut redos = Vec::new();
        for (inverse, before) in inverses.into_iter().zip(states).rev() {
            redos.push(record.apply(inverse).unwrap().inverse.unwrap());
            prop_assert_eq!(whole(&record), before);
        }
        for redo in redos.into_iter().rev() {
            record.apply(redo).unwrap();
        }
        prop_assert_eq!(whole(&record), edited);
        // Where a format keeps one of two unplayed alternatives, the comparison cannot tell which.
        let unplayed = |node: Node| node.children().filter(|it| it.action() == Action::Unplayed).count();
        prop_assume!(record.nodes().all(|node| unplayed(node) < 2));
        prop_assert_eq!(changes_in_files(&record), [""; 0]);
    }
}
