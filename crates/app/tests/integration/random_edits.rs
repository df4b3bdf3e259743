//! Random changes to a game among others: saving and reading gives the edited game, and undoing
//! them all gives the first.

use fastrand::Rng;
use qifu_app::{Change, Document, OpenGame, SaveOptions, legal_moves};
use qifu_core::{Format, Record, Snapshot, Variant};
use qifu_view::Language::English;

use crate::desk::{Desk, answer};

fn change_at_random(document: &mut Document, rng: &mut Rng, is_plain: bool) {
    let record = document.record();
    let mut node = record.nodes().nth(rng.usize(..record.node_count())).unwrap();
    if is_plain || rng.bool() {
        node = node.line().last().unwrap_or(node);
    }
    let mut words = || {
        rng.choice(["好手", "two\nlines", "1-0", "a [b] <c>", "*", "先手：x", "/"])
            .unwrap()
            .to_owned()
    };
    let (text, name) = (words(), words());
    let change = match if is_plain { rng.u8(..12) } else { rng.u8(..24) } {
        ..10 => rng.choice(legal_moves(node)).map_or(Change::Undo, Change::Move),
        10 => Change::Undo,
        11 => Change::Redo,
        12 => Change::DeleteMove,
        13 => Change::Promote,
        14 => Change::VariationUp,
        15 => Change::DeleteVariation,
        16..20 => Change::Comment(text),
        20 => Change::Annotate(1),
        21 => Change::Bookmark(name.replace('\n', " ")),
        22 => Change::End(0),
        _ => Change::Headers(vec![["Event".into(), name.replace('\n', " ")]]),
    };
    // Some changes do not fit the node, and are refused.
    _ = document.change(node.id(), change, English);
}

/// The tree in its order, with the notes.
fn tree(record: &Record, has_notes: bool) -> Vec<String> {
    let (mut lines, mut stack) = (vec![], vec![record.root()]);
    while let Some(node) = stack.pop() {
        let notes = has_notes.then(|| (node.comment(), node.annotations(), node.bookmarks()));
        lines.push(format!("{} {:?} {notes:?}", node.ply(), node.action()));
        stack.extend(node.children().filter(|child| has_notes || child.played().is_some()));
    }
    lines.extend(has_notes.then(|| record.event().to_owned()));
    lines
}

#[test]
fn saving_and_reading_gives_the_edited_game_and_undoing_gives_the_first() {
    for &format in Format::WRITABLE.iter().filter(|format| !format.is_position()) {
        let mut whole = 0;
        for seed in 0..6 {
            let (desk, mut rng, name) =
                (Desk::new(), Rng::with_seed(seed), format!("a.{}", format.ending()));
            let count = if format.holds_many() { 3 } else { 1 };
            for _ in 0..count {
                let mut document = desk.app.document(OpenGame::blank(format.variant()));
                let first = if format.variant() == Variant::Shogi { "7g7f" } else { "h2e2" };
                document.change(Default::default(), Change::Type(first.into()), English).unwrap();
                desk.save_with(&mut document, SaveOptions::adding_to(desk.path(&name)));
            }
            let (old, index) = (desk.records(&name), rng.usize(..count));
            let mut document = desk.open(&name, index + 1);
            let mut is_lossless = true;
            for round in 0..4 {
                (0..10).for_each(|_| change_at_random(&mut document, &mut rng, round == 0));
                if let Some(question) = desk.try_save(&mut document, SaveOptions::default()) {
                    is_lossless = false;
                    desk.save_with(&mut document, answer(&question, "Save without them"));
                }
                let (new, context) = (desk.records(&name), format!("{format:?}, seed {seed}"));
                let others = |all: &[Record]| {
                    let others = all.iter().enumerate().filter(|&(at, _)| at != index);
                    others.map(|(_, record)| Snapshot::of(record)).collect::<Vec<_>>()
                };
                assert_eq!(others(&new), others(&old), "{context}");
                let main =
                    |it: &Record| it.root().line().filter_map(|it| it.played()).collect::<Vec<_>>();
                assert_eq!(main(&new[index]), main(document.record()), "{context}");
                if is_lossless || !matches!(format, Format::Csa | Format::Usi) {
                    let [read, edited] =
                        [&new[index], document.record()].map(|it| tree(it, is_lossless));
                    assert_eq!(read, edited, "{context}");
                }
                whole += usize::from(is_lossless);
            }
            while document.change(Default::default(), Change::Undo, English).is_ok() {}
            assert_eq!(Snapshot::of(document.record()), Snapshot::of(&old[index]));
        }
        assert!(whole >= 6, "{format:?} was compared in full only {whole} times");
    }
}
