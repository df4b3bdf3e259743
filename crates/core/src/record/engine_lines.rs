//! Reading the lines of play that shogi's programs write into comments beside their scores.

use super::engine_comments::{is_lishogi_verdict, is_shogi_analysis};
use super::score::{Score, shogi};
use crate::{Move, Node, Notation, Position, Side, Variant};

const MARKS: [char; 5] = ['▲', '☗', '△', '▽', '☖'];
/// The words of advice, and those of analysis that have the same form.
const ADVICE: [(&str, &str); 2] = [("*候補手", "*解析"), ("#推奨手", "#形勢")];

impl Node<'_> {
    /// The lines that engines expect from the [position](Node::position) after this node, each with
    /// its score if it has one. They come from this node's comment, and from the advice in the next
    /// move's. A line is cut at its first move that is not legal.
    ///
    /// ```
    /// use qifu_core::{Format, Score};
    ///
    /// let record = &Format::Csa.read("PI\n+\n+7776FU\n'** 45 -3334FU +2726FU")[0];
    /// let node = record.at_ply(1);
    /// let (score, moves) = &node.engine_lines(&node.position())[0];
    /// assert_eq!((*score, moves.len()), (Some(Score::Centipawns(45)), 2));
    /// ```
    pub fn engine_lines(self, position: &Position) -> Vec<(Option<Score>, Vec<Move>)> {
        if position.variant() != Variant::Shogi {
            return Vec::new();
        }
        let comment = || self.comment().lines().map(str::trim);
        let is_advice = |line: &str| ADVICE.iter().any(|(word, _)| line.starts_with(word));
        let own = comment().filter(|line| !is_advice(line)).filter_map(|line| {
            // ShogiHome has the score on a line of its own, with the same mark.
            let beside = || comment().filter(|it| it.get(..1) == line.get(..1)).find_map(shogi);
            let moves = moves_in(line)?;
            let scored = shogi(line).or_else(beside);
            Some((scored.map(|(by, _)| by), scored.map(|(by, it)| by.after_move(it)), moves))
        });
        let mut own: Vec<_> = own.collect();
        own.sort_by_key(|&(source, ..)| source);
        let advice = self.next().into_iter().flat_map(|next| next.comment().lines());
        let advice = advice.map(str::trim).filter_map(advised);
        let mut lines: Vec<(Option<Score>, Vec<Move>)> = Vec::new();
        for (score, text) in own.into_iter().map(|(_, score, text)| (score, text)).chain(advice) {
            let moves = self.read_line(position, text);
            if !moves.is_empty() && lines.iter().all(|(_, known)| known[0] != moves[0]) {
                lines.push((score, moves));
            }
        }
        lines
    }

    fn read_line(self, start: &Position, text: &str) -> Vec<Move> {
        let mut words = words(text).into_iter().peekable();
        // Some programs start with the move that the comment is on.
        words.next_if(|word| match side_of(word) {
            Some(side) => side != start.turn(),
            None => self.played().is_some_and(|m| m.coordinates(Variant::Shogi) == *word),
        });
        let (mut position, mut previous) = (start.clone(), self.played().map(Move::to));
        let legal = words.map_while(|word| {
            let m = Notation::read_any(&position, word, previous).ok()?;
            previous = Some(m.to());
            (position.is_legal(m) && position.play(m).is_ok()).then_some(m)
        });
        legal.collect()
    }
}

/// The part of a line of analysis that has its moves.
fn moves_in(line: &str) -> Option<&str> {
    let body = line.get(1..).filter(|_| is_shogi_analysis(line))?;
    let labelled =
        ["読み筋=", "読み筋 ", " PV ", " Pv "].iter().find_map(|label| body.split_once(label));
    let bracketed = || body.split_once(']').filter(|_| line.starts_with('#'));
    let floodgate = || body.strip_prefix(' ')?.split_once(' ');
    labelled.or_else(bracketed).or_else(floodgate).map(|(_, moves)| moves)
}

/// What a line says should have been played in place of the move that it is on.
fn advised(line: &str) -> Option<(Option<Score>, &str)> {
    if is_lishogi_verdict(line) {
        let link = line.split_once("[usi:")?.1.split(']').next()?;
        return Some((None, link.rsplit('.').next()?));
    }
    let (advice, analysis) = ADVICE.iter().find(|(word, _)| line.starts_with(word))?;
    let score = shogi(&line.replacen(advice, analysis, 1)).map(|(_, score)| score);
    Some((score, moves_in(line)?))
}

/// A Japanese move may have a space in it and none before it, so there the marks part the moves.
fn words(text: &str) -> Vec<&str> {
    let starts: Vec<usize> = text.match_indices(MARKS).map(|(at, _)| at).collect();
    if starts.is_empty() {
        return text.split_whitespace().collect();
    }
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| text[start..end].trim()).collect()
}

fn side_of(word: &str) -> Option<Side> {
    match word.chars().next()? {
        '▲' | '☗' | '+' => Some(Side::First),
        '△' | '▽' | '☖' | '-' => Some(Side::Second),
        _ => None,
    }
}
