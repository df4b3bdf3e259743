import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { listGames, qifu, scratchFolder } from "../support.js";
import { openSite, SHOGI_START, sample, shogiSquare, tag, XIANGQI_START } from "./harness.js";

const site = await openSite();
const { page, show, put } = site;
const scratch = scratchFolder();

const kif = (name) =>
  `先手：${name}\n手数----指手---------消費時間--\n1 ７六歩(77)\n2 ３四歩(33)\n`;
const STORED_VIEW = "/tests/web/fixtures/view-1.json";
const storedView = () => readFileSync(new URL("fixtures/view-1.json", import.meta.url), "utf8");
const firstPlayer = (board) => board.text("player", "first");

test("with nothing given, a board shows the even start and no buttons to step with", async () => {
  const board = await show(tag() + tag({ variant: "xiangqi" }));
  assert.equal(await board.position(), SHOGI_START);
  assert.equal(await site.board(1).position(), XIANGQI_START);
  assert.ok(await board.part("next").isHidden());
});

test("the position attributes replace one side each, as in the manual", async () => {
  const hands = { sOnBoard: "33P,14p", gOnBoard: "11k", sOnHand: "s,g", gOnHand: "r,r" };
  const board = await show(tag({ gOnBoard: "55k" }) + tag({ sOnBoard: "22R" }) + tag(hands));
  assert.equal(await board.position(), "9/9/9/9/4k4/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -");
  assert.equal(await site.board(1).position(), "lnsgkgsnl/1r5+R1/ppppppppp/9/9/9/9/9/9 b -");
  assert.equal(await site.board(2).position(), "8k/9/6+P2/8P/9/9/9/9/9 b GS2r");
  assert.ok(await site.board(2).held("r").isVisible());
});

test("markerAt marks a square, which a first move to 00 goes to", async () => {
  const board = await show({ sOnBoard: "59k,24p", gOnBoard: "51k,23p" });
  const picture = () => board.square(shogiSquare(24)).screenshot();
  const plain = await picture();
  await board.set({ markerAt: "24" });
  assert.ok(!plain.equals(await picture()));
  await board.set({ moves: "g-0023", startAt: 1 });
  assert.equal(await board.position(), "4k4/9/9/7p1/9/9/9/9/4K4 b p");
});

test("startAt wins over tesuu and stops at the end, with any source", async () => {
  const src = kif("A");
  await show(
    [
      { src, tesuu: 1 },
      { src, tesuu: 1, startAt: 2 },
      { src, startAt: 99 },
      { view: STORED_VIEW, startAt: 1 },
      { src, startAt: "soon" },
    ]
      .map((attributes) => tag(attributes))
      .join(""),
  );
  assert.deepEqual(
    await page.$$eval("qifu-board", (all) => all.map(({ ply }) => ply)),
    [1, 2, 2, 1, 0],
  );
});

test("the sources have the manual's order of precedence", async () => {
  put("/file.kif", kif("file"));
  const fen = "4k4/9/9/9/9/9/9/9/4K4 b -";
  const sources = {
    file: "file.kif",
    kifuID: "held",
    url: put("/url.kif", kif("url")),
    src: kif("src"),
  };
  const board = await show(
    tag({ ...sources, fen, view: STORED_VIEW }, kif("text")) +
      `<textarea id="held" hidden>${kif("kifuID")}</textarea>`,
  );
  for (const name of Object.keys(sources)) {
    assert.match(await firstPlayer(board), new RegExp(name));
    await board.set({ [name]: null });
  }
  assert.match(await firstPlayer(board), /text/);
  await board.element.evaluate((element) => element.replaceChildren());
  await board.set({});
  assert.equal(await board.position(), fen);
  await board.set({ fen: null });
  assert.match(await board.text("heading"), /Mate in three/);
});

