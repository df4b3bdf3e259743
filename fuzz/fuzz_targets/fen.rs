//! A FEN or SFEN that is accepted is written as one that means the same, and can be played on.
#![no_main]

use qifu_core::{Notation, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(position) = Position::from_fen(text) else { return };
    let fen = position.fen();
    let back = Position::from_fen(&fen).expect(&fen);
    assert!(back.repeats(&position) && back.fen() == fen, "{fen} became {}", back.fen());

    for m in position.legal_moves().into_iter().step_by(7) {
        position.clone().play(m).expect(&fen);
        for notation in Notation::ALL.iter().filter(|n| n.variant() == position.variant()) {
            assert!(!notation.write(&position, m, None).is_empty());
        }
    }
});
