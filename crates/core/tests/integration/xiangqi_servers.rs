//! MXQ, QQ's CHE, CCM, PFC and the older kind of CBL.

use qifu_core::{
    Cut, Encoding, Field, Format, Outcome, Reader, Record, Severity, Side, Unrecognised, Variant,
    limits,
};

/// h2e2 h9g7 h0g2 i9h9 as columns and rows, from the top left.
const OPENING: [[u8; 4]; 4] = [[7, 7, 4, 7], [7, 0, 6, 2], [7, 9, 6, 7], [8, 0, 7, 0]];
const LINE: &str = "h2e2 h9g7 h0g2 i9h9";

fn tables(encoding: Encoding) -> &'static encoding_rs::Encoding {
    encoding_rs::Encoding::for_label(encoding.name().as_bytes()).unwrap()
}

fn reader() -> Reader {
    Reader::new(|bytes, encoding| tables(encoding).decode(bytes).0.into_owned())
}

fn read_all(bytes: &[u8]) -> Result<Vec<Record>, Unrecognised> {
    let mut records = Vec::new();
    reader().read(bytes, &mut |record| records.push(record)).map(|_| records)
}

/// The one game of a file that has no problem, whose format is told from its content.
#[track_caller]
fn read(format: Format, bytes: impl AsRef<[u8]>) -> Record {
    let [record] = read_all(bytes.as_ref()).unwrap().try_into().unwrap();
    assert_eq!((record.format(), record.problems()), (format, &[][..]));
    record
}