test("file is under the base attribute, else the page's base, and cannot leave it", async () => {
  put("/meta/棋譜 1.kif", kif("meta"));
  put("/own/棋譜 1.kif", kif("own"));
  const board = await show(
    { file: "棋譜 1.kif" },
    { head: `<meta name="qifu-base" content="/meta/">` },
  );
  assert.match(await firstPlayer(board), /meta/);
  await board.set({ base: "/own" });
  assert.match(await firstPlayer(board), /own/);
  const outside = put("/outside.kif", kif("outside"));
  for (const file of [
    "../outside.kif",
    "..\\outside.kif",
    "%2e%2e/outside.kif",
    outside,
    new URL(outside, page.url()).href,
  ]) {
    await board.set({ file });
    assert.ok(await board.get("error"), file);
  }
  assert.ok(!site.fetched().includes(outside));
});

const CONVERSIONS = {
  "xiangqi/odds.pgn": [
    "pgn",
    "pgn GBK",
    "pgn Big5 traditional",
    "pgn UTF-16LE wxf",
    "pgn UTF-16BE iccs",
    "pgn windows-1252 uci",
    "dhtmlxq",
    "xqf",
    "fen",
  ],
  "shogi/handicap.ki2u": [
    "kif Shift_JIS",
    "kif UTF-8",
    "kif EUC-JP",
    "kif ISO-2022-JP",
    "ki2",
    "csa",
    "jkf",
    "usi",
    "sfen",
    "bod",
    "shogiboard",
  ],
};

for (const [source, conversions] of Object.entries(CONVERSIONS)) {
  for (const conversion of conversions) {
    test(`url reads ${conversion} as the command does, with no help from the file's name`, async () => {
      const [format, encoding, notation] = conversion.split(" ");
      const file = join(scratch, conversion);
      qifu(
        "convert",
        `samples/${source}`,
        "--to",
        format,
        "-o",
        file,
        ...(encoding ? ["--output-encoding", encoding] : []),
        ...(notation ? ["--notation", notation] : []),
      );
      const [expected] = listGames(file);
      const board = await show({ url: put("/record", readFileSync(file)) });
      await board.call("toEnd");
      assert.equal(await board.get("error"), null);
      assert.equal((await board.get("position")).split(" ")[0], expected.final.split(" ")[0]);
    });
  }
}

test("url reads a record that was copied with a terminal's colours", async () => {
  const lines = ["後手の持駒：金", "先手の持駒：歩"].map((line) => `\x1b[32m${line}\x1b[0m`);
  const plain = qifu(
    "convert",
    "samples/shogi/tsume.kifu",
    "--to",
    "bod",
    "--output-encoding",
    "UTF-8",
  );
  const text = plain.replace(/後手の持駒.*/, lines[0]).replace(/先手の持駒.*/, lines[1]);
  const board = await show({ url: put("/coloured", text) });
  assert.equal((await board.get("position")).split(" ")[2], "Pg");
});

test("url takes a gzipped record and a data: address", async () => {
  const board = await show({ url: put("/game.kif.gz", gzipSync(kif("packed"))) });
  assert.match(await firstPlayer(board), /packed/);
  await board.set({ url: `data:,${encodeURIComponent(kif("inline"))}` });
  assert.match(await firstPlayer(board), /inline/);
});

test("encoding overrides the detection", async () => {
  const url = put("/names.pgn", `[Red "Zoë"]\n[Black "B"]\n\n1. h2e2 *`);
  const board = await show({ url });
  assert.match(await firstPlayer(board), /Zoë/);
  await board.set({ encoding: "windows-1252" });
  assert.match(await firstPlayer(board), /ZoÃ«/);
});

