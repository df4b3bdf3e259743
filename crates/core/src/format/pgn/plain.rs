//! Writes a game as people type it: 文字棋谱.
//!
//! Such a text marks no comment or variation as PGN does, so it is read back, and gives way to a
//! stricter form if it would be misread.

use super::layout::{Shape, Start};
use super::movetext::{self, harmless};
use super::tags::{self, Role};
use super::write::write;
use crate::Field::{self, *};
use crate::comment_commands::annotation_sign;
use crate::format::draft::Draft;
use crate::text::trim;
use crate::xiangqi::START;
use crate::{Format, Node, Notation, Outcome, Record, Side};

/// Each header's name in simplified and in traditional characters, in the order that people give them.
const NAMES: [(Field, [&str; 2]); 19] = [
    (Title, ["标题", "標題"]),
    (Event, ["赛事", "賽事"]),
    (Round, ["轮次", "輪次"]),
    (Group, ["组别", "組別"]),
    (Table, ["台次", "臺次"]),
    (Date, ["日期", "日期"]),
    (Site, ["地点", "地點"]),
    (TimeControl, ["计时规则", "計時規則"]),
    (First, ["红方", "紅方"]),
    (FirstTeam, ["红方单位", "紅方單位"]),
    (FirstRating, ["红等级分", "紅等級分"]),
    (FirstTime, ["红方用时", "紅方用時"]),
    (Second, ["黑方", "黑方"]),
    (SecondTeam, ["黑方单位", "黑方單位"]),
    (SecondRating, ["黑等级分", "黑等級分"]),
    (SecondTime, ["黑方用时", "黑方用時"]),
    (Opening, ["开局", "開局"]),
    (Annotator, ["解说", "解說"]),
    (Author, ["作者", "作者"]),
];

/// `is_pgn` says whether a text would be detected as this reader's.
pub(crate) fn write_plain(record: &Record, draft: &mut Draft, is_pgn: fn(&str) -> bool) {
    let notation = draft.notation.unwrap_or(Notation::Chinese);
    let script = [Notation::Chinese, Notation::Traditional].iter().position(|&it| it == notation);
    let known_losses = draft.losses.clone();
    for book_script in script.map(Some).into_iter().chain([None]) {
        write_head(record, script, draft);
        match book_script {
            Some(script) => write_as_book(record, notation, script, &mut draft.text),
            None => movetext::write(record, notation, draft),
        }
        if !is_pgn(&draft.text) {
            draft.text.insert_str(0, &result_line(record.outcome(), script));
        }
        if is_pgn(&draft.text)
            && matches!(&Format::Pgn.read(&draft.text)[..], [back] if is_same_game(record, back))
        {
            return;
        }
        (draft.text, draft.losses) = (String::new(), known_losses.clone());
    }
    write(record, draft);
}

/// `script` is 0 for simplified characters and 1 for traditional. Without one, names are PGN's.
fn write_head(record: &Record, script: Option<usize>, draft: &mut Draft) {
    let line =
        |name: &str, value: &str| format!("{name}{}{value}\n", script.map_or(": ", |_| "："));
    let row = |field| NAMES.iter().position(|&(known, _)| Some(known) == field);
    let mut tags: Vec<_> = record.tags().collect();
    tags.sort_by_key(|tag| row(tag.field).unwrap_or(NAMES.len()));
    let (mut known, mut others) = (String::new(), String::new());
    for tag in tags {
        let own = row(tag.field).zip(script).map(|(row, script)| NAMES[row].1[script]);
        let name = own.or_else(|| tags::name(Role::Field(tag.field?))).unwrap_or(tag.name);
        let line = line(name, tag.value);
        let back = Format::Pgn.read(&format!("Result: 1-0\n{line}1. h2e2"));
        let first = back.first().and_then(|back| back.tags().next());
        match first.filter(|back| (back.value, back.field) == (tag.value, tag.field)) {
            Some(_) if tag.field.is_some() => known += &line,
            Some(_) => others += &line,
            None => draft.lose_tag(tag.name),
        }
    }
    // A header whose name is unknown counts only below one that is known.
    if record.outcome() != Outcome::Unknown || (known.is_empty() && !others.is_empty()) {
        known += &result_line(record.outcome(), script);
    }
    draft.text = known + &others;
    if record.start().fen() != START.fen() {
        draft.text += &line(script.map_or("FEN", |_| "局面"), &record.start().fen());
    }
    if !draft.text.is_empty() {
        draft.text.push('\n');
    }
}

fn result_line(outcome: Outcome, script: Option<usize>) -> String {
    let Some(script) = script else { return format!("Result: {outcome}\n") };
    let word = match outcome {
        Outcome::Win(Side::First) => ["红胜", "紅勝"],
        Outcome::Win(Side::Second) => ["黑胜", "黑勝"],
        Outcome::Draw => ["和棋"; 2],
        Outcome::Unknown => ["未知"; 2],
    };
    format!("{}：{}\n", ["结果", "結果"][script], word[script])
}

/// A round to a line, comments on lines of their own, and each variation under a heading.
fn write_as_book(record: &Record, notation: Notation, script: usize, text: &mut String) {
    let variation = ["变", "變"][script];
    // Each node's line, and the number of the last one.
    let (mut line_of, mut lines) = (vec![0; record.node_count()], 0);
    add_comment(record.root(), text);
    record.walk_lines(|node, position| {
        let mut line = node.parent().map_or(0, |parent| line_of[parent.id().index()]);
        let number = position.move_number();
        if node.starts_variation() {
            let parent =
                if line == 0 { format!("主{variation}") } else { format!("{variation}{line}") };
            (lines, line) = (lines + 1, lines + 1);
            text.push_str(&format!("\n{variation}{line}接{parent}第{number}回合\n"));
        }
        line_of[node.id().index()] = line;
        text.push_str(&match node.side() {
            Side::First => format!("{number}. "),
            Side::Second if text.is_empty() || text.ends_with('\n') => format!("{number}. ………… "),
            Side::Second => " ".to_owned(),
        });
        text.push_str(
            &node.played().map_or(node.text().into(), |m| notation.write(position, m, None)),
        );
        text.extend(node.annotations().iter().map(|&it| annotation_sign(it)));
        if node.side() == Side::Second || node.next().is_none() || !node.comment().is_empty() {
            text.push('\n');
        }
        add_comment(node, text);
    });
}

/// Braces go round a comment only if a line of it could pass for something else.
fn add_comment(node: Node, text: &mut String) {
    let is_words = |line: &str| {
        Shape::of(line).start == Start::Words
            && !line.contains([':', '：', '{', '['])
            && trim(line) == line
    };
    match node.comment() {
        "" => {}
        comment if comment.split('\n').all(is_words) => text.extend([comment, "\n"]),
        comment => text.extend(["{", &harmless(comment), "}\n"]),
    }
}

/// `record` has its shapes and bookmarks in its comments, and `back` has them lifted.
fn is_same_game(record: &Record, back: &Record) -> bool {
    let content = |record: &Record| {
        let notes = |node: Node| {
            let words: Vec<_> = node.comment().split_whitespace().collect();
            format!("{:?}", (words, node.annotations(), node.bookmarks()))
        };
        let mut nodes = vec![notes(record.root())];
        record.walk_lines(|node, _| {
            nodes.push(format!("{:?}{}", (node.ply(), node.action()), notes(node)))
        });
        (record.start().fen(), record.outcome(), nodes)
    };
    content(&record.pruned(|_| true)) == content(back)
}
