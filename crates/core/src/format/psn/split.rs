//! Where one game ends and the next begins.

use super::lexer::Lexer;
use super::prose::{classify, is_suspect};
use super::tags;
use super::token::{Kind, Line};
use crate::Format;

/// The lines of each game of a text.
pub(super) struct Games<'a> {
    format: Format,
    lexer: Lexer<'a>,
    /// The lines of the next game that have been read already.
    ahead: Vec<Line<'a>>,
}

/// What the lines of a game have held so far.
#[derive(Default)]
struct Progress<'a> {
    known_tags: Vec<&'a str>,
    has_tags: bool,
    has_steps: bool,
    has_result: bool,
    /// How many brackets are open.
    depth: usize,
    /// Whether `Variation:` has been read, and none of its moves.
    has_branched: bool,
}

impl<'a> Progress<'a> {
    fn is_ended_by(&self, line: &Line) -> bool {
        match line.tokens.first().map(|token| token.kind) {
            // A typed header may as well follow its game.
            Some(Kind::Tag(name)) => {
                self.has_tag(name)
                    || (line.text.starts_with('[') && (self.has_steps || self.has_result))
            }
            Some(Kind::Number { number: 1, is_second: false }) if line.words.is_empty() => {
                self.has_result || (self.has_steps && self.depth == 0 && !self.has_branched)
            }
            Some(Kind::Move(_)) => self.has_result && line.words.is_empty() && !self.has_tags,
            _ => false,
        }
    }

    fn has_tag(&self, name: &str) -> bool {
        self.known_tags.iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    fn add(&mut self, line: &Line<'a>) {
        for token in &line.tokens {
            match token.kind {
                Kind::Tag(name) => {
                    self.has_tags = true;
                    if tags::field(name, false).is_some() && !self.has_tag(name) {
                        self.known_tags.push(name);
                    }
                }
                Kind::Move(_) | Kind::End(..) => {
                    (self.has_steps, self.has_branched) = (true, false)
                }
                Kind::Result(_) => self.has_result |= self.depth == 0,
                Kind::Open => self.depth += 1,
                Kind::Close => self.depth = self.depth.saturating_sub(1),
                Kind::Variation(_) => (self.has_branched, self.has_result) = (true, false),
                _ => {}
            }
        }
    }
}

impl<'a> Games<'a> {
    pub(super) fn new(format: Format, text: &'a str, first_line: u64) -> Self {
        Games { format, lexer: Lexer::new(format, text, first_line), ahead: Vec::new() }
    }

    /// Where the next game's title starts: at a blank line, with only plain prose after it.
    fn title_start(&self, lines: &[Line]) -> usize {
        let is_plain = |line: &&Line| line.tokens.is_empty() && !is_suspect(self.format, line.text);
        let prose = lines.len() - lines.iter().rev().take_while(is_plain).count();
        (prose..lines.len()).find(|&index| lines[index].follows_blank).unwrap_or(lines.len())
    }
}

impl<'a> Iterator for Games<'a> {
    type Item = Vec<Line<'a>>;

    fn next(&mut self) -> Option<Vec<Line<'a>>> {
        let mut lines = std::mem::take(&mut self.ahead);
        let mut progress = Progress::default();
        lines.iter().for_each(|line| progress.add(line));
        while let Some(line) = self.lexer.next().map(classify) {
            if (progress.has_tags || progress.has_steps) && progress.is_ended_by(&line) {
                self.ahead = lines.split_off(self.title_start(&lines));
                self.ahead.push(line);
                break;
            }
            progress.add(&line);
            lines.push(line);
        }
        (progress.has_tags || progress.has_steps).then_some(lines)
    }
}
