//! One record inside a wrapping text.

use crate::format::detect::text_format;
use crate::{Format, Record, Unrecognised};

/// A record's own text, with each line where the file has it.
pub(in crate::format) struct Part {
    pub(in crate::format) format: Format,
    pub(in crate::format) text: String,
    /// The lines of the file above it.
    pub(in crate::format) lines_before: u64,
    /// The lines of the file that it takes up.
    pub(super) length: usize,
    /// The words between the part above and this one, and those below the last.
    pub(super) prose: [String; 2],
}

impl Part {
    /// A part, if a text is a record.
    pub(super) fn new(
        text: String,
        lines_before: usize,
        length: usize,
    ) -> Result<Part, Unrecognised> {
        let (format, lines_before) = (text_format(&text)?, lines_before as u64);
        Ok(Part { format, text, lines_before, length, prose: Default::default() })
    }

    /// Reads every game, and keeps the words round them as comments.
    pub(in crate::format) fn read(&self, first_line: u64, found: &mut dyn FnMut(Record)) {
        let mut last: Option<Record> = None;
        self.format.read_each(&self.text, first_line + self.lines_before, &mut |mut record| {
            if last.is_none() {
                record.comment_above(&self.prose[0]);
            }
            last.replace(record).into_iter().for_each(&mut *found);
        });
        if let Some(mut record) = last {
            record.comment_below(&self.prose[1]);
            found(record);
        }
    }
}
