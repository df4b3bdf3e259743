//! A worksheet. Titles, comments and arrows may give an answer away, so its problems have none.

use std::fmt::Write;

use qifu_core::{
    Action, Ending, Kind, Node, Outcome, Piece, Position, Record, Side, Variant, Verdict,
};
use qifu_view::{Diagram, Language, Message, Style};

use super::figures::Figures;
use super::options::SheetOptions;
use super::score::{main_line, running};
use crate::html;

/// Three rows of two fit the height of Letter, and the width of A4.
const PER_PAGE: usize = 6;

pub(crate) fn worksheet(records: &[Record], options: &SheetOptions) -> String {
    let say = |message| options.language.say(message);
    let title = if options.title.is_empty() { say(Message::SheetProblems) } else { options.title };
    let heading = html::text(title);
    let problems: Vec<_> = (1..).zip(records).map(|(n, it)| Problem::new(n, it, options)).collect();
    let (mut figures, mut body) = (Figures::default(), String::new());
    for page in problems.chunks(PER_PAGE) {
        let (name, date) = (say(Message::SheetName), say(Message::Date));
        _ = writeln!(
            body,
            r#"<section class="problems"><header><h1>{heading}</h1><span class="blank">{name}</span><span class="blank">{date}</span></header>"#
        );
        body.extend(page.iter().map(|problem| problem.figure(&mut figures, options)));
        body += "</section>\n";
    }
    let answers: String = problems.iter().map(|problem| problem.answer(options)).collect();
    _ = writeln!(
        body,
        "<section class=\"answers\"><header><h1>{}</h1><span>{}</span></header>\n<div class=\"columns\">\n{answers}</div></section>",
        say(Message::SheetAnswers),
        html::text(options.title),
    );
    options.document(title, &figures, &body)
}

struct Problem<'a> {
    label: String,
    /// Its title, or else its file's name.
    name: String,
    record: &'a Record,
    /// The position that is set.
    start: Node<'a>,
    solver: Side,
    /// The side that the main line mates.
    mated: Option<Side>,
    outcome: Outcome,
}

