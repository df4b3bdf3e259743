//! The calls and move lists of `renderShogiBoard`.

use qifu_core::{
    Field, Format, Loss, Notation, Outcome, Place, Position, Reader, Record, Severity, Side, Step,
    Writer,
};

fn read(text: &str) -> Vec<Record> {
    let mut records = Vec::new();
    let reader = Reader::new(|_, _| unreachable!("the text is UTF-8"));
    let (format, _) = reader.read(text.as_bytes(), &mut |record| records.push(record)).unwrap();
    assert_eq!(format, Format::ShogiBoard);
    records
}

fn board(parameters: &str) -> Record {
    read(&format!("[[!renderShogiBoard? {parameters}]]")).remove(0)
}

fn sfen(position: &Position) -> String {
    position.fen().rsplit_once(' ').unwrap().0.to_owned()
}

fn tree(record: &Record) -> String {
    let mut words = Vec::new();
    record.walk(|step| {
        words.push(match step {
            Step::Node(node, before) => {
                node.played().map_or(node.text().into(), |m| Notation::Usi.write(before, m, None))
            }
            Step::Open => "(".into(),
            Step::Close => ")".into(),
        });
    });
    words.join(" ")
}

fn errors(record: &Record) -> Vec<&str> {
    let errors = record.problems().iter().filter(|problem| problem.severity == Severity::Error);
    errors.map(|problem| problem.cause.as_str()).collect()
}

fn written(record: &Record) -> (String, Vec<Loss>) {
    let written = Writer::new(Format::ShogiBoard).write(record).unwrap();
    (String::from_utf8(written.bytes).unwrap(), written.losses)
}

/// Checks a board as it is read, and again after it is written.
fn check(record: &Record, moves: &str, last: &str) {
    for record in [record, &read(&written(record).0)[0]] {
        assert_eq!(errors(record), [""; 0]);
        assert_eq!(tree(record), moves);
        assert_eq!(sfen(&record.final_position()), last);
    }
}

#[test]
fn a_list_replaces_its_own_side_only() {
    check(&board("&gOnBoard=`55k`"), "", "9/9/9/9/4k4/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -");
    check(&board("&sOnBoard=`22R`"), "", "lnsgkgsnl/1r5+R1/ppppppppp/9/9/9/9/9/9 b -");
    check(&board("&sOnBoard=`` &gOnBoard=``"), "", "9/9/9/9/9/9/9/9/9 b -");
}

#[test]
fn moves_promote_recapture_drop_and_carry_comments() {
    let record = board(
        r#"&moves=`"*Bishops come off early.","s-7677","g-3433","s+2288*check the corner","g-0031","sd45b","x"`"#,
    );
    let last = "lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b";
    check(&record, "7g7f 3c3d 8h2b+ 3a2b B*4e", last);
    assert_eq!(record.root().comment(), "Bishops come off early.");
    assert_eq!(record.at_ply(3).comment(), "check the corner");
}

#[test]
fn one_side_builds_a_castle_without_quotes() {
    let last = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B1RG1SK1/LNS2G1NL w -";
    let record = board("&moves=`s-6828,s-4859,s-3848,s-2838,s-3839,s-5869,x`");
    check(&record, "2h6h 5i4h 4h3h 3h2h 3i3h 6i5h", last);
}

#[test]
fn a_problem_has_hands_labels_and_an_ending() {
    let record = board(
        r#"&type=`1` &sOnBoard=`33P,14p` &gOnBoard=`11k` &sOnHand=`s,g` &gOnHand=`r,r`
        &moves=`"sd22s=1:S*22","g-1211=2:K-12","sd13g=3:G*13","g-x=4:投了"`"#,
    );
    assert_eq!(sfen(record.start()), "8k/9/6+P2/8P/9/9/9/9/9 b GS2r");
    check(&record, "S*2b 1a1b G*1c 投了", "9/7Sk/6+P1G/8P/9/9/9/9/9 w 2r");
    let notes: Vec<_> = record.root().line().map(|node| (node.text(), node.comment())).collect();
    assert_eq!(notes, [("S", "22"), ("K-12", ""), ("G", "13"), ("投了", "")]);
    assert_eq!(record.outcome(), Outcome::Win(Side::First));
}

