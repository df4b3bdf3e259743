//! How formats hold what only an editor makes: free moves, marks, bookmarks and wordless endings.

use qifu_core::{Edit, Ending, Format, Loss, Move, Node, Notation, Record, Side, Writer};

fn written(record: &Record, format: Format) -> (String, Vec<Loss>) {
    let written = Writer::new(format).write(record).unwrap();
    (String::from_utf8_lossy(&written.bytes).into_owned(), written.losses)
}

fn line(record: &Record) -> Vec<(Side, Option<Move>)> {
    record.root().line().map(|node| (node.side(), node.played())).collect()
}

#[test]
fn pgn_has_a_null_move_where_a_side_moves_twice() {
    let moves = "1. 炮二平五\n1... -- 2. 马二进三 马８进７\n3. -- 车９平８\n";
    let record = Format::Pgn.read(&format!("[Game \"Chinese Chess\"]\n{moves}*")).remove(0);
    assert_eq!(record.problems(), []);
    let sides: Vec<_> = record.root().line().map(Node::side).collect();
    assert_eq!(sides, [Side::First, Side::First, Side::Second, Side::Second]);
    let (text, losses) = written(&record, Format::Pgn);
    assert!(text.ends_with(&format!("{moves}*\n")) && losses.is_empty(), "{text}");
    assert_eq!(written(&record, Format::Xqf).1, [Loss::FreeMove(2)]);
}

#[test]
fn a_gap_without_a_null_move_is_still_a_missing_move() {
    let record = &Format::Pgn.read("[Red \"甲\"]\n1. 炮二平五\n2. 马二进三 马8进7 *")[0];
    let (text, losses) = written(record, Format::Pgn);
    let back = &Format::Pgn.read(&text)[0];
    assert_eq!((record.plies(), losses), (1, vec![]));
    assert_eq!(line(back), line(record));
}

#[test]
fn an_illegal_move_is_written_by_its_points() {
    let mut record = Format::Pgn.read("1. 炮二平五 *").remove(0);
    let last = record.at_ply(1);
    let horse = Notation::Iccs.read(&last.position(), "h9h8", None).unwrap();
    record.apply(Edit::Play(last.id(), Side::Second, horse)).unwrap();
    for format in [Format::Pgn, Format::DhtmlXq] {
        let (text, losses) = written(&record, format);
        assert_eq!((line(&format.read(&text)[0]), losses), (line(&record), vec![]));
    }
}

#[test]
fn marks_and_bookmarks_go_into_comments_where_a_format_has_no_place() {
    let mut kif = Format::Kif.read("1 ７六歩(77)\n*角道").remove(0);
    kif.apply(Edit::Annotate(kif.at_ply(1).id(), vec![5, 14])).unwrap();
    kif.apply(Edit::Bookmark(kif.at_ply(1).id(), vec!["急所".into()])).unwrap();
    let (text, losses) = written(&kif, Format::Kif);
    assert!(text.ends_with("*[%nag !?][%nag $14] 角道\n&急所\n") && losses.is_empty(), "{text}");
    assert_eq!(Format::Kif.read(&text)[0].at_ply(1).annotations(), [5, 14]);
    let lost = [Loss::Comments(1), Loss::Annotations(1), Loss::Bookmarks(1)];
    assert_eq!(written(&kif, Format::Usi).1, lost);

    let mut pgn = Format::Pgn.read("1. h2e2! *").remove(0);
    pgn.apply(Edit::Bookmark(pgn.at_ply(1).id(), vec!["图[1]".into()])).unwrap();
    let text = written(&pgn, Format::Pgn).0;
    assert!(text.contains("炮二平五 $1 {[%bookmark 图%5B1%5D]}"), "{text}");
    let back = &Format::Pgn.read(&text)[0];
    assert_eq!(
        (back.at_ply(1).bookmarks(), back.at_ply(1).comment()),
        (pgn.at_ply(1).bookmarks(), "")
    );
}

#[test]
fn a_command_that_cannot_be_read_stays_in_its_comment() {
    let record = &Format::Pgn.read("1. h2e2 {[%nag good] [%bookmark open} *")[0];
    assert_eq!(record.at_ply(1).comment(), "[%nag good] [%bookmark open");
}

#[test]
fn a_lost_ending_that_an_edit_made_is_named() {
    let mut record = Format::Kif.read("1 ７六歩(77)").remove(0);
    record.apply(Edit::End(record.at_ply(1).id(), Ending::Suspended)).unwrap();
    assert_eq!(written(&record, Format::Usi).1, [Loss::Ending("中断".into())]);
}

#[test]
fn a_result_that_was_taken_off_does_not_come_back_by_the_ending() {
    let mut record = Format::Kif.read("1 ７六歩(77)\n2 投了").remove(0);
    record.apply(Edit::Header("Result".into(), "*".into())).unwrap();
    for format in [Format::Kif, Format::Ki2, Format::Csa, Format::Jkf, Format::ShogiBoard] {
        assert_eq!(format.read(&written(&record, format).0)[0].outcome(), record.outcome());
    }
}
