//! Putting an analysis into a record, in the form that a format's other programs read.

use qifu_core::{Edit, Format, Node, Notation, Position, Record, Score, Side, Variant, Writer};
use qifu_engine::{Judgement, Line};

use super::report::Analysis;

/// The plies of a better line that become a variation.
const VARIATION: usize = 8;
/// What floodgate's form, which has no mates, gives for one.
const WON: i32 = 30_000;
/// How the lines start that an earlier analysis in ShogiHome's form has left.
const SHOGIHOME: [&str; 4] = ["#評価値=", "#詰み=", "#読み筋=", "#エンジン="];

impl Analysis {
    /// The record with each position's score, each bad move's mark, and the better lines as variations.
    /// A mark that a person has given stays, and one from an earlier analysis is replaced.
    pub fn annotated(&self, record: &Record, format: Format) -> Record {
        let mut annotated = record.clone();
        // One that the record's limits refuse is left out.
        self.edits(record, format).into_iter().for_each(|edit| _ = annotated.apply(edit));
        annotated
    }

    /// The edits for that, as far as the main line is still the one that was analysed. They only add
    /// nodes, so the ids hold.
    pub(crate) fn edits(&self, record: &Record, format: Format) -> Vec<Edit> {
        let pairs = self.moves.iter().zip(record.root().line());
        let pairs: Vec<_> =
            pairs.take_while(|(it, node)| node.played() == Some(it.played)).collect();
        let mut edits = Vec::new();
        // No player scores the start, so after a score there floodgate's form is an analysis.
        let is_in_players_form = record.root().is_scored_by_player();
        let mut note = |node: Node, position: &Position, line: &Line| {
            let Some(score) = line.score else { return };
            let own = self.comment(format, position, line, score);
            let is_old = is_in_players_form && node.comment().starts_with("* ");
            let rest = node.comment().lines().skip(is_old.into()).filter_map(without_old_score);
            edits.push(Edit::Comment(
                node.id(),
                [own].into_iter().chain(rest).collect::<Vec<_>>().join("\n"),
            ));
        };
        self.opening.first().into_iter().for_each(|line| note(record.root(), record.start(), line));
        let mut position = record.start().clone();
        for &(analysed, node) in &pairs {
            node.advance(&mut position);
            note(node, &position, &analysed.after);
        }
        for (analysed, node) in pairs {
            let marks: Vec<_> = analysed.judgement.iter().map(|it| it.annotation()).collect();
            let is_scored = analysed.after.score.is_some();
            if is_scored
                && has_no_personal_mark(node, record.variant())
                && node.annotations() != marks
            {
                edits.push(Edit::Annotate(node.id(), marks));
            }
            let siblings = || node.parent().into_iter().flat_map(Node::children);
            let is_new =
                |line: &&Line| siblings().all(|it| it.played() != line.moves.first().copied());
            let better = analysed.instead.iter().filter(|_| analysed.judgement.is_some());
            let better =
                better.take_while(|it| it.moves.first() != Some(&analysed.played)).filter(is_new);
            for line in better.filter(|_| !matches!(format, Format::Csa | Format::Usi)) {
                let moves = Record::from_moves(
                    &analysed.before,
                    &line.moves[..line.moves.len().min(VARIATION)],
                );
                edits.push(Edit::Graft(
                    node.parent().unwrap_or(node).id(),
                    Box::new(moves),
                    record.root().id(),
                ));
            }
        }
        edits
    }

    fn comment(&self, format: Format, position: &Position, line: &Line, score: Score) -> String {
        let sign = |side| if side == Side::First { 1 } else { -1 };
        match (format, score) {
            (Format::Csa, Score::Centipawns(ahead)) => {
                format!("* {ahead}{}", in_csa(position, line))
            }
            (Format::Csa, Score::Mate(side, _)) => {
                format!("* {}{}", sign(side) * WON, in_csa(position, line))
            }
            (Format::Kif | Format::Ki2 | Format::Jkf, _) => {
                let value = match score {
                    Score::Centipawns(ahead) => format!("#評価値={ahead}"),
                    Score::Mate(side, plies) => {
                        let length = plies.map(|plies| format!(":{plies}手")).unwrap_or_default();
                        format!("#詰み={}勝ち{length}", ["先手", "後手"][side as usize])
                    }
                };
                let moves = (!line.moves.is_empty())
                    .then(|| format!("\n#読み筋={}", in_japanese(position, line)));
                format!(
                    "{value}{}\n#エンジン={}",
                    moves.unwrap_or_default(),
                    self.engine.replace(char::is_control, " ")
                )
            }
            (_, Score::Mate(side, Some(plies @ 1..))) if format.variant() == Variant::Xiangqi => {
                format!("[%eval #{}]", i64::from(sign(side)) * i64::from(plies.div_ceil(2)))
            }
            (_, Score::Mate(side, _)) => {
                format!("[%eval {:.2}]", f64::from(sign(side) * WON) / 100.0)
            }
            (_, Score::Centipawns(ahead)) => format!("[%eval {:.2}]", f64::from(ahead) / 100.0),
        }
    }
}

/// A mark that is just what the record's own scores come to was an analysis's.
fn has_no_personal_mark(node: Node, variant: Variant) -> bool {
    let scores = node.parent().and_then(Node::score).zip(node.score());
    let judged = scores.and_then(|it| Judgement::of(it.into(), node.side(), variant));
    node.annotations().iter().all(|&mark| Some(mark) == judged.map(Judgement::annotation))
}

/// Each move after a space.
fn in_csa(start: &Position, line: &Line) -> String {
    let written = Writer::new(Format::Csa).write(&Record::from_moves(start, &line.moves));
    let text =
        written.map(|it| String::from_utf8_lossy(&it.bytes).into_owned()).unwrap_or_default();
    let moves = text.lines().filter(|it| it.len() == 7 && it.starts_with(['+', '-']));
    moves.flat_map(|it| [" ", it]).collect()
}

fn in_japanese(start: &Position, line: &Line) -> String {
    let (mut position, mut previous, mut text) = (start.clone(), None, String::new());
    for &m in &line.moves {
        text += ["▲", "△"][position.turn() as usize];
        text += &Notation::Japanese.write(&position, m, previous.replace(m.to()));
        _ = position.play(m);
    }
    text
}

/// A line of a comment, less what would contradict the new score. None if nothing else is in it.
fn without_old_score(line: &str) -> Option<String> {
    match line
        .split_once("[%eval ")
        .and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)))
    {
        Some((before, after)) => {
            Some([before, after.trim_start()].concat()).filter(|rest| !rest.trim().is_empty())
        }
        None => (!SHOGIHOME.iter().any(|key| line.starts_with(key))).then(|| line.to_owned()),
    }
}
