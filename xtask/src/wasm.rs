//! The readers for the browser, as small as they will go.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use walrus::Module;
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
