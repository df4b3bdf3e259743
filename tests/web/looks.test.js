import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINE } from "./browser.js";
import { onlyInChromium, openSite, SHOGI_START, shogiSquare, tag } from "./harness.js";

const site = await openSite();
const { page, show, put } = site;

const MOVES = "s-7677,g-3433,s+2288";
const SHOGI = "/samples/shogi/classic.kifu";
const XIANGQI = "/samples/xiangqi/club.pgn";
const EVERY_KIND =
  tag({ url: SHOGI, startAt: 5, caption: "A trap" }) +
  tag({ url: XIANGQI, size: "xlarge" }) +
  tag({ url: "/samples/shogi/tsume.kifu", mode: "solve", size: "large" }) +
  tag({ url: "/missing.kif" });

const picture = async (board) => (await board.part("board").screenshot()).toString("base64");
const width = async (board) => (await board.part("board").boundingBox()).width;
const slides = (board, method) =>
  board.element.evaluate((element, method) => {
    element[method]();
    return element.shadowRoot.getAnimations().length > 0;
  }, method);

test("caption, comment and the names are shown, and image paths are ignored", async () => {
  const texts = { caption: "Castles", comment: "Look<br>first", sName: "Sora", gName: "Umi" };
  const board = await show({ ...texts, moves: MOVES, filePathKoma: "/koma", banImage: "/ban.png" });
  assert.equal(await board.text("caption"), "Castles");
  assert.equal(await board.text("comment"), "Look\nfirst");
  assert.match(await board.text("player", "first"), /Sora/);
  assert.match(await board.text("player", "second"), /Umi/);
  assert.doesNotMatch(site.fetched().join(), /koma|ban\.png/);
});

test("noComment and noMoveList hide their parts, unless they are 0 or false", async () => {
  const board = await show({ url: SHOGI, noComment: 1, noMoveList: "" });
  const visible = () =>
    Promise.all(["comment", "moves"].map((name) => board.part(name).isVisible()));
  assert.deepEqual(await visible(), [false, false]);
  await board.set({ noComment: 0, noMoveList: "false" });
  assert.deepEqual(await visible(), [true, true]);
});

test("type 1 hides gote's stand, and type 3 both stands, the names and the status", async () => {
  const board = await show({ moves: MOVES, sName: "Sora", sOnHand: "g", gOnHand: "r", startAt: 1 });
  const parts = [["stand", "first"], ["stand", "second"], ["status"]];
  const visible = () => Promise.all(parts.map((names) => board.part(...names).isVisible()));
  assert.deepEqual(await visible(), [true, true, true]);
  await board.set({ type: 1 });
  assert.deepEqual(await visible(), [true, false, true]);
  await board.set({ type: 3 });
  assert.deepEqual(await visible(), [false, false, false]);
  assert.ok(await board.part("player", "first").isHidden());
});

test("sizes mix on one page, by name in any case or by number", async () => {
  const sizes = ["small", "", "large", "xlarge", "2", "LARGE", "1"];
  await show(sizes.map((size) => tag({ size })).join(""));
  const [small, normal, large, xlarge, ...others] = await Promise.all(
    sizes.map((_, index) => width(site.board(index))),
  );
  assert.ok(small < normal && normal < large && large < xlarge);
  assert.deepEqual(others, [small, large, large]);
});

test("smooth slides a step, but not a jump", async () => {
  assert.ok(!(await slides(await show({ moves: MOVES }), "next")));
  const smooth = { moves: MOVES, smooth: 1 };
  assert.ok(await slides(await show(smooth), "next"));
  assert.ok(!(await slides(await show(smooth), "toEnd")));
});

test("nothing slides under reduced motion", onlyInChromium, async () => {
  const board = await show({ moves: MOVES, smooth: 1 }, { reducedMotion: true });
  assert.ok(!(await slides(board, "next")));
});

test("each theme and piece set looks different", async () => {
  const board = await show({ moves: MOVES });
  const wood = await picture(board);
  const pictures = [];
  for (const attributes of [
    { theme: "dark" },
    { theme: "print" },
    { theme: null, pieces: "latin" },
  ]) {
    await board.set(attributes);
    pictures.push(await picture(board));
  }
  assert.equal(new Set([wood, ...pictures]).size, 4);
});

test("the default theme follows dark mode", onlyInChromium, async () => {
  const board = await show({ moves: MOVES }, { dark: true });
  const followed = await picture(board);
  await board.set({ theme: "dark" });
  assert.ok(followed === (await picture(board)));
  await board.set({ theme: "wood" });
  assert.ok(followed !== (await picture(board)));
});

