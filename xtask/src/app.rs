//! `dist/app/`: the whole app for a browser, as static files.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::shell::{fresh_folder, run, target_folder};
use crate::wasm::hide_cargo_home;
use crate::web::install_packages;

const FOLDER: &str = "dist/app";
const TARGET: &str = "wasm32-wasip1";
const INSTALL: &str =
    "set -e; source scripts/tools.sh; need_wasi_packages; install_missing; need_rust_tools";
const ENGINE: &str = "node_modules/fairy-stockfish-nnue.wasm";
const ENGINE_FILES: [&str; 5] =
    ["stockfish.js", "stockfish.wasm", "stockfish.worker.js", "Copying.txt", "AUTHORS"];
const COPIED: [&str; 4] =
    ["browser/index.html", "browser/manifest.json", "ui/icon.svg", "crates/desktop/icons/icon.png"];
const NOTICES: [&str; 4] =
    ["LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY.md", "crates/view/src/art/OFL.txt"];

/// Builds with a Cargo profile, or else the one for release.
pub(crate) fn build(profile: Option<&str>) -> Result<()> {
    install_packages()?;
    run("bash", &["-c", INSTALL])?;
    let profile = profile.unwrap_or("app");
    let config = hide_cargo_home(TARGET);
    let options = ["--package", "qifu-browser", "--profile", profile, "--target", TARGET];
    run("cargo", &[&["build", "--locked", "--config", &config], &options[..]].concat())?;
    fresh_folder(FOLDER)?;
    let built = target_folder().join(TARGET).join(if profile == "dev" { "debug" } else { profile });
    fs::copy(built.join("qifu_browser.wasm"), format!("{FOLDER}/qifu.wasm"))?;
    copy_into(FOLDER, COPIED)?;
    let engine = copy_engine()?;
    let build = json!({ "engine": engine });
    bundle("browser/main.js", "main.js", "esm", &build)?;
    bundle("browser/worker/main.js", "worker.js", "esm", &build)?;
    bundle("browser/engine.js", "engine.js", "iife", &build)?;
    bundle("browser/style.css", "style.css", "esm", &build)?;
    let (files, version) = files_and_version()?;
    let build = json!({ "engine": engine, "files": files, "version": version });
    bundle("browser/service-worker.js", "service-worker.js", "iife", &build)?;
    copy_into(FOLDER, NOTICES)
}

/// Copies the engine as its makers built it, and gives its folder, which is named for its version.
fn copy_engine() -> Result<String> {
    let package: Value = serde_json::from_slice(&fs::read(format!("{ENGINE}/package.json"))?)?;
    let [version, source] = ["version", "homepage"].map(|key| package[key].as_str().unwrap_or(""));
    let name = format!("fairy-stockfish-{version}");
    let folder = format!("{FOLDER}/{name}");
    fs::create_dir(&folder)?;
    copy_into(&folder, ENGINE_FILES.map(|file| format!("{ENGINE}/{file}")))?;
    let notice = format!(
        "Fairy-Stockfish {version} for WebAssembly, unchanged. It is a separate program under the\n\
         GNU General Public License, version 3 (Copying.txt). Its source is at {source}\n"
    );
    fs::write(format!("{folder}/README.txt"), notice)?;
    Ok(name)
}

fn copy_into(folder: &str, files: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
    for file in files {
        let file = file.as_ref();
        fs::copy(file, Path::new(folder).join(file.file_name().unwrap_or_default()))
            .with_context(|| file.display().to_string())?;
    }
    Ok(())
}

fn bundle(entry: &str, name: &str, format: &str, build: &Value) -> Result<()> {
    let own = [
        format!("--outfile={FOLDER}/{name}"),
        format!("--format={format}"),
        format!("--define:BUILD={build}"),
    ];
    let usual =
        ["--bundle", "--minify", "--charset=utf8", "--target=es2022", "--log-level=warning"];
    // The app gives the element its views, so the element's own readers are never loaded.
    let unused = ["--external:./qifu-reader*", "--external:./qifu-rules.js"];
    let own = own.each_ref().map(String::as_str);
    run("npx", &[&["esbuild", entry], &own[..], &usual, &unused].concat())
}

/// What the service worker fetches at once, and a hash of it, by which browsers notice an update.
fn files_and_version() -> Result<(Vec<String>, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let entry = entry?;
        files.extend(entry.path().is_file().then(|| entry.file_name().display().to_string()));
    }
    files.sort();
    let mut hasher = DefaultHasher::new();
    for file in &files {
        hasher.write(&fs::read(Path::new(FOLDER).join(file))?);
    }
    Ok((files, format!("{:016x}", hasher.finish())))
}
