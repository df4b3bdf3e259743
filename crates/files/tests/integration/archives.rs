//! Archives as folders.

use std::io::{Cursor, Write};

use crate::support::{assert_lines, read};
use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8};
use sevenz_rust2::encoder_options::AesEncoderOptions;
use sevenz_rust2::{ArchiveEntry, ArchiveWriter, EncoderMethod};
use zip::CompressionMethod::{self, Bzip2, Deflated, Stored, Zstd};
use zip::write::{SimpleFileOptions, ZipWriter};

const GAME: &[u8] = b"[Game \"Chinese Chess\"]\n[Format \"ICCS\"]\n\n1. H2-E2 H9-G7 *\n\n";
const THREE: Files = &[("a.pgn", GAME), ("./d/b.pgn", GAME), ("d/c.pgn", GAME)];

type Files<'a> = &'a [(&'a str, &'a [u8])];
type Pack = fn(Files) -> Vec<u8>;

const PACKS: [Pack; 16] = [
    zip,
    |files| zip_with(files, Stored, false),
    |files| zip_with(files, Deflated, true),
    |files| gzip(&zip_with(files, Deflated, true)),
    |files| gzip(&streamed_zip(files, Deflated)),
    |files| gzip(&streamed_zip(files, Stored)),
    |files| zip_with(files, Bzip2, false),
    |files| zip_with(files, Zstd, false),
    |files| gzip(&streamed_zip(files, Bzip2)),
    |files| gzip(&streamed_zip(files, Zstd)),
    tar,
    |files| xz(&tar(files)),
    |files| bzip2(&tar(files)),
    |files| gzip(&tar(files)),
    |files| zstd(&tar(files)),
    |files| seven_z(files, None),
];

fn fill_zip<W: Write + std::io::Seek>(
    mut zip: ZipWriter<W>,
    files: Files,
    options: SimpleFileOptions,
) -> W {
    for (name, bytes) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap()
}

fn zip_with(files: Files, method: CompressionMethod, is_zip64: bool) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_method(method).large_file(is_zip64);
    fill_zip(ZipWriter::new(Cursor::new(Vec::new())), files, options).into_inner()
}

fn zip(files: Files) -> Vec<u8> {
    zip_with(files, Deflated, false)
}

/// A zip whose lengths follow the data.
fn streamed_zip(files: Files, method: CompressionMethod) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_method(method);
    fill_zip(ZipWriter::new_stream(Vec::new()), files, options).into_inner()
}

fn tar(files: Files) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, *bytes).unwrap();
    }
    tar.into_inner().unwrap()
}

