// The rest of the app in a browser: links, drops, pastes, archives, exports, the tree, players and drills.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
import { listGames, root } from "../support.js";
import { launch, PHONE, point, serve, Tab } from "./harness.js";
import { tablesOf } from "./worker.js";

const browser = await launch("chromium");
after(() => browser.close());
const sample = (name) => join(root, "samples", name);

async function start(t, options) {
  const tab = await Tab.open(browser, await serve(), options);
  t.after(() => tab.close());
  await tab.ready();
  return tab;
}

/** Drops or pastes a text, as a file if it has a name. */
const hand = (tab, how, text, name) =>
  tab.page.evaluate(
    (how, text, name) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const [Kind, field] =
        how === "drop" ? [DragEvent, "dataTransfer"] : [ClipboardEvent, "clipboardData"];
      document.body.dispatchEvent(new Kind(how, { [field]: data, bubbles: true }));
    },
    how,
    text,
    name,
  );

test("a dropped file and a pasted text open, and two files with one name stay two", async (t) => {
  const tab = await start(t);
  await hand(tab, "paste", "先手：鷺\n後手：狐\n1 ７六歩(77)\n");
  await tab.find("[part~=player], [part~=name]", "鷺");
  for (const player of ["Ren", "Annika"]) {
    await hand(tab, "drop", `[Red "${player}"]\n1. h2e2 *`, "game.pgn");
    await tab.find("[part~=player], [part~=name]", player);
  }
  await tab.button("My files");
  await tab.find(".rows .row", "game (2).pgn");
});

test("every kind of archive lists as in the command", async (t) => {
  const names = ["v4-gbk.rar", "v5-solid.rar", "bzip2.7z", "deflate64.zip", "lzma.zip", "tar.xz"];
  const [files, server] = [
    names.map((it) => join(root, "crates/files/tests/packed", it)),
    await serve(),
  ];
  const table = await tablesOf(browser, server, files);
  t.after(() => table.page.close().then(server.close));
  for (const [number, file] of files.entries()) {
    const { rows, complaint } = await table(number, 100);
    assert.equal(complaint, "");
    assert.deepEqual(
      rows.map((row) => row.first),
      listGames(file).map((game) => game.first ?? ""),
    );
  }
});

test("on a first visit, Back closes a menu and then a game", async (t) => {
  const tab = await start(t, { size: PHONE });
  const back = () => tab.page.evaluate(() => history.back());
  await tab.openFiles(sample("shogi/lesson.kifu"));
  await tab.find("[part=status]");
  await tab.command("Menu");
  await tab.find("dialog [role=option]");
  await back();
  await tab.find("[part=status]");
  await back();
  await tab.find(".welcome");
});

test("on a phone a new game is saved under a typed name, and a table's changes make one download", async (t) => {
  const tab = await start(t, { size: PHONE });
  await tab.command("NewGame");
  await tab.press("footer .primary");
  await tab.play(point("h2"), point("e2"));
  await tab.command("SaveAs", "Save as");
  await tab.press("[role=option]", "PGN");
  await tab.type(".question input", "中炮");
  await tab.press("footer .primary");
  assert.match(`${await tab.downloaded("中炮.pgn")}`, /炮二平五/);
  await tab.find(".toast", "Saved 中炮.pgn");
  await tab.command("Close");

  await tab.openFiles(sample("xiangqi/club.pgn"));
  await tab.press(".table .rows .tick");
  for (const row of [1, 2]) {
    await tab.command("GameDown");
    await tab.find(`[data-index="${row}"][aria-checked=true]`);
  }
  assert.deepEqual(await tab.faults(), []);
  assert.deepEqual(readdirSync(browser.downloads), []);
  await tab.button("Download");
  assert.match(`${await tab.downloaded("club.pgn")}`.split("[Event")[3], /林若松/);
});

test("a link holds a game or a position, and a damaged one says so", async (t) => {
  const tab = await start(t, { size: PHONE });
  await tab.openFiles(sample("shogi/lesson.kifu"));
  await tab.find("[part=status]", "to move");
  const title = await (await tab.find("h1")).evaluate((it) => it.textContent);
  await tab.command("ShareLink", "Share as a link");
  const fragment = async () =>
    new URL(await (await tab.find(".share input")).evaluate((it) => it.value)).hash;
  const game = await fragment();
  await tab.button("This position");
  const position = await fragment();
  assert.deepEqual(await tab.faults(), []);

  const other = await start(t, { hash: game });
  await other.find("h1", title);
  await other.page.goto(other.server.address + game.slice(0, -30));
  await other.find(".toast", "damaged or cut short");
  await other.page.goto(other.server.address + position);
  await other.find("h1", "Pasted");
  assert.ok(other.server.requests.every((path) => !path.includes("game1")));
});

test("a picture, a sheet and a folder of files are downloaded", async (t) => {
  const tab = await start(t);
  const exportAs = async (command, format) => {
    await tab.command(command);
    await tab.press("[role=option]", format);
    await tab.press("footer .primary");
  };
  await tab.openFiles(sample("xiangqi/club.pgn"));
  await exportAs("ExportTable", "HTML");
  assert.match(`${await tab.downloaded("sheet.html")}`, /Answers/);
  await exportAs("ExportTable", "XQF");
  const files = Object.values(unzipSync(await tab.downloaded("games.zip")));
  assert.equal(
    files.length,
    readFileSync(sample("xiangqi/club.pgn"), "utf8").split("[Event").length - 1,
  );
  await tab.button("OK");
  await tab.openRow("Tomas Reed");
  await exportAs("Export", "PNG");
  assert.equal(`${(await tab.downloaded(/\.png$/)).subarray(1, 4)}`, "PNG");
});

test("an engine that stays silent as it starts is started again", async (t) => {
  const before = () => {
    const Real = Worker;
    let engines = 0;
    window.Worker = class extends Real {
      constructor(script, options) {
        super(script, options);
        if (script === "engine.js" && !engines++) this.terminate();
      }
    };
  };
  const tab = await start(t, { before });
  await tab.openFiles(sample("shogi/lesson.kifu"));
  await tab.find("[part=status]", "to move");
  await tab.command("Engine");
  await tab.find(".advice", "depth");
});

test("on a phone, the tree, a player's page, a drill and a game against the engine work", async (t) => {
  const tab = await start(t, { size: PHONE });
  const faults = [];
  const look = async () => faults.push(...(await tab.faults()));
  await tab.command("Library");
  await tab.button("Add Samples");
  await tab.dismiss();
  await tab.button("Xiangqi");
  await tab.press(".branch");
  await tab.find("[part=status]", "Black to move");
  await look();
  await tab.command("Close");

  await tab.command("Player", "Players");
  await tab.type(".bar input", "林若松");
  await tab.find(".score", "All games");
  await look();

  await tab.openFiles(sample("xiangqi/problem.pgn"));
  await tab.find("[part=status]", "to move");
  await tab.command("Drill", "Drill");
  await tab.find(".exercise", "Problem 1");
  await look();
  await tab.command("Close");
  await tab.command("Close");

  await tab.command("NewGame");
  await look();
  await tab.press("footer .primary");
  await tab.command("PlayEngine", "Play against");
  await look();
  await tab.press("footer .primary");
  await tab.find(".exercise", "Your move");
  await tab.play(point("h2"), point("e2"));
  await tab.page.waitForFunction(
    () => document.querySelector(".page:not([hidden]) qifu-board").ply === 2,
  );
  await look();
  assert.deepEqual([...new Set(faults)], []);
  assert.deepEqual(tab.errors, []);
});
