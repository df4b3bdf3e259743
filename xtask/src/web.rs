//! `dist/web/`, and the npm package that is packed from it.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::shell::{fresh_folder, run};
use crate::wasm;

pub(crate) const FOLDER: &str = "dist/web";

pub(crate) fn build() -> Result<()> {
    if !Path::new("node_modules/esbuild").exists() {
        run("npm", &["ci", "--no-audit", "--no-fund"])?;
    }
    fresh_folder(FOLDER)?;
    for (name, features) in [("qifu-reader", ""), ("qifu-reader-all", "all-formats")] {
        let glue = wasm::build(features, &Path::new(FOLDER).join(name).with_extension("wasm"))?;
        minify(&glue.to_string_lossy(), &format!("{name}.js"), "esm")?;
    }
    minify("web/src/qifu.js", "qifu.js", "esm")?;
    minify("web/src/qifu-records.js", "qifu-records.js", "esm")?;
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

fn minify(entry: &str, name: &str, format: &str) -> Result<()> {
    let (out, format) = (format!("--outfile={FOLDER}/{name}"), format!("--format={format}"));
    let options =
        ["--bundle", "--minify", "--charset=utf8", "--target=es2022", "--log-level=warning"];
    run(
        "npx",
        &[
            &[
                "esbuild",
                entry,
                &out,
                &format,
                "--external:./qifu-reader*",
                "--external:./qifu-records.js",
            ],
            &options[..],
        ]
        .concat(),
    )
}
