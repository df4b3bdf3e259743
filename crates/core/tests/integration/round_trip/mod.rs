//! Random trees come back from every format as they went in, but for what the writer reported.

mod comparison;
mod oddities;
mod random_edits;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use qifu_core::{
    Encoding, Format, Move, Notation, Position, Record, Side, Square, Variant, Writer,
};

const XIANGQI_STARTS: &[&str] = &[
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b",
    "3k5/4a4/2P1r1P2/2P1r1P2/2P6/1p5n1/1p5n1/C7R/C3A3R/4K4 w",
];

/// Each with the parameters that set it up.
const SHOGI_STARTS: &[(&str, &[(&str, &str)])] = &[
    ("b", &[]),
    ("w", &[("gOnBoard", "51k,41g,61g,53p")]),
    ("b", &[("sOnBoard", "59k,46g,66g,57g,24P,28R"), ("sOnHand", "s,s,p"), ("gOnHand", "b,p,p")]),
];

/// The signs that one format or another keeps for itself.
#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "good", "将軍", "表", "𠮷", " ", "\n", "{", "}", "(", ")", "[", "]]", "\"", "'", "\\", "\\n", ";",
    "%", "$1", "*", "#", "&", "&amp;", "<br>", "||", "`", ",", ":", "：", "/", "+", "1-0", "変化：1手",
    "[/DhtmlXQ]", "[Red \"x\"]", "▲７六歩", "1. 炮二平五",
];

/// A move: how many steps back it starts, which legal move it is, and its comment.
type Step = (usize, Index, String);

fn awkward() -> impl Strategy<Value = String> {
    let text = prop::collection::vec(select(AWKWARD), 0..4);
    text.prop_map(|parts| parts.concat().trim().to_owned())
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let back = prop_oneof![4 => Just(0), 1 => 1..4usize];
    prop::collection::vec((back, any::<Index>(), awkward()), 1..16)
}

/// Each step's ply, its position and its move, a line at a time.
fn lines(start: Position, steps: &[Step]) -> Vec<(usize, Position, Move, &str)> {
    let (mut line, mut moves) = (vec![start], Vec::new());
    for (back, choice, comment) in steps {
        line.truncate(line.len().saturating_sub(*back).max(1));
        let mut position = line[line.len() - 1].clone();
        let legal = position.legal_moves();
        if !legal.is_empty() {
            let m = *choice.get(&legal);
            moves.push((line.len(), position.clone(), m, comment.as_str()));
            position.play(m).unwrap();
            line.push(position);
        }
    }
    moves
}

fn xiangqi(fen: &str, names: &[String; 2], steps: &[Step]) -> Record {
    let moves = lines(Position::from_fen(fen).unwrap(), steps);
    let pgn = format!("[Game \"Chinese Chess\"]\n[FEN \"{fen}\"]\n{} *", movetext(&moves));
    let [red, black] = names.each_ref().map(|name| html(name));
    let names = [("sName", &*red), ("gName", &black)];
    Record::from_board_parameters(&names, Format::Pgn.read(&pgn).pop())
}

fn html(text: &str) -> String {
    text.chars().map(|sign| format!("&#{};", u32::from(sign))).collect()
}

/// A forest in PGN: its first move, the other trees in brackets, then what follows that move.
fn movetext(moves: &[(usize, Position, Move, &str)]) -> String {
    let Some((first, ..)) = moves.first() else { return String::new() };
    let (mut text, mut rest) = (String::new(), String::new());
    for (index, tree) in moves.chunk_by(|_, (ply, ..)| ply > first).enumerate() {
        let (_, before, m, comment) = &tree[0];
        let comment: String = comment.lines().map(|line| format!(";{line}\n")).collect();
        let own = format!("{} {comment}", Notation::Iccs.write(before, *m, None));
        if index == 0 {
            (text, rest) = (own, movetext(&tree[1..]));
        } else {
            text += &format!("( {own}{}) ", movetext(&tree[1..]));
        }
    }
    text + &rest
}