test("a stored version 1 view opens by address, text, script and property, without wasm", async () => {
  const view = storedView();
  await show(
    tag({ view: STORED_VIEW }) +
      tag({ view }) +
      tag({}, `<script type="application/json">${view}</script>`) +
      tag({ view: STORED_VIEW, game: 2 }),
  );
  assert.match(await site.board(3).position(), /^3ak4\/4a4\/4b4\/1N7/);
  await site.board(3).element.evaluate((board, view) => {
    board.removeAttribute("game");
    board.view = JSON.parse(view);
    return board.ready;
  }, view);
  for (const index of [0, 1, 2, 3]) {
    await site.board(index).call("toEnd");
    assert.match(await site.board(index).position(), /^4ks3\/3Ss4\/4S4/);
  }
  assert.deepEqual(
    site.fetched().filter((path) => path.includes("reader")),
    [],
  );
});

test("a view from a later version, or a damaged one, is refused with a message", async () => {
  const board = await show({ view: JSON.stringify({ ...JSON.parse(storedView()), version: 999 }) });
  assert.match(await board.text("message"), /newer|later|version/i);
  for (const view of ["{", "{}", `{"qifu":"view","version":1,"art":{},"games":[{}]}`]) {
    await board.set({ view });
    assert.ok(await board.part("message").isVisible(), view);
  }
});

test("a board that is added, changed or moved later keeps working", async () => {
  await show("");
  const loaded = await page.evaluate(async (src) => {
    const board = document.createElement("qifu-board");
    board.setAttribute("src", src);
    document.body.append(board);
    await board.ready;
    board.next();
    document.querySelector("main").append(board);
    await board.ready;
    return board.ply;
  }, kif("A"));
  assert.equal(loaded, 1);
  const board = site.board();
  await board.set({ size: "small", caption: "Later", theme: "print" });
  assert.equal(await board.get("ply"), 1, "a change of looks keeps the place");
  await board.set({ src: sample("xiangqi/classic.pgn") });
  assert.equal(await board.position(), XIANGQI_START);
});

test("a slow download does not replace the source that was set after it", async () => {
  let answer;
  const slow = put(
    "/slow.kif",
    new Promise((resolve) => {
      answer = resolve;
    }),
  );
  const board = await show();
  await board.element.evaluate((element, url) => element.setAttribute("url", url), slow);
  await board.set({ url: put("/quick.kif", kif("quick")) });
  answer(kif("slow"));
  await page.evaluate((url) => fetch(url).then((response) => response.text()), slow);
  await board.click("next");
  assert.match(await firstPlayer(board), /quick/);
});

test("a bad record shows its good moves, and the line and cause of the bad one", async () => {
  const board = await show({ src: `${kif("A")}3 ５五角(77)\n` });
  assert.match(await board.text("message"), /5.*５五角.*no bishop on 77/s);
  assert.equal(await board.part("message").getAttribute("role"), "alert");
  await board.click("next", "next");
  assert.match(await board.position(), /pppppp1pp\/6p2\/9\/2P6/);
});

test("a source that is missing or is no record says so, until a good one is given", async () => {
  const board = await show({ url: "/missing.kif" });
  assert.match(await board.text("message"), /missing\.kif.*404/s);
  await board.set({ url: put("/noise", Buffer.from([0, 255, 1, 254, 0, 0, 7])) });
  assert.ok(await board.get("error"));
  await board.set({ kifuID: "nowhere" });
  assert.match(await board.get("error"), /nowhere/);
  await board.set({ kifuID: null, url: null, src: kif("A") });
  assert.equal(await board.get("error"), null);
  assert.ok(await board.part("message").isHidden());
});

test("moves are played from xiangqi's start or a fen, and a typo is quoted as typed", async () => {
  const board = await show({ variant: "xiangqi", moves: "h2e2,马８进７", startAt: 2 });
  assert.deepEqual([await board.get("error"), await board.get("ply")], [null, 2]);
  await board.set({ variant: null, fen: "4k4/9/9/9/9/9/9/9/4K4 b G", moves: "sd55g,g-4151" });
  assert.equal(await board.position(), "5k3/9/9/9/4G4/9/9/9/4K4 b -");
  await board.set({ fen: null, moves: "s-7677,g-3434x" });
  assert.match(await board.get("error"), /g-3434x/);
});
