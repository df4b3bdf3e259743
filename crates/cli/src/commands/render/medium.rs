//! The kinds of file that are made, and the making of one.

use std::time::Duration;

use qifu_core::{Field, Notation, Record, Side};
use qifu_render::{PageOptions, RenderError};
use qifu_view::art::Theme;
use qifu_view::{Diagram, Style, ViewJson, ViewOptions};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Medium {
    Svg,
    Png,
    Gif,
    Html,
    Json,
}

impl Medium {
    pub(super) const ALL: &[Medium] =
        &[Medium::Svg, Medium::Png, Medium::Gif, Medium::Html, Medium::Json];

    pub(super) fn ending(self) -> &'static str {
        match self {
            Medium::Svg => "svg",
            Medium::Png => "png",
            Medium::Gif => "gif",
            Medium::Html => "html",
            Medium::Json => "json",
        }
    }

    pub(super) fn of_ending(ending: &str) -> Option<Medium> {
        Medium::ALL.iter().copied().find(|medium| medium.ending().eq_ignore_ascii_case(ending))
    }

    pub(super) fn holds_many(self) -> bool {
        matches!(self, Medium::Html | Medium::Json)
    }
}

/// Everything that says how a file is to look.
#[derive(Clone, Copy)]
pub(super) struct Studio {
    pub medium: Medium,
    pub style: Style,
    /// The theme, if one was asked for.
    pub theme: Option<Theme>,
    pub ply: Option<usize>,
    pub delay: Duration,
    pub notation: Option<Notation>,
}

impl Studio {
    /// A file of some games, of which there is at least one. A picture shows the first.
    pub(super) fn make(&self, records: &[Record]) -> Result<Vec<u8>, RenderError> {
        let record = &records[0];
        let diagram =
            || Diagram::new(record, record.at_ply(self.ply.unwrap_or(usize::MAX)), self.style);
        Ok(match self.medium {
            Medium::Svg => diagram().svg().into_bytes(),
            Medium::Png => qifu_render::png(&diagram())?,
            Medium::Gif => {
                let (from, mut bytes) = (record.at_ply(self.ply.unwrap_or(0)), Vec::new());
                qifu_render::gif(record, from, self.style, self.delay, &mut bytes)?;
                bytes
            }
            Medium::Html => self.page(records).into_bytes(),
            Medium::Json => (self.view(records) + "\n").into_bytes(),
        })
    }

    fn view(&self, records: &[Record]) -> String {
        let options = ViewOptions { ply: self.ply, flip: self.style.flip };
        let mut view = ViewJson::default();
        records.iter().for_each(|record| view.add(record, options));
        view.finish()
    }

    fn page(&self, records: &[Record]) -> String {
        let options = PageOptions {
            title: title(records),
            theme: self.theme,
            pieces: self.style.pieces,
            notation: self.notation,
        };
        qifu_render::page(&self.view(records), &options)
    }
}

/// One game's title or players, or else the event that all the games share.
fn title(records: &[Record]) -> String {
    let event = records[0].event();
    match records {
        [only] if !only.field(Field::Title).is_empty() => only.field(Field::Title).to_owned(),
        [only] if Side::BOTH.iter().all(|&side| !only.player(side).is_empty()) => {
            Side::BOTH.map(|side| only.player(side)).join(" – ")
        }
        _ if records.iter().all(|record| record.event() == event) => event.to_owned(),
        _ => String::new(),
    }
}
