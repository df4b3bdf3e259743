//! Builds the readers for the browser.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{run, target_folder};

const TARGET: &str = "wasm32-unknown-unknown";

/// Builds `qifu-wasm` with some features into `out`, and gives the path of its JavaScript glue.
pub(crate) fn build(features: &str, out: &Path) -> Result<PathBuf> {
    // Without rustup, the build below says whether the target is there.
    _ = Command::new("rustup").args(["--quiet", "target", "add", TARGET]).output();
    let options =
        ["--package", "qifu-wasm", "--features", features, "--profile", "wasm", "--target", TARGET];
    let config = hide_cargo_home(TARGET);
    run("cargo", &[&["build", "--locked", "--quiet", "--config", &config], &options[..]].concat())?;
    let built = target_folder().join(TARGET).join("wasm");
    let bound = built.join("bound");
    Bindgen::new()
        .input_path(built.join("qifu_wasm.wasm"))
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;
    fs::copy(bound.join("qifu_wasm_bg.wasm"), out)?;
    Ok(bound.join("qifu_wasm.js"))
}

/// A panic's message names its source file, which for a library is under the builder's home folder.
pub(crate) fn hide_cargo_home(target: &str) -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cargo"));
    let flag = format!("--remap-path-prefix={}=cargo", home.display());
    format!("target.{target}.rustflags={}", serde_json::json!([flag]))
}
