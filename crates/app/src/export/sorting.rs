//! Putting written games in order, without holding them in memory.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use qifu_files::{Game, Order, Summary, Table};

/// Keeps games' bytes in a temporary file. Reading them again row by row would unpack an archive
/// once for each.
pub(super) struct Sorter {
    order: Order,
    table: Table,
    spool: File,
    /// The offsets between the games in the spool.
    ends: Vec<u64>,
}

impl Sorter {
    pub(super) fn new(order: Order) -> io::Result<Sorter> {
        Ok(Sorter { order, table: Table::default(), spool: tempfile::tempfile()?, ends: vec![0] })
    }

    pub(super) fn add(&mut self, game: Game, summary: Summary, bytes: &[u8]) -> io::Result<()> {
        self.ends.push(self.ends[self.ends.len() - 1] + bytes.len() as u64);
        self.table.extend([(game, summary)]);
        self.spool.write_all(bytes)
    }

    pub(super) fn sorted(mut self) -> impl Iterator<Item = io::Result<(Game, Vec<u8>)>> {
        self.table.set_order(self.order);
        (0..self.table.len()).map(move |index| {
            let id = self.table.id(index);
            let mut bytes = vec![0; (self.ends[id + 1] - self.ends[id]) as usize];
            self.spool.seek(SeekFrom::Start(self.ends[id]))?;
            self.spool.read_exact(&mut bytes)?;
            Ok((self.table.game(index).clone(), bytes))
        })
    }
}
