//! Archives that are small, and ask for much.

use std::fs::File;
use std::io::Write;

use flate2::write::{DeflateEncoder, GzEncoder};
use flate2::{Compression, Crc};

use super::{MB, check};
use crate::support::Desk;

const GAME: &[u8] = b"[Red \"a\"]\n1. h2e2 *\n";
const ENDLESS_START: &[u8] = "#KIF version=2.0\n1 ７六歩(77)\n*".as_bytes();
const ENDLESS: &str = "many times the limit of 64 MB";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Deflate blocks that others may follow.
fn blocks(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.flush()).unwrap();
    encoder.get_ref().clone()
}

/// A zip of one deflated member, without its checksum.
fn zip(packed: &[u8], size: usize) -> Vec<u8> {
    let number = |number: usize| (number as u32).to_le_bytes();
    let facts =
        [&[20, 0, 0, 0, 8, 0][..], &[0; 8], &number(packed.len()), &number(size), &[1, 0, 0, 0]];
    let member = [b"PK\x03\x04", &*facts.concat(), b"a", packed].concat();
    let list = [b"PK\x01\x02\x14\0", &*facts.concat(), &[0; 14], b"a"].concat();
    let end = [
        &b"PK\x05\x06\0\0\0\0\x01\0\x01\0"[..],
        &number(list.len()),
        &number(member.len()),
        &[0; 2],
    ];
    [member, list, end.concat()].concat()
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// The start of a 7z, which says where its list of files is, how long, and its checksum.
fn start_of_7z(offset: usize, length: usize, list: &[u8]) -> Vec<u8> {
    let numbers = [offset, length].map(|number| (number as u64).to_le_bytes());
    let start = [numbers.as_flattened(), &crc(list)].concat();
    [&b"7z\xbc\xaf\x27\x1c\0\x04"[..], &crc(&start), &start].concat()
}

/// The game, stored by LZMA2 with this code for a dictionary, and said to have this size.
fn game_in_7z(dictionary: u8, size: usize) -> Vec<u8> {
    let packed = [&[1, 0, GAME.len() as u8 - 1], GAME, &[0]].concat();
    let list = [
        &[1, 4, 6, 0, 1, 9, packed.len() as u8, 0][..],
        &[7, 11, 1, 0, 1, 0x21, 0x21, 1, dictionary, 12, 0xff],
        &(size as u64).to_le_bytes(),
        b"\0\x08\0\0\x05\x01\x11\x05\0a\0\0\0\0\0",
    ]
    .concat();
    [start_of_7z(packed.len(), list.len(), &list), packed, list].concat()
}

/// A desk whose file `a` is filled up with zeros to a length.
fn padded(start: &[u8], length: usize) -> Desk {
    let desk = Desk::new();
    let file = File::options().write(true).open(desk.put("a", start).path("a")).unwrap();
    file.set_len(length as u64).unwrap();
    desk
}

#[test]
fn a_gz_of_one_endless_game_is_given_up() {
    let bomb = [gzip(ENDLESS_START), gzip(&[b'a'; MB]).repeat(16_000)].concat();
    check(450, "a.gz", bomb).fails_with(ENDLESS);
}

#[test]
fn a_zip_of_one_endless_game_is_given_up() {
    let packed = [blocks(ENDLESS_START), blocks(&[b'a'; MB]).repeat(4000), vec![3, 0]].concat();
    let bomb = zip(&packed, ENDLESS_START.len() + 4000 * MB);
    Desk::new().put("a.zip", bomb).capped(450, "check a.zip").fails_with(ENDLESS);
}

#[test]
fn archives_and_compression_may_each_be_three_deep() {
    fn tar(bytes: &[u8]) -> Vec<u8> {
        let (mut tar, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, "a", bytes).unwrap();
        tar.into_inner().unwrap()
    }
    for pack in [tar, gzip] {
        let three = pack(&pack(&pack(GAME)));
        check(150, "a", &three).is_clean("1 game");
        check(150, "a", pack(&three)).fails_with("limit of 3 deep");
    }
}

#[test]
fn a_7z_on_a_pipe_may_take_256_mb() {
    let archive = game_in_7z(0, GAME.len());
    padded(&archive, 256 * MB).capped(700, "check - < a").is_clean("1 game");
    let desk = padded(&archive, 256 * MB + 1);
    desk.capped(700, "check - < a").fails_with("limit of 256 MB");
    desk.capped(150, "check a").is_clean("1 game");
}

#[test]
fn a_7z_may_ask_for_512_mb() {
    // The codes of 384 MB and of 768 MB.
    check(700, "a", game_in_7z(33, GAME.len())).is_clean("1 game");
    check(150, "a", game_in_7z(35, 1024 * MB)).fails_with("limit of 512 MB");

    let long_list = start_of_7z(0, 512 * MB + 1, &[]);
    padded(&long_list, 513 * MB).capped(150, "check a").fails_with("limit of 512 MB");
}

#[test]
fn a_zstd_window_may_take_512_mb() {
    let frame = |window: u8| {
        [&[0x28, 0xb5, 0x2f, 0xfd, 0, window, (GAME.len() as u8) << 3 | 1, 0, 0], GAME].concat()
    };
    check(700, "a", frame(19 << 3)).is_clean("1 game");
    check(150, "a", frame(19 << 3 | 1)).fails_with("limit of 512 MB");
}

#[test]
fn an_xz_dictionary_may_not_take_more_than_512_mb() {
    // A block of LZMA2, with the code of 768 MB.
    let (flags, block) = ([0, 1], [2, 0, 0x21, 1, 35, 0, 0, 0]);
    let start = [&b"\xfd7zXZ\0"[..], &flags, &crc(&flags), &block, &crc(&block), &[0; 32]].concat();
    check(150, "a", start).fails_with("limit of 512 MB");
}

#[test]
fn an_lzma_dictionary_in_a_zip_may_not_take_more_than_512_mb() {
    let header = [&[9, 20, 5, 0, 0x5d][..], &(768 * MB as u32).to_le_bytes(), &[0; 32]].concat();
    let mut bytes = zip(&header, 1024 * MB);
    bytes[8] = 14;
    check(150, "a", bytes).fails_with("limit of 512 MB");
}

#[test]
fn a_rar_dictionary_may_not_take_more_than_512_mb() {
    let block = |fields: &[u8]| {
        let header = [&[fields.len() as u8], fields].concat();
        [&crc(&header)[..], &header].concat()
    };
    // A compressed file of 8 bytes named `a.pgn`, with the code of 1 GB.
    let file = block(b"\x02\x02\x08\x00\x7f\x00\x80\x6b\x00\x05a.pgn");
    let blocks = [block(&[1, 0, 0]), file, vec![0; 8], block(&[5, 0, 0])].concat();
    check(300, "a", [&b"Rar!\x1a\x07\x01\0"[..], &blocks].concat()).fails_with("limit of 512 MB");
}
