//! Archives that other programs have packed: RAR, and the rarer methods of zip and 7z.

use std::io::Write;

use crate::support::{assert_lines, read};

const ZIPS: [&str; 4] = ["deflate64.zip", "bzip2.zip", "lzma.zip", "xz.zip"];
const RARS: [&str; 4] = ["v4.rar", "v4-solid.rar", "v5.rar", "v5-solid.rar"];
const OTHERS: [&str; 3] = ["bzip2.7z", "tar.xz", "tar.bz2"];

fn packed(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/packed/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn all_games() -> Vec<&'static str> {
    [&["x/a.pgn"][..], &["x/d/b.pgn"; 30], &["x/d/c.pgn"]].concat()
}

/// Inside a compressed file, an archive can only be read forward.
fn as_stream(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_method_is_read_from_a_file_and_from_a_stream() {
    for name in [&ZIPS[..], &RARS, &OTHERS].concat() {
        assert_eq!(read(&packed(name), "x"), all_games(), "{name}");
        assert_eq!(read(&as_stream(&packed(name)), "x/d/c.pgn"), ["x/d/c.pgn"], "{name}");
    }
}

#[test]
fn a_zip_member_whose_lengths_follow_it_is_read_in_every_method() {
    for name in ZIPS {
        let bytes = packed(name);
        let field = |at: usize| usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]));
        let (member, rest) = bytes.split_at(30 + field(26) + field(28) + field(18));
        let mut streamed = [member, b"PK\x07\x08", &member[14..26], rest].concat();
        streamed[6] |= 8;
        streamed[14..26].fill(0);
        assert_eq!(read(&as_stream(&streamed), "x"), all_games(), "{name}");
    }
}

#[test]
fn a_rar_that_is_cut_short_gives_the_games_before_the_cut() {
    for name in RARS {
        let bytes = packed(name);
        let last = memchr::memmem::rfind(&bytes, b"c.pgn").unwrap();
        let lines = read(&bytes[..last], "x");
        assert_eq!(lines[..31], all_games()[..31], "{name}");
        assert_lines(&lines[31..], &["of the archive: the file is cut short"]);
    }
}

#[test]
fn a_damaged_rar_header_is_reported_with_its_place() {
    for name in RARS {
        let mut bytes = packed(name);
        let second = memchr::memmem::find(&bytes, b"b.pgn").unwrap();
        bytes[second] ^= 1;
        assert_lines(&read(&bytes, "x"), &["x/a.pgn", "of the archive: a header is damaged"]);
    }
}

#[test]
fn a_damaged_file_of_a_rar_costs_the_later_ones_only_if_it_is_solid() {
    for name in RARS {
        let mut bytes = packed(name);
        let data = memchr::memmem::find(&bytes, b"a.pgn").unwrap() + 60;
        bytes[data] ^= 0xff;
        let lines = read(&bytes, "x");
        assert!(lines.iter().any(|line| line.starts_with("x/a.pgn: error")), "{name}: {lines:?}");
        let last = if name.contains("solid") { "later files" } else { "x/d/c.pgn" };
        assert!(lines.last().unwrap().contains(last), "{name}: {lines:?}");
    }
}

#[test]
fn damage_anywhere_is_survived_and_a_loss_is_reported() {
    for name in [&ZIPS[..], &RARS, &OTHERS].concat() {
        let bytes = packed(name);
        for at in (16..bytes.len()).step_by(bytes.len() / 8) {
            let mut flipped = bytes.clone();
            flipped[at] ^= 0xff;
            for damaged in [&bytes[..at], &flipped] {
                let lines = read(damaged, "x/d/c.pgn");
                assert!(lines == ["x/d/c.pgn"] || lines.concat().contains("error"), "{name} {at}");
            }
        }
    }
}

#[test]
fn a_rar_with_a_password_or_further_volumes_gets_one_message() {
    for name in ["password.rar", "password-for-names.rar"] {
        assert_lines(&read(&packed(name), "x"), &["password"]);
    }
    assert_lines(&read(&packed("split.rar"), "x"), &["x/a.pgn", "split archive"]);
}

#[test]
fn the_names_in_an_old_rar_may_be_in_gbk() {
    assert_eq!(read(&packed("v4-gbk.rar"), "x"), ["x/古谱/梅花泉.pgn"]);
}
