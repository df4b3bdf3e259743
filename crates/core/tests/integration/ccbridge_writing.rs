//! CBR and CBL as CCBridge lays them out, and a library that is edited in place.

use std::io::{Cursor, ErrorKind};

use qifu_core::CblGame::{self, Changed, Kept, New};
use qifu_core::{Field, Format, Loss, NewCbl, Reader, Record, Writer, rewrite_cbl, rewrite_cbr};

const INDEX: usize = 66624;
const SLOT: usize = 276;
const FIRST_BLOCK: usize = INDEX + 128 * SLOT;
const EMAIL: usize = 1844;

fn cbr(pgn: &str) -> Vec<u8> {
    Writer::new(Format::Cbr).write(&Format::Pgn.read(pgn)[0]).unwrap().bytes
}

fn titled(title: &str) -> Vec<u8> {
    cbr(&format!("[Title \"{title}\"]\n1. h2e2 *"))
}

fn library(titles: &[&str]) -> Vec<u8> {
    let mut library = NewCbl::new("棋库");
    let blocks: Vec<u8> = titles.iter().flat_map(|title| library.add(&titled(title))).collect();
    [library.head(), blocks].concat()
}

fn read(bytes: &[u8]) -> Vec<Record> {
    let mut games = Vec::new();
    Reader::new(|_, _| String::new()).read(bytes, &mut |game| games.push(game)).unwrap();
    assert!(games.iter().all(|game| game.problems().is_empty()), "{games:?}");
    games
}

fn titles(bytes: &[u8]) -> String {
    read(bytes).iter().map(Record::title).collect()
}

fn rewritten(old: &[u8], plan: &[CblGame]) -> Vec<u8> {
    let mut new = Vec::new();
    rewrite_cbl(Cursor::new(old), plan, &mut new).unwrap();
    new
}

