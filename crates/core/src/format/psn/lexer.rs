//! Cuts a text into lines of tokens.

use super::token::{Kind, Line, Token};
use super::{tags, words};
use crate::Format;
use crate::shogi::scanner::Scanner;
use crate::text::{Lines, is_blank, narrow, trim};

pub(super) struct Lexer<'a> {
    format: Format,
    rest: &'a str,
    line: u64,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(format: Format, text: &'a str, first_line: u64) -> Self {
        Lexer { format, rest: text, line: first_line }
    }

    /// Takes the next line of the file.
    fn take_line(&mut self) -> Option<&'a str> {
        let mut lines = Lines::new(self.rest, 0);
        let (_, line) = lines.next()?;
        let next = lines.next().map(|(_, next)| offset(self.rest, next));
        (self.rest, self.line) = (&self.rest[next.unwrap_or(self.rest.len())..], self.line + 1);
        Some(line)
    }

    /// Reads on to the end of a comment that starts at `inside`, a part of `whole`. One that is left
    /// open ends where the next game's tags begin. Gives what follows it on its last line.
    fn comment(&mut self, whole: &'a str, inside: &'a str) -> (Kind<'a>, &'a str, &'a str) {
        let mut line = inside;
        loop {
            let up_to = |end: usize| &whole[offset(whole, inside)..offset(whole, line) + end];
            if let Some((at, brace)) = line.match_indices(['}', '｝']).next() {
                return (Kind::Comment { is_closed: true }, up_to(at), &line[at + brace.len()..]);
            }
            let (text, end) = (up_to(line.len()), &line[line.len()..]);
            let is_last =
                Lines::new(self.rest, 0).next().is_none_or(|(_, next)| tags::is_tag(next));
            match (!is_last).then(|| self.take_line()).flatten() {
                Some(next) => line = next,
                None => return (Kind::Comment { is_closed: false }, text, end),
            }
        }
    }

    /// Reads the tokens of a line, up to the first word that is none. Gives the rest.
    fn tokens(
        &mut self,
        whole: &'a str,
        mut rest: &'a str,
        tokens: &mut Vec<Token<'a>>,
    ) -> &'a str {
        // Where the last bracket opened, which is a comment if words follow it.
        let mut open: Option<(usize, &'a str)> = None;
        loop {
            rest = rest.trim_start_matches(|ch| is_blank(ch) || ",.、。…".contains(narrow(ch)));
            let (line, mut scanner) = (self.line - 1, Scanner::new(rest));
            let (kind, text, after) = if rest.is_empty() {
                return rest;
            } else if scanner.eat('{') {
                self.comment(whole, scanner.rest())
            } else if scanner.eat(';') {
                (Kind::Comment { is_closed: true }, scanner.rest(), &rest[rest.len()..])
            } else if let Some((name, value, after)) = tags::scan(rest, tokens.is_empty()) {
                (Kind::Tag(name), value, after)
            } else if let Some(kind) = words::scan(&mut scanner, self.format == Format::ShogiPgn) {
                (kind, scanner.since(Scanner::new(rest)), scanner.rest())
            } else if let Some((index, inside)) = open.take()
                && offset(whole, inside) + inside.len() == offset(whole, rest) + rest.len()
                && let Some((at, bracket)) = rest.match_indices([')', '）']).next()
            {
                tokens.truncate(index);
                let text = &inside[..inside.len() - rest.len() + at];
                (Kind::Comment { is_closed: true }, text, &rest[at + bracket.len()..])
            } else {
                return self.words(whole, rest);
            };
            match kind {
                Kind::Open => open = Some((tokens.len(), after)),
                Kind::Close => open = None,
                _ => {}
            }
            tokens.push(Token { kind, text, line });
            rest = after;
        }
    }

    /// The rest of a line, and of any comment that it leaves open.
    fn words(&mut self, whole: &'a str, words: &'a str) -> &'a str {
        let Some(at) = words.rfind('{').filter(|&at| !words[at..].contains('}')) else {
            return words;
        };
        let (.., after) = self.comment(whole, &words[at + 1..]);
        &whole[offset(whole, words)..offset(whole, after) + after.len()]
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut follows_blank = false;
        loop {
            let (whole, number) = (self.rest, self.line);
            let first = self.take_line()?;
            if trim(first).is_empty() {
                follows_blank = true;
                continue;
            }
            let mut tokens = Vec::new();
            let words = trim(self.tokens(whole, first, &mut tokens));
            let text = trim(&whole[..whole.len() - self.rest.len()]);
            return Some(Line { number, text, tokens, words, follows_blank });
        }
    }
}

/// Where a part of a text starts in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
