//! The table of crates that ends `THIRD-PARTY.md`, from the crates' own manifests and licence files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const FILE: &str = "THIRD-PARTY.md";

/// What comes before this heading is written by hand.
const HEADING: &str = "\n## Crates\n";

const TABLE_HEAD: &str = "
`cargo xtask notices` writes this table. It covers all of Qifu's programs on Linux, Windows, macOS and the
web, so no one program holds every crate. Where a crate has no copyright line, its authors are named.

| Crate | Licence | Copyright |
|---|---|---|
";

/// Lists the crates that are linked into a program, and not those that only build or test it.
const LINKED_CRATES: &str = "tree --locked --workspace --exclude xtask --all-features \
    --edges normal,no-proc-macro --prefix none --color never \
    --target x86_64-unknown-linux-gnu --target x86_64-pc-windows-msvc \
    --target aarch64-apple-darwin --target wasm32-unknown-unknown --target wasm32-wasip1";

pub(crate) fn write() -> Result<()> {
    Ok(fs::write(FILE, updated(&fs::read_to_string(FILE)?)?)?)
}

pub(crate) fn check() -> Result<()> {
    let text = fs::read_to_string(FILE)?;
    ensure!(text == updated(&text)?, "{FILE} is stale: run `cargo xtask notices`");
    Ok(())
}

fn updated(text: &str) -> Result<String> {
    let (by_hand, _) = text.split_once(HEADING).context(format!("{FILE} lacks {HEADING:?}"))?;
    let tree = cargo(LINKED_CRATES)?;
    let linked: BTreeSet<_> = tree.lines().filter_map(name_and_version).collect();
    let metadata: Value =
        serde_json::from_str(&cargo("metadata --locked --all-features --format-version 1")?)?;

    // The versions of a crate share a row, so that an update seldom changes the table.
    let mut rows = BTreeMap::<_, BTreeSet<String>>::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let is_ours = package["source"].is_null();
        if !is_ours && linked.contains(&(field("name"), field("version"))) {
            let licence = field("license").replace(" / ", "/").replace('/', " OR ");
            ensure!(!licence.is_empty(), "{} names no licence", field("name"));
            rows.entry((field("name"), licence)).or_default().extend(holders(package)?);
        }
    }

    let mut text = [by_hand, HEADING, TABLE_HEAD].concat();
    for ((name, licence), holders) in rows {
        let holders = Vec::from_iter(holders).join("; ").replace('|', "\\|");
        text += &format!("| `{name}` | {licence} | {holders} |\n");
    }
    Ok(text)
}

fn cargo(arguments: &str) -> Result<String> {
    let mut command = Command::new("cargo");
    let output = command.args(arguments.split_whitespace()).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "cargo {arguments} failed");
    Ok(String::from_utf8(output.stdout)?)
}

fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split(' ');
    Some((words.next()?, words.next()?.strip_prefix('v')?))
}

/// The copyright lines of a package's licence files, or else its authors.
fn holders(package: &Value) -> Result<Vec<String>> {
    let manifest = Path::new(package["manifest_path"].as_str().context("no manifest path")?);
    let mut found = Vec::new();
    for file in fs::read_dir(manifest.with_file_name(""))? {
        let file = file?;
        let name = file.file_name().to_string_lossy().to_uppercase();
        let is_notice = ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start));
        // The copyright line of the GPL is that of the licence's own text.
        if is_notice && !name.contains("GPL") && file.path().is_file() {
            let bytes = fs::read(file.path())?;
            found.extend(String::from_utf8_lossy(&bytes).lines().filter_map(copyright));
        }
    }
    if found.is_empty() {
        let authors = package["authors"].as_array().into_iter().flatten();
        found.extend(authors.filter_map(Value::as_str).map(without_addresses));
        found.retain(|author| !author.is_empty());
    }
    if found.is_empty() {
        found.push("Its authors".to_owned());
    }
    Ok(found)
}

/// The years and the holder, if this is a copyright line and not a licence's prose or template.
fn copyright(line: &str) -> Option<String> {
    let line = line.trim_start_matches([' ', '\t', '#', '*', '/', '-']);
    let rest = ["Copyright ", "PackageCopyrightText: ", "(C) ", "© "]
        .iter()
        .find_map(|start| line.strip_prefix(start))?;
    let holder = without_addresses(
        &["(c)", "(C)", "©"].iter().fold(rest.to_owned(), |text, symbol| text.replace(symbol, "")),
    );
    let is_template = holder.contains("yyyy") || holder.contains("[year]");
    let is_prose = ["and ", "notice", "License", "Holder"].iter().any(|w| holder.starts_with(w));
    let has_name = holder.contains(char::is_alphabetic);
    (has_name && !is_template && !is_prose).then(|| format!("© {}", holder.trim_end_matches(" or")))
}

/// Leaves out `<…>`, which Markdown would take for HTML.
fn without_addresses(text: &str) -> String {
    let mut parts = text.split('<');
    let start = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once('>').map_or(part, |(_, after)| after));
    let text = start.to_owned() + &rest.collect::<String>();
    Vec::from_iter(text.split_whitespace()).join(" ").trim_end_matches([',', ' ']).to_owned()
}

#[cfg(test)]
mod tests {
    use super::copyright;

    #[test]
    fn a_copyright_line_gives_its_years_and_holder() {
        for line in ["Copyright (c) 2015 Ash <ash@example.org>", " * Copyright © 2015  Ash,"] {
            assert_eq!(copyright(line).as_deref(), Some("© 2015 Ash"), "{line}");
        }
    }

    #[test]
    fn a_licences_prose_and_templates_are_no_copyright_lines() {
        for line in [
            "   Copyright [yyyy] [name of copyright owner]",
            "Copyright (c) <year> <copyright holders>",
            "Copyright and Related Rights include",
            "      copyright notice that is included in or attached to the work",
            "      (c) You must retain, in the Source form",
        ] {
            assert_eq!(copyright(line), None, "{line}");
        }
    }
}
