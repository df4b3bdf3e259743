//! Tells the encoding and the format, and reads the bytes both whole and as a long file is read.
#![no_main]

use qifu_core::Cut;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = qifu_fuzz::reader();
    let mut games = 0;
    let kind = reader.read(bytes, &mut |_| games += 1);
    assert!(kind.is_ok() || games == 0, "{games} games came with {kind:?}");

    // Padding in front brings the splitter to its first cut without a long input.
    let Ok(mut splitter) = reader.split(bytes) else { return };
    let Cut::Wait(wanted) = splitter.cut(&[], false) else { return };
    let mut file = vec![b' '; wanted.min(1 << 20)];
    let padding = file.len();
    file.extend(bytes);
    let (mut start, mut is_end) = (0, false);
    while start < file.len() {
        match splitter.cut(&file[start..], is_end) {
            Cut::Take(length, chunk) => {
                assert!(length > 0 && chunk.offset() == start as u64);
                let end = start + length;
                _ = reader.read_chunk(chunk, &file[start.max(padding).min(end)..end], &mut drop);
                start = end;
            }
            Cut::Skip(length) => {
                assert!(length > 0);
                start += length;
            }
            Cut::Wait(_) => assert!(!std::mem::replace(&mut is_end, true), "it waits at the end"),
            Cut::Endless(_) => panic!("a short file is called endless"),
        }
    }
});
