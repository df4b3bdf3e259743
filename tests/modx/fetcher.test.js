import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { output, record, refused } from "./site.js";

const BYTES = Buffer.from([0x8e, 0xe8, 0, 13, 10, 13, 10, 0xff]);

/** Writes until the client goes away. */
function repeat(stream, chunk, milliseconds) {
  const timer = setInterval(() => stream.write(chunk), milliseconds);
  stream.on("close", () => clearInterval(timer));
}

const ANSWERS = {
  "/kifu/a.kif": (response) => response.end(BYTES),
  "/%E6%A3%8B%20a.kif": (response) => response.end(BYTES),
  "/kifu/go": (response, query) => response.writeHead(302, { location: query.get("to") }).end(),
  "/loop": (response) => response.writeHead(302, { location: "/loop" }).end(),
  "/silent": () => {},
  "/slow-body": (response) => repeat(response, "x", 50),
  "/slow-head": (response) => repeat(response.socket, "H", 50),
  "/endless": (response) => repeat(response, "x".repeat(65536), 1),
  "/big": (response) => response.end("x".repeat(1025)),
  "/short": (response) => response.writeHead(200, { "content-length": 9 }).end("x"),
  "/hang-up": (response) => response.socket.destroy(),
};

async function mock() {
  const asked = [];
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    asked.push(request.url);
    if (ANSWERS[pathname]) ANSWERS[pathname](response, searchParams);
    else response.writeHead(404).end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  after(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  return { host, origin: `http://${host}`, asked };
}

const [listed, other] = [await mock(), await mock()];
const listing = (hosts, seconds = "30") => ({
  settings: { "qifu.fetch_hosts": hosts, "qifu.fetch_seconds": seconds, "qifu.max_kilobytes": "1" },
});
const site = listing(listed.origin);
const at = (path) => ({ url: listed.origin + path });
const redirect = (to) => at(`/kifu/go?to=${encodeURIComponent(to)}`);

test("the server fetches from a listed host, byte for byte", async () => {
  assert.deepEqual(await record(at("/kifu/a.kif#move"), site), BYTES);
  assert.deepEqual(await record(at("/棋 a.kif?a=1&amp;b=2"), listing(listed.host)), BYTES);
  assert.equal(listed.asked.at(-1), "/%E6%A3%8B%20a.kif?a=1&b=2");
});

test("any other host, port or scheme is left to the browser", async () => {
  const before = listed.asked.length;
  const urls = [other.origin, `https://${listed.host}`, `${listed.origin}@${other.host}`];
  for (const url of urls) {
    assert.equal(await output({ url }, site), `<qifu-board url="${url}"></qifu-board>`);
  }
  assert.match(await output(at("/"), listing("127.0.0.1")), /url="http:/);
  assert.deepEqual([listed.asked.length, other.asked], [before, []]);
});

test("a redirect is followed on the list", async () => {
  const whole = [`//${listed.host}/kifu/a.kif`, `${listed.origin}/kifu/a.kif`];
  for (const to of ["a.kif", "/kifu/a.kif", "?to=a.kif", ...whole]) {
    assert.deepEqual(await record(redirect(to), site), BYTES);
  }
});

test("a redirect off the list is not followed", async () => {
  const starts = [
    other.origin,
    `//${other.host}`,
    `https://${listed.host}`,
    `ftp://${listed.host}`,
  ];
  for (const start of starts) await refused(redirect(`${start}/kifu/a.kif`), /not listed/, site);
  assert.deepEqual(other.asked, []);
});

test("a slow host runs out of time", async () => {
  const hasty = listing(listed.origin, "1");
  const paths = ["/silent", "/slow-head", "/slow-body"];
  await Promise.all(paths.map((path) => refused(at(path), /too slow/, hasty)));
});

test("a bad answer is a message with its cause", async () => {
  const causes = {
    "/big": /too large/,
    "/endless": /too large/,
    "/loop": /too often/,
    "/missing": /HTTP 404/,
    "/short": /cut short/,
    "/hang-up": /no answer/,
  };
  for (const [path, cause] of Object.entries(causes)) await refused(at(path), cause, site);
});
