import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { root, scratchFolder } from "../support.js";

const table = (name) => JSON.parse(readFileSync(join(root, "modx/transport", name), "utf8"));

export const KIFU = "assets/Resources/kifu";
export const SETTINGS = table("settings.json");

/** The snippet's default properties, which MODX adds to every call. */
export const DEFAULTS = Object.fromEntries(
  Object.entries(table("properties.json")).map(([name, { value = "" }]) => [name, value]),
);

export const base = scratchFolder();
cpSync(join(root, "modx/core"), join(base, "core/components/qifu"), { recursive: true });

/** Writes a file of the site, and returns its path. */
export function write(name, content) {
  const path = join(base, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Runs the snippet once for each call of a page. */
export async function render(calls, { settings, resources } = {}) {
  const paths = { base_path: `${base}/`, core_path: `${base}/core/`, assets_url: "/assets/" };
  const site = {
    options: { ...paths, ...SETTINGS, ...settings },
    resources,
    calls: calls.map((call) => ({ ...DEFAULTS, ...call })),
  };
  const script = join(root, "tests/modx/render.php");
  const php = promisify(execFile)("php", ["-d", "error_reporting=-1", script]);
  php.child.stdin.end(JSON.stringify(site));
  return JSON.parse((await php).stdout);
}

export const output = async (call, site) => (await render([call], site)).outputs[0];

/** The bytes that a call hands to the board. */
export async function record(call, site) {
  const html = await output(call, site);
  const found = html.match(/^<qifu-board url="data:application\/octet-stream;base64,(.*?)">/);
  assert.ok(found, html);
  return Buffer.from(found[1], "base64");
}

export const text = async (call, site) => (await record(call, site)).toString();

/** Asserts that a call gives this message in place of a board. */
export async function refused(call, cause, site) {
  const html = await output(call, site);
  assert.match(html, /^<p class="qifu-message">[^<]*<\/p>$/, JSON.stringify(call));
  assert.match(html, cause);
}
