// The app's Worker by itself, without the interface: for listing much, and for timing it.

/** Runs in a page of the app's folder, and leaves `qifu.table(n)` there for the nth file of its input. */
function startWorker() {
  const worker = new Worker("worker.js", { type: "module" });
  const waiting = [];
  worker.onmessage = ({ data }) => {
    if (data.type === "reply") waiting[data.id].resolve(data.reply.value);
    else if (/failure|crash/.test(data.type)) waiting.at(data.id ?? -1).reject(data.cause);
  };
  const send = (message) =>
    new Promise((resolve, reject) =>
      worker.postMessage({ ...message, id: waiting.push({ resolve, reject }) - 1 }),
    );
  const call = (type, fields) => send({ type: "request", request: { type, ...fields } });
  worker.postMessage({ type: "start", variables: ["LANG=en"] });
  const input = document.body.appendChild(
    Object.assign(document.createElement("input"), { type: "file", multiple: true }),
  );
  async function table(number, count) {
    const file = input.files[number];
    const place = await send({
      type: "disk",
      name: "add",
      values: [{ name: file.name, files: [["", file]] }],
    });
    await send({ type: "disk", name: "flush", values: [] });
    const started = performance.now();
    const id = await call("table", { places: [place], preview: false });
    const rows = (count) => call("games_rows", { id, first: 0, count, anchor: null });
    while ((await rows(0)).loading) await new Promise((resolve) => setTimeout(resolve, 20));
    const seconds = (performance.now() - started) / 1000;
    const slice = await rows(count);
    await call("release", { id });
    return { ...slice, seconds };
  }
  window.qifu = { table };
}

/** Gives a function that reads the nth of some files as a table, with so many of its rows. */
export async function tablesOf(browser, server, files) {
  server.changes.set("index.html", () => "<!doctype html><title>Worker</title><body>");
  const page = await browser.newPage();
  await page.goto(server.address);
  await page.evaluate(startWorker);
  await (await page.$("input")).uploadFile(...files);
  const table = (number, count) => page.evaluate((...given) => qifu.table(...given), number, count);
  return Object.assign(table, { page });
}
