import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { base, KIFU, output, record, refused, render, text, write } from "./site.js";

write(`${KIFU}/a.kif`, "from a file");

test("the first given of file, kifuID, url and src is used", async () => {
  const site = { resources: { 7: { content: "from a resource" } } };
  const call = { file: "a.kif", kifuID: 7, url: "/b.kif", src: "from text" };
  assert.equal(await text(call, site), "from a file");
  call.file = "";
  assert.equal(await text(call, site), "from a resource");
  call.kifuID = " ";
  assert.equal(await output(call, site), '<qifu-board url="/b.kif"></qifu-board>');
  call.url = "";
  assert.equal(await text(call, site), "from text");
});

test("a file keeps every byte", async () => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  write(`${KIFU}/対局/名人戦 1.XQF`, bytes);
  assert.deepEqual(await record({ file: "対局/名人戦 1.XQF" }), bytes);
});

test("both of the original's folders are searched, or those in the setting", async () => {
  write("assets/resource/kif/second.kif", "second");
  write("games/a.kif", "elsewhere");
  assert.equal(await text({ file: "second.kif" }), "second");
  for (const folders of ["missing, games", join(base, "games/")]) {
    const site = { settings: { "qifu.kifu_folders": folders } };
    assert.equal(await text({ file: "a.kif" }, site), "elsewhere");
    await refused({ file: "second.kif" }, /not found/, site);
  }
  await refused({ file: "games/a.kif" }, /not found/, { settings: { "qifu.kifu_folders": "" } });
});

test("file cannot leave its folder", async () => {
  const outside = write(`${KIFU}-private/secret.kif`, "secret");
  symlinkSync(outside, join(base, KIFU, "link.kif"));
  symlinkSync(join(base, `${KIFU}-private`), join(base, KIFU, "linked"));
  const paths = ["../kifu-private/secret.kif", "..\\kifu-private\\secret.kif", outside];
  const tricks = ["link.kif", "linked/secret.kif", `file://${outside}`, "a.kif\0.kif", "a.kif\0"];
  for (const file of [...paths, ...tricks]) await refused({ file }, /not found/);
});

test("only records are served from the folder", async () => {
  const others = [".htaccess", ".git/config", "index.php", "dump.sql", "config.php.bak"];
  for (const name of others) write(`${KIFU}/${name}`, "secret");
  write(`${KIFU}/code.txt`, "<?php // secret");
  symlinkSync(join(base, KIFU, "index.php"), join(base, KIFU, "alias.kif"));
  write(`${KIFU}/folder/a.kif`, "");
  for (const file of [...others, "code.txt", "alias.kif", "folder"]) {
    await refused({ file }, /not found/);
  }
});

test("a file or resource over the size limit is refused", async () => {
  const content = "x".repeat(1025);
  const site = { settings: { "qifu.max_kilobytes": "1" }, resources: { 1: { content } } };
  write(`${KIFU}/big.kif`, content);
  await refused({ file: "big.kif" }, /too large/, site);
  await refused({ kifuID: "1" }, /too large/, site);
});

test("a hidden resource looks like a missing one", async () => {
  const hidden = [
    { published: false },
    { deleted: true },
    { denied: "load" },
    { denied: "view" },
    { context_key: "members" },
    { context_key: "other", groups: 1 },
  ];
  for (const fields of hidden) {
    const resources = { 1: { content: "secret", ...fields } };
    await refused({ kifuID: "1" }, /“1” was not found/, { resources });
  }
  const resources = { 1: { content: "open", context_key: "other" } };
  assert.equal(await text({ kifuID: "1" }, { resources }), "open");
  for (const kifuID of ["2", "0", "1 OR 1"]) await refused({ kifuID }, /not found/, { resources });
});

test("a page that names a restricted resource stays out of the cache", async () => {
  const resources = { 1: { content: "open" }, 2: { content: "members", groups: 1 } };
  assert.equal((await render([{ kifuID: 1 }], { resources })).cacheable, true);
  assert.equal((await render([{ kifuID: 2 }], { resources })).cacheable, false);
});

test("a rich-text editor's markup is undone", async () => {
  for (const content of [
    "<p>one<br />\r\n&nbsp;<span>two</span></p>\n<p>*a &lt;b&gt; &amp; &#27497;</p>",
    "one<br> two<BR>*a &lt;b&gt; &amp; 歩<br>",
  ]) {
    const plain = "one\n two\n*a <b> & 歩\n";
    assert.equal(await text({ src: content }), plain);
    assert.equal(await text({ kifuID: 1 }, { resources: { 1: { content } } }), plain);
  }
});

test("plain text keeps the tags in its comments", async () => {
  const src = "one\ntwo\n*a<br>b <i> &amp;\n";
  assert.equal(await text({ src }), src);
});

test("only web addresses go to the browser", async () => {
  for (const url of ["https://example.org/a.kif", "//example.org/a.kif", "kifu/a.kif?at=1:2"]) {
    assert.equal(await output({ url }), `<qifu-board url="${url}"></qifu-board>`);
  }
  for (const url of ["javascript:void(0)", "java\tscript:void(0)", " DATA:,x", `file://${base}`]) {
    await refused({ url }, /not a web address/);
  }
});
