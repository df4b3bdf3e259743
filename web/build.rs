//! Lists the element's modules for `lib.rs` to embed.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let mut names: Vec<String> = fs::read_dir("src")?
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect();
    names.retain(|name| name.ends_with(".js"));
    names.sort();
    let entry = |name| {
        format!(r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/{name}"))),"#)
    };
    let list: String = names.iter().map(entry).collect();
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("modules.rs"),
        format!("&[{list}]"),
    )
}