/// The moves as a book prints them, with their comments.
fn moves(record: &Record) -> String {
    let mut words = vec![record.root().comment().to_owned()];
    record.walk(|step| match step {
        qifu_core::Step::Node(node, _) => {
            words.push(node.played().map_or("?".to_owned(), |m| m.coordinates(Variant::Xiangqi)));
            words.push(node.comment().to_owned());
        }
        qifu_core::Step::Open => words.push("(".to_owned()),
        qifu_core::Step::Close => words.push(")".to_owned()),
    });
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

fn has_error(record: &Record) -> bool {
    record.problems().iter().any(|problem| problem.severity == Severity::Error)
}

/// A shorter file is refused or has an error, unless no move is lost. No changed byte breaks reading.
fn assert_damage_is_told(bytes: &[u8]) {
    let whole = read_all(bytes).unwrap();
    for at in 0..bytes.len() {
        let records = read_all(&bytes[..at]).unwrap_or_default();
        let is_whole = records.iter().map(moves).eq(whole.iter().map(moves));
        let is_told = |record: &Record| has_error(record) || record.format() != whole[0].format();
        assert!(is_whole || records.last().is_none_or(is_told), "cut at {at}");
        let mut damaged = bytes.to_vec();
        damaged[at] ^= 0xff;
        assert!(read_all(&damaged).unwrap_or_default().len() <= whole.len() + 1);
    }
}

fn mxq(players: &str, encoding: Encoding) -> Vec<u8> {
    let strings = format!(
        "大厅|2016年12月27日 21点14分|{players}|1500|1348|25|3|60|512|640|超时|Moves\
        |7C-4C|7J-6H|7A-6C|8J-7J|Ends|CommentsEnd"
    );
    let strings = strings.split('|').map(|string| tables(encoding).encode(string).0);
    strings.flat_map(|bytes| [&[bytes.len() as u8], &*bytes].concat()).collect()
}

#[test]
fn mxq_has_the_result_between_the_names() {
    let [red_wins, black_wins] = Side::BOTH.map(Outcome::Win);
    for (word, encoding, outcome) in [
        ("胜", Encoding::Gbk, red_wins),
        ("负", Encoding::Gbk, black_wins),
        ("負", Encoding::Gbk, black_wins),
        ("和", Encoding::Gbk, Outcome::Draw),
        ("勝", Encoding::Big5, red_wins),
        ("負", Encoding::Big5, black_wins),
        ("和", Encoding::Big5, Outcome::Draw),
    ] {
        let record = read(Format::Mxq, mxq(&format!("a-和-b(2r)-{word}-白-鷺(4r)"), encoding));
        assert_eq!(Side::BOTH.map(|side| record.player(side)), ["a-和-b(2r)", "白-鷺(4r)"]);
        assert_eq!((record.outcome(), &*moves(&record)), (outcome, LINE));
        assert_eq!(Side::BOTH.map(|side| record.rating(side)), [Some(1500), Some(1348)]);
        assert_eq!(record.date().unwrap().number(), 20161227);
    }
    assert_damage_is_told(&mxq("a-胜-b", Encoding::Gbk));
}

fn che(plies: usize) -> String {
    let entry = |(index, [column, row, to_column, to_row]): (usize, [u8; 4])| {
        let (side, rank, to_rank) = (1 - index % 2, 9 - row, 9 - to_row);
        format!(" 26 32 {side} {rank} {column} {to_rank} {to_column} 0 {} 0", index + 1)
    };
    format!("1 {plies}{}", OPENING.into_iter().enumerate().map(entry).collect::<String>())
}

#[test]
fn che_has_ten_numbers_to_a_move() {
    for text in [che(4), format!("\u{feff}{} \r\n", che(4).replace(" 26", "\r\n26"))] {
        assert_eq!(moves(&read(Format::Che, text)), LINE);
    }
    assert_damage_is_told(che(4).as_bytes());
}

#[test]
fn che_tells_of_a_missing_move() {
    assert!(has_error(&Format::Che.read(&che(5))[0]));
    let record = &Format::Che.read(&che(4).replace("0 4 0", "0 6 0"))[0];
    assert!(record.problems()[0].cause.contains("missing"));
}

#[test]
fn a_general_may_be_taken_in_che() {
    let text = "1 5 26 32 1 2 7 2 4 0 1 0 13 32 0 6 0 5 0 0 2 0 26 32 1 2 4 6 4 0 3 0 \
        2 32 0 9 3 8 4 0 4 0 26 32 1 6 4 9 4 0 5 0";
    let record = &read_all(text.as_bytes()).unwrap()[0];
    assert_eq!((record.plies(), has_error(record)), (5, false));
}

fn ccm(seconds: u32) -> Vec<u8> {
    let mut bytes = [[1, 0, 0x12, 0], seconds.to_le_bytes(), [4, 0, 0, 0]].concat();
    for (side, [column, row, to_column, to_row]) in [1, 2, 1, 2].into_iter().zip(OPENING) {
        bytes.extend([15, side, 6, column, row, to_column, to_row, 0, 0]);
    }
    bytes
}

#[test]
fn ccm_has_the_time_in_its_header() {
    for (seconds, date) in
        [(1482724971, "2016-12-26 12:02:51"), (1456675200, "2016-02-29 00:00:00")]
    {
        let record = read(Format::Ccm, ccm(seconds));
        assert_eq!((record.field(Field::Date), &*moves(&record)), (date, LINE));
    }
    assert_damage_is_told(&ccm(0));
}

#[test]
fn ccm_without_a_header_is_read_from_either_side() {
    let upright = OPENING.map(|[x, y, to_x, to_y]| [9, 9, 9, x, to_x, y, to_y]);
    let turned = OPENING.map(|[x, y, to_x, to_y]| [0, 0, 0, 8 - x, 8 - to_x, 9 - y, 9 - to_y]);
    for bytes in [upright.concat(), turned.concat()] {
        assert_eq!(moves(&read(Format::Ccm, &bytes)), LINE);
        assert!(has_error(&read_all(&[&bytes[..], &[0]].concat()).unwrap()[0]));
    }
}

#[test]
fn other_numbers_and_other_xml_are_no_games() {
    let small: Vec<u8> = (0..700).map(|index| (index % 9) as u8).collect();
    let others: [&[u8]; 7] = [
        &[0; 700],
        &small,
        b"\x01\0\x12\0 some other program's data",
        b"1 2 3 4 5 6 7 8 9 10 11 12 13 14",
        b"1 0",
        b"Moves Ends CommentsEnd",
        b"<?xml version=\"1.0\"?><n><m>4</m></n>",
    ];
    for bytes in others {
        assert!(read_all(bytes).is_err(), "{bytes:?}");
    }
}

const PFC: &str = "\u{feff}<?xml version=\"1.0\" encoding=\"utf-8\"?>\
    <n version=\"2\" win=\"0-1\" create-time=\"2018-04-02 19:10:44\" red=\"甲 &amp; 乙\" blackname=\"丙\" \
    event=\"杯\" c=\"R&D <1>\" m=\"3k5/9/9/9/9/9/9/9/4A4/4K3r b - - 0 1\">\
    <n m=\"i0i1\" c=\"一&#xD;&#xA;二\"/><n m=\"i0i2\"/>\n\
    <n m=\"i0i3\" default=\"true\"><n m=\"e1d2\"/><n m=\"e1f2\"></n></n></n>";

#[test]
fn the_main_line_of_pfc_is_the_default_reply_or_the_first() {
    let posted = format!("[pfchessrecord]\n<!--{}-->\n[/pfchessrecord]", &PFC[3..]);
    for text in [PFC, &posted] {
        let record = read(Format::Pfc, text);
        assert_eq!(moves(&record), "R&D <1> i0i3 ( i0i1 一\n二 ) ( i0i2 ) e1d2 ( e1f2 )");
        assert_eq!(Side::BOTH.map(|side| record.player(side)), ["甲 & 乙", "丙"]);
        assert_eq!((record.event(), record.outcome()), ("杯", Outcome::Win(Side::Second)));
        assert_eq!(record.date().unwrap().number(), 20180402);
    }
    assert_damage_is_told(PFC.as_bytes());
}

#[test]
fn pfc_may_nest_as_deep_as_a_game_is_long() {
    let round = "<n m=\"h0g2\"><n m=\"h9g7\"><n m=\"g2h0\"><n m=\"g7h9\">";
    let text = format!("<n version=\"2\">{}{}", round.repeat(5000), "</n>".repeat(20_001));
    assert_eq!(read(Format::Pfc, text).plies(), 20_000);
    let forks = "<n m=\"a0a1\"/><n m=\"h0g2\">".repeat(limits::DEPTH + 2);
    let record = &Format::Pfc.read(&format!("<n version=\"2\">{forks}"))[0];
    assert!(record.nodes().all(|node| node.depth() <= limits::DEPTH) && has_error(record));
}

/// A library of the older kind. In each game Red's general steps up, or in a variation aside.
fn old_library(games: u32) -> Vec<u8> {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let number = |number: usize| (number as u32).to_le_bytes().to_vec();
    let strings = |texts: &[&str]| -> Vec<u8> {
        texts.iter().flat_map(|text| [number(gbk(text).len()), gbk(text)].concat()).collect()
    };
    let mut pieces = vec![0; 32];
    (pieces[4], pieces[20]) = (0x5a, 0x41);
    let game = [
        pieces,
        [4, 0, 1].map(number).concat(),
        strings(&["残局", "", "", "", "", "", ""]),
        number(3),
        strings(&["周岚", "", "", "", "||先&nbsp;看"]),
        vec![b' '; 39],
        number(3),
        vec![1, 0, 0x49, 0x48, 0, 0, 2, 0, 0x30, 0x31, 0, 0, 1, 0, 0x49, 0x59, 0, 0],
        gbk("好||棋\r\n\r\n和\r\n"),
    ];
    let game = [number(game.concat().len() + 4), game.concat()].concat();
    let head =
        [strings(&["库", "", "", "", ""]), vec![b' '; 38], number(games as usize), number(0)];
    let unpacked = [head.concat(), game.repeat(games as usize)].concat();
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&unpacked, 0);
    [&b"CCBridge\x15\0\0\0\x03\0\0\0"[..], &number(unpacked.len()), &packed].concat()
}

#[test]
fn the_older_library_has_games_with_variations_and_comments() {
    let record = read(Format::Cbl, old_library(1));
    assert_eq!(moves(&record), "先 看 e0e1 好\n棋 ( e0f0 和 ) d9d8");
    assert_eq!((record.event(), record.field(Field::Annotator)), ("残局", "周岚"));
    assert_eq!(record.outcome(), Outcome::Draw);
    assert_damage_is_told(&old_library(2));
}

#[test]
fn an_older_library_that_is_cut_short_gives_the_games_before() {
    let bytes = old_library(3);
    let records = read_all(&bytes[..bytes.len() - 20]).unwrap();
    assert_eq!(records.iter().map(has_error).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_long_older_library_is_taken_in_one_piece() {
    let bytes = old_library(400);
    let mut splitter = reader().split(&bytes[..4096]).unwrap();
    assert!(matches!(splitter.cut(&bytes[..40_000], false), Cut::Wait(40_001..)));
    let Cut::Take(length, chunk) = splitter.cut(&bytes, true) else { panic!("no chunk") };
    let mut games = 0;
    reader().read_chunk(chunk, &bytes[..length], &mut |_| games += 1).unwrap();
    assert_eq!(games, 400);
}
