#![no_main]

use qifu_core::Format;

// The input is packed here, since a changed zlib stream would seldom unpack.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let header = b"CCBridge\x15\0\0\0\x03\0\0\0\0\0\0\0";
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 0);
    qifu_fuzz::read_if_detected(Format::Cbl, &[&header[..], &packed].concat());
});
