//! XQF, CCBridge's formats and the WXF text file, and what is written for xiangqi.

use qifu_core::{
    Cut, Encoding, Field, Format, Loss, Node, Notation, Outcome, Place, Reader, Record, Severity,
    Side, Unrecognised, Unwritable, Writer, Written,
};

const GAME: &str = "[Red \"周岚\"]\n[Result \"1-0\"]\n{开局} 1. h2e2 {中炮\n常见} (1. c3c4 g6g5 (1... b7c7 {卒底炮})) h9g7 1-0";
const BLACK_FIRST: &str = "[FEN \"3k5/9/9/9/9/9/9/9/4A4/4K3r b - - 0 1\"]\n";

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

fn read(bytes: impl AsRef<[u8]>) -> Record {
    read_all(bytes.as_ref()).unwrap().remove(0)
}

fn write(record: &Record, format: Format, encoding: Encoding) -> Written {
    let mut writer = Writer::new(format);
    writer.encoding = Some((encoding, |text, encoding, _| tables(encoding).encode(text).0.into()));
    writer.write(record).unwrap()
}

/// Each node's path from the start, with its comment.
fn tree(record: &Record) -> Vec<String> {
    let path = |node: Node| {
        let name = |m| Notation::Iccs.write(record.start(), m, None);
        node.ancestors().filter_map(Node::played).map(name).collect::<String>() + node.comment()
    };
    let mut paths: Vec<_> =
        record.nodes().map(|node| format!("{}{}", node.depth(), path(node))).collect();
    paths.sort();
    paths
}

fn has_error(record: &Record) -> bool {
    record.problems().iter().any(|problem| problem.severity == Severity::Error)
}

/// Every shorter file is refused or has an error, and the longest keeps its moves.
fn assert_truncations_are_reported(bytes: &[u8], moves_kept: usize) {
    let root_ends = [1028, 1036];
    for length in 0..bytes.len() {
        let records = read_all(&bytes[..length]).unwrap_or_default();
        // An XQF file that ends just after its root is a position.
        let is_position = |record: &Record| {
            record.format() == Format::Xqf
                && record.node_count() == 1
                && root_ends.contains(&length)
        };
        let is_told = |record| has_error(record) || is_position(record);
        assert!(records.last().is_none_or(is_told), "cut at {length}");
    }
    assert_eq!(read(&bytes[..bytes.len() - 1]).move_count(), moves_kept);
}

fn assert_no_byte_breaks_reading(bytes: &[u8]) {
    for at in 0..bytes.len() {
        let mut damaged = bytes.to_vec();
        damaged[at] ^= 0xff;
        assert!(read_all(&damaged).unwrap_or_default().len() <= 1);
    }
}

