//! What stands above the moves: tags, typed headers, a title and a diagram.

use std::ops::ControlFlow::{self, Break, Continue};

use super::game::{Game, Setup, Stage};
use super::header::{self, Header};
use super::tags::{self, Role};
use super::title;
use crate::xiangqi::result::outcome;
use crate::xiangqi::{START, diagram, start};
use crate::{Field, Outcome, Place, Side};

/// The most typed headers that a game has. More lines like them are a comment.
const MOST_HEADERS: usize = 200;

const PLAYERS: [Field; 2] = [Field::First, Field::Second];

impl<'a> Game<'a, '_> {
    /// Takes a tag, unless it starts the next game. One without moves or a result ends where its
    /// first tag comes again.
    pub(super) fn tag(&mut self, name: &'a str, value: &'a str) -> ControlFlow<()> {
        if self.stage != Stage::Head
            || self.first_tag.is_some_and(|first| first.eq_ignore_ascii_case(name))
        {
            return Break(());
        }
        let role = tags::role(name);
        self.first_tag.get_or_insert(name);
        self.evidence.has_known_tag |= role.is_some();
        self.evidence.is_xiangqi |=
            role == Some(Role::Field(Field::First)) && name.len() == "Red".len();
        self.apply(role, name, value, self.place());
        Continue(())
    }

    /// Takes the headers of a line, and returns whether it has any. One whose name is not known counts
    /// only below one that is, since a sentence may have a colon too.
    pub(super) fn take_headers(&mut self, line: &'a str) -> bool {
        let headers = header::scan(line);
        let is_header = |header: &Header| match header.role {
            Some(Role::Field(Field::First | Field::Second)) => title::is_title(header.value),
            Some(Role::Fen) => header.value.is_empty() || header.value.contains('/'),
            Some(_) => true,
            None => {
                self.stage == Stage::Head
                    && !self.headers.is_empty()
                    && title::is_title(header.value)
            }
        };
        if !headers.first().is_some_and(is_header) || self.headers.len() >= MOST_HEADERS {
            return false;
        }
        for mut header in headers {
            // Ourgame gives each player's time on that player's line.
            if matches!(header.name.as_str(), "耗时" | "耗時") {
                header.role = match self.headers.last().and_then(Header::field) {
                    Some(Field::First) => Some(Role::Field(Field::FirstTime)),
                    Some(Field::Second) => Some(Role::Field(Field::SecondTime)),
                    _ => None,
                };
            }
            self.evidence.has_header |= header.role.is_some();
            if header.role.is_some() && header.field().is_none() {
                self.apply(header.role, &header.name, header.value, self.place());
                header.value = "";
            }
            self.headers.push(header);
        }
        true
    }

    /// Reads the diagram that starts on this line.
    pub(super) fn take_diagram(&mut self) {
        let (board, lines) = diagram::read(self.lexer.rest());
        if self.setup == Setup::Even {
            self.evidence.has_position = board.is_ok();
            let place = self.place();
            start::set(&mut self.builder, board, place);
            self.setup = Setup::Diagram;
        }
        let end = self.lexer.line() + lines as u64;
        while self.lexer.skip_blanks() && self.lexer.line() < end {
            self.lexer.skip_line();
        }
    }

    /// Makes tags of the typed headers, and takes players that they lack from the title.
    pub(super) fn keep_headers(&mut self) {
        let headers = std::mem::take(&mut self.headers);
        let given = |field| {
            headers.iter().filter(move |own| own.field() == Some(field) && !own.value.is_empty())
        };
        for header in &headers {
            // `红方` is the team and the name, which other headers may give apart.
            let is_joined = [(Field::First, Field::FirstTeam), (Field::Second, Field::SecondTeam)]
                .iter()
                .any(|&(name, team)| {
                    let rest = given(team).find_map(|team| header.value.strip_prefix(team.value));
                    header.field() == Some(name)
                        && given(name).any(|own| Some(own.value) == rest.map(str::trim))
                });
            if !is_joined && header.value != "(Email:)" {
                self.apply(
                    header.field().map(Role::Field),
                    &header.name,
                    header.value,
                    self.place(),
                );
            }
        }
        let title = given(Field::Title).next().map(|header| header.value).or(self.title);
        let Some((names, outcome)) = title.and_then(title::players) else { return };
        if Side::BOTH.iter().all(|&side| self.builder.record().player(side).is_empty()) {
            for ((key, name), field) in ["红方", "黑方"].into_iter().zip(names).zip(PLAYERS) {
                self.builder.tag(key, name, Some(field));
            }
            if self.builder.record().outcome() == Outcome::Unknown {
                self.builder.set_outcome(outcome);
            }
        }
    }

    fn apply(&mut self, role: Option<Role>, name: &str, value: &'a str, place: Place) {
        if tags::is_unknown(value) {
            return;
        }
        match role {
            Some(Role::Game | Role::Variant) if self.evidence.note_name(value) => {}
            Some(Role::Variant) => self.evidence.other_variant = Some(value),
            Some(Role::Fen) if self.stage == Stage::Head => self.set_start(value, place),
            Some(Role::Notation) => self.evidence.named_ranks = tags::ranks(value),
            Some(Role::Layout) => {}
            Some(Role::Result) => match outcome(value) {
                Some(outcome) => self.builder.set_outcome(outcome),
                None => self.builder.tag(name, value, None),
            },
            Some(Role::Field(field)) => self.keep_tag(name, value, Some(field)),
            Some(Role::Game | Role::Fen) | None => self.keep_tag(name, value, None),
        }
    }

    fn keep_tag(&mut self, name: &str, value: &str, field: Option<Field>) {
        if value.as_bytes().contains(&b'\\') {
            self.builder.tag(name, &value.replace("\\\"", "\""), field);
        } else {
            self.builder.tag(name, value, field);
        }
    }

    pub(super) fn set_start(&mut self, fen: &str, place: Place) {
        let start = start::from_fen(fen);
        self.evidence.note_fen(fen, start.is_ok());
        self.setup = if start.as_ref() == Ok(&*START) { Setup::Even } else { Setup::Fen };
        start::set(&mut self.builder, start, place);
    }
}
