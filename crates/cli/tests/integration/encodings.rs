//! `--encoding` and `--output-encoding`.

use crate::support::Desk;

/// Trần Vũ Hạc, with the tone marks as bytes of their own.
const NAME: &[u8] = b"Tr\xe2\xccn Vu\xde Ha\xf2c";

fn vietnamese() -> Desk {
    let desk = Desk::new();
    desk.put("a.pgn", [b"[Red \"", NAME, b"\"]\r\n1. H2-E2 H9-G7 *\r\n"].concat());
    desk
}

fn players(desk: &Desk, arguments: &str) -> Vec<String> {
    desk.run(&format!("{arguments} --json")).column("first")
}

const READ: [&str; 1] = ["Trâ\u{300}n Vu\u{303} Ha\u{323}c"];

#[test]
fn a_rare_encoding_opens_by_any_label_and_its_names_are_found_as_typed() {
    let desk = vietnamese();
    for label in ["windows-1258", "CP1258", "x-cp1258"] {
        assert_eq!(players(&desk, &format!("list a.pgn --encoding {label} --player Trần")), READ);
    }
    assert_eq!(
        desk.run("list a.pgn --encoding cp1258 --json").column("encoding"),
        ["windows-1258"]
    );
    let unknown = desk.run("list a.pgn --encoding cp9999");
    assert!(unknown.status == 2 && unknown.err.contains("no encoding has this name"));
}

#[test]
fn an_xqf_is_written_and_read_in_a_rare_encoding() {
    let desk = vietnamese();
    desk.run("convert a.pgn --encoding cp1258 --output-encoding cp1258 -o a.xqf");
    assert_eq!(players(&desk, "list a.xqf"), READ);
    // Another program's file does not name its encoding at the end of its header.
    let mut bytes = std::fs::read(desk.path("a.xqf")).unwrap();
    bytes[1008..1024].fill(0);
    desk.put("b.xqf", bytes);
    assert_eq!(players(&desk, "list b.xqf --encoding windows-1258 --player Hạc"), READ);
}

#[test]
fn the_store_remembers_a_rare_encoding() {
    let desk = vietnamese();
    desk.run("index a.pgn --encoding cp1258 --store s.db");
    assert_eq!(desk.run("find Trần --json --store s.db").json()[0]["headers"]["Red"], READ[0]);
}

#[test]
fn a_wave_dash_survives_shift_jis() {
    let desk = Desk::new();
    let run = desk.put("a.kifu", "棋戦：春〜夏\n1 ７六歩(77)\n").run("convert a.kifu -o a.kif");
    assert!(!run.err.contains("warning"), "{}", run.err);
    assert_eq!(desk.run("list a.kif --json").column("event"), ["春～夏"]);
}