#[test]
fn a_variation_cuts_back_the_line_before_it() {
    let record = board(
        r#"&startAt=`2` &moves=`"s-7677=1:P-76","g-3433J2:Open","s-2627J3:Static","g-8483=4:P-84","x",
        "C:3","s-6667=3:Close","x",
        "C:2","g-8483J2:Rook pawn","s-6879J3:Yagura","x",
        "C:3","s-5657=3:Central","x",
        "C:2手","g-5453=2:Centre","x"`"#,
    );
    let last = "lnsgkgsnl/1r5b1/p1pppp1pp/1p4p2/9/2P4P1/PP1PPPP1P/1B5R1/LNSGKGSNL b -";
    check(&record, "7g7f 3c3d ( 8c8d 7i6h ( 5g5f ) ) ( 5c5d ) 2g2f ( 6g6f ) 8c8d", last);
    let choices: Vec<_> = record.opens_at().children().map(|node| node.text()).collect();
    assert_eq!(choices, ["Static", "Close"]);
}

#[test]
fn the_marker_is_a_target_and_a_piece_may_stay_put() {
    let record = board(
        r#"&sOnBoard=`59k,24p,55b,43s` &gOnBoard=`51k,23p` &markerAt=`24`
        &moves=`"g-0023","s-5555*look here","s+4343","x"`"#,
    );
    assert_eq!(sfen(record.start()), "4k4/9/5S1p1/7P1/4B4/9/9/9/4K4 w -");
    check(&record, "2c2d 5e5e 4c4c+", "4k4/9/5+S3/7p1/4B4/9/9/9/4K4 w p");
}

#[test]
fn a_bare_list_is_a_record() {
    let record = &read("s-7677 g-3433=2:Open up *first, the bishop, s-2627\nx")[0];
    assert_eq!(tree(record), "7g7f 3c3d 2g2f");
    assert_eq!(
        (record.at_ply(2).text(), record.at_ply(2).comment()),
        ("Open up", "first, the bishop")
    );
}

#[test]
fn every_call_of_a_page_is_a_board_and_a_broken_one_costs_no_other() {
    let records = read(
        "<p>[[renderShogiBoard]]</p>\n[[!renderShogiBoard ? &amp;moves=`s-7677]]\n\
         <p>[[!renderShogiBoard &caption=`A<br/><b>B</b> &amp; C` &moves=`\ns-2627,\ng-8687`]]</p>",
    );
    assert_eq!(records.iter().map(Record::plies).collect::<Vec<_>>(), [0, 1, 1]);
    assert_eq!(errors(&records[1]), ["this call does not end; look for a missing ` or ]]"]);
    assert_eq!(records[2].field(Field::Title), "A\n<b>B</b> & C");
    assert_eq!(errors(&records[2]), ["g-8687 could not be played: gote has no piece on 87"]);
    assert_eq!(records[2].problems()[0].place, Place::Line(5));
}

#[test]
fn what_belongs_nowhere_is_reported() {
    let record = board("&sOnBoard=`77p,77g,5k` &moves=`s-7677,x,g-3433,C:9,s-7576,C:1,s-7677`");
    assert_eq!(tree(&record), "7g7f ( 7g7f )");
    assert_eq!(errors(&record).len(), 4);
    assert_eq!(errors(&board("&file=`a.kif`")), ["the moves are not here, but in the file a.kif"]);
}

#[test]
fn start_at_wins_over_tesuu_and_stops_at_the_end() {
    assert_eq!(board("&tesuu=`1` &startAt=`9` &moves=`s-7677,g-3433`").opens_at().ply(), 2);
}

#[test]
fn a_record_in_src_overrides_what_it_supplies() {
    let page = "Mate in one.\n[[!renderShogiBoard? &sOnBoard=`53p` &gOnBoard=`51k` &sOnHand=`g` &sName=`A` \
                &gName=`B` &moves=`s-5253` &src=`先手：青柳\n手数----指手--\n1 ５二金打\n*詰み`]]";
    let record = &read(page)[0];
    check(record, "G*5b", "4k4/4G4/4P4/9/9/9/9/9/9 w -");
    assert_eq!(Side::BOTH.map(|side| record.player(side)), ["青柳", "B"]);
    assert_eq!(record.at_ply(1).comment(), "詰み");
}

