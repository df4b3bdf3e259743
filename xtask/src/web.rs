//! `dist/web/`, and the npm package that is packed from it.

use std::fs;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::shell::{fresh_folder, run};
use crate::wasm;

pub(crate) const FOLDER: &str = "dist/web";

/// Each build of the wasm, with its features: a light reader for each game, the full one, and the rules.
const BUILDS: [(&str, &str); 4] = [
    ("qifu-reader", "shogi-only"),
    ("qifu-reader-xiangqi", "xiangqi-only"),
    ("qifu-reader-all", "all-formats"),
    ("qifu-rules", "rules"),
];

pub(crate) fn install_packages() -> Result<()> {
    if !["binaryen", "idb"].iter().all(|name| Path::new("node_modules").join(name).exists()) {
        run("npm", &["ci", "--no-audit", "--no-fund"])?;
    }
    Ok(())
}

pub(crate) fn build() -> Result<()> {
    install_packages()?;
    fresh_folder(FOLDER)?;
    for (name, features) in BUILDS {
        let file = format!("{FOLDER}/{name}.wasm");
        let glue = wasm::build(features, Path::new(&file))?;
        // Only the light readers have a budget. Inlining would make them pack worse.
        if features.ends_with("-only") {
            let no_inlining = "--one-caller-inline-max-function-size=0";
            run("npx", &[&["wasm-opt", no_inlining, &file, "-o", &file], SHRINKING].concat())?;
        }
        // The glue's warnings are about calls that the element never makes.
        let options = [MODULE, &["--drop:console"]].concat();
        bundle(&glue.to_string_lossy(), &format!("{name}.js"), &options)?;
    }
    bundle("web/src/qifu-lean.js", "qifu.js", MODULE)?;
    bundle("web/src/qifu-solve.js", "qifu-solve.js", MODULE)?;
    bundle("web/src/qifu-analysis.js", "qifu-analysis.js", MODULE)?;
    bundle("web/src/qifu-edit.js", "qifu-edit.js", MODULE)?;
    bundle("web/src/qifu-dialogs.js", "qifu-dialogs.js", MODULE)?;
    bundle("web/src/qifu-records.js", "qifu-records.js", MODULE)?;
    bundle("web/legacy/sshack.js", "qifu-sshack.js", SCRIPT)?;
    build_offline()?;
    for file in [
        "web/package.json",
        "web/qifu.d.ts",
        "web/README.md",
        "LICENSE-MIT",
        "LICENSE-APACHE",
        "crates/view/src/art/OFL.txt",
    ] {
        fs::copy(file, Path::new(FOLDER).join(Path::new(file).file_name().unwrap_or_default()))?;
    }
    run("npm", &["pack", "--silent", "--pack-destination", "dist", &format!("./{FOLDER}")])
}

/// A second round finds what the first has laid bare.
const SHRINKING: &[&str] = &["-Oz", "-Oz", "--strip-producers", "--strip-target-features"];

/// A module that leaves out what it loads only when it is needed.
const MODULE: &[&str] = &[
    "--format=esm",
    "--charset=utf8",
    "--external:./qifu-reader*",
    "--external:./qifu-rules.js",
    "--external:./qifu-records.js",
    "--external:./qifu-dialogs.js",
    "--external:./qifu-solve.js",
    "--external:./qifu-edit.js",
    "--external:./qifu-analysis.js",
];

/// A classic script. It stays ASCII, since it is read in the encoding of the page.
const SCRIPT: &[&str] = &["--format=iife"];

fn bundle(entry: &str, name: &str, options: &[&str]) -> Result<()> {
    let out = format!("--outfile={FOLDER}/{name}");
    run(
        "npx",
        &[
            &[
                "esbuild",
                entry,
                &out,
                "--bundle",
                "--minify",
                "--target=es2022",
                "--log-level=warning",
            ],
            options,
        ]
        .concat(),
    )
}

/// The element with all its readers and the rules as one classic script, for pages on a `file:` address.
fn build_offline() -> Result<()> {
    let options = [SCRIPT, &["--define:import.meta.url=document.baseURI"]].concat();
    bundle(&format!("{FOLDER}/qifu.js"), "qifu-offline.js", &options)?;
    let path = Path::new(FOLDER).join("qifu-offline.js");
    let mut script = fs::read_to_string(&path)?;
    for name in ["qifu-reader-all.wasm", "qifu-rules.wasm"] {
        let wasm = BASE64_STANDARD.encode(fs::read(Path::new(FOLDER).join(name))?);
        script =
            script.replace(&format!("./{name}"), &format!("data:application/wasm;base64,{wasm}"));
    }
    Ok(fs::write(path, script)?)
}