fn shogi((turn, setup): (&str, &[(&str, &str)]), names: &[String; 2], steps: &[Step]) -> Record {
    let name = |square: Square| square.name(Variant::Shogi);
    let sfen = Record::from_board_parameters(setup, None).start().fen();
    let start = Position::from_fen(&sfen.replace(" b ", &format!(" {turn} "))).unwrap();
    let mut moves = String::new();
    for (ply, before, m, comment) in lines(start, steps) {
        let side = if before.turn() == Side::First { 's' } else { 'g' };
        let code = match m {
            Move::Board { from, to, promote } => {
                format!("{}{}{}", if promote { '+' } else { '-' }, name(to), name(from))
            }
            Move::Drop { kind, to } => format!("d{}{}", name(to), kind.letter()),
        };
        moves += &format!("C:{ply},\"{side}{code}*{}\",", html(comment));
    }
    let [sente, gote] = names.each_ref().map(|name| html(name));
    let own = [("sName", &*sente), ("gName", &gote), ("moves", &moves)];
    Record::from_board_parameters(&[setup, &own].concat(), None)
}

fn encode(text: &str, encoding: Encoding, lacking: &mut String) -> Vec<u8> {
    let tables = encoding_rs::Encoding::for_label(encoding.name().as_bytes()).unwrap();
    let bytes = |sign: char| match tables.encode(&sign.to_string()) {
        (bytes, _, false) => bytes.into_owned(),
        _ => {
            lacking.push(sign);
            vec![b'?']
        }
    };
    text.chars().flat_map(bytes).collect()
}

fn differences(record: &Record) -> Vec<String> {
    assert!(record.problems().is_empty() && record.plies() > 0, "{record:?}");
    changes_in_files(record)
}

fn changes_in_files(record: &Record) -> Vec<String> {
    let writers = comparison::writers(record.variant(), encode).into_iter();
    // A jumble of every format's signs is no fair sample to tell an encoding by.
    let trip =
        |writer: Writer| comparison::round_trip(record, writer, writer.encoding.map(|own| own.0));
    writers.filter_map(|writer| trip(writer).err()).collect()
}

#[test]
fn the_signs_that_shift_jis_has_once_are_no_loss() {
    assert_eq!(differences(&Format::Kif.read("1 ７六歩(77)\n*¥500 ‾ −3")[0]), [""; 0]);
}

#[test]
fn a_blank_that_gbk_lacks_and_a_sign_that_looks_like_a_mark_survive_xqf() {
    assert_eq!(differences(&Format::Pgn.read("1. h2e2 {锘縠 a\u{a0}\nb} *")[0]), [""; 0]);
}

#[test]
fn a_header_or_comment_that_quotes_a_call_does_not_make_kif_a_page() {
    for text in ["表題：[[renderShogiBoard? &src=`a", "表題：x\n*[[renderShogiBoard? &src=`a"]
    {
        let (record, mut writer) = (&Format::Kif.read(text)[0], Writer::new(Format::Kif));
        writer.encoding = Some((Encoding::ShiftJis, encode));
        assert_eq!(comparison::round_trip(record, writer, Some(Encoding::ShiftJis)), Ok(()));
    }
}

#[test]
fn a_whole_game_that_black_starts_keeps_its_type() {
    let text = "[DhtmlXQ][DhtmlXQ_type]全局[/DhtmlXQ_type][DhtmlXQ_movelist]7242[/DhtmlXQ_movelist][/DhtmlXQ]";
    assert_eq!(differences(&Format::DhtmlXq.read(text)[0]), [""; 0]);
}

#[test]
fn a_field_without_a_name_is_not_written_as_a_tag() {
    let text = "[DhtmlXQ]\n[DhtmlXQ_]a 红胜 *\n[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]";
    let written = Writer::new(Format::Pgn).write(&Format::DhtmlXq.read(text)[0]).unwrap();
    assert!(!String::from_utf8_lossy(&written.bytes).contains("[ "));
}

#[test]
fn a_first_move_after_an_adjournment_says_who_starts() {
    let record = &Format::Csa.read("PI\n+\n%CHUDAN\n-3334FU")[0];
    assert_eq!(record.start().turn(), record.at_ply(1).side());
    assert_eq!(comparison::round_trip(record, Writer::new(Format::ShogiBoard), None), Ok(()));
}

proptest! {
    #![proptest_config(Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(1632),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn xiangqi_trees_survive_every_format(
        fen in select(XIANGQI_STARTS), names in [awkward(), awkward()], steps in steps()
    ) {
        prop_assert_eq!(differences(&xiangqi(fen, &names, &steps)), [""; 0]);
    }

    #[test]
    fn shogi_trees_survive_every_format(
        start in select(SHOGI_STARTS), names in [awkward(), awkward()], steps in steps()
    ) {
        prop_assert_eq!(differences(&shogi(start, &names, &steps)), [""; 0]);
    }
}
