//! Where things are in the file.

use crate::{Field, Square};

pub(super) const SIGNATURE: &[u8] = b"XQ";
pub(super) const VERSION: usize = 2;
pub(super) const POSITIONS: usize = 16;
pub(super) const TURN: usize = 50;
pub(super) const RESULT: usize = 51;
pub(super) const KIND: usize = 64;
/// Bytes that XQStudio leaves empty, where Qifu names the encoding of a file that it writes.
pub(super) const ENCODING: Text = Text { at: 1008, size: 16 };
pub(super) const HEADER: usize = 1024;

/// The last version that is not enciphered.
pub(super) const PLAIN: u8 = 10;

/// What is added to a move's two points.
pub(super) const FROM_BIAS: u8 = 24;
pub(super) const TO_BIAS: u8 = 32;

/// A move's flags in the plain versions.
pub(super) const HAS_NEXT: u8 = 0xf0;
pub(super) const HAS_ALTERNATIVE: u8 = 0x0f;

/// A field of the header that holds a length byte and a string.
#[derive(Clone, Copy)]
pub(super) struct Text {
    pub(super) at: usize,
    pub(super) size: usize,
}

impl Text {
    pub(super) fn read(self, header: &[u8; HEADER]) -> &[u8] {
        &header[self.at + 1..][..usize::from(header[self.at]).min(self.size - 1)]
    }

    /// `text` must be shorter than the field.
    pub(super) fn write(self, header: &mut [u8], text: &[u8]) {
        header[self.at] = text.len() as u8;
        header[self.at + 1..][..text.len()].copy_from_slice(text);
    }
}

pub(super) const TAGS: [(&str, Field, Text); 11] = [
    ("Title", Field::Title, Text { at: 80, size: 64 }),
    ("Event", Field::Event, Text { at: 208, size: 64 }),
    ("Date", Field::Date, Text { at: 272, size: 16 }),
    ("Site", Field::Site, Text { at: 288, size: 16 }),
    ("Red", Field::First, Text { at: 304, size: 16 }),
    ("Black", Field::Second, Text { at: 320, size: 16 }),
    ("TimeControl", Field::TimeControl, Text { at: 336, size: 64 }),
    ("RedTime", Field::FirstTime, Text { at: 400, size: 16 }),
    ("BlackTime", Field::SecondTime, Text { at: 416, size: 16 }),
    ("Annotator", Field::Annotator, Text { at: 464, size: 16 }),
    ("Author", Field::Author, Text { at: 480, size: 16 }),
];

/// A point is ten times its column, plus its rank from Red's side.
#[inline]
pub(super) fn point(byte: u8) -> Option<Square> {
    const POINTS: [Option<Square>; 256] = {
        let (mut points, mut byte) = ([None; 256], 0);
        while byte < 90 {
            points[byte as usize] = Square::new(byte / 10, 9 - byte % 10);
            byte += 1;
        }
        points
    };
    POINTS[usize::from(byte)]
}

pub(super) fn byte(point: Square) -> u8 {
    10 * point.column() + 9 - point.row()
}
