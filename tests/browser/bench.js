// node tests/browser/bench.js QIFU FOLDER
// Measures the built app against its targets. FOLDER is from `cargo xtask games FOLDER 100000`.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { root } from "../support.js";
import { launch, serve, Tab } from "./harness.js";
import { tablesOf } from "./worker.js";

const RUNS = 5;
const [qifu, folder] = process.argv.slice(2).map((path) => resolve(path));
const files = readdirSync(folder).map((name) => join(folder, name));
const browser = await launch(process.env.QIFU_BROWSER ?? "chromium");

function report(label, value, isMet = true) {
  console.log(`${label}: ${value}${isMet ? "" : " (missed)"}`);
  if (!isMet) process.exitCode = 1;
}

async function median(measure) {
  const all = [];
  for (let run = 0; run < RUNS; run++) all.push(await measure());
  return all.sort((a, b) => a - b)[RUNS >> 1];
}

async function reading() {
  const server = await serve();
  const chosen = [".csa", ".pgn"].map((ending) => files.find((file) => file.endsWith(ending)));
  const table = await tablesOf(browser, server, chosen);
  const { total } = await table(0, 0);
  const rates = [];
  for (const [number, file] of chosen.entries()) {
    const rate = total / (await median(async () => (await table(number, 0)).seconds));
    const seconds = await median(() => {
      const started = performance.now();
      execFileSync(qifu, ["list", "--threads", "1", "--player", "nobody at all", file], {
        stdio: "ignore",
      });
      return (performance.now() - started) / 1000;
    });
    const share = rate / (total / seconds);
    const figures = `${Math.round(rate)}, native ${Math.round(total / seconds)}, ${share.toFixed(2)}×`;
    report(`Games a second, ${file.slice(-3)}`, figures, share >= 1 / 3);
    rates.push(rate);
  }
  const stdin = {
    contents: 'import { importCSA } from "tsshogi"; window.importCSA = importCSA;',
    resolveDir: root,
  };
  await table.page.evaluate(buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text);
  const games = readFileSync(chosen[0], "utf8").split("\n/\n").slice(0, 1000);
  const peer = await median(() =>
    table.page.evaluate((games) => {
      const started = performance.now();
      for (const game of games) if (importCSA(game) instanceof Error) throw new Error(game);
      return games.length / ((performance.now() - started) / 1000);
    }, games),
  );
  const lead = rates[0] / peer;
  report("tsshogi on the CSA", `${Math.round(peer)}, Qifu ${lead.toFixed(1)}×`, lead >= 10);
  await table.page.close();
  server.close();
}

/** The longest time between two frames, while some work goes on. */
async function longestFrame(tab, work) {
  await tab.page.evaluate(() => {
    const frames = { longest: 0, last: performance.now() };
    window.timed = frames;
    requestAnimationFrame(function tick() {
      frames.longest = Math.max(frames.longest, performance.now() - frames.last);
      frames.last = performance.now();
      if (window.timed === frames) requestAnimationFrame(tick);
    });
  });
  await work();
  await sleep(300);
  return tab.page.evaluate(() => window.timed.longest);
}

async function using() {
  const server = await serve();
  const tab = await Tab.open(browser, server);
  await tab.openRow("xiangqi");
  await tab.find("[part=status]", "to move");
  const names = new Set(server.requests.map((path) => path.split("/").at(-1) || "index.html"));
  const packed = (name) =>
    gzipSync(readFileSync(join(root, "dist/app", name)), { level: 9 }).length;
  const bytes = [...names].reduce((sum, name) => sum + packed(name), 0);
  report("Bytes before the first board, gzipped", bytes, bytes < 1_500_000);

  const started = performance.now();
  await tab.openFiles(...files);
  await tab.find(".count:not(.busy)", "100,000");
  report("Opening 100,000 games", `${((performance.now() - started) / 1000).toFixed(1)} s`);
  const rows = await tab.find(".table .rows");
  const works = {
    scrolling: () =>
      rows.evaluate(async (rows) => {
        for (let frame = 0; frame < 240; frame++) {
          rows.scrollTop += frame % 60 ? 120 : 700_000;
          await new Promise(requestAnimationFrame);
        }
      }),
    async sorting() {
      for (const column of ["first", "date", "moves", "result"]) {
        await tab.page.click(`.page:not([hidden]) .head .${column}`);
        await sleep(400);
      }
    },
    async filtering() {
      await tab.page.focus(".page:not([hidden]) [name=player]");
      await tab.page.keyboard.type("li zh", { delay: 300 });
    },
  };
  for (const [name, work] of Object.entries(works)) {
    const longest = await longestFrame(tab, work);
    report(`The longest frame in ${name}`, `${Math.round(longest)} ms`, longest <= 50);
  }
  await tab.close();
}

try {
  await reading();
  await using();
} finally {
  await browser.close();
}
