//! A CBL file on its way to the disk. Its index comes first, so its games wait in a nameless file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::Path;

use qifu_core::NewCbl;

use super::{NewFile, WriteError};

#[derive(Debug)]
pub(super) struct Library {
    index: NewCbl,
    blocks: BufWriter<File>,
}

impl Library {
    /// Starts the library that is to be at a path, and names it after that.
    pub(super) fn new(path: &Path) -> io::Result<Library> {
        // The temporary folder may be in memory, so it is the second choice.
        let beside = tempfile::tempfile_in(path.with_file_name("."));
        let blocks = BufWriter::new(beside.or_else(|_| tempfile::tempfile())?);
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Library { index: NewCbl::new(&name), blocks })
    }

    pub(super) fn add(&mut self, game: &[u8]) -> io::Result<()> {
        self.blocks.write_all(&self.index.add(game))
    }

    pub(super) fn write_to(self, file: &mut NewFile) -> Result<(), WriteError> {
        let path = file.path().to_owned();
        let failed = |error: io::Error| WriteError::new(&path, error);
        file.append(&self.index.head())?;
        let mut blocks = self.blocks.into_inner().map_err(|error| failed(error.into_error()))?;
        blocks.rewind().map_err(failed)?;
        let mut blocks = BufReader::with_capacity(1 << 18, blocks);
        while let bytes @ [_, ..] = blocks.fill_buf().map_err(failed)? {
            file.append(bytes)?;
            let length = bytes.len();
            blocks.consume(length);
        }
        Ok(())
    }
}
