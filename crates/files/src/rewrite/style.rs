//! How a file is written, apart from what it says.

use qifu_core::{Encoding, Format, Loss, Notation, Record, Unwritable, Writer};

use super::wide;

pub(super) const MARK: &[u8] = "\u{feff}".as_bytes();

/// What saving keeps of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The format.
    pub format: Format,
    /// The encoding.
    pub encoding: Encoding,
    /// PGN's notation.
    pub notation: Option<Notation>,
    /// Whether it starts with a byte-order mark.
    pub has_mark: bool,
    /// What ends a line, in place of what the format's programs expect.
    pub line_end: Option<&'static str>,
}

impl Style {
    /// That of a new file with an extension.
    pub fn usual(format: Format, extension: &str) -> Style {
        let encoding = format.usual_encoding(extension);
        Style { format, encoding, notation: None, has_mark: false, line_end: None }
    }

    /// A file of one game, and what is not in it.
    ///
    /// # Errors
    ///
    /// If the format cannot take the game at all.
    pub fn file(&self, record: &Record) -> Result<(Vec<u8>, Vec<Loss>), Unwritable> {
        let (mut bytes, losses) = self.game(record)?;
        if self.has_mark && !self.format.is_binary() {
            bytes.splice(..0, MARK.iter().copied());
        }
        Ok((if self.is_wide() { wide::from_utf8(&bytes, self.encoding) } else { bytes }, losses))
    }

    /// One game, with UTF-8 standing for UTF-16.
    pub(super) fn game(&self, record: &Record) -> Result<(Vec<u8>, Vec<Loss>), Unwritable> {
        let mut writer = Writer::new(self.format);
        writer.notation = self.notation;
        writer.encoding = Some((self.encoding, crate::encode));
        let written = writer.write(record)?;
        let mut bytes = written.bytes;
        if self.is_wide() {
            bytes = wide::to_utf8(&bytes, self.encoding);
        }
        if let Some(end) = self.line_end.filter(|_| !self.format.is_binary()) {
            bytes = with_line_end(&bytes, end);
        }
        Ok((bytes, written.losses))
    }

    pub(super) fn is_wide(&self) -> bool {
        !self.encoding.is_ascii_compatible() && !self.format.is_binary()
    }
}

/// What ends most of a text's lines.
pub(super) fn line_end(text: &[u8]) -> Option<&'static str> {
    let both = memchr::memmem::find_iter(text, b"\r\n").count();
    let alone = |byte| memchr::memchr_iter(byte, text).count() - both;
    let counts = [("\r", alone(b'\r')), ("\n", alone(b'\n')), ("\r\n", both)];
    counts.into_iter().filter(|&(_, count)| count > 0).max_by_key(|&(_, n)| n).map(|(end, _)| end)
}

pub(super) fn with_line_end(text: &[u8], end: &str) -> Vec<u8> {
    let lines = text.split(|&byte| byte == b'\n');
    lines.map(|it| it.strip_suffix(b"\r").unwrap_or(it)).collect::<Vec<_>>().join(end.as_bytes())
}
