//! Whatever is read comes back from every format as it went in, but for what the writer reported.
#![no_main]

#[path = "../../crates/core/tests/integration/round_trip/comparison.rs"]
mod comparison;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = qifu_fuzz::reader().read(bytes, &mut |record| {
        for writer in comparison::writers(record.variant(), qifu_files::encode) {
            let encoding = writer.encoding.map(|(encoding, _)| encoding);
            comparison::round_trip(&record, writer, encoding).unwrap();
        }
    });
});
