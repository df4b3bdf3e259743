//! Where a binary game keeps things.

use std::ops::Range;

use crate::Field::{self, *};
use crate::Kind::{self, *};
use crate::Square;

pub(super) const SIGNATURE: &[u8] = b"CCBridge Record\0";
pub(super) const VERSION: usize = 19;
/// The game's GUID, which a library's index repeats.
pub(super) const ID: Range<usize> = 20..36;

pub(super) const IS_LAST: u8 = 1;
pub(super) const HAS_ALTERNATIVE: u8 = 2;
pub(super) const HAS_COMMENT: u8 = 4;

/// Where a version keeps things.
pub(super) struct Layout {
    /// Each header's name, meaning, offset and size.
    pub(super) tags: &'static [(&'static str, Option<Field>, usize, usize)],
    pub(super) result: usize,
    pub(super) kind: usize,
    /// The opening's code, in three ASCII bytes and a zero.
    pub(super) ecco: Option<usize>,
    pub(super) turn: usize,
    pub(super) point: fn(u8) -> Option<Square>,
}

/// Offsets from the side to move, which the versions share.
pub(super) const MOVE_NUMBER: usize = 4;
pub(super) const BOARD: usize = 8;
pub(super) const VIEWER_STATE: usize = 98;
pub(super) const MOVES: usize = 102;

pub(super) const FIRST_VERSION: Layout = Layout {
    tags: &[
        ("Title", Some(Title), 52, 128),
        ("Folder", None, 180, 256),
        ("Source", None, 436, 64),
        ("EventType", None, 500, 64),
        ("Event", Some(Event), 564, 64),
        ("Round", Some(Round), 628, 64),
        ("Group", Some(Group), 692, 32),
        ("Table", Some(Table), 724, 32),
        ("Date", Some(Date), 756, 64),
        ("Site", Some(Site), 820, 64),
        ("TimeControl", Some(TimeControl), 884, 64),
        ("Red", Some(First), 948, 64),
        ("RedTeam", Some(FirstTeam), 1012, 64),
        ("RedTime", Some(FirstTime), 1076, 64),
        ("RedElo", Some(FirstRating), 1140, 32),
        ("Black", Some(Second), 1172, 64),
        ("BlackTeam", Some(SecondTeam), 1236, 64),
        ("BlackTime", Some(SecondTime), 1300, 64),
        ("BlackElo", Some(SecondRating), 1364, 32),
        ("Annotator", Some(Annotator), 1396, 64),
        ("Author", Some(Author), 1524, 64),
    ],
    result: 1820,
    kind: 1784,
    ecco: None,
    turn: 1856,
    point: |byte| Square::new(byte / 16, byte % 16),
};

pub(super) const TITLE: Range<usize> = 180..308;
pub(super) const ECCO: usize = 2036;
pub(super) const KIND: usize = 2040;
pub(super) const RESULT: usize = 2076;

pub(super) const SECOND_VERSION: Layout = Layout {
    tags: &[
        ("Title", Some(Title), TITLE.start, TITLE.end - TITLE.start),
        ("Folder", None, 308, 256),
        ("Source", None, 564, 64),
        ("EventType", None, 628, 64),
        ("Event", Some(Event), 692, 64),
        ("Round", Some(Round), 756, 64),
        ("Group", Some(Group), 820, 32),
        ("Table", Some(Table), 852, 32),
        ("Date", Some(Date), 884, 64),
        ("Site", Some(Site), 948, 64),
        ("TimeControl", Some(TimeControl), 1012, 64),
        ("Red", Some(First), 1076, 64),
        ("RedTeam", Some(FirstTeam), 1140, 64),
        ("RedTime", Some(FirstTime), 1204, 64),
        ("RedElo", Some(FirstRating), 1268, 32),
        ("Black", Some(Second), 1300, 64),
        ("BlackTeam", Some(SecondTeam), 1364, 64),
        ("BlackTime", Some(SecondTime), 1428, 64),
        ("BlackElo", Some(SecondRating), 1492, 32),
        ("Judge", None, 1524, 64),
        ("Record", None, 1588, 64),
        ("Annotator", Some(Annotator), 1652, 64),
        ("Author", Some(Author), 1780, 64),
    ],
    result: RESULT,
    kind: KIND,
    ecco: Some(ECCO),
    turn: 2112,
    point: |byte| Square::new(byte % 9, byte / 9),
};

/// The pieces by the low half of their codes, from 1 on. The high half is the side.
pub(super) const KINDS: [Kind; 7] = [Chariot, Horse, Elephant, Advisor, General, Cannon, Soldier];