test("a page styles a board through variables and parts", async () => {
  const head = `<style>qifu-board { --qifu-width: 200px; --qifu-text: rgb(1, 2, 3) }
    qifu-board::part(caption) { color: rgb(4, 5, 6) }</style>`;
  const board = await show({ url: SHOGI, caption: "Styled" }, { head });
  const colour = (name) => board.part(name).evaluate((part) => getComputedStyle(part).color);
  assert.ok((await width(board)) <= 200);
  assert.equal(await colour("comment"), "rgb(1, 2, 3)");
  assert.equal(await colour("caption"), "rgb(4, 5, 6)");
});

test("every kind of board fits a 360 px phone", async () => {
  const long = "W".repeat(200);
  await show(EVERY_KIND + tag({ caption: long, sName: long, comment: long }), { width: 360 });
  assert.equal(await site.overflow(), 0);
  assert.ok((await width(site.board())) > 260);
});

test("the controls speak the page's language, or the nearest lang", async () => {
  const languages = ["en", "zh-Hans", "zh-Hant", "ja", "zh-CN", "zh", "zh-TW", "zh-HK", "fr"];
  await show(
    languages.map((lang) => `<div lang="${lang}">${tag({ moves: MOVES })}</div>`).join("") +
      tag({ moves: MOVES }),
    { lang: "ja" },
  );
  const words = (index) => site.board(index).part("controls").ariaSnapshot();
  const [en, simplified, traditional, ja, ...others] = await Promise.all(
    [...languages, "page"].map((_, index) => words(index)),
  );
  assert.equal(new Set([en, simplified, traditional, ja]).size, 4);
  assert.deepEqual(others, [simplified, simplified, traditional, traditional, en, ja]);
  await site.board(0).set({ lang: "ja" });
  assert.equal(await words(0), ja);
});

test("a screen reader can read which piece is where, and hears each move", async () => {
  const board = await show(tag({ moves: MOVES }) + tag({ variant: "xiangqi" }));
  const label = (square) => board.square(shogiSquare(square)).getAttribute("aria-label");
  assert.equal(await board.element.getByRole("gridcell").count(), 81);
  assert.equal(await site.board(1).element.getByRole("gridcell").count(), 90);
  assert.equal(await board.position(), SHOGI_START);
  assert.match(await label(88), /88.*sente.*bishop/i);
  await board.click("end");
  assert.doesNotMatch(await label(88), /bishop/i);
  assert.match(await label(22), /sente.*(horse|promoted bishop)/i);
  assert.match(await board.element.locator("[aria-live]").textContent(), /bishop|２二角成/i);
  assert.match(await board.part("stand", "first").ariaSnapshot(), /bishop/i);
});

for (const dark of [false, true]) {
  test(
    `axe-core finds nothing in ${dark ? "dark" : "light"} mode`,
    dark ? onlyInChromium : {},
    async () => {
      await show(EVERY_KIND, { dark });
      assert.deepEqual(await site.violations(), []);
    },
  );
}

test("boards work under a strict Content-Security-Policy", async () => {
  const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'`;
  const board = await show(tag({ moves: MOVES, smooth: 1 }) + EVERY_KIND, {
    // Firefox and WebKit hold the page's favicon to the policy too.
    headers: {
      "content-security-policy": policy + (ENGINE === "chromium" ? "" : "; img-src 'self'"),
    },
  });
  await board.click("next", "flip");
  assert.equal(await site.board(1).get("ply"), 5);
  assert.ok(await board.isFlipped(), "the styles apply");
});

test("markup in a record or an attribute stays text", async () => {
  const markup = `<img src="/injected" onerror="throw 1">`;
  const url = put(
    "/markup.kif",
    `棋戦：${markup}\n先手：${markup}\n手数----指手--\n*${markup}<br>below\n1 ７六歩(77)\n2 ${markup}`,
  );
  const board = await show({ url, caption: markup, gName: markup });
  for (const names of [
    ["caption"],
    ["heading"],
    ["player", "first"],
    ["player", "second"],
    ["moves"],
  ]) {
    assert.ok((await board.part(...names).textContent()).includes(markup), names.join());
  }
  assert.equal(await board.text("comment"), `${markup}\nbelow`);
  assert.equal(await page.locator("img").count(), 0);
});
