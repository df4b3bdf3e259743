import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../support.js";
import { openSite, SHOGI_START, sample, XIANGQI_START } from "../web/harness.js";
import { DEFAULTS, KIFU, render, write } from "./site.js";

const browser = await openSite();

// Served as by an Apache that has no type for .wasm.
for (const name of readdirSync(join(root, "dist/web"))) {
  const headers = name.endsWith(".wasm") ? { "content-type": "application/octet-stream" } : {};
  const bytes = readFileSync(join(root, "dist/web", name));
  browser.put(`/assets/components/qifu/${name}`, bytes, headers);
}

/** Opens the page that these calls make, and returns its first board. */
async function show(calls, site) {
  const { outputs, scripts } = await render(calls, site);
  const html = `<!doctype html><meta charset="utf-8">${scripts.join("")}<main>${outputs.join("")}</main>`;
  return browser.visit(browser.put("/page.html", html));
}

test("a call without parameters shows the even start", async () => {
  assert.equal(await (await show([{}])).position(), SHOGI_START);
});

test("an empty sOnBoard means no pieces, and gote keeps the starting set", async () => {
  const board = await show([{ sOnBoard: "" }]);
  assert.equal(await board.position(), "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/9/9/9 b -");
});

test("a problem is set up and played from parameters", async () => {
  const pieces = { sOnBoard: "33P,14p", gOnBoard: "11k", sOnHand: "s,g", gOnHand: "r,r" };
  const moves = '"sd22s*a, b &amp; c",\n"g-1211","sd13g","x"';
  const board = await show([{ ...pieces, moves, tesuu: "1", size: "XLarge" }]);
  assert.equal(await board.text("comment"), "a, b & c");
  await board.click("end");
  assert.equal(await board.position(), "9/7Sk/6+P1G/8P/9/9/9/9/9 w 2r");
});

test("every parameter reaches the board, but for the sources and the images", async () => {
  const sources = ["file", "kifuID", "url", "src"];
  const names = Object.keys(DEFAULTS).filter((name) => !sources.includes(name));
  const call = Object.fromEntries(names.map((name, index) => [name, `v${index}`]));
  const board = await show([{ ...call, banImage: "ban.png", onclick: "x", base: "/" }]);
  const attributes = await board.element.evaluate((element, names) => {
    const values = names.map((name) => [name, element.getAttribute(name)]);
    return [Object.fromEntries(values), element.attributes.length];
  }, names);
  assert.deepEqual(attributes, [call, names.length]);
});

test("file, kifuID, url and src each show the record, with one script", async () => {
  const kif = sample("shogi/tsume.kifu");
  write(`${KIFU}/tsume.kif`, kif);
  const resources = { 3: { content: `<p>${kif.replaceAll("\n", "<br />")}</p>` } };
  const url = browser.put("/tsume.kif", kif);
  const sources = [{ file: "tsume.kif" }, { kifuID: "3" }, { url }, { src: kif }];
  const calls = sources.map((source) => ({ ...source, startAt: "3" }));
  await show(calls, { resources });
  for (const index of calls.keys()) {
    assert.match(await browser.board(index).position(), /^4ks3\/3Ss4\/4S4\//);
  }
  assert.equal(await browser.page.locator("script[type=module]").count(), 1);
});

test("a record opens in any encoding", async () => {
  const encodings = {
    "sjis.kif": Buffer.from("90e68ee88146894890440a31208256985a95e0283737290a", "hex"),
    "utf16.kif": Buffer.from("\ufeff先手：羽織\n1 ７六歩(77)\n", "utf16le"),
  };
  for (const [file, bytes] of Object.entries(encodings)) {
    write(`${KIFU}/${file}`, bytes);
    const board = await show([{ file, startAt: "1" }]);
    assert.match(await board.text("player", "first"), /羽織/);
    assert.equal(await board.get("ply"), 1);
  }
});

test("a xiangqi record opens", async () => {
  write(`${KIFU}/classic.pgn`, sample("xiangqi/classic.pgn"));
  const board = await show([{ file: "classic.pgn" }]);
  assert.equal(await board.position(), XIANGQI_START);
  await board.click("next");
  assert.equal(await board.get("ply"), 1);
});

test("text becomes neither HTML nor a MODX tag", async () => {
  const words = "\"'><img src=x> [[++site_name]] `{$x}`";
  const calls = [
    { caption: words, src: `手合割：平手\n手数----指手--\n*${words}\n1 ７六歩(77)\n` },
    { caption: "&#91;&#91;*id&#93;&#93;", size: words, url: `/${words}` },
    { file: words },
    { kifuID: words },
  ];
  assert.doesNotMatch((await render(calls)).outputs.join(""), /[[\]`{}]|<img/);
  const board = await show(calls);
  assert.equal(await board.text("caption"), words);
  assert.equal(await board.text("comment"), words);
  assert.equal(await browser.page.locator("img").count(), 0);
});

test("a missing file is a message, and the page goes on", async () => {
  const board = await show([{ file: "gone.kif" }, {}]);
  const message = await browser.page.locator(".qifu-message").innerText();
  assert.equal(message, "The record “gone.kif” was not found.");
  assert.equal(await board.position(), SHOGI_START);
});
