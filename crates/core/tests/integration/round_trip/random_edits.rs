//! Random edits can all be undone and redone, and every format holds what they made.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use qifu_core::{
    Action, Edit, Ending, Format, Move, Node, Position, Record, Shape, ShapeColor, Square,
};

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
    (Format::Csa, "N+甲\n$EVENT:x\nPI\n+\n+7776FU\nT2.5\n-3334FU\nT1\n%KACHI"),
    // Set up: odds of two horses; no kings and too many pieces; a problem with pieces in hand.
    (Format::Fen, "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKAB1R w"),
    (Format::Fen, "r1r1r4/4a4/2P3P2/2P3P2/9/1p5n1/1p5n1/C7R/C3A3R/C8 b - - 0 12"),
    (Format::Sfen, "7nl/7k1/6ppp/9/9/9/9/9/RRR6 b GS2b3g14p 1"),
    (Format::Sfen, "9/2+r6/9/4g4/9/4G4/9/6+B2/9 w 2Pn 31"),
];

#[rustfmt::skip]
const HEADERS: &[&str] = &[
    "Title", "Event", "First", "Second", "FirstRating", "SecondRating", "Date", "Site", "Round",
    "TimeControl", "Opening", "Annotator", "Author", "Judge", "裁判",
];

#[rustfmt::skip]
const ENDINGS: &[Ending] = &[
    Ending::Resignation, Ending::Mate, Ending::Draw, Ending::TimeUp, Ending::FoulLoss,
    Ending::FoulWin, Ending::Suspended, Ending::Repetition, Ending::Impasse, Ending::Declaration,
    Ending::NoMate,
];

/// Which edit, at which node, with which choice and text.
type Step = (u8, Index, Index, String);

fn edit(record: &Record, (kind, at, choice, text): &Step) -> Edit {
    let node = record.nodes().nth(at.index(record.node_count())).unwrap();
    let (id, position) = (node.id(), node.position());
    let legal = |position: &Position| Some(position.legal_moves()).filter(|it| !it.is_empty());
    let square = |salt: usize| {
        Square::all(record.variant()).nth((choice.index(81 * 81) / salt) % 81).unwrap()
    };
    let [turn, other] =
        if position.fen().contains(" w ") { [" w ", " b "] } else { [" b ", " w "] };
    let passed = Position::from_fen(&position.fen().replace(turn, other)).unwrap();
    let before = node.parent().and_then(|parent| legal(&parent.position()));
    match (kind, legal(&position), before, legal(&passed)) {
        (0..=7, Some(moves), ..) => Edit::Play(id, position.turn(), *choice.get(&moves)),
        (8, _, Some(moves), _) => Edit::Correct(id, *choice.get(&moves)),
        (9, ..) => Edit::Delete(id),
        (10, ..) => Edit::Reorder(id, choice.index(3)),
        (11, ..) => Edit::Promote(id),
        (12, ..) => Edit::End(id, *choice.get(ENDINGS)),
        (13, ..) => Edit::Annotate(id, vec![choice.index(6) as u8 + 1, 14][..=at.index(2)].into()),
        (14, ..) => {
            let shape = |from, color| Shape { from, to: square(1), color };
            let from = Some(square(81)).filter(|&from| from != square(1));
            Edit::Draw(id, vec![shape(from, ShapeColor::Blue), shape(None, ShapeColor::Red)])
        }
        (15, ..) => Edit::Bookmark(id, vec!["急所".into(), text.clone()]),
        (16 | 17, ..) => Edit::Header(choice.get(HEADERS).to_string(), text.clone()),
        (18, ..) => {
            Edit::Header("Result".into(), choice.get(&["1-0", "0-1", "draw", "*"]).to_string())
        }
        (19, ..) => Edit::Graft(id, Box::new(record.clone()), record.root().id()),
        // Free mode: a side moves twice, or a piece goes anywhere.
        (20 | 21, .., Some(moves)) => Edit::Play(id, passed.turn(), *choice.get(&moves)),
        (22, ..) => {
            let (from, piece) = *choice.get(&position.pieces().collect::<Vec<_>>());
            Edit::Play(id, piece.side(), Move::new(from, square(1)))
        }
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
        steps in prop::collection::vec((0..25u8, any::<Index>(), any::<Index>(), awkward()), 1..30),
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
