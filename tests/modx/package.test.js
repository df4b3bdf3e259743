import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, scratchFolder } from "../support.js";
import { DEFAULTS, SETTINGS } from "./site.js";

const [name] = readdirSync(join(root, "dist/modx"));
const unpacked = scratchFolder();
execFileSync("unzip", ["-q", join(root, "dist/modx", name), "-d", unpacked]);
const folder = join(unpacked, name.replace(".transport.zip", ""));

const php = (code, path) =>
  JSON.parse(execFileSync("php", ["-r", code, path], { encoding: "utf8" }));
const include = (file) => php("echo json_encode(include $argv[1]);", join(folder, file));
const manifest = include("manifest.php");
const vehicles = manifest["manifest-vehicles"].map(({ filename }) => include(filename));
const ofClass = (name) => vehicles.filter((vehicle) => vehicle.class === name);
const [core, assets] = ofClass("xPDOFileVehicle").map(({ object }) =>
  join(unpacked, object.source, object.name),
);

test("the package has the name and the attributes that MODX reads", () => {
  assert.match(name, /^qifu-\d+\.\d+\.\d+-pl\.transport\.zip$/);
  assert.match(manifest["manifest-attributes"].readme, /renderShogiBoard/);
  assert.match(manifest["manifest-attributes"].license, /MIT.*Apache/s);
  assert.equal(new Set(vehicles.map(({ guid }) => guid)).size, vehicles.length);
});

test("the namespace comes first, with its resolver", () => {
  assert.equal(vehicles[0].class, "modNamespace");
  assert.ok(existsSync(join(unpacked, JSON.parse(vehicles[0].resolve[0].body).source)));
});

test("each setting is described, and kept on upgrade", () => {
  const path = join(core, "lexicon/en/default.inc.php");
  const lexicon = php("include $argv[1]; echo json_encode($_lang);", path);
  const values = {};
  for (const vehicle of ofClass("modSystemSetting")) {
    const { key, value } = JSON.parse(vehicle.object);
    values[key] = value;
    assert.equal(vehicle.update_object, false);
    assert.ok(lexicon[`setting_${key}`] && lexicon[`setting_${key}_desc`], key);
  }
  assert.deepEqual(values, SETTINGS);
});

test("the snippet has its code and describes each parameter", () => {
  const snippet = JSON.parse(ofClass("modCategory")[0].related_objects.Snippets[0].object);
  assert.equal(snippet.name, "renderShogiBoard");
  const code = readFileSync(join(root, "modx/transport/snippet.php"), "utf8");
  assert.equal(`<?php\n\n${snippet.snippet}\n`, code);
  const described = Object.values(snippet.properties).filter(({ desc }) => desc);
  assert.deepEqual(Object.fromEntries(described.map(({ name, value }) => [name, value])), DEFAULTS);
});

test("the classes and the board are packed whole", () => {
  assert.deepEqual(readdirSync(join(core, "src")), readdirSync(join(root, "modx/core/src")));
  for (const file of ["qifu.js", "qifu-records.js", "qifu-reader.wasm", "qifu-reader-all.wasm"]) {
    assert.ok(readFileSync(join(assets, file)).equals(readFileSync(join(root, "dist/web", file))));
  }
});
