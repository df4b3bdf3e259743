//! A record whose lines were quoted or decorated, or that lost a numbered move, reads as it did or
//! has a problem.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use qifu_core::{Format, Move, Notation, Position, Reader, Record, Variant, Writer};

/// What stands before and after a line in e-mails, chats, lists and web pages.
#[rustfmt::skip]
const DECORATIONS: &[(&str, &str)] = &[
    ("> ", ""), (">> ", ""), ("| ", " |"), ("- ", ""), ("• ", ""), ("　", "　"), ("「", "」"),
    ("**", "**"), ("\u{200e}", "\u{200e}"), ("", "。"), ("", " ←"), ("", "<br>"), ("着法：", ""),
    ("12:30 Ren: ", ""),
];

/// A record's lines, and which of them have numbered moves.
#[derive(Clone, Debug)]
struct Text {
    lines: Vec<String>,
    is_numbered: bool,
}

#[derive(Clone, Copy, Debug)]
enum Layout {
    /// Rounds of two moves under a head.
    Rounds(Variant, Notation, &'static str),
    Written(Format),
}

const LAYOUTS: &[Layout] = &[
    Layout::Rounds(Variant::Xiangqi, Notation::Chinese, ""),
    Layout::Rounds(Variant::Xiangqi, Notation::Chinese, "红方: 周岚"),
    Layout::Rounds(Variant::Xiangqi, Notation::Chinese, "[Red \"周岚\"]"),
    Layout::Rounds(Variant::Xiangqi, Notation::Wxf, "[Red \"Ren\"]"),
    Layout::Rounds(Variant::Xiangqi, Notation::Iccs, ""),
    Layout::Rounds(Variant::Shogi, Notation::Western, ""),
    Layout::Rounds(Variant::Shogi, Notation::Western, "[Sente \"Ren\"]"),
    Layout::Written(Format::Kif),
    Layout::Written(Format::Ki2),
    Layout::Written(Format::Csa),
    Layout::Written(Format::Usi),
];

fn random_game(variant: Variant, choices: &[Index]) -> Vec<(Position, Move)> {
    let mut position = Position::start(variant);
    let step = |choice: &Index| {
        let legal = position.legal_moves();
        let (before, m) = (position.clone(), *legal.get(choice.index(legal.len().max(1)))?);
        position.play(m).ok().map(|_| (before, m))
    };
    choices.iter().map_while(step).collect()
}

fn write(layout: Layout, choices: &[Index]) -> Text {
    match layout {
        Layout::Rounds(variant, notation, head) => {
            let game = random_game(variant, choices);
            let rounds = game.chunks(2).zip(1..).map(|(round, number)| {
                let moves: Vec<_> =
                    round.iter().map(|(at, m)| notation.write(at, *m, None)).collect();
                format!("{number}. {}", moves.join(" "))
            });
            Text { lines: [head.to_owned()].into_iter().chain(rounds).collect(), is_numbered: true }
        }
        Layout::Written(format) => {
            let moves: Vec<Move> =
                random_game(Variant::Shogi, choices).iter().map(|step| step.1).collect();
            let record = Record::from_moves(&Position::start(Variant::Shogi), &moves);
            let text =
                String::from_utf8(Writer::new(format).write(&record).unwrap().bytes).unwrap();
            Text {
                lines: text.lines().map(str::to_owned).collect(),
                is_numbered: format == Format::Kif,
            }
        }
    }
}

/// Each game's last position, unless the reader has anything to say.
fn read_silently(lines: &[String]) -> Option<Vec<(usize, String)>> {
    let mut records = Vec::new();
    let reader = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned());
    reader.read(lines.join("\n").as_bytes(), &mut |record| records.push(record)).ok()?;
    let end = |record: &Record| (record.plies(), record.final_position().fen());
    records
        .iter()
        .all(|record| record.problems().is_empty())
        .then(|| records.iter().map(end).collect())
}

fn texts() -> impl Strategy<Value = Text> {
    (select(LAYOUTS), prop::collection::vec(any::<Index>(), 8..14))
        .prop_map(|(layout, choices)| write(layout, &choices))
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn decorated_lines_change_nothing_silently(
        text in texts(),
        (before, after) in select(DECORATIONS),
        which in prop_oneof![Just(u32::MAX), any::<u32>(), (0..12).prop_map(|line| 1u32 << line)],
    ) {
        let clean = read_silently(&text.lines);
        prop_assert!(clean.is_some());
        // In KIF a line that starts with `*` is a comment, whatever it says.
        prop_assume!(before != "**" || !text.lines.iter().any(|line| line.starts_with("手合割")));
        let mut lines = text.lines;
        for (_, line) in lines.iter_mut().enumerate().filter(|(at, _)| which >> at & 1 == 1) {
            *line = format!("{before}{line}{after}");
        }
        let read = read_silently(&lines);
        prop_assert!(read.is_none() || read == clean, "{}", lines.join("\n"));
    }

    #[test]
    fn a_numbered_move_that_is_dropped_is_missed(text in texts(), at in any::<Index>(), half in 0..3usize) {
        prop_assume!(text.is_numbered);
        let mut lines = text.lines;
        let is_move = |line: &String| line.trim_start().starts_with(|sign: char| sign.is_ascii_digit());
        let moves: Vec<usize> = (0..lines.len()).filter(|&at| is_move(&lines[at])).collect();
        let at = *at.get(&moves[1..moves.len() - 1]);
        let mut words: Vec<&str> = lines[at].split(' ').collect();
        if half > 0 && words.len() == 3 && words[0].ends_with('.') {
            words.remove(half);
            lines[at] = words.join(" ");
        } else {
            lines.remove(at);
        }
        prop_assert_eq!(read_silently(&lines), None, "{}", lines.join("\n"));
    }
}
