//! Choosing a GIF's colours. A board is flat colours and the blends at their edges, so the flat
//! ones are kept exactly and nothing is dithered.

use std::cmp::Reverse;
use std::collections::HashMap;

use tiny_skia::Pixmap;

type Rgb = [u8; 3];

/// The index that lets the frame before show through. The colours come before it.
pub(crate) const TRANSPARENT: u8 = 255;
/// How many colours are taken just for being the commonest.
const COMMONEST: usize = 64;

/// A pixmap's pixels, as runs of one colour.
fn runs(pixmap: &Pixmap) -> impl Iterator<Item = (Rgb, usize)> {
    let runs = pixmap.pixels().chunk_by(|a, b| a == b);
    runs.map(|run| ([run[0].red(), run[0].green(), run[0].blue()], run.len()))
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    let square = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    3 * square(0) + 4 * square(1) + 2 * square(2)
}

/// How often each colour occurs.
#[derive(Default)]
pub(crate) struct Histogram(HashMap<Rgb, usize>);

impl Histogram {
    pub(crate) fn count(&mut self, pixmap: &Pixmap) {
        runs(pixmap).for_each(|(colour, length)| *self.0.entry(colour).or_default() += length);
    }

    /// Takes the commonest colours, then repeatedly the one with the largest error.
    pub(crate) fn palette(self) -> Palette {
        let mut seen: Vec<_> = self.0.into_iter().collect();
        seen.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        // For each colour seen: how far the nearest chosen one is, and its index.
        let mut nearest = vec![(u32::MAX, 0); seen.len()];
        let mut colours = Vec::new();
        for (turn, index) in (0..TRANSPARENT).enumerate().take(seen.len()) {
            let weighted_error =
                |&at: &usize| u64::from(nearest[at].0) * u64::from(seen[at].1.ilog2() + 1);
            let worst = || (0..seen.len()).max_by_key(weighted_error).unwrap_or(turn);
            let (chosen, _) = seen[if turn < COMMONEST { turn } else { worst() }];
            colours.extend(chosen);
            for (&(colour, _), nearest) in seen.iter().zip(&mut nearest) {
                *nearest = (distance(colour, chosen), index).min(*nearest);
            }
        }
        colours.resize(3 * 256, 0);
        let indexes = seen.iter().zip(nearest).map(|(seen, (_, index))| (seen.0, index)).collect();
        Palette { colours, indexes }
    }
}

pub(crate) struct Palette {
    /// Red, green and blue for each index.
    pub(crate) colours: Vec<u8>,
    indexes: HashMap<Rgb, u8>,
}

impl Palette {
    /// The indexes for a pixmap that the histogram counted.
    pub(crate) fn indexes(&self, pixmap: &Pixmap) -> Vec<u8> {
        let mut indexes = Vec::with_capacity(pixmap.pixels().len());
        for (colour, length) in runs(pixmap) {
            let index = self.indexes.get(&colour).copied().unwrap_or(TRANSPARENT);
            indexes.resize(indexes.len() + length, index);
        }
        indexes
    }
}
