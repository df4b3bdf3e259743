//! Entering moves and notes in a document.

use qifu_app::{
    BoardMove, Change, Document, OpenGame, SetupPlace, SetupStep, completions, header_fields,
    legal_moves, set_up, start_positions,
};
use qifu_core::{
    Format, Node, NodeId, Notation, Outcome, Position, Setup, Side, Snapshot, Variant, Writer,
};
use qifu_view::Language;

use crate::host::Page;

struct Editor {
    document: Document,
    at: NodeId,
}

impl Editor {
    fn new(format: Format, text: &str) -> Editor {
        let record = format.read(text).remove(0);
        let at = record.at_ply(usize::MAX).id();
        Editor { document: Page::new().app.document(OpenGame::new(record)), at }
    }

    fn blank(variant: Variant) -> Editor {
        Editor {
            document: Page::new().app.document(OpenGame::blank(variant)),
            at: NodeId::default(),
        }
    }

    fn try_change(&mut self, change: Change) -> Result<(), String> {
        let changed = self.document.change(self.at, change, Language::English);
        self.at = changed.map_err(|error| error.to_string())?;
        Ok(())
    }

    fn change(&mut self, change: Change) -> &mut Editor {
        self.try_change(change).unwrap();
        self
    }

    fn play(&mut self, moves: &str) -> &mut Editor {
        moves.split(' ').fold(self, |editor, m| editor.change(Change::Type(m.into())))
    }

    fn go(&mut self, ply: usize) -> &mut Editor {
        self.at = self.document.record().at_ply(ply).id();
        self
    }

    fn node(&self) -> Node<'_> {
        self.document.record().node(self.at)
    }

    /// The tree in coordinates, with its variations in brackets.
    fn tree(&self) -> String {
        let (record, mut words) = (self.document.record(), Vec::new());
        record.walk(|step| {
            words.push(match step {
                qifu_core::Step::Node(node, _) => {
                    node.played().map_or("-".into(), |m| m.coordinates(record.variant()))
                }
                qifu_core::Step::Open => "(".into(),
                qifu_core::Step::Close => ")".into(),
            })
        });
        words.join(" ")
    }
}

#[test]
fn a_move_is_typed_in_any_notation_or_by_its_start() {
    let mut xiangqi = Editor::blank(Variant::Xiangqi);
    xiangqi.play("炮2平5 H8+7 ｈ０ｇ２ 車９平８ 车一平 p7+");
    assert_eq!(xiangqi.tree(), "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5");
    let mut shogi = Editor::blank(Variant::Shogi);
    shogi.play("76 -3334FU ２二角成 同銀 B*45 8c8d");
    assert_eq!(shogi.tree(), "7g7f 3c3d 8h2b+ 3a2b B*4e 8c8d");
}

#[test]
fn completions_are_in_the_readers_notation_with_the_records_move_first() {
    let mut editor = Editor::new(Format::Pgn, "1. h0i2 *");
    let root = editor.go(0).node();
    assert_eq!(completions(root, false, "h2+", Notation::Chinese), ["马二进一", "马二进三"]);
    assert_eq!(completions(root, false, "", Notation::Wxf).len(), 44);

    let gote = Editor::new(Format::Kif, "1 ７六歩(77)");
    let offered = completions(gote.node(), false, "6", Notation::Japanese);
    assert!(
        offered.is_sorted_by_key(|it| !it.starts_with('６'))
            && !offered.last().unwrap().starts_with('６')
    );
}

#[test]
fn a_recorded_move_is_followed_and_another_starts_a_variation() {
    let mut editor = Editor::new(Format::Pgn, "1. h2e2 h9g7 *");
    editor.go(0).play("h2e2");
    assert!(!editor.document.is_unsaved());
    editor.play("h7e7");
    assert_eq!((&*editor.tree(), editor.document.is_unsaved()), ("h2e2 h9g7 ( h7e7 )", true));
    editor.change(Change::Undo);
    assert_eq!((editor.node().ply(), editor.document.is_unsaved()), (1, false));
    editor.change(Change::Redo);
    assert_eq!(editor.node().text(), "h7e7");
}

#[test]
fn an_illegal_move_is_refused_with_the_reason_unless_the_mode_is_free() {
    let mut editor = Editor::new(Format::Kif, "1 ７六歩(77)");
    let pawn = |from, to, piece: &str| {
        Change::Move(BoardMove { from: Some(from), to, piece: piece.into(), promotes: false })
    };
    let refusal = editor.try_change(pawn(24, 42, "p")).unwrap_err();
    assert!(refusal.ends_with("is illegal: the pawn cannot move that way"), "{refusal}");
    assert!(editor.try_change(pawn(47, 38, "P")).unwrap_err().starts_with("It is Gote's move"));
    assert!(editor.try_change(Change::Type("x".into())).unwrap_err().contains("not a move"));
    assert!(!editor.document.can_undo());

    editor.document.is_free = true;
    editor.change(pawn(47, 38, "P")).play("▲７四歩 3c3e");
    assert_eq!(editor.tree(), "7g7f 7f7e 7e7d 3c3e");
    // Outside free mode the board still offers what the record has.
    assert!(legal_moves(editor.go(1).node()).iter().any(|m| m.piece == "P"));
}

