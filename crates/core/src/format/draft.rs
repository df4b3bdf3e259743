//! A game while it is being written.

use crate::{Encoding, Format, Loss, Notation};

/// Turns text into bytes in an encoding other than UTF-8. A character that the encoding lacks
/// becomes `?`, and is added to the string.
pub type Encode = fn(&str, Encoding, &mut String) -> Vec<u8>;

/// What a format's own writer fills in.
pub(super) struct Draft {
    pub format: Format,
    pub notation: Option<Notation>,
    pub encoding: Option<(Encoding, Encode)>,
    /// Whether it is for a chat, and not for a file.
    pub is_plain: bool,
    pub text: String,
    pub losses: Vec<Loss>,
    /// The characters that the encoding lacks.
    pub lacking: String,
}

impl Draft {
    pub(super) fn encoding(&self) -> Encoding {
        self.encoding.map_or(Encoding::Utf8, |(encoding, _)| encoding)
    }

    /// Encodes a text, and notes the characters that are lost.
    pub(super) fn encode(&mut self, text: &str) -> Vec<u8> {
        match self.encoding {
            None | Some((Encoding::Utf8, _)) => text.into(),
            Some((encoding, encode)) => encode(text, encoding, &mut self.lacking),
        }
    }

    /// Encodes whole lines.
    pub(super) fn encode_lines(&mut self, text: &str) -> Vec<u8> {
        let is_for_windows = match (self.format, self.encoding) {
            (Format::Kif | Format::Ki2 | Format::Bod, Some(_)) => true,
            (Format::Csa, Some((encoding, _))) => encoding != Encoding::Utf8,
            (Format::Pgn, Some((Encoding::Gbk | Encoding::Big5, _))) => true,
            _ => false,
        };
        if is_for_windows { self.encode(&text.replace('\n', "\r\n")) } else { self.encode(text) }
    }

    /// Reports a header that is left out.
    pub(super) fn lose_tag(&mut self, name: &str) {
        match self.losses.iter_mut().find(|loss| matches!(loss, Loss::Tags(_))) {
            Some(Loss::Tags(names)) => names.push(name.to_owned()),
            _ => self.losses.push(Loss::Tags(vec![name.to_owned()])),
        }
    }
}
