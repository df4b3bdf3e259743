//! What the apps put on the clipboard.

use qifu_core::{Node, Position, Record, Unwritable, Writer};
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
        written(record, Message::CopiedGame, language)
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
        let Clipping { text, news } = written(record, Message::CopiedTag, language)?;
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
}

fn written(record: &Record, news: Message, language: Language) -> Result<Clipping, Unwritable> {
    let format = Target::usual_format(record.variant());
    let written = Writer::new(format).write(record)?;
    let fill = |message| language.fill(message, &[&format.title()]);
    let mut news = fill(news);
    if !written.losses.is_empty() {
        let losses: Vec<_> = written.losses.iter().map(ToString::to_string).collect();
        news += &format!(" · {} {}", fill(Message::CannotHold), losses.join("; "));
    }
    Ok(Clipping { text: String::from_utf8_lossy(&written.bytes).into_owned(), news })
}