#[test]
fn variations_are_reordered_promoted_and_deleted() {
    let mut editor = Editor::new(Format::Pgn, "1. h2e2 h9g7 (1... h7e7) *");
    editor.go(1).play("b9c7 h0g2").change(Change::VariationUp);
    assert_eq!((&*editor.tree(), editor.node().ply()), ("h2e2 h9g7 ( b9c7 h0g2 ) ( h7e7 )", 3));
    editor.change(Change::Promote);
    assert_eq!(editor.tree(), "h2e2 b9c7 ( h9g7 ) ( h7e7 ) h0g2");
    assert!(editor.try_change(Change::DeleteVariation).unwrap_err().contains("main line"));
    editor.go(1).play("h9g7 h0g2").change(Change::DeleteVariation);
    assert_eq!(editor.tree(), "h2e2 b9c7 ( h7e7 ) h0g2");
    editor.change(Change::CutAfter);
    assert_eq!(editor.tree(), "h2e2");
    editor.change(Change::Undo);
    assert_eq!(editor.tree(), "h2e2 b9c7 ( h7e7 ) h0g2");
}

#[test]
fn a_move_on_a_stopped_board_corrects_the_one_that_could_not_be_played() {
    let mut editor = Editor::new(Format::Pgn, "1. 炮二平五 马5进7 2. 马二进三 *");
    editor.play("马8进7");
    assert_eq!((&*editor.tree(), editor.node().ply()), ("h2e2 h9g7 h0g2", 2));
    editor.change(Change::Correct("马2进3".into()));
    assert_eq!(editor.tree(), "h2e2 b9c7 h0g2");
}

#[test]
fn a_comment_that_is_typed_bit_by_bit_is_one_step() {
    let mut editor = Editor::new(Format::Pgn, "1. h2e2 {旧} *");
    for text in ["中", "中炮", "中炮"] {
        editor.change(Change::Comment(text.into()));
    }
    editor
        .change(Change::Annotate(1))
        .change(Change::Annotate(2))
        .change(Change::DrawTyped("Re2e6".into()));
    let written = Writer::new(Format::Pgn).write(editor.document.record()).unwrap().bytes;
    let written = String::from_utf8(written).unwrap();
    assert!(
        written.contains("{[%cal Re2e6] 中炮}") && editor.node().annotations() == [2],
        "{written}"
    );
    (0..4).for_each(|_| _ = editor.change(Change::Undo));
    assert_eq!((editor.node().comment(), editor.document.can_undo()), ("旧", false));
    assert_eq!(editor.change(Change::Redo).node().comment(), "中炮");
}

#[test]
fn a_xiangqi_variations_ending_is_a_comment_and_the_main_lines_the_result() {
    let mut editor = Editor::new(Format::Pgn, "1. h2e2 *");
    editor.change(Change::End(0)).go(0).play("c3c4").change(Change::End(0));
    assert_eq!(editor.document.record().outcome(), Outcome::Win(Side::First));
    assert_eq!(editor.node().comment(), "Resignation · 1-0");
}

#[test]
fn headers_change_together_or_not_at_all() {
    let mut editor = Editor::new(Format::Kif, "先手：甲\n備考：メモ\n1 ７六歩(77)");
    let headers = |pairs: &[[&str; 2]]| {
        Change::Headers(pairs.iter().map(|it| it.map(String::from)).collect())
    };
    assert!(editor.try_change(headers(&[["First", "丙"], ["Result", "maybe"]])).is_err());
    editor.change(headers(&[["Second", "乙"], ["備考", ""], ["戦法", "矢倉"]]));
    let fields = header_fields(editor.document.record(), Language::Japanese);
    let filled: Vec<_> =
        fields.iter().filter(|it| !it.value.is_empty()).map(|it| &*it.value).collect();
    assert!(
        filled.starts_with(&["甲", "乙"]) && filled.contains(&"矢倉") && !filled.contains(&"メモ")
    );
    assert_eq!(editor.node().ply(), 1);
}

