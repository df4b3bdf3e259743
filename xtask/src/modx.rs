//! `dist/modx/`: the transport package that MODX's package manager installs.
//!
//! A package is a manifest and a list of "vehicles", each a PHP file that returns an array.
//! Classes go by their MODX 2 names, which MODX 3 takes too.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::shell::fresh_folder;
use crate::web;

const FOLDER: &str = "dist/modx";
const SIGNATURE: &str = concat!("qifu-", env!("CARGO_PKG_VERSION"), "-pl");

/// Files of `dist/web/` that no MODX page loads.
const LEFT_OUT: [&str; 4] = ["README.md", "package.json", "qifu.d.ts", "qifu-offline.js"];

/// Packs the extra with the board that is in `dist/web/`.
pub(crate) fn build() -> Result<()> {
    if !Path::new(web::FOLDER).join("qifu.js").exists() {
        web::build()?;
    }
    fresh_folder(FOLDER)?;
    let path = Path::new(FOLDER).join(format!("{SIGNATURE}.transport.zip"));
    let draft = path.with_extension("part");
    let mut package = Package { zip: ZipWriter::new(File::create(&draft)?), vehicles: Vec::new() };
    // The namespace comes first, so that its resolver runs before an install and after an uninstall.
    package.add_namespace()?;
    package.add_settings()?;
    package.add_files("modx/core", "MODX_CORE_PATH")?;
    package.add_files(web::FOLDER, "MODX_ASSETS_PATH")?;
    package.add_snippet()?;
    package.finish()?;
    fs::rename(draft, &path)?;
    println!("{}", path.display());
    Ok(())
}

struct Package {
    zip: ZipWriter<File>,
    vehicles: Vec<Value>,
}

impl Package {
    fn add_namespace(&mut self) -> Result<()> {
        let fields = json!({
            "name": "qifu",
            "path": "{core_path}components/qifu/",
            "assets_path": "{assets_path}components/qifu/",
        });
        let mut namespace = object("modNamespace", "name", &fields);
        namespace["preserve_keys"] = true.into();
        namespace["resolve"] = self.add_resolver("resolver.php")?;
        self.add_vehicle("xPDOObjectVehicle", &namespace)
    }

    /// Packs a script of `modx/transport/`, and gives what makes a vehicle run it.
    fn add_resolver(&mut self, name: &str) -> Result<Value> {
        self.write(name, read(&format!("modx/transport/{name}"))?.as_bytes())?;
        let resolver = json!({ "source": format!("{SIGNATURE}/{name}"), "name": name });
        Ok(json!([{ "type": "php", "body": resolver.to_string() }]))
    }

    fn add_settings(&mut self) -> Result<()> {
        for (key, value) in read_table("modx/transport/settings.json")? {
            let fields = json!({
                "key": key, "value": value, "xtype": "textfield", "namespace": "qifu", "area": "qifu",
            });
            let mut setting = object("modSystemSetting", "key", &fields);
            setting["preserve_keys"] = true.into();
            // An upgrade keeps what the site's owner has set.
            setting["update_object"] = false.into();
            self.add_vehicle("xPDOObjectVehicle", &setting)?;
        }
        Ok(())
    }

    /// Installs a folder as `components/qifu/` under the path in one of MODX's constants.
    fn add_files(&mut self, folder: &str, constant: &str) -> Result<()> {
        let name = constant.to_lowercase();
        self.write_folder(Path::new(folder), &format!("xPDOFileVehicle/{name}/qifu"))?;
        let files = json!({
            "source": format!("{SIGNATURE}/xPDOFileVehicle/{name}/"),
            "target": format!("return {constant} . 'components/';"),
            "name": "qifu",
        });
        let payload = json!({
            "class": "xPDOFileVehicle",
            "guid": name, "signature": name, "native_key": name,
            "object": files,
        });
        self.add_vehicle("xPDOFileVehicle", &payload)
    }

