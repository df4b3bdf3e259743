// Pages of the JavaScript-only board.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, scratchFolder } from "../support.js";
import { openSite, SHOGI_START } from "./harness.js";

const site = await openSite();

const HOLDERS = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Old page</title>
  <div class="shogiBoard small"></div><p>Text</p><div class="main shogiBoard"></div>`;

const DATA = String.raw`
  SSHACK.board.data = { caption: "Tom &amp; <b>Jerry</b>&#x2616;&eacute;&nosuch;", initialComment: "One<br>two", tesuu: 1 };
  SSHACK.board.data.onBoard = { S: ["59k", "24p"], G: ["51k", "23p"] };
  SSHACK.board.data.onHand = { S: ["g", "g"], G: ["b"] };
  SSHACK.board.data.markerAt = "c2 r4";
  SSHACK.board.data.smooth = true;
  SSHACK.board.data.moves = ['g-0023*a "quoted", \\ comment', "sd55g", "x"];
  SSHACK.board.addKif(SSHACK.board.data);
  SSHACK.board.data = {};
  SSHACK.board.addKif(SSHACK.board.data);`;

const START_UP = `$(function () {
  SSHACK.board.setupBoard();
  SSHACK.mover.initializeBoards();
  SSHACK.mover.prepAnimation();
});`;

/** As real data files do, this brings an `SSHACK.board` of its own. */
const OWN_LIST = `var SSHACK = SSHACK || {};
  SSHACK.board = { kifuList: [], addKif(data) { this.kifuList.push(Object.create(data)); } };`;

const inline = (code) => `<script>${code}</script>`;
const shim = (folder) => `<script src="${folder}/dist/web/qifu-sshack.js"></script>`;

async function checkBoards(address) {
  const board = await site.visit(address);
  assert.equal(await board.position(), "4k4/9/9/7p1/9/9/9/9/4K4 b 2Gbp");
  assert.equal(await board.text("caption"), "Tom & <b>Jerry</b>☖é&nosuch;");
  assert.equal(await board.text("comment"), 'a "quoted", \\ comment');
  assert.deepEqual(
    await Promise.all(["size", "smooth"].map((n) => board.element.getAttribute(n))),
    ["small", "1"],
  );
  await board.click("start");
  assert.equal(await board.text("comment"), "One\ntwo");
  assert.equal(await site.board(1).position(), SHOGI_START);
  assert.equal(await site.page.locator("qifu-board").count(), 2);
}

for (const [how, scripts] of [
  ["with its start-up calls and no jQuery", shim("") + inline(DATA) + inline(START_UP)],
  ["without start-up calls", shim("") + inline(DATA)],
  ["whose data file replaces SSHACK.board", shim("") + inline(OWN_LIST + DATA) + inline(START_UP)],
  ["whose data comes first", inline(OWN_LIST + DATA) + shim("") + inline(START_UP)],
]) {
  test(`a page ${how} gets its boards`, () =>
    checkBoards(site.put("/old.html", HOLDERS + scripts)));
}

test("a page opened from the disk gets its boards", async () => {
  const path = join(scratchFolder(), "old.html");
  writeFileSync(path, HOLDERS + shim(pathToFileURL(root).href) + inline(DATA));
  await checkBoards(pathToFileURL(path).href);
});
