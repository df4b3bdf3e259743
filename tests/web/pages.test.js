import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { qifu, root, scratchFolder } from "../support.js";
import { openSite, tag } from "./harness.js";

const site = await openSite();
const { page, visit } = site;
const scratch = scratchFolder();

function visitExport(record) {
  const file = join(scratchFolder(), "game.html");
  qifu("render", record, "-o", file);
  return visit(pathToFileURL(file).href);
}

for (const name of readdirSync(join(root, "web/examples")).filter((name) =>
  name.endsWith(".html"),
)) {
  test(`the example ${name} loads every board, fits a phone and is accessible`, async () => {
    await visit(`/web/examples/${name}`, { width: 360 });
    const errors = await page.$$eval("qifu-board", (boards) => boards.map(({ error }) => error));
    assert.deepEqual(new Set(errors), new Set([null]));
    assert.equal(await site.overflow(), 0);
    assert.deepEqual(await site.violations(), []);
  });
}

test("an exported page plays its game from a file: address", async () => {
  const board = await visitExport("samples/shogi/tsume.kifu");
  await board.click("end");
  assert.match(await board.position(), /^4ks3\/3Ss4\/4S4/);
  assert.ok(await board.part("games").isHidden());
  assert.deepEqual(await site.violations(), []);
});

test("an exported page holds every game of its file", async () => {
  const board = await visitExport("samples/xiangqi/club.pgn");
  assert.match(await board.text("games"), /1 \/ 7/);
  await board.chooseGame(7);
  assert.match(await board.text("player", "first"), /許清和/);
});

test("markup in a record stays text in an exported page", async () => {
  const markup = "</title></script><img src=x onerror=alert(1)><!--<script>";
  const record = join(scratch, "markup.kifu");
  writeFileSync(
    record,
    `棋戦：${markup}\n先手：${markup}\n手数----指手--\n*${markup}\n1 ７六歩(77)\n`,
  );
  const board = await visitExport(record);
  assert.equal(await board.text("comment"), markup);
  assert.ok((await board.text("player", "first")).includes(markup));
  assert.equal(await page.locator("img").count(), 0);
});

test("the npm tarball installs, type-checks and works", async () => {
  const run = (command, ...args) => execFileSync(command, args, { cwd: scratch, encoding: "utf8" });
  const { name, version } = JSON.parse(readFileSync(join(root, "web/package.json"), "utf8"));
  writeFileSync(join(scratch, "package.json"), `{ "type": "module" }`);
  run("npm", "install", "--offline", "--no-audit", join(root, `dist/${name}-${version}.tgz`));

  writeFileSync(
    join(scratch, "lesson.ts"),
    `import "qifu-board";
    const board = document.createElement("qifu-board");
    await board.ready;
    board.addEventListener("qifu-move", (event) => event.detail.ply.toFixed());
    // @ts-expect-error: the types are not just \`any\`.
    board.position.toFixed();`,
  );
  run(
    join(root, "node_modules/.bin/tsc"),
    ..."--strict --noEmit --module nodenext --target es2022 lesson.ts".split(" "),
  );

  const installed = join(scratch, "node_modules", name);
  for (const file of readdirSync(installed))
    site.put(`/npm/${file}`, readFileSync(join(installed, file)));
  const boards = ["shogi/classic.kifu", "xiangqi/lesson.ubb"].map((record) =>
    tag({ url: `/samples/${record}`, startAt: 2 }),
  );
  await site.show(boards.join(""), { script: "/npm/qifu.js" });
  assert.deepEqual(await page.$$eval("qifu-board", (all) => all.map(({ ply }) => ply)), [2, 2]);
});