#[test]
fn pasted_moves_games_and_positions_join_the_game_where_they_fit() {
    let xiangqi = (Format::Pgn, "1. h2e2 h9g7 *");
    let shogi = (Format::Kif, "1 ７六歩(77)\n2 ３四歩(33)");
    for ((format, game), ply, text, tree) in [
        (xiangqi, 2, "2. 马二进三 车9平8", "h2e2 h9g7 h0g2 i9h9"),
        (xiangqi, 1, "1... 炮8平5 {顺炮} 2. 马二进三", "h2e2 h9g7 ( h7e7 h0g2 )"),
        (xiangqi, 1, "h7e7 h0g2", "h2e2 h9g7 ( h7e7 h0g2 )"),
        (xiangqi, 2, "[Red \"甲\"]\n1. h2e2 h9g7 2. g3g4 (2. c3c4) *", "h2e2 h9g7 g3g4 ( c3c4 )"),
        (xiangqi, 2, "[Red \"甲\"]\n1. h2e2 h7e7 2. h0g2 *", "h2e2 h9g7 ( h7e7 h0g2 )"),
        (
            xiangqi,
            0,
            "rnbakabnr/9/1c5c1/p1p1p1p1p/9/2P6/P3P1P1P/1C5C1/9/RNBAKABNR b",
            "h2e2 ( c3c4 ) h9g7",
        ),
        (shogi, 2, "▲２二角成△同　銀▲４五角", "7g7f 3c3d 8h2b+ 3a2b B*4e"),
        (shogi, 1, "△８四歩 ▲６八銀", "7g7f 3c3d ( 8c8d 7i6h )"),
        (shogi, 2, "   3 ２六歩(27)   ( 0:01/00:00:01)\n   4 ８四歩(83)", "7g7f 3c3d 2g2f 8c8d"),
        (shogi, 2, "2g2f 8c8d", "7g7f 3c3d 2g2f 8c8d"),
        (shogi, 2, "+2726FU\n-8384FU", "7g7f 3c3d 2g2f 8c8d"),
    ] {
        let mut editor = Editor::new(format, game);
        assert_eq!(editor.go(ply).try_change(Change::Paste(text.into())), Ok(()), "{text}");
        assert_eq!(editor.tree(), tree, "{text}");
    }
    let mut editor = Editor::new(xiangqi.0, xiangqi.1);
    for text in ["hello", "▲７六歩", "4k4/9/9/9/9/9/9/9/9/3K5 w"] {
        assert!(
            editor.try_change(Change::Paste(text.into())).unwrap_err().contains("new game"),
            "{text}"
        );
    }
}

#[test]
fn a_problem_is_set_up_from_the_box() {
    let mut setup = Setup::new(&Position::start(Variant::Shogi));
    let (hand, from_box) =
        (|it: &str| SetupPlace::Hand(it.into()), |it: &str| SetupPlace::Box(it.into()));
    for step in [
        SetupStep::Clear,
        SetupStep::Move(SetupPlace::Square(76), hand("P")),
        SetupStep::Move(SetupPlace::Square(76), from_box("")),
        SetupStep::Move(from_box("P"), SetupPlace::Square(22)),
        SetupStep::Turn(22),
        SetupStep::Move(from_box("g"), hand("P")),
        SetupStep::RestToDefender,
    ] {
        set_up(&mut setup, &step);
    }
    assert_eq!(setup.position().fen(), "4k4/9/4+P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
}

#[test]
fn every_handicap_has_an_english_name() {
    for variant in Variant::BOTH {
        let starts = start_positions(variant, Language::English);
        assert!(starts.len() > 7 && starts.iter().all(|start| start.name.is_ascii()), "{starts:?}");
    }
}

#[test]
fn a_snapshot_holds_what_no_one_format_does() {
    let text = "先手：甲\n1 ７六歩(77) (0:03/0:00:03)\n&急所\n2 ３四歩(35)\n3 投了\n\n変化：2手\n2 ８四歩(83)";
    let mut editor = Editor::new(Format::Kif, text);
    editor.document.is_free = true;
    editor
        .go(1)
        .play("▲７五歩")
        .change(Change::Annotate(5))
        .change(Change::DrawTyped("R7776".into()));
    let (record, snapshot) = (editor.document.record(), Snapshot::of(editor.document.record()));
    let json = serde_json::to_string(&snapshot).unwrap();
    let back = serde_json::from_str::<Snapshot>(&json).unwrap().record().unwrap();
    assert_eq!((Snapshot::of(&back), back.player(Side::First)), (snapshot, "甲"));
    assert_eq!((back.move_count(), &back.problems()[0].cause), (4, &record.problems()[0].cause));
}

#[test]
fn a_new_game_is_saved_under_its_players_names() {
    let mut editor = Editor::blank(Variant::Shogi);
    editor.change(Change::Headers(vec![
        ["First", "甲"].map(String::from),
        ["Second", "乙/丙"].map(String::from),
    ]));
    assert_eq!(editor.document.save_as().name, "甲 - 乙 丙.kif");
}
