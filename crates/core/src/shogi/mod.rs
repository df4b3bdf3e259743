//! What is particular to shogi.

use std::sync::LazyLock;

use crate::Position;

pub(crate) mod clock;
pub(crate) mod decoration;
pub(crate) mod endings;
pub(crate) mod evidence;
pub(crate) mod handicap;
pub(crate) mod headers;
mod mate;
pub(crate) mod names;
pub(crate) mod notation;
pub(crate) mod reading;
pub(crate) mod relatives;
pub(crate) mod rules;
pub(crate) mod scanner;
pub(crate) mod writing;

pub(crate) static START: LazyLock<Position> = LazyLock::new(|| {
    Position::from_fen("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b")
        .expect("a valid SFEN")
});