/// A game with h2e2 and a comment, in a version whose seeds are 1, 2, 3 and 250.
fn enciphered(version: u8) -> Vec<u8> {
    let (position, from, to, length) = (106u8, 190u8, 214u8, 1025u32);
    let mut bytes = write(&read(GAME), Format::Xqf, Encoding::Gbk).bytes[..1008].to_vec();
    bytes.resize(1024, 0);
    bytes[2] = version;
    bytes[8..16].copy_from_slice(&[0xff, 0xff, 0xff, 0xff, 1, 2, 3, 250]);
    bytes[16..48].iter_mut().for_each(|point| *point = point.wrapping_add(position));
    if version > 11 {
        bytes[16..48].rotate_left((usize::from(position) + 1) % 32);
    }
    let mut body =
        vec![0, 0, 0x80, 0, from.wrapping_add(72 + 24), to.wrapping_add(42 + 32), 0x20, 0];
    body.extend((length + 2).to_le_bytes().into_iter().chain(*b"\xc5\xda"));
    let pad = b"[(C) Copyright Mr. Dong Shiwei.]";
    bytes.extend(body.iter().zip(pad).map(|(byte, pad)| byte.wrapping_add(*pad)));
    bytes
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Two generals. Red's steps up, with a comment, or aside.
fn cbr(version: u8, title: &str) -> Vec<u8> {
    let (title_at, board, points) =
        if version == 1 { (52, 1864, [0x49, 0x48, 0x59]) } else { (180, 2120, [85, 76, 86]) };
    let mut bytes = b"CCBridge Record\0\0\0\0".to_vec();
    bytes.resize(board + 94, 0);
    bytes[19] = version;
    let title = utf16(&format!("{title}\0rubbish"));
    bytes[title_at..][..title.len()].copy_from_slice(&title);
    (bytes[board + 3], bytes[board + 85]) = (0x25, 0x15);
    bytes.extend([0, 0, 0, 0, 7, 0, points[0], points[1], 2, 0, 0, 0]);
    bytes.extend(utf16("好").into_iter().chain([1, 0, points[0], points[2]]));
    bytes
}

/// Three games, of which the second is deleted and takes two blocks.
fn library() -> Vec<u8> {
    let mut bytes = b"CCBridgeLibrary\0".to_vec();
    bytes.resize(66624 + 4 * 276, 0);
    bytes[60] = 4;
    for (slot, (title, state, blocks)) in
        [("甲", 7, 1), ("乙", 5, 2), ("丙", 7, 1)].iter().enumerate()
    {
        (bytes[66624 + 276 * slot], bytes[66632 + 276 * slot]) = (*state, *blocks);
        let end = bytes.len() + 4096 * usize::from(*blocks);
        bytes.extend(cbr(2, title));
        bytes.resize(end, 0);
    }
    bytes
}

fn stream(bytes: &[u8]) -> Vec<Record> {
    let (mut splitter, mut records) = (reader().split(bytes).unwrap(), Vec::new());
    let (mut start, mut end) = (0, 16);
    while start < bytes.len() {
        match splitter.cut(&bytes[start..end], end == bytes.len()) {
            Cut::Wait(length) => end = bytes.len().min(start + length),
            Cut::Skip(length) => start += length,
            Cut::Take(length, chunk) => {
                let game = &bytes[start..start + length];
                reader().read_chunk(chunk, game, &mut |record| records.push(record)).unwrap();
                start += length;
            }
            Cut::Endless(_) => panic!("a library has no endless game"),
        }
    }
    records
}

#[test]
fn xqf_is_deciphered_with_and_without_rotation() {
    for version in [11, 12, 18] {
        let record = read(enciphered(version));
        assert_eq!(tree(&record), ["0", "0h2e2炮"]);
        assert_eq!(record.start().fen(), read(GAME).start().fen());
        assert_eq!(record.player(Side::First), "周岚");
    }
}

#[test]
fn xqf_strings_may_be_big5_or_utf8() {
    let record = read("[Red \"王一心\"]\n1. h2e2 {不可大意}");
    for encoding in [Encoding::Gbk, Encoding::Big5, Encoding::Utf8] {
        let mut bytes = write(&record, Format::Xqf, encoding).bytes;
        bytes[1008..1024].fill(0);
        assert_eq!(tree(&read(bytes)), tree(&record), "{encoding:?}");
    }
}

#[test]
fn the_first_move_overrules_the_side_in_the_header() {
    let record = read(format!("{BLACK_FIRST}1... i0i1"));
    let mut bytes = write(&record, Format::Xqf, Encoding::Gbk).bytes;
    bytes[50] = 0;
    assert_eq!(read(bytes).start().turn(), Side::Second);
}

#[test]
fn a_text_that_starts_with_xq_is_not_xqf() {
    assert_eq!(read("XQ\n1. h2e2 h9g7").format(), Format::Pgn);
}

#[test]
fn a_damaged_binary_game_keeps_the_moves_before_the_damage() {
    let plain = write(&read(GAME), Format::Xqf, Encoding::Gbk).bytes;
    for (bytes, moves) in [(plain, 5), (enciphered(18), 1), (cbr(1, ""), 1), (cbr(2, ""), 1)] {
        assert_truncations_are_reported(&bytes, moves);
        assert_no_byte_breaks_reading(&bytes);
    }
}

#[test]
fn both_versions_of_cbr_are_read() {
    for version in [1, 2] {
        let record = read(cbr(version, "残局"));
        assert_eq!(tree(&record), ["0", "0e0e1好", "1e0f0"]);
        assert_eq!((record.field(Field::Title), record.problems()), ("残局", &[][..]));
    }
}

#[test]
fn a_library_gives_its_live_games_whole_or_streamed() {
    for records in [read_all(&library()).unwrap(), stream(&library())] {
        assert_eq!(records.iter().map(Record::event).collect::<Vec<_>>(), ["甲", "丙"]);
        assert!(!records.iter().any(has_error));
    }
}

#[test]
fn a_library_cut_short_gives_the_games_before_and_the_offset() {
    let bytes = library();
    for length in 16..bytes.len() - 4096 + cbr(2, "").len() {
        for records in [read_all(&bytes[..length]).unwrap(), stream(&bytes[..length])] {
            assert!(records.last().is_some_and(has_error), "cut at {length}");
        }
    }
    let records = stream(&bytes[..bytes.len() - 4096]);
    assert_eq!((records[0].event(), records[0].move_count()), ("甲", 2));
    assert_eq!(records[1].problems()[0].place, Place::Byte(bytes.len() as u64 - 4096));
}

#[test]
fn entities_in_a_binary_file_are_the_signs_that_they_stand_for() {
    let mut xqf = write(&read("[Red \"a\"] 1. h2e2"), Format::Xqf, Encoding::Gbk).bytes;
    let comment = b"&nbsp;&quot;a&quot;&nbsp;b & c&#33;";
    xqf.truncate(xqf.len() - 4);
    xqf.extend((comment.len() as u32).to_le_bytes().iter().chain(comment));
    assert_eq!(read(xqf).at_ply(1).comment(), "\"a\" b & c!");

    let mut cbr = cbr(2, "a&amp;b");
    cbr.truncate(2214 + 8);
    cbr.extend([16, 0, 0, 0].into_iter().chain(utf16("a&nbsp;b")).chain([1, 0, 85, 86]));
    let record = read(cbr);
    assert_eq!((record.event(), record.at_ply(1).comment()), ("a&b", "a b"));
}

#[test]
fn text_that_looks_like_an_entity_survives_xqf() {
    let record = read("[Red \"&lt; & b\"]\n1. h2e2 {&nbsp; &amp;lt; R&D}");
    let written = write(&record, Format::Xqf, Encoding::Gbk);
    let back = read(&written.bytes);
    assert_eq!((tree(&back), back.player(Side::First)), (tree(&record), "&lt; & b"));
    assert!(written.bytes.ends_with(b" R&D"));
}

#[test]
fn xqf_may_hold_only_a_position_though_its_root_promises_a_move() {
    for comment in ["", "{杀}"] {
        let record = read(format!("{BLACK_FIRST}{comment} *"));
        let mut bytes = write(&record, Format::Xqf, Encoding::Gbk).bytes;
        bytes[1026] = 0xf0;
        let back = read(bytes);
        assert_eq!((back.problems(), back.start()), (&[][..], record.start()));
        assert_eq!(tree(&back), tree(&record));
    }
}

#[test]
fn the_type_of_a_game_goes_from_format_to_format() {
    for start in ["[Red \"a\"]\n1. h2e2", &format!("{BLACK_FIRST}1... i0i1")] {
        for code in 0..4 {
            let mut bytes = write(&read(start), Format::Xqf, Encoding::Gbk).bytes;
            bytes[64] = code;
            for format in [Format::Xqf, Format::Pgn, Format::DhtmlXq] {
                let between = write(&read(&bytes), format, Encoding::Utf8).bytes;
                let written = write(&read(between), Format::Xqf, Encoding::Gbk);
                assert_eq!((written.bytes[64], written.losses), (code, vec![]), "{format:?}");
            }
        }
    }
    let mut cbr = cbr(2, "");
    cbr[2040] = 4;
    let dhtmlxq = write(&read(&cbr), Format::DhtmlXq, Encoding::Utf8).bytes;
    assert!(String::from_utf8(dhtmlxq).unwrap().contains("[DhtmlXQ_type]摆谱中残局["));
    let nearest = write(&read(&cbr), Format::Xqf, Encoding::Gbk);
    assert_eq!((nearest.bytes[64], nearest.losses), (3, vec![Loss::TagChanged("Type".into())]));
}

#[test]
fn cbf_flags_make_variations() {
    let text = "<?xml version=\"1.0\"?>\n<ChineseChessRecord Version=\"1.0\"><Head><Red>甲 &amp; 乙</Red>\
        <Black /><RecordResult>2</RecordResult></Head><MoveList><Move value=\"00-00\" />\
        <Move value=\"77-47\" end=\"1\" branch=\"1\"><![CDATA[<好>]]></Move>\
        <Move value=\"26-25\" end=\"1\"/></MoveList></ChineseChessRecord>";
    let record = read(text);
    assert_eq!(tree(&record), ["0", "0h2e2<好>", "1c3c4"]);
    assert_eq!(tree(&read(text.replace("<Move value=\"00-00\" />", ""))), tree(&record));
    assert_eq!((record.event(), record.player(Side::First)), ("", "甲 & 乙"));
    assert_eq!(record.outcome(), Outcome::Win(Side::Second));
    assert_truncations_are_reported(text.as_bytes(), 2);
}

#[test]
fn a_wxf_file_has_keywords_and_comments() {
    let text = "FORMAT\tWXF\nGAME\nRED  Ann ;Leeds; 1500 ;;\nRESULT 1-0\nSTART{\n!1. C2.5 /* a\n{b} */ h8+7\n}END";
    let record = read(text);
    assert_eq!(tree(&record), ["0", "0h2e2a\n｛b｝", "0h9g7h2e2"]);
    assert_eq!((record.player(Side::First), record.rating(Side::First)), ("Ann", Some(1500)));
    assert!(record.tags().any(|tag| (tag.name, tag.value) == ("RedDetails", "Leeds")));
    assert_eq!((record.format(), record.outcome()), (Format::Wxf, Outcome::Win(Side::First)));
    assert!(has_error(&read(&text[..text.len() - 5])));
    for length in 0..text.len() {
        assert!(Format::Wxf.read(&text[..length]).iter().all(|record| record.plies() <= 2));
    }
}

#[test]
fn pgn_is_laid_out_a_move_number_to_a_line() {
    let record = read("[White \"周岚\"]\n1. h2e2! h9g7 2. h0g2 (2. c3c4 {好} g6g5) i9h9 *");
    let expected = "[Game \"Chinese Chess\"]\n[Red \"周岚\"]\n[Result \"*\"]\n[Format \"Chinese\"]\n\n\
        1. 炮二平五 $1 马８进７\n2. 马二进三\n(2. 兵七进一 {好} 2... 卒７进１)\n2... 车９平８\n*\n";
    assert_eq!(
        String::from_utf8(write(&record, Format::Pgn, Encoding::Utf8).bytes).unwrap(),
        expected
    );
}

#[test]
fn pgn_reads_back_in_every_notation() {
    let crooked = "[Red \"a\"]\n[Format \"ICCS\"]\n1. b2c4 c6c5";
    for record in [read(GAME), read(format!("{BLACK_FIRST}1... i0i1 2. e1d2")), read(crooked)] {
        for &notation in Notation::ALL.iter().filter(|own| own.variant() == record.variant()) {
            let mut writer = Writer::new(Format::Pgn);
            writer.notation = Some(notation);
            assert_eq!(
                tree(&read(writer.write(&record).unwrap().bytes)),
                tree(&record),
                "{notation:?}"
            );
        }
    }
}

#[test]
fn every_format_keeps_the_tree_the_players_and_the_result() {
    let record = read(GAME);
    for format in [Format::Pgn, Format::DhtmlXq, Format::Xqf] {
        let written = write(&record, format, Encoding::Gbk);
        let back = read(&written.bytes);
        assert_eq!((tree(&back), written.losses), (tree(&record), vec![]));
        assert_eq!((back.player(Side::First), back.outcome()), ("周岚", record.outcome()));
    }
}

#[test]
fn a_format_s_own_signs_survive_in_a_comment_or_are_reported() {
    let record =
        read("[Red \"a\"]\n1. h2e2 ;a} || <br> &amp; \\n [/DhtmlXQ] |\n;[Red \"b\"]\nh9g7");
    assert_eq!(tree(&read(write(&record, Format::DhtmlXq, Encoding::Utf8).bytes)), tree(&record));
    let pgn = write(&record, Format::Pgn, Encoding::Utf8);
    assert_eq!((read(pgn.bytes).plies(), pgn.losses), (2, vec![Loss::CommentSigns(1)]));
}

#[test]
fn xqf_cuts_a_name_between_characters_and_says_so() {
    let written =
        write(&read("[Red \"一二三四五六七八\"][Round \"3\"]"), Format::Xqf, Encoding::Gbk);
    assert_eq!(read(written.bytes).player(Side::First), "一二三四五六七");
    assert_eq!(written.losses, [Loss::Tags(vec!["Round".into()]), Loss::TagChanged("Red".into())]);
}

#[test]
fn a_start_that_slots_cannot_tell_is_refused_or_reported() {
    let three_chariots = read("[FEN \"3k5/9/9/9/9/9/9/9/9/RRR1K4 w\"]");
    for format in [Format::DhtmlXq, Format::Xqf] {
        assert!(matches!(Writer::new(format).write(&three_chariots), Err(Unwritable::Start(..))));
    }
    let written = write(&read(BLACK_FIRST), Format::DhtmlXq, Encoding::Utf8);
    assert!(matches!(written.losses[..], [Loss::Start(_)]));
}
