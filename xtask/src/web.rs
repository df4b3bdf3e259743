//! `dist/web/`, and the npm package that is packed from it.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{fresh_folder, run, target_folder};

pub(crate) const FOLDER: &str = "dist/web";
const TARGET: &str = "wasm32-unknown-unknown";

pub(crate) fn build() -> Result<()> {
    if !Path::new("node_modules/esbuild").exists() {
        run("npm", &["ci", "--no-audit", "--no-fund"])?;
    }
    fresh_folder(FOLDER)?;
    build_reader()?;
    minify("web/src/qifu.js", "qifu.js", "esm")?;
    for file in
        ["web/package.json", "web/qifu.d.ts", "web/README.md", "LICENSE-MIT", "LICENSE-APACHE"]
    {
        fs::copy(file, Path::new(FOLDER).join(Path::new(file).file_name().unwrap_or_default()))?;
    }
    run("npm", &["pack", "--silent", "--pack-destination", "dist", &format!("./{FOLDER}")])
}

/// The wasm module and its glue, which the element loads only for a raw record.
fn build_reader() -> Result<()> {
    // Without rustup, the build below says whether the target is there.
    _ = Command::new("rustup").args(["--quiet", "target", "add", TARGET]).output();
    run(
        "cargo",
        &["build", "--locked", "--package", "qifu-wasm", "--profile", "wasm", "--target", TARGET],
    )?;
    let built = target_folder().join(TARGET).join("wasm");
    let bound = built.join("bound");
    Bindgen::new()
        .input_path(built.join("qifu_wasm.wasm"))
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;
    fs::copy(bound.join("qifu_wasm_bg.wasm"), Path::new(FOLDER).join("qifu-reader.wasm"))?;
    minify(&bound.join("qifu_wasm.js").to_string_lossy(), "qifu-reader.js", "esm")
}

fn minify(entry: &str, name: &str, format: &str) -> Result<()> {
    let (out, format) = (format!("--outfile={FOLDER}/{name}"), format!("--format={format}"));
    let options =
        ["--bundle", "--minify", "--charset=utf8", "--target=es2022", "--log-level=warning"];
    run(
        "npx",
        &[&["esbuild", entry, &out, &format, "--external:./qifu-reader.js"], &options[..]].concat(),
    )
}