#[test]
fn a_xiangqi_source_keeps_its_board_and_its_problems() {
    let source = Format::Pgn.read("1. 炮二平五 {Centre} 马８进７ 2. 炮二平六 *").remove(0);
    let parameters = [("sname", "A"), ("sOnBoard", "55k"), ("comment", "Hello"), ("startat", "1")];
    let record = Record::from_board_parameters(&parameters, Some(source.clone()));
    assert_eq!(record.final_position(), source.final_position());
    assert_eq!(errors(&record), errors(&source));
    assert_eq!((record.player(Side::First), record.root().comment()), ("A", "Hello"));
    assert_eq!(record.opens_at().comment(), "Centre");
}

#[test]
fn a_written_call_has_numbers_labels_and_no_markup_from_the_record() {
    let kif = "棋戦：例会\n先手：<i>\n1 ７六歩(77)\n*\"`]]\n*b\n2 投了\n\n変化：1手\n1 ２六歩(27)";
    let call = "[[!renderShogiBoard?\n&sName=`&#60;i&#62;`\n&moves=`\n\
                \"s-7677J1:７六歩*&#34;&#96;&#93;&#93;<br>b\",\n\"g-x=2:投了\",\n\
                \"C:1\",\n\"s-2627=1:２六歩\",\n\"x\"\n`]]\n";
    assert_eq!(
        written(&Format::Kif.read(kif)[0]),
        (call.into(), vec![Loss::Tags(vec!["棋戦".into()])])
    );
}

#[test]
fn a_label_ends_at_a_space_that_an_entry_follows() {
    let entries = ["s-7677=1:P-76", "g-3433=2:P to 34", "s+2288:B x 22", "x"];
    let [spaces, commas] = [" ", ","].map(|gap| read(&entries.join(gap)).remove(0));
    let texts = |record: &Record| Vec::from_iter(record.nodes().map(|node| node.text().to_owned()));
    assert_eq!((spaces.plies(), texts(&spaces)), (3, texts(&commas)));
}

fn with_moves(format: Format, start: &str, moves: &str) -> Record {
    Record::from_board_parameters(&[("moves", moves)], format.read(start).pop())
}

#[test]
fn moves_are_played_from_a_xiangqi_position_in_any_notation() {
    let start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    let wanted = Format::Pgn.read("1. h2e2 h9g7 2. h0g2 *")[0].final_position();
    for moves in [
        "h2e2,h9g7,h0g2",
        "1. 炮二平五 马8进7 2.马二进三",
        "C2=5 H8+7 H2+3",
        "'H2-E2', 'H9-G7', 'H0-G2'",
    ] {
        let record = with_moves(Format::Fen, start, moves);
        assert_eq!(
            (record.final_position(), record.problems()),
            (wanted.clone(), &[][..]),
            "{moves}"
        );
    }
    assert_eq!(
        errors(&with_moves(Format::Fen, start, "s-7677")),
        ["s-7677 could not be played: it is not a move in any known notation"]
    );
}

#[test]
fn moves_are_played_from_an_sfen_in_any_notation() {
    for moves in ["sd52g,g-4151", "G*5b 5a4a", "▲５二金打 △４一玉"] {
        let record = with_moves(Format::Sfen, "4k4/9/9/9/9/9/9/9/4K4 b G 1", moves);
        assert_eq!(sfen(&record.final_position()), "5k3/4G4/9/9/9/9/9/9/4K4 b -", "{moves}");
    }
}

#[test]
fn a_typo_is_quoted_as_it_was_typed_and_still_converts() {
    let record = board("&moves=`s-7577,g-3436,s-2627`");
    let causes: Vec<&str> = record.problems().iter().map(|problem| &*problem.cause).collect();
    assert!(causes[0].starts_with("s-7577 is illegal"), "{causes:?}");
    assert!(causes[1].starts_with("g-3436 could not be played"), "{causes:?}");
    let written = Writer::new(Format::Usi).write(&record).unwrap();
    assert!(String::from_utf8_lossy(&written.bytes).contains("7g7e 3f3d 2g2f"));
}

#[test]
fn mystery_moves_and_type_are_kept_and_written_back() {
    let record = board("&mysteryMoves=`1` &type=`3` &moves=`s-7677`");
    let written = Writer::new(Format::ShogiBoard).write(&record).unwrap();
    let again = read(&String::from_utf8_lossy(&written.bytes)).remove(0);
    assert_eq!((again.has_mystery_moves(), again.board_type()), (true, 3));
    assert!(!board("&mysteryMoves=`0`").has_mystery_moves());
}
