// Measures <qifu-board> against its peers in one Chromium, and exits 1 if a target is missed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { qifu, root, scratchFolder } from "../../tests/support.js";
import { launch } from "../../tests/web/browser.js";
import { downloaded, RECORD_BUDGET, VIEW_BUDGET } from "../../tests/web/budgets.js";
import { serve } from "../../tests/web/server.js";

const RUNS = 7;
const BOARDS = 20;
const SCREEN = 900;
const TIME_SHARE = 1 / 4;

const KIF = "/samples/shogi/lesson.kifu";
const PGN = "/samples/xiangqi/classic.pgn";
const DHTMLXQ = "/samples/xiangqi/lesson.ubb";
const PEERS = "/web/bench/node_modules";

// Each page sets `window.shown` to a promise for its boards, which rejects if one has failed.

/** @param {string[]} boards the attributes of each */
const qifuPage = (boards) => `
  ${boards.map((attributes) => `<qifu-board ${attributes}></qifu-board>`).join("")}
  <script type="module">
    import "/dist/web/qifu.js";
    window.shown = Promise.all([...document.querySelectorAll("qifu-board")].map(async (board) => {
      await board.ready;
      if (board.error) throw new Error(board.error);
    }));
  </script>`;

/** @param {number} count */
const kifuForJsPage = (count) => `
  ${Array.from({ length: count }, (_, index) => `<div id="board-${index}"></div>`).join("")}
  <script src="${PEERS}/kifu-for-js/bundle/kifu-for-js.min.js"></script>
  <script>
    window.shown = Promise.all([...document.querySelectorAll("div")].map(async ({ id }) => {
      const store = await KifuForJS.load({ src: "${KIF}" }, id);
      await KifuForJS.mobx.when(() => store.player.getMaxTesuu() > 0, { timeout: 60000 });
    }));
  </script>`;

const lichessPage = `
  <link rel="stylesheet" href="${PEERS}/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer.css">
  <div></div>
  <script type="module">
    import viewer from "${PEERS}/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer.min.js";
    window.shown = viewer(document.querySelector("div"), { pgn: "1. e4 e5" });
  </script>`;

const [server, browser] = await Promise.all([serve(), launch()]);

/**
 * Loads a page with an empty cache, until its boards are painted and the browser is idle.
 *
 * @param {string} body
 * @param {number} [height] of the window
 * @returns {Promise<{ bytes: number, ms: number }>} What it fetched, gzipped, apart from the page
 *   and its records; and the CPU time of its main thread.
 */
async function measure(body, height = SCREEN) {
  const page = await browser.newPage({ viewport: { width: 1280, height } });
  const session = await page.context().newCDPSession(page);
  await page.goto(server.origin + server.put("/blank.html", ""));
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  server.requests.length = 0;
  const html = `<!doctype html><meta charset="utf-8"><body>${body}`;
  await page.goto(server.origin + server.put("/page.html", html));
  await page.evaluate(async () => {
    if (!(await window.shown)) throw new Error("the page's script did not run");
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await new Promise(requestIdleCallback);
  });
  const { metrics } = await session.send("Performance.getMetrics");
  await page.close();
  const bytes = downloaded(server.requests);
  return { bytes, ms: 1000 * metrics.find(({ name }) => name === "TaskDuration").value };
}

/**
 * The median time of each page. They take turns, so that a busy moment costs all alike.
 *
 * @param {string[]} pages
 * @param {number} height
 */
async function medianTimes(pages, height) {
  const times = pages.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, page] of pages.entries())
      times[index].push((await measure(page, height)).ms);
  }
  return times.map((all) => all.sort((a, b) => a - b)[RUNS >> 1]);
}

/** @param {string} record */
function viewOf(record) {
  const file = join(scratchFolder(), "view.json");
  qifu("render", join(root, record), "-o", file);
  return server.put("/view.json", readFileSync(file));
}

/**
 * @param {string} what
 * @param {number} ours
 * @param {number} peer
 * @param {number} [limit] none for a figure that has no target
 */
function report(what, ours, peer, limit) {
  const figure = (number) => Math.round(number).toLocaleString("en").padStart(8);
  const verdict = limit ? `  target ${figure(limit)}  ${ours < limit ? "met" : "MISSED"}` : "";
  console.log(`${what.padEnd(44)}Qifu ${figure(ours)}  peer ${figure(peer)}${verdict}`);
  if (ours >= limit) process.exitCode = 1;
}

/** @param {string} page */
const weigh = async (page) => (await measure(page)).bytes;
/** @param {string[]} records */
const rawPage = (records) => qifuPage(records.map((url) => `url="${url}"`));

try {
  console.log(
    `Chromium ${browser.version()}; peers: lichess pgn-viewer for views, else kifu-for-js`,
  );
  const [lichess, kifuForJs] = [await weigh(lichessPage), await weigh(kifuForJsPage(1))];
  for (const [game, record] of Object.entries({ shogi: KIF, xiangqi: PGN })) {
    const bytes = await weigh(qifuPage([`view="${viewOf(record)}"`]));
    report(`Gzipped bytes, ${game} view included`, bytes, lichess, VIEW_BUDGET);
  }
  for (const [format, record] of Object.entries({ KIF, PGN })) {
    report(
      `Gzipped bytes, raw ${format}`,
      await weigh(rawPage([record])),
      kifuForJs,
      RECORD_BUDGET,
    );
  }
  report("Gzipped bytes, raw KIF and PGN", await weigh(rawPage([KIF, PGN])), kifuForJs);
  const handWritten = await weigh(qifuPage([`moves="s-7677,g-3433"`]));
  report("Gzipped bytes, hand-written moves", handWritten, kifuForJs, RECORD_BUDGET);
  report("Gzipped bytes, raw DhtmlXQ or XQF", await weigh(rawPage([DHTMLXQ])), kifuForJs);
  const crowded = [rawPage(Array(BOARDS).fill(KIF)), kifuForJsPage(BOARDS)];
  const [ours, peer] = await medianTimes(crowded, SCREEN);
  report(`Main-thread ms, ${BOARDS} boards of one KIF`, ours, peer, peer * TIME_SHARE);
  report(
    "The same, in a window that shows them all",
    ...(await medianTimes(crowded, BOARDS * SCREEN)),
  );
} finally {
  await browser.close();
  server.close();
}
