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
    /// Each game's place among those that were picked, which comes before the order.
    ranks: Vec<u32>,
}

impl Sorter {
    pub(super) fn new(order: Order) -> io::Result<Sorter> {
        let spool = tempfile::tempfile()?;
        Ok(Sorter { order, table: Table::default(), spool, ends: vec![0], ranks: Vec::new() })
    }

    pub(super) fn add(
        &mut self,
        game: Game,
        summary: Summary,
        rank: u32,
        bytes: &[u8],
    ) -> io::Result<()> {
        self.ranks.push(rank);
        self.ends.push(self.ends[self.ends.len() - 1] + bytes.len() as u64);
        self.table.extend([(game, summary)]);
        self.spool.write_all(bytes)
    }

    pub(super) fn sorted(mut self) -> impl Iterator<Item = io::Result<(Game, Vec<u8>)>> {
        self.table.set_order(self.order);
        let mut indexes: Vec<usize> = (0..self.table.len()).collect();
        indexes.sort_by_key(|&index| self.ranks[self.table.id(index)]);
        indexes.into_iter().map(move |index| {
            let id = self.table.id(index);
            let mut bytes = vec![0; (self.ends[id + 1] - self.ends[id]) as usize];
            self.spool.seek(SeekFrom::Start(self.ends[id]))?;
            self.spool.read_exact(&mut bytes)?;
            Ok((self.table.game(index).clone(), bytes))
        })
    }
}