fn seven_z(files: Files, password: Option<&str>) -> Vec<u8> {
    let mut writer = ArchiveWriter::new(Cursor::new(Vec::new())).unwrap();
    if let Some(password) = password {
        let cipher = AesEncoderOptions::new(password.into());
        writer.set_content_methods(vec![cipher.into(), EncoderMethod::LZMA2.into()]);
    }
    let entries = files.iter().map(|(name, _)| ArchiveEntry::new_file(name)).collect();
    writer.push_archive_entries(entries, files.iter().map(|file| file.1.into()).collect()).unwrap();
    writer.finish().unwrap().into_inner()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn xz(bytes: &[u8]) -> Vec<u8> {
    let options = lzma_rust2::XzOptions::with_preset(0);
    let mut encoder = lzma_rust2::XzWriter::new(Vec::new(), options).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

/// Games that fill a chunk in a few.
fn long_games(count: usize) -> Vec<u8> {
    [&b"[Event \""[..], &[b'e'; 9000], b"\"]\n", GAME].concat().repeat(count)
}

fn places(bytes: &[u8], sign: &[u8]) -> Vec<usize> {
    memchr::memmem::find_iter(bytes, sign).collect()
}

#[test]
fn every_kind_is_a_folder_whatever_its_name() {
    for pack in PACKS {
        for path in ["x", "x/", ""] {
            assert_eq!(read(&pack(THREE), path), ["x/a.pgn", "x/d/b.pgn", "x/d/c.pgn"]);
        }
    }
}

#[test]
fn a_path_leads_through_archives() {
    for pack in PACKS {
        let bytes = pack(&[("z.pgn", GAME), ("in.bin", &pack(THREE))]);
        assert_eq!(read(&bytes, "x/in.bin/d"), ["x/in.bin/d/b.pgn", "x/in.bin/d/c.pgn"]);
        assert_eq!(read(&bytes, "x/in.bin/a.pgn"), ["x/in.bin/a.pgn"]);
        assert_lines(&read(&bytes, "x/in.bin/a"), &["x/in.bin/a: error: there is no such file"]);
    }
}

#[test]
fn games_far_into_a_member_load_again() {
    let long = long_games(30);
    for pack in PACKS {
        assert_eq!(read(&pack(&[("a.pgn", GAME), ("b.pgn", &long)]), "x/b.pgn"), ["x/b.pgn"; 30]);
    }
}

#[test]
fn every_frame_of_a_compressed_file_is_read() {
    for bytes in [gzip, zstd, xz, bzip2].map(|pack| pack(GAME).repeat(2)) {
        assert_eq!(read(&tar(&[("a.pgn.gz", &bytes)]), "x"), ["x/a.pgn.gz"; 2]);
    }
}

#[test]
fn the_extension_of_a_compressed_file_still_promises_a_record() {
    let bytes = tar(&[("a.pgn.xz", &xz(b"\0\x01")), ("b.pgn.bz2", &bzip2(b"\0\x01"))]);
    assert_lines(&read(&bytes, "x"), &["x/a.pgn.xz: error", "x/b.pgn.bz2: error"]);
}

#[test]
fn nesting_stops_past_three_deep() {
    let three = zip(&[("2", &gzip(&tar(&[("3", &zip(&[("a.pgn", GAME)]))])))]);
    assert_eq!(read(&three, "x"), ["x/2/3/a.pgn"]);
    assert_lines(&read(&zip(&[("1", &three)]), "x"), &["limit of 3 deep"]);
}

#[test]
fn litter_and_documents_are_passed_over() {
    let document = zip(THREE);
    let bytes = tar(&[("__MACOSX/a.pgn", GAME), ("._a.pgn", GAME), ("a.docx", &document)]);
    assert_lines(&read(&bytes, "x"), &[]);
    assert_eq!(read(&bytes, "x/a.docx").len(), 3);
}

#[test]
fn names_are_whole_and_stay_inside_the_archive() {
    let name = "long/".repeat(60) + "a.pgn";
    assert_eq!(read(&tar(&[(&name, GAME)]), "x"), [format!("x/{name}")]);
    assert_eq!(read(&zip(&[("/../d\\a.pgn", GAME)]), "x"), ["x/d/a.pgn"]);
}

#[test]
fn the_encoding_of_names_is_told_from_all_of_them() {
    for (encoding, names) in [
        (GBK, ["谢.pgn", "古谱/梅花泉.pgn"]),
        (BIG5, ["蔡.pgn", "許功蓋/殘局.pgn"]),
        (SHIFT_JIS, ["表.pgn", "棋譜/ソフト.pgn"]),
        (UTF_8, ["é.pgn", "棋譜/ソフト.pgn"]),
    ] {
        let raw = names.map(|name| encoding.encode(name).0);
        let stand_ins = [0, 1].map(|n| ["@", "#"][n].repeat(raw[n].len()));
        let mut bytes = zip_with(&[(&stand_ins[0], GAME), (&stand_ins[1], GAME)], Stored, false);
        let mut tar = tar::Builder::new(Vec::new());
        for (raw, stand_in) in raw.iter().zip(&stand_ins) {
            for at in places(&bytes, stand_in.as_bytes()) {
                bytes[at..at + raw.len()].copy_from_slice(raw);
            }
            let mut header = tar::Header::new_old();
            header.as_old_mut().name[..raw.len()].copy_from_slice(raw);
            header.set_size(GAME.len() as u64);
            header.set_cksum();
            tar.append(&header, GAME).unwrap();
        }
        let paths = names.map(|name| format!("x/{name}"));
        for bytes in [gzip(&bytes), bytes, tar.into_inner().unwrap()] {
            assert_eq!(read(&bytes, "x"), paths);
            assert_eq!(read(&bytes, &paths[1]), paths[1..]);
        }
    }
}

#[test]
fn a_truncated_archive_gives_the_games_before_the_cut() {
    for bytes in [tar(THREE), zip_with(THREE, Stored, false), streamed_zip(THREE, Stored)] {
        let lines = read(&bytes[..places(&bytes, GAME)[2]], "x");
        assert_lines(&lines, &["x/a.pgn", "x/d/b.pgn", "x/d/c.pgn: error: the file is cut short"]);
    }
}

#[test]
fn a_bad_zip_member_does_not_cost_the_others() {
    let mut bytes = zip_with(THREE, Stored, false);
    let at = places(&bytes, b"Chinese")[0];
    bytes[at] = b'c';
    let (local, central) = (places(&bytes, b"PK\x03\x04")[1], places(&bytes, b"PK\x01\x02")[1]);
    (bytes[local + 8], bytes[central + 10]) = (6, 6);
    for bytes in [gzip(&bytes), bytes] {
        assert_lines(&read(&bytes, "x"), &["x/a.pgn", "checksum", "with Implode", "x/d/c.pgn"]);
    }
}

#[test]
fn a_zip_member_that_is_not_what_it_says_is_read_in_its_turn() {
    let (many, inner) = (long_games(30), zip(&[("e.pgn", GAME)]));
    let files: Files = &[
        ("a.pgn", GAME),
        ("b.pgn", &many),
        ("c.pgn", &gzip(GAME)),
        ("d.pgn", &inner),
        ("f.pgn", GAME),
    ];
    let mut bytes = zip(files);
    let central = places(&bytes, b"PK\x01\x02");
    let [.., a, b, _, _, _] = central[..] else { panic!() };
    bytes[a + 16] ^= 1;
    bytes[b + 24..b + 28].copy_from_slice(&100u32.to_le_bytes());
    let wanted =
        [&["x/a.pgn", "checksum"][..], &["x/b.pgn"; 30], &["x/c.pgn", "x/d.pgn/e.pgn", "x/f.pgn"]];
    assert_lines(&read(&bytes, "x"), &wanted.concat());
}

#[test]
fn reading_goes_on_after_a_damaged_header() {
    let (mut tar, mut zip) = (tar(THREE), zip(THREE));
    tar[1024] ^= 1;
    assert_lines(&read(&tar, "x"), &["x/a.pgn", "at byte 1024", "x/d/c.pgn"]);
    let at = places(&zip, b"PK\x01\x02")[1];
    zip[at] = 0;
    assert_lines(&read(&zip, "x"), &["x/a.pgn", "header is damaged", "x/d/b.pgn", "x/d/c.pgn"]);
}

#[test]
fn a_zip_directory_that_lists_too_few_is_reported() {
    let mut bytes = zip(THREE);
    let [_, second, third] = places(&bytes, b"PK\x01\x02")[..] else { panic!() };
    bytes[second + 32] = (places(&bytes, b"PK\x05\x06")[0] - third) as u8;
    assert_lines(&read(&bytes, "x"), &["x/a.pgn", "x/d/b.pgn", "files may be missing"]);
}

#[test]
fn damage_anywhere_is_survived_and_a_loss_is_reported() {
    for pack in PACKS {
        let bytes = pack(THREE);
        for at in (16..bytes.len()).step_by(bytes.len() / 40) {
            let mut flipped = bytes.clone();
            flipped[at] ^= 0xff;
            for damaged in [&bytes[..at], &flipped] {
                let lines = read(damaged, "x");
                assert!(lines.len() >= 3 || lines.concat().contains("error"), "{at}: {lines:?}");
            }
        }
    }
}

#[test]
fn a_password_or_an_lzh_gets_one_message() {
    let mut bytes = zip(THREE);
    for at in places(&bytes, b"PK\x01\x02") {
        bytes[at + 8] |= 1;
    }
    assert_lines(&read(&bytes, "x"), &["password"]);
    assert_lines(&read(&seven_z(THREE, Some("secret")), "x"), &["password"]);
    assert_lines(&read(b"\x20\0-lh5-\0", ""), &["LZH"]);
}

#[test]
fn a_zip_member_is_read_whatever_its_mode_unless_that_is_of_a_link() {
    let with_type = |kind: u8| {
        let mut bytes = zip(&[("a.pgn", GAME)]);
        let header = places(&bytes, b"PK\x01\x02")[0];
        (bytes[header + 5], bytes[header + 41]) = (3, kind << 4);
        read(&bytes, "x")
    };
    assert_eq!(with_type(0o15), ["x/a.pgn"]);
    assert_lines(&with_type(0o12), &[]);
}
