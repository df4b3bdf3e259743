//! What the fuzz targets share: reading bytes, and doing with each record what the apps would.

use qifu_core::{Encoding, Format, Reader, Record, Step};
use qifu_view::{Cursor, Language, MoveList, Spacing, ViewJson, heading};
use serde_json::Value;

/// A reader that tells the format and the encoding from the content.
pub fn reader() -> Reader {
    Reader::new(|bytes, encoding: Encoding| {
        let tables = encoding_rs::Encoding::for_label(encoding.name().as_bytes()).unwrap();
        tables.decode_with_bom_removal(bytes).0.into_owned()
    })
}

/// Gives UTF-8 straight to some formats' readers, whatever it looks like.
pub fn read_text(formats: &[Format], bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    formats.iter().flat_map(|format| format.read(&text)).for_each(|record| show(&record));
}

/// Reads bytes as a binary format, if they have its signature.
pub fn read_binary(format: Format, bytes: &[u8]) {
    let signature: &[u8] = match format {
        Format::Cbr => b"CCBridge Record",
        Format::Cbl => b"CCBridgeLibrary",
        _ => b"XQ",
    };
    if bytes.starts_with(signature) {
        _ = reader().read(bytes, &mut |record| show(&record));
    }
}

/// Reads bytes if their content shows them to be in a format.
pub fn read_if_detected(format: Format, bytes: &[u8]) {
    _ = reader().read(bytes, &mut |record| {
        if record.format() == format {
            show(&record);
        }
    });
}

/// Replays a record, and makes all that a person sees of it.
pub fn show(record: &Record) {
    let mut nodes = 1;
    record.walk(|step| {
        if let Step::Node(node, before) = step {
            nodes += 1;
            if let Some(from) = node.played().and_then(|m| m.from()) {
                assert_eq!(before.piece_at(from), node.piece(), "{node:?} moves another piece");
            }
        }
    });
    assert_eq!(nodes, record.node_count(), "a node is outside the tree");

    let last = record.nodes().last().unwrap();
    let mut cursor = Cursor::new(record.root());
    cursor.jump(last);
    assert!(cursor.position().pieces().eq(last.position().pieces()), "the cursor strays");
    cursor.board(record, false, Spacing::Normal);
    cursor.status(record, Language::English);
    heading(record, Language::English);
    record.date();

    let list = MoveList::new(record, None, 30, Language::English);
    assert_eq!(list.lines(0, last.id()).count(), list.line_count());

    let mut view = ViewJson::default();
    view.add(record, Default::default());
    let json = view.finish_without_art();
    assert!(!json.contains("</"), "the view could end its <script>");
    serde_json::from_str::<Value>(&json).expect("the view is JSON");
}
