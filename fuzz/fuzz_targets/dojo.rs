#![no_main]

use qifu_core::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qifu_fuzz::read_text(&[Format::Dojo], bytes));
