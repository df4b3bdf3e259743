//! What the apps put on the clipboard.

use qifu_core::{Loss, Node, Position, Record, Unwritable, Writer};
use qifu_view::{Language, Message};

use crate::Target;
use crate::html::escaped;

/// A text for the clipboard, and what to tell the user of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Clipping {
    /// The text.
    pub text: String,
    /// What has been copied, and what its format could not hold.
    pub news: String,
}

impl Clipping {
    /// A position as FEN or SFEN.
    pub fn position(position: &Position, language: Language) -> Clipping {
        let text = position.fen();
        Clipping { news: language.fill(Message::CopiedPosition, &[&text]), text }
    }

    /// A game in its [usual format](Target::usual_format).
    ///
    /// # Errors
    ///
    /// If that format cannot hold its start.
    pub fn game(record: &Record, language: Language) -> Result<Clipping, Unwritable> {
        in_usual_format(record, Message::CopiedGame, language)
    }

    /// A `<qifu-board>` tag that holds a game, and opens at a node if that is on the main line.
    ///
    /// ```
    /// let record = &qifu_core::Format::Pgn.read("1. h2e2 {\"<b>\"} *")[0];
    /// let tag = qifu_render::Clipping::tag(record, record.at_ply(1), false, Default::default())?;
    /// assert!(tag.text.starts_with(r#"<qifu-board startAt="1" src=""#));
    /// assert!(tag.text.contains("&quot;&lt;b&gt;&quot;"));
    /// # Ok::<(), qifu_core::Unwritable>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`game`](Clipping::game).
    pub fn tag(
        record: &Record,
        node: Node,
        flip: bool,
        language: Language,
    ) -> Result<Clipping, Unwritable> {
        let Clipping { text, news } = in_usual_format(record, Message::CopiedTag, language)?;
        let start = match node.ply() {
            ply @ 1.. if node.depth() == 0 => format!(r#" startAt="{ply}""#),
            _ => String::new(),
        };
        let (flip, source) =
            (if flip { " flip" } else { "" }, escaped(&text).replace('"', "&quot;"));
        Ok(Clipping {
            text: format!(r#"<qifu-board{start}{flip} src="{source}"></qifu-board>"#),
            news,
        })
    }

    /// What a writer of text makes of a record. `news` says what is copied, and the losses of the
    /// format with this `title` are added to it.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the record's start.
    pub fn written(
        record: &Record,
        writer: Writer,
        title: &str,
        mut news: String,
        language: Language,
    ) -> Result<Clipping, Unwritable> {
        let written = writer.write(record)?;
        if !written.losses.is_empty() {
            let told = |loss: &Loss| language.translate(&loss.to_string()).into_owned();
            let losses: Vec<_> = written.losses.iter().map(told).collect();
            news += &format!(
                " · {} {}",
                language.fill(Message::CannotHold, &[&title]),
                losses.join("; ")
            );
        }
        Ok(Clipping { text: String::from_utf8_lossy(&written.bytes).into_owned(), news })
    }
}

fn in_usual_format(
    record: &Record,
    news: Message,
    language: Language,
) -> Result<Clipping, Unwritable> {
    let format = Target::usual_format(record.variant());
    let news = language.fill(news, &[&format.title()]);
    Clipping::written(record, Writer::new(format), format.title(), news, language)
}
