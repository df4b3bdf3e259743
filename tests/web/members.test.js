import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { qifu, scratchFolder } from "../support.js";
import { openSite, tag } from "./harness.js";

const site = await openSite();
const { show } = site;

const TREE = "1. h2e2 h9g7 (1... h7e7 2. h0g2) 2. h0g2 i9h9 *";
const ROOKS = `[FEN "4k4/R8/1R7/9/9/9/9/9/9/3K5 w"]\n`;

const call = (board, method, value) =>
  board.element.evaluate((element, [name, value]) => element[name](value), [method, value]);
const assign = (board, values) =>
  board.element.evaluate((element, values) => void Object.assign(element, values), values);

test("goTo shows any node of the view, and refuses what is no node", async () => {
  const board = await show({ src: TREE });
  assert.equal(await call(board, "goTo", 4), true);
  assert.deepEqual([await board.get("node"), await board.get("ply")], [4, 3]);
  assert.equal((await site.heard("qifu-move")).at(-1).node, 4);
  for (const node of [-1, 99, 1.5, "length"]) assert.equal(await call(board, "goTo", node), false);
  assert.equal(await board.get("node"), 4);
  await board.set({ mode: "solve" });
  assert.equal(await call(board, "goTo", 2), false);
});

test("run does what the keys do, and says whether it applied", async () => {
  const board = await show({ src: TREE });
  for (const [command, applied, node] of [
    ["back", false, 0],
    ["next-branch", true, 1],
    ["next", true, 2],
    ["next-variation", true, 3],
    ["previous-variation", true, 2],
    ["end", true, 6],
    ["next-game", false, 6],
    ["resign", false, 6],
    ["previous-branch", true, 1],
  ]) {
    const after = [await call(board, "run", command), await board.get("node")];
    assert.deepEqual(after, [applied, node], command);
  }
});

test("flipped and notation follow the reader, and can be set back", async () => {
  const board = await show({ src: TREE, startAt: 1, flip: 0, notation: "wxf" });
  await board.click("flip");
  await board.part("notation").selectOption("chinese");
  assert.deepEqual([await board.get("flipped"), await board.get("notation")], [true, "chinese"]);
  await assign(board, { flipped: false, notation: "wxf" });
  assert.equal(await board.isFlipped(), false);
  assert.match(await board.text("status"), /C2.5/);
  await assign(board, { flipped: true });
  await board.set({ src: "1. c3c4 g6g5 *" });
  assert.equal(await board.isFlipped(), true);
});

test("the board gives a line's end the verdict that the terminal gives", async () => {
  const folder = scratchFolder();
  for (const [name, src, verdict] of [
    ["mate.pgn", `${ROOKS}1. b7b9 *`, "Checkmate · Red wins"],
    ["stuck.pgn", `[FEN "3k5/9/R8/9/9/9/9/9/9/4K4 w"]\n1. a7a8 *`, "No legal move · Red wins"],
    ["again.ki2u", "▲５八玉 △５二玉 ▲５九玉 △５一玉\n".repeat(3), "Repetition · Draw"],
  ]) {
    writeFileSync(join(folder, name), src);
    assert.ok(qifu("show", join(folder, name)).includes(verdict), name);
    const board = await show({ src, startAt: 99 });
    assert.ok((await board.text("status")).endsWith(verdict), name);
  }
});

test("with fit, all is in sight in a box of any shape, and the board does not move", async () => {
  for (const url of ["/samples/shogi/lesson.kifu", "/samples/xiangqi/classic.pgn"]) {
    for (const extra of [{}, { noMoveList: "", comment: "Look.", caption: "One<br>Two" }]) {
      const board = await show(`<div id="box">${tag({ url, fit: "", ...extra })}</div>`);
      for (const [width, height] of [
        [360, 640],
        [320, 620],
        [640, 480],
        [960, 760],
      ]) {
        await site.page.locator("#box").evaluate(({ style }, size) => Object.assign(style, size), {
          width: `${width}px`,
          height: `${height}px`,
        });
        await board.call("toStart");
        const box = await site.page.locator("#box").boundingBox();
        const drawn = await board.part("board").boundingBox();
        const where = `${url} in ${width}×${height}`;
        assert.ok(drawn.height > 0.33 * height, where);
        for (const name of ["board", "controls", extra.comment ? "comment" : "moves"]) {
          const part = await board.part(name).boundingBox();
          assert.ok(part.x >= box.x && part.x + part.width <= box.x + width, `${name}, ${where}`);
          assert.ok(part.y >= box.y && part.y + part.height <= box.y + height, `${name}, ${where}`);
        }
        await board.call("next");
        assert.deepEqual(await board.part("board").boundingBox(), drawn, where);
      }
    }
  }
});