    fn add_snippet(&mut self) -> Result<()> {
        let fields = json!({
            "name": "renderShogiBoard",
            "description": "Shows a shogi or xiangqi board with Qifu.",
            "snippet": read("modx/transport/snippet.php")?.trim_start_matches("<?php").trim(),
            "properties": properties()?,
            "static": 0,
        });
        let mut category = object("modCategory", "category", &json!({ "category": "Qifu" }));
        let mut snippet = object("modSnippet", "name", &fields);
        // xPDO would delete by name, and by then the name may be the original's again.
        snippet["uninstall_object"] = false.into();
        category["uninstall_object"] = false.into();
        category["related_objects"] = json!({ "Snippets": [snippet] });
        category["resolve"] = self.add_resolver("property-sets.php")?;
        self.add_vehicle("xPDOObjectVehicle", &category)
    }

    fn add_vehicle(&mut self, vehicle_class: &str, payload: &Value) -> Result<()> {
        let text = |key: &str| payload[key].as_str().unwrap_or_default();
        let filename = format!("{}/{}.vehicle", text("class"), text("signature"));
        self.write_php(&filename, payload)?;
        self.vehicles.push(json!({
            "vehicle_package": "transport",
            "vehicle_class": vehicle_class,
            "class": payload["class"],
            "guid": payload["guid"],
            "native_key": payload["native_key"],
            "filename": filename,
            "namespace": "qifu",
        }));
        Ok(())
    }

    fn finish(mut self) -> Result<()> {
        let licences = [read("LICENSE-MIT")?, read("LICENSE-APACHE")?].join("\n\n");
        let manifest = json!({
            "manifest-version": "1.1",
            "manifest-attributes": {
                "readme": read("modx/readme.txt")?,
                "license": format!("Qifu is under either of these licences, at your choice.\n\n{licences}"),
                "requires": { "php": ">=7.4" },
            },
            "manifest-vehicles": self.vehicles,
        });
        self.write_php("manifest.php", &manifest)?;
        self.zip.finish()?;
        Ok(())
    }

    fn write_folder(&mut self, folder: &Path, name: &str) -> Result<()> {
        let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
        entries.retain(|entry| !LEFT_OUT.iter().any(|name| entry.file_name() == *name));
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let name = format!("{name}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                self.write_folder(&entry.path(), &name)?;
            } else {
                self.write(&name, &fs::read(entry.path())?)?;
            }
        }
        Ok(())
    }

    fn write_php(&mut self, name: &str, value: &Value) -> Result<()> {
        self.write(name, format!("<?php return {};\n", php(value)).as_bytes())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.zip.start_file(format!("{SIGNATURE}/{name}"), SimpleFileOptions::default())?;
        Ok(self.zip.write_all(bytes)?)
    }
}

/// The payload for a row of MODX's database, which replaces a row with the same `key` field.
fn object(class: &str, key: &str, fields: &Value) -> Value {
    let id = format!("{class}-{}", fields[key].as_str().unwrap_or_default());
    json!({
        "class": class,
        "guid": id,
        "signature": id,
        "native_key": fields[key],
        "unique_key": key,
        "preserve_keys": false,
        "update_object": true,
        "object": fields.to_string(),
    })
}

fn properties() -> Result<Map<String, Value>> {
    let mut properties = read_table("modx/transport/properties.json")?;
    for (name, property) in &mut properties {
        *property = json!({
            "name": name,
            "desc": property["desc"],
            "value": property["value"].as_str().unwrap_or_default(),
            "type": "textfield", "options": [], "lexicon": "", "area": "",
        });
    }
    Ok(properties)
}

/// A value as a PHP expression.
fn php(value: &Value) -> String {
    let quoted = |text: &str| format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'"));
    let items: Vec<_> = match value {
        Value::String(text) => return quoted(text),
        Value::Array(items) => items.iter().map(php).collect(),
        Value::Object(table) => {
            table.iter().map(|(key, item)| format!("{} => {}", quoted(key), php(item))).collect()
        }
        plain => return plain.to_string(),
    };
    format!("[{}]", items.join(",\n"))
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("{path} could not be read"))
}

fn read_table(path: &str) -> Result<Map<String, Value>> {
    serde_json::from_str(&read(path)?).with_context(|| format!("{path} is not a JSON object"))
}
