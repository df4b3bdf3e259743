//! DhtmlXQ, alone and inside web pages.

use qifu_core::{Field, Format, Node, Notation, Outcome, Record, Side};

fn block(fields: &[(&str, &str)]) -> String {
    let fields =
        fields.iter().map(|(name, value)| format!("[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]\n"));
    format!("[DhtmlXQ]\n{}[/DhtmlXQ]\n", fields.collect::<String>())
}

fn read(fields: &[(&str, &str)]) -> Record {
    Format::DhtmlXq.read(&block(fields)).remove(0)
}

/// Each move, with the move that it follows and its comment.
fn moves(record: &Record) -> Vec<String> {
    let name = |node: Node<'_>| {
        node.played().map_or(String::new(), |m| Notation::Iccs.write(record.start(), m, None))
    };
    let show =
        |node: Node<'_>| Some(format!("{}>{}{}", name(node.parent()?), name(node), node.comment()));
    record.nodes().filter_map(show).collect()
}

fn problems(record: &Record) -> Vec<String> {
    record.problems().iter().map(ToString::to_string).collect()
}

#[test]
fn lines_are_linked_by_the_plies_of_the_whole_game() {
    let record = read(&[
        ("comment3_3", "!"),
        ("move_1_3_3", "1927"),
        ("move_1_2_2", "1242"),
        ("move_0_2_1", "72427967"),
        ("movelist", "77477062"),
        ("comment2", " a||b"),
    ]);
    assert_eq!(
        moves(&record),
        [">h2e2", "h2e2>h9g7a\nb", "h2e2>h7e7", "h7e7>h0g2", "h7e7>b0c2!", "h2e2>b7e7"]
    );
}

#[test]
fn the_old_list_names_each_moves_parent() {
    let record = read(&[("movelist", "77479EZK000070622FXH000172429RZL0001"), ("comment3", "!")]);
    assert_eq!(moves(&record), [">h2e2", "h2e2>h9g7", "h2e2>h7e7!"]);
}

#[test]
fn the_owner_of_the_first_piece_moved_starts() {
    let binit = format!("{0}49{1}{0}30{1}", "nn".repeat(4), "99".repeat(11));
    let record = read(&[("binit", &binit), ("movelist", "3031")]);
    assert_eq!(record.start().fen(), "3k5/9/9/9/9/9/9/9/9/4K4 b - - 0 1");
    let record = read(&[("fen", "5k3/9/9/9/9/9/9/9/9/4K4 w"), ("binit", &binit)]);
    assert_eq!(record.start().fen(), "5k3/9/9/9/9/9/9/9/9/4K4 w - - 0 1");
}

#[test]
fn headers_are_kept_and_the_viewers_settings_are_not() {
    let record = read(&[
        ("init", "500,350"),
        ("blackname", "\\u5510\\u96e8"),
        ("open", "C00 中炮对屏风马"),
        ("class", "<span>&lt;古谱&gt;</span> <橘中秘>"),
        ("result", "紅先負"),
    ]);
    let values: Vec<_> = record.tags().map(|tag| tag.value).collect();
    assert_eq!(values, ["C00", "中炮对屏风马", "<古谱> <橘中秘>", "唐雨"]);
    assert_eq!(
        (record.field(Field::Second), record.outcome()),
        ("唐雨", Outcome::Win(Side::Second))
    );
}

#[test]
fn a_page_may_hold_many_games_in_any_letter_case() {
    let page = "<p>[DhtmlXQ_zoom]1[/DhtmlXQ_zoom]<iframe name='NoFile_[DhtmlXQiFrame]<br />\
        [DhtmlXQ_redtime][/DhtmlXQ_time][DhtmlXQ_movelist]7747<br />7062\\[/DhtmlXQ_movelist]\
        [/DhtmlXQiFrame]'>[DHTMLXQHTML][DHTMLXQ_MOVELIST]7747[/DHTMLXQ_MOVELIST][/DHTMLXQHTML]";
    let games = Format::DhtmlXq.read(page);
    let read: Vec<_> = games.iter().map(|game| (game.plies(), game.problems().len())).collect();
    assert_eq!(read, [(2, 0), (1, 0)]);
    assert_eq!(Format::DhtmlXq.read(&block(&[("ver", "1")])).len(), 1, "an empty game is one");
}

#[test]
fn lines_that_lead_nowhere_are_errors() {
    let record = read(&[
        ("movelist", "7747"),
        ("move_2_1_1", "2625"),
        ("move_1_1_2", "6665"),
        ("move_9_1_3", "7967"),
        ("move_0_7_4", "1927"),
    ]);
    assert_eq!((record.move_count(), record.problems().len()), (1, 4));
    assert!(problems(&record)[0].starts_with("3: error: line 1 is left out"));
}

