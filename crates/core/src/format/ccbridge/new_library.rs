//! Makes a library of games as they come.

use super::bytes::{put_number, put_text};
use super::layout::ID;
use super::slot::{self, BLOCK, INDEX, SIGNATURE, SLOT};

const VERSION: u32 = 3;

/// A CBL file in the making: its [head](NewCbl::head), and then what each [`add`](NewCbl::add) gave.
///
/// ```
/// use qifu_core::{Format, NewCbl, Writer};
///
/// let (mut library, mut blocks) = (NewCbl::new("Openings"), Vec::new());
/// for record in Format::Pgn.read("1. h2e2 *\n\n1. c3c4 *") {
///     blocks.extend(library.add(&Writer::new(Format::Cbr).write(&record)?.bytes));
/// }
/// assert!([library.head(), blocks].concat().starts_with(b"CCBridgeLibrary"));
/// # Ok::<(), qifu_core::Unwritable>(())
/// ```
#[derive(Clone, Debug)]
pub struct NewCbl {
    /// The header, and the slots so far.
    head: Vec<u8>,
}

impl NewCbl {
    /// A library without games, under the name that CCBridge shows for it.
    pub fn new(name: &str) -> NewCbl {
        let mut head = vec![0; INDEX];
        head[..SIGNATURE.len()].copy_from_slice(SIGNATURE);
        put_number(&mut head, SIGNATURE.len(), VERSION);
        put_text(&mut head[64..576], name.split_inclusive(|_| true));
        NewCbl { head }
    }

    /// Lists a game that a [`Writer`](crate::Writer) wrote in CBR or CBL, and gives its blocks.
    pub fn add(&mut self, game: &[u8]) -> Vec<u8> {
        let place = self.games();
        let mut game = slot::with_new_id(slot::lone_game(game), place);
        self.head.extend(slot::slot_of(&game, place));
        game.resize(game.len().next_multiple_of(BLOCK), 0);
        game
    }

    /// What goes before the blocks: the header and the index.
    pub fn head(self) -> Vec<u8> {
        let slots = slot::room_for(self.games());
        let mut head = self.head;
        let id = slot::new_id(&head);
        head[ID].copy_from_slice(&id);
        slot::set_slots(&mut head, slots);
        head.resize(INDEX + SLOT * slots, 0);
        head
    }

    fn games(&self) -> usize {
        (self.head.len() - INDEX) / SLOT
    }
}

/// A library of one game, named after it.
pub(crate) fn library_of(game: &[u8], name: &str) -> Vec<u8> {
    let mut library = NewCbl::new(name);
    let blocks = library.add(game);
    [library.head(), blocks].concat()
}
