//! The headers and moves of a search's hits. The store does not keep them, so their files are read.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::thread;

use qifu_core::{Field, Position, Record, Side};
use qifu_files::{Game, Options, archive_of};
use qifu_store::Hit;

use crate::report::Contents;

/// For more members than this, one pass through an archive is quicker than a search for each.
const FEW_MEMBERS: usize = 8;
/// For more games than this, one pass through a long file may be quicker than going to each.
const FEW_GAMES: usize = 256;

/// The contents of each hit, in order. A file or an archive is read once for all its hits.
pub(super) fn contents(hits: &[Hit], options: &Options, with_moves: bool) -> Vec<Contents> {
    let mut found = vec![None; hits.len()];
    if hits.len() <= FEW_GAMES {
        load_bookmarked(hits, options, with_moves, &mut found);
    }
    // An encoding that was given by hand to `index` is not detected, so it is tried second.
    for is_second_try in [false, true] {
        let mut by_file: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, hit) in hits.iter().enumerate().filter(|&(index, _)| found[index].is_none()) {
            let Some(file) = archive_of(hit.location()) else { continue };
            let encoding = if is_second_try { Some(hit.encoding) } else { options.encoding };
            by_file.entry((file, encoding)).or_default().push(index);
        }
        for ((file, encoding), wanted) in by_file {
            let mut options = options.clone();
            options.encoding = encoding;
            let mut paths: Vec<&Path> = wanted.iter().map(|&it| hits[it].location()).collect();
            paths.sort_unstable();
            paths.dedup();
            if paths.len() > FEW_MEMBERS {
                paths = vec![file];
            } else if wanted.iter().all(|&it| hits[it].row().number as usize <= FEW_GAMES) {
                // Threads would read far past the last of them.
                options.threads = Some(NonZeroUsize::MIN);
            }
            read(&paths, &options, with_moves, hits, &wanted, &mut found);
        }
    }
    found.into_iter().map(|it| it.unwrap_or_else(|| Contents::unknown(with_moves))).collect()
}

/// Fills in the places of the hits that can be gone to straight, a share of them on each thread.
fn load_bookmarked(
    hits: &[Hit],
    options: &Options,
    with_moves: bool,
    found: &mut [Option<Contents>],
) {
    let share = hits.len().div_ceil(options.thread_count()).max(1);
    thread::scope(|scope| {
        for (hits, found) in hits.chunks(share).zip(found.chunks_mut(share)) {
            scope.spawn(move || {
                for (hit, place) in hits.iter().zip(found).filter(|(hit, _)| hit.has_bookmark()) {
                    *place = hit.load().ok().map(|it| Contents::of(&it, with_moves));
                }
            });
        }
    });
}

/// Fills in the `wanted` places of `found`. A game is known by what the store says of it, so it is
/// found where it has moved within its file, and no other is taken for it.
fn read(
    paths: &[&Path],
    options: &Options,
    with_moves: bool,
    hits: &[Hit],
    wanted: &[usize],
    found: &mut [Option<Contents>],
) {
    // The hits of each key and path that are still to come, the next one last.
    let mut waiting: HashMap<(u64, String), Vec<usize>> = HashMap::new();
    for &index in wanted {
        let (hit, row) = (&hits[index], hits[index].row());
        let key = key(row.players, [row.date, row.event], hit.plies, &hit.final_position);
        waiting.entry((key, row.path.to_owned())).or_default().push(index);
    }
    let number = |index: usize| hits[index].row().number;
    waiting.values_mut().for_each(|twins| twins.sort_by_key(|&it| Reverse(number(it))));
    let keys: HashSet<u64> = waiting.keys().map(|&(key, _)| key).collect();
    let digest = |record: Record| {
        let (players, texts) =
            (Side::BOTH.map(|it| record.player(it)), [record.field(Field::Date), record.event()]);
        let key = key(players, texts, record.plies(), &record.final_position());
        keys.contains(&key).then(|| (key, Contents::of(&record, with_moves)))
    };
    let mut left = wanted.len();
    qifu_files::scan(paths, options, digest, |game: Result<(Game, _), _>| {
        if let Ok((game, Some((key, contents)))) = game
            && let Some(twins) = waiting.get_mut(&(key, game.path().to_owned()))
            && let Some(&index) = twins.last()
        {
            // An earlier copy may have other headers, so it serves only if the game has moved.
            found[index] = Some(contents);
            if game.number() >= number(index) {
                twins.pop();
                left -= 1;
            }
        }
        if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
}

fn key(players: [&str; 2], date_and_event: [&str; 2], plies: usize, end: &Position) -> u64 {
    let mut hasher = DefaultHasher::new();
    (players, date_and_event, plies).hash(&mut hasher);
    end.pieces().for_each(|placed| placed.hash(&mut hasher));
    hasher.finish()
}
