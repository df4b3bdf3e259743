//! Games as they are written for a chat.

use qifu_core::{Format, Loss, Node, Notation, Reader, Record, Writer};

const GAME: &str = "[Black \"林溪\"]\n[Red \"周岚\"]\n[Event \"春季赛\"]\n\
    1. h2e2! {中炮} h9g7 (1... h7e7 {顺炮} 2. h0g2 (2. i0i1)) 2. h0g2 {车九进一也可} 1-0";

/// The text, once it has been found to read back with the same moves.
fn plain(record: &Record, notation: Notation) -> String {
    let bytes = Writer::plain(notation).write(record).unwrap().bytes;
    let (mut games, text) = (Vec::new(), String::from_utf8(bytes).unwrap());
    let reader = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned());
    reader.read(text.as_bytes(), &mut |game| games.push(game)).expect(&text);
    let moves = |record: &Record| record.root().line().filter_map(Node::played).collect::<Vec<_>>();
    assert_eq!((games.len(), games[0].problems()), (1, &[][..]), "{text}");
    assert_eq!(moves(&games[0]), moves(record), "{text}");
    text
}

#[test]
fn xiangqi_has_typed_headers_rounds_comments_and_headed_variations() {
    let record = &Format::Pgn.read(GAME)[0];
    let lines = [
        "赛事：春季赛\n红方：周岚\n黑方：林溪\n结果：红胜\n",
        "1. 炮二平五!\n中炮\n1. ………… 马８进７\n2. 马二进三\n{车九进一也可}\n",
        "变1接主变第1回合\n1. ………… 炮８平５\n顺炮\n2. 马二进三\n",
        "变2接变1第2回合\n2. 车一进一\n",
    ];
    assert_eq!(plain(record, Notation::Chinese), lines.join("\n"));
    assert!(plain(record, Notation::Traditional).contains("結果：紅勝"));
    assert!(plain(record, Notation::Wxf).starts_with("Event: 春季赛\nRed: 周岚\n"));
}

#[test]
fn a_set_position_and_a_lone_move_are_read_back() {
    let record = &Format::Pgn.read(GAME)[0];
    let rest = plain(&record.at_ply(1).moves_after(), Notation::Chinese);
    assert!(rest.contains("局面：rnbakabnr/") && rest.contains("\n1. ………… 马８进７\n"), "{rest}");
    plain(&Format::Pgn.read("1. h2e2 *")[0], Notation::Chinese);
    plain(&Format::Kif.read("1 ７六歩(77)")[0], Notation::Japanese);
}

#[test]
fn shogi_is_a_run_of_marked_moves_or_a_numbered_list() {
    let record = &Format::Usi.read("position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e")[0];
    assert_eq!(plain(record, Notation::Japanese), "▲７六歩△３四歩▲２二角成△同　銀▲４五角\n");
    assert!(plain(record, Notation::Western).starts_with("1. P-7f 2. P-3d 3. Bx2b+"));
    for notation in [Notation::Japanese, Notation::Western, Notation::Numeric, Notation::Kawasaki] {
        plain(record, notation);
        plain(&record.at_ply(3).moves_after(), notation);
    }
    let commented = &Format::Kif.read("1 ７六歩(77)\n*角道")[0];
    assert_eq!(
        Writer::plain(Notation::Western).write(commented).unwrap().losses,
        [Loss::Comments(1)]
    );
}

#[test]
fn a_comment_does_not_make_the_text_another_format() {
    for comment in ["▲７六歩", "[DhtmlXQ_title]"] {
        plain(&Format::Pgn.read(&format!("{{{comment}}} 1. h2e2 h9g7 *"))[0], Notation::Chinese);
    }
}
