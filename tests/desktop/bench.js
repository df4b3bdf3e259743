// Times the window on a long file: node tests/desktop/bench.js APP FILE

import { resolve } from "node:path";
import { eventually } from "./app.js";
import { openDesk } from "./desk.js";

const [binary, file] = process.argv.slice(2, 4).map((path) => resolve(path));
const desk = await openDesk();
const started = performance.now();
const app = await desk.start(binary, file);
const top = async () => `${await app.texts(".page:not([hidden]) .rows .row:first-child")}`;

/** Does something, and prints how long the rows take to change and the longest frame meanwhile. */
async function time(name, act, isDone) {
  await app.evaluate(() => Object.assign(window, { longest: 0 }).longest);
  const [before, start] = [await top(), performance.now()];
  await act();
  await eventually(isDone ?? (async () => (await top()) !== before), 600);
  const [taken, longest] = [performance.now() - start, await app.evaluate(() => window.longest)];
  console.log(`${name}: ${Math.round(taken)} ms; longest frame ${Math.round(longest)} ms`);
}

try {
  await eventually(top);
  console.log(`from the start to the first rows: ${Math.round(performance.now() - started)} ms`);
  await app.evaluate(() => {
    const frame = (before) => (now) => {
      window.longest = Math.max(window.longest, now - before);
      requestAnimationFrame(frame(now));
    };
    requestAnimationFrame(frame(performance.now()));
  });
  await time(
    "reading the rest",
    () => {},
    async () => !(await app.texts(".busy")).length,
  );
  console.log(`${await app.texts(".count")}; ${(await app.texts(".rows .row")).length} rows drawn`);
  await time("to the end", () => app.press("End"));
  await time("scrolling to the middle", () =>
    app.evaluate("() => find('.rows').forEach((rows) => rows.scrollTo(0, rows.scrollHeight / 2))"),
  );
  await time("sorting by name", () => app.click(".head .first"));
  await time("sorting by date", () => app.click(".head .date"));
  const count = `${await app.texts(".count")}`;
  await time(
    "filtering by name",
    () => app.type("/a"),
    async () => `${await app.texts(".count")}` !== count,
  );
} finally {
  await app.quit();
  await desk.close();
}