impl<'a> Problem<'a> {
    fn new(number: usize, record: &'a Record, options: &SheetOptions) -> Problem<'a> {
        let mated = mated(record);
        let outcome = stated_outcome(record);
        let loser = match outcome {
            Outcome::Draw => None,
            Outcome::Win(side) => mated.or(Some(side.other())),
            Outcome::Unknown => mated,
        };
        // Some collections open with the loser's mistake, which is no part of the answer.
        let opens_with_loser = record.plies() > 1 && Some(record.at_ply(1).side()) == loser;
        let start = record.at_ply(options.ply.unwrap_or(opens_with_loser.into()));
        let solver = start.next().map_or_else(|| start.position().turn(), Node::side);
        let label = options.language.fill(Message::SheetNumber, &[&number]);
        let name = match record.title() {
            "" => options.file_names.get(number - 1).cloned().unwrap_or_default(),
            title => title.to_owned(),
        };
        Problem { label, name, record, start, solver, mated, outcome }
    }

    fn figure(&self, figures: &mut Figures, options: &SheetOptions) -> String {
        let mut style: Style = options.style;
        style.flip ^= (self.solver == Side::Second) != self.record.is_flipped();
        let diagram = Diagram::new(self.record, self.start, style).with_shapes(&[]);
        format!(
            "<figure class=\"{}\"><figcaption><b>{}</b> {}</figcaption>{}<div class=\"lines\">{}</div></figure>\n",
            self.record.variant().name(),
            self.label,
            self.task(options.language),
            figures.draw(&diagram, &self.start.position().fen()),
            "<hr>".repeat(if self.record.variant() == Variant::Xiangqi { 7 } else { 1 }),
        )
    }

    /// Who is to move, to what end, and in how many moves: shogi counts both sides', xiangqi one's.
    fn task(&self, language: Language) -> String {
        let variant = self.record.variant();
        let turn = match (variant, self.solver) {
            (Variant::Xiangqi, Side::First) => language.say(Message::SheetRedFirst).to_owned(),
            (Variant::Xiangqi, Side::Second) => language.say(Message::SheetBlackFirst).to_owned(),
            (Variant::Shogi, side) => {
                let name = language.side(side, variant, self.record.is_handicap());
                language.fill(Message::SheetToMove, &[&name])
            }
        };
        let moves = self.start.line().filter(|node| !matches!(node.action(), Action::End(_)));
        let length =
            moves.filter(|node| variant == Variant::Shogi || node.side() == self.solver).count();
        let goal = match (length, self.outcome) {
            (0, _) => return turn,
            // The main line of a drawn study may show a wrong defence, whose length says nothing.
            (_, Outcome::Draw) if self.mated.is_some() => Message::Draw,
            _ if self.mated == Some(self.solver.other()) => Message::SheetMateIn,
            (_, Outcome::Win(side)) if side == self.solver => Message::SheetWinIn,
            (_, Outcome::Draw) => Message::SheetDrawIn,
            (1, _) => Message::SheetOneMove,
            _ => Message::SheetMoves,
        };
        format!("{turn} · {}", language.fill(goal, &[&length]))
    }

    fn answer(&self, options: &SheetOptions) -> String {
        let variant = self.record.variant();
        let entries = main_line(self.record, options.notation(variant), false);
        let (mut moves, mut variations, mut follows_red) = (String::new(), String::new(), false);
        for entry in entries.iter().filter(|entry| entry.node.ply() > self.start.ply()) {
            moves += &running(variant, entry.node, entry.number, &entry.text, follows_red);
            moves.push(' ');
            follows_red = entry.node.side() == Side::First;
            variations.extend(
                entry.variations.iter().map(|it| format!("<p class=\"variation\">{it}</p>")),
            );
        }
        if moves.is_empty() {
            moves += options.language.say(Message::SheetNoAnswer);
        }
        let (label, title) = (&self.label, html::text(&self.name));
        format!(
            "<div class=\"answer\"><h2>{label} <small>{title}</small></h2><p>{moves}</p>{variations}</div>\n"
        )
    }
}

/// The record's result, or else a draw that its title announces, as in 单兵仕例和单士.
fn stated_outcome(record: &Record) -> Outcome {
    // Alone, 和 is also "and".
    const DRAWN: &str =
        "例和 巧和 守和 必和 正和 官和 先和 可和 成和 求和 谋和 謀和 和局 和棋 引き分け";
    let title = record.title().to_lowercase();
    let says_draw = DRAWN.split(' ').any(|word| title.contains(word))
        || title.split(|c: char| !c.is_alphabetic()).any(|word| matches!(word, "draw" | "drawn"));
    match record.outcome() {
        Outcome::Unknown if says_draw && !title.contains(['胜', '勝', '杀', '殺']) => {
            Outcome::Draw
        }
        outcome => outcome,
    }
}

/// A position that was set up is a problem even without its answer. A chapter's heading has neither.
pub(super) fn is_problem(record: &Record) -> bool {
    let start = record.start();
    let is_set_up = start.pieces().any(|(_, piece)| piece.kind() != Kind::King)
        && !start.repeats(&Position::start(record.variant()));
    is_set_up || record.plies() > 0
}

fn mated(record: &Record) -> Option<Side> {
    let last = record.at_ply(record.plies());
    let has_king = |side| record.start().pieces().any(|(_, it)| it == Piece::new(side, Kind::King));
    match (last.verdict(&last.position()), last.next()) {
        (Verdict::Checkmate(side) | Verdict::Stalemate(side), _) => Some(side),
        // A tsume problem ends in mate though a useless drop could still block.
        (_, Some(end)) if end.action() == Action::End(Ending::Mate) => Some(end.side()),
        (Verdict::Check(side), _) if has_king(side) && !has_king(side.other()) => Some(side),
        _ => None,
    }
}
