//! The readers for the browser, as small as they will go.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{run, target_folder};

const TARGET: &str = "wasm32-unknown-unknown";

/// Builds `qifu-wasm` with some features into `out`, and gives the path of its JavaScript glue.
pub(crate) fn build(features: &str, out: &Path) -> Result<PathBuf> {
    // Without rustup, the build below says whether the target is there.
    _ = Command::new("rustup").args(["--quiet", "target", "add", TARGET]).output();
    let options =
        ["--package", "qifu-wasm", "--features", features, "--profile", "wasm", "--target", TARGET];
    run("cargo", &[&["build", "--locked", "--quiet"], &options[..]].concat())?;
    let built = target_folder().join(TARGET).join("wasm");
    let mut module = Module::from_file(built.join("qifu_wasm.wasm"))?;
    trap_on_panic(&mut module);
    blank_panic_locations(&mut module);
    let bound = built.join("bound");
    Bindgen::new()
        .input_bytes("qifu_wasm", module.emit_wasm())
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;
    fs::copy(bound.join("qifu_wasm_bg.wasm"), out)?;
    Ok(bound.join("qifu_wasm.js"))
}

/// A panic in wasm formats a message that nothing prints, and then traps. This goes straight to the
/// trap, so that the formatting code can be dropped.
fn trap_on_panic(module: &mut Module) {
    const SIGNS: [&str; 6] = [
        "panicking",
        "slice_error_fail",
        "slice_index_fail",
        "unwrap_failed",
        "expect_failed",
        "rust_panic",
    ];
    for function in module.funcs.iter_mut() {
        let panics =
            function.name.as_ref().is_some_and(|name| SIGNS.iter().any(|sign| name.contains(sign)));
        if let (true, walrus::FunctionKind::Local(code)) = (panics, &mut function.kind) {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes the file, line and column of every possible panic, which nothing reads any more. They
/// weigh 4 KB gzipped, and hold the paths of the machine that built them.
fn blank_panic_locations(module: &mut Module) {
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
            continue;
        };
        let bytes = data.value.clone();
        let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
        // A location is four words: where its file's name is, that name's length, a line and a column.
        let file_of = |at: usize| {
            let start = word(at)?.checked_sub(base as usize)?;
            let name = start..start + word(at + 4).filter(|&length| length < 1024)? + 1;
            (word(at + 12)? < 1024 && bytes.get(name.clone())?.ends_with(b".rs\0")).then_some(name)
        };
        for (at, name) in (0..bytes.len()).step_by(4).filter_map(|at| Some((at, file_of(at)?))) {
            data.value[at..at + 16].fill(0);
            data.value[name].fill(0);
        }
    }
}