fn number(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(*bytes[at..].first_chunk().unwrap())
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn block(bytes: &[u8], index: usize) -> &[u8] {
    &bytes[FIRST_BLOCK + 4096 * index..][..4096]
}

#[test]
fn a_game_has_the_bytes_that_ccbridge_gives_it() {
    let bytes = cbr("[Red \"周岚\"]\n[ECCO \"B41\"]\n1. h2e2 {甲\n乙} (1. c3c4) h9g7 1-0");
    assert_eq!(&bytes[..20], b"CCBridge Record\0\0\0\0\x02");
    assert_eq!(bytes[1076..1082], utf16("周岚\0"));
    assert_eq!((&bytes[2036..2041], bytes[2076]), (&b"B41\0\x01"[..], 1));
    assert_eq!(bytes[2112..2125], [1, 0, 0, 0, 1, 0, 0, 0, 0x21, 0x22, 0x23, 0x24, 0x25]);
    let first = [255, 255, 255, 255, 0, 0, 0, 0, 6, 0, 0x46, 0x43, 8, 0, 0, 0];
    let rest = [1, 0, 0x07, 0x18, 1, 0, 0x38, 0x2f];
    assert_eq!(bytes[2210..], [&first[..], &utf16("甲\r\n乙"), &rest].concat());
    assert_eq!(read(&bytes)[0].field(Field::OpeningCode), "B41");
}

#[test]
fn a_long_header_is_cut_between_characters_and_reported() {
    let pgn = format!("[Red \"{}\"]\n[Opening \"中炮\"]\n1. h2e2 *", "𠮷".repeat(16));
    let written = Writer::new(Format::Cbl).write(&Format::Pgn.read(&pgn)[0]).unwrap();
    let losses = [Loss::TagChanged("Red".into()), Loss::Tags(vec!["Opening".into()])];
    assert_eq!(written.losses, losses);
    assert_eq!(read(&written.bytes)[0].field(Field::First), "𠮷".repeat(15));
}

#[test]
fn a_slot_names_its_game_and_copies_differ_in_identity() {
    let bytes = library(&["甲", "甲"]);
    assert_eq!((number(&bytes, 60), bytes.len()), (128, FIRST_BLOCK + 2 * 4096));
    let slot = &bytes[INDEX + SLOT..];
    assert_eq!([0, 4, 8, 12].map(|at| number(slot, at)), [7, 1, 1, 2222]);
    assert_eq!(slot[20..38], utf16(&format!("{{{:08X}", number(block(&bytes, 1), 20))));
    assert_eq!(slot[100..104], utf16("甲\0"));
    let once = rewritten(&bytes, &[Kept(0), Kept(1), New(&titled("甲"))]);
    let twice = rewritten(&once, &[Kept(2), Kept(0), New(&titled("甲")), Kept(1)]);
    let ids: std::collections::HashSet<_> = (0..4).map(|n| &block(&twice, n)[20..36]).collect();
    assert_eq!(ids.len(), 4);
}

#[test]
fn an_edited_library_keeps_its_header_and_the_bytes_of_its_other_games() {
    let mut old = library(&["甲", "乙", "丙", "丁"]);
    old[832..836].copy_from_slice(&utf16("作者"));
    old[FIRST_BLOCK + 3000] = 0xab;
    old[FIRST_BLOCK + 2 * 4096 + EMAIL..][..4].copy_from_slice(&utf16("a@"));
    (old[56], old[INDEX + SLOT]) = (1, 5);
    assert_eq!(titles(&old), "甲丙丁");

    let long = cbr(&format!("[Title \"戊\"]\n1. c3c4 {{{}}} *", "长".repeat(3000)));
    let new = rewritten(&old, &[New(&titled("己")), Changed(1, &long), Kept(0)]);
    assert_eq!(titles(&new), "己戊甲");
    assert_eq!(read(&new)[1].at_ply(1).comment().chars().count(), 3000);
    assert!(new[..52] == old[..52] && new[64..INDEX] == old[64..INDEX] && new[56] == 0);
    assert_eq!(block(&new, 4), block(&old, 0));
    assert_eq!(block(&new, 1)[20..36], block(&old, 2)[20..36]);
    assert_eq!(block(&new, 1)[EMAIL..][..4], utf16("a@"));
}

#[test]
fn a_full_index_grows() {
    let (old, game) = (library(&["甲"; 128]), titled("乙"));
    let plan: Vec<_> = (0..128).map(Kept).chain([New(&game)]).collect();
    assert_eq!(rewritten(&old, &plan[..128]), old);
    let new = rewritten(&old, &plan);
    assert_eq!((number(&new, 60), titles(&new)), (256, "甲".repeat(128) + "乙"));
}

#[test]
fn the_order_of_ccbridges_list_stays_unless_games_are_moved() {
    let (mut old, game) = (library(&["甲", "乙", "丙"]), titled("丁"));
    (old[INDEX + 4], old[INDEX + 2 * SLOT + 4]) = (2, 0);
    let places = |plan: [CblGame; 3]| {
        let new = rewritten(&old, &plan);
        [0, 1, 2].map(|slot| number(&new, INDEX + SLOT * slot + 4))
    };
    assert_eq!(places([Kept(0), Changed(1, &game), Kept(2)]), [2, 1, 0]);
    assert_eq!(places([Kept(0), Kept(2), New(&game)]), [1, 0, 2]);
    assert_eq!(places([Kept(1), Kept(0), Kept(2)]), [0, 1, 2]);
}

#[test]
fn several_results_stay_until_one_is_given() {
    let mut old = titled("甲");
    old[2076] = 4;
    assert_eq!(rewrite_cbr(&old, &titled("乙"))[2076], 4);
    assert_eq!(rewrite_cbr(&old, &cbr("1. h2e2 0-1"))[2076], 2);
}

#[test]
fn a_damaged_library_is_not_rewritten() {
    let old = library(&["甲", "乙"]);
    let cut = [0, 40, INDEX, FIRST_BLOCK + 5000].map(|length| (&old[..length], 0));
    for (bytes, index) in cut.into_iter().chain([(&old[..], 2)]) {
        let error = rewrite_cbl(Cursor::new(bytes), &[Kept(index)], Vec::new()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidData);
    }
}