#[test]
fn damage_is_named_and_what_came_before_it_is_kept() {
    let record = read(&[("movelist", "7747706坏")]);
    assert_eq!(record.plies(), 1);
    assert_eq!(problems(&record), ["2: error: the moves cannot be read from \"706坏\" on"]);

    let record = read(&[("binit", "0919"), ("movelist", "77477062")]);
    assert_eq!((record.plies(), record.move_count()), (0, 2));
    assert!(problems(&record)[0].contains("binit must have 64 digits"));

    let cut_off = Format::DhtmlXq.read("[DhtmlXQ][DhtmlXQ_movelist]7747").remove(0);
    assert_eq!(cut_off.plies(), 1);
    assert!(problems(&cut_off)[0].contains("ends in the middle of the field movelist"));
    let nameless = Format::DhtmlXq.read("[DhtmlXQ][DhtmlXQ_title]a[/DhtmlXQ_title][DhtmlXQ_mov");
    assert!(problems(&nameless[0])[0].contains("ends in the middle of the field mov"));
}

#[test]
fn words_in_angle_brackets_are_kept() {
    let comment = "<a pawn up> <b>so</b> <font color=red>wins</font>";
    assert_eq!(read(&[("comment0", comment)]).root().comment(), "<a pawn up> so wins");
}

#[test]
fn two_pieces_on_one_point_get_a_warning() {
    let record = read(&[("binit", &format!("0909{}", "99".repeat(30)))]);
    assert_eq!(
        problems(&record),
        ["2: warning: two pieces start on a0, and the first is left out"]
    );
}

#[test]
fn a_word_that_is_no_known_result_is_kept_as_a_header() {
    let tags = |word| -> Vec<String> {
        let record = read(&[("result", word)]);
        assert_eq!(record.outcome(), Outcome::Unknown);
        record.tags().map(|tag| format!("{}={}", tag.name, tag.value)).collect()
    };
    assert_eq!(tags("双方弃权"), ["Result=双方弃权"]);
    assert!(tags("未知").is_empty());
}

#[test]
fn text_between_the_fields_is_kept_with_a_warning() {
    let page = "page [DhtmlXQ]<td class=a>&nbsp;[size=2]\r\n红先 [DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]\r\n\
        [DhtmlXQ_comment1 好棋[/DhtmlXQ_comment1][/size]</td>\r\n7062[/DhtmlXQ] page";
    let record = Format::DhtmlXq.read(page).remove(0);
    assert_eq!(record.root().comment(), "红先\n[DhtmlXQ_comment1 好棋\n7062");
    assert_eq!((record.plies(), record.problems().len()), (1, 3));
    assert!(problems(&record)[1].starts_with("3: warning: \"[DhtmlXQ_comment1"));
}

#[test]
fn line_numbers_and_escaped_tags_between_the_fields_are_only_layout() {
    let page = "[DhtmlXQ]&amp;lt;br/&amp;gt;2 [DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]<br />3：[/DhtmlXQ]";
    let record = Format::DhtmlXq.read(page).remove(0);
    assert_eq!((record.root().comment(), record.problems().len()), ("", 0));
}

#[test]
fn a_field_that_is_overruled_or_moved_is_reported() {
    let fen = "5k3/9/9/9/9/9/9/9/9/4K4 w";
    let cases: [(&[_], _); 6] = [
        (&[("fen", "3k5/9/9/9/9/9/9/9/9/4K4 w"), ("fen", fen)], "start position is left out"),
        (&[("binit", "0919"), ("fen", fen)], "start position is left out"),
        (&[("result", "红胜"), ("result", "和棋")], "replaces an earlier 1-0"),
        (&[("result", "红胜\n超时")], "\"超时\" is not a move"),
        (&[("movelist", "7747"), ("comment2", "好")], "line 0 has no move 2"),
        (
            &[("movelist", "77477062"), ("move_0_1_1", "2625"), ("move_0_3_1", "2625")],
            "second line 1",
        ),
    ];
    for (fields, cause) in cases {
        let problems = problems(&read(fields));
        assert!(matches!(&problems[..], [only] if only.contains(cause)), "{problems:?}");
    }
    assert!(
        read(&[("fen", fen), ("fen", fen), ("result", "W"), ("result", "红胜")])
            .problems()
            .is_empty()
    );
}
