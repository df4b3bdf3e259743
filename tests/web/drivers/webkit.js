// WebKitGTK, the engine of Safari, on a screen of its own and driven through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { scratchFolder } from "../../support.js";
import { retry } from "./locator.js";
import { Page } from "./webdriver-page.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function request(method, url, body) {
  const { value } = await (
    await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) })
  ).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export async function launchWebKit() {
  const screen = spawn("Xvfb", "-displayfd 1 -nolisten tcp -screen 0 1400x1100x24".split(" "), {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const env = {
    PATH: process.env.PATH,
    HOME: scratchFolder(),
    LANG: "C.UTF-8",
    DISPLAY: `:${`${display}`.trim()}`,
    // There is no session bus, and no graphics card.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  // The toolbar's padding would keep the window wider than a phone.
  const theme = join(env.HOME, ".config/gtk-3.0");
  mkdirSync(theme, { recursive: true });
  writeFileSync(join(theme, "gtk.css"), "* { min-width: 0; margin: 0; padding: 0 }");
  const port = await freePort();
  const start = (program, ...words) => spawn(program, words, { env, stdio: "ignore" });
  const programs = [
    start("WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`),
    start("openbox"),
    screen,
  ];
  const stop = () => {
    for (const program of programs) program.kill();
  };
  process.on("exit", stop);

  const address = `http://127.0.0.1:${port}`;
  await retry(() => fetch(`${address}/status`));
  const { sessionId } = await request("POST", `${address}/session`, { capabilities: {} });
  const send = (path, body, method = body ? "POST" : "GET") =>
    request(method, `${address}/session/${sessionId}${path}`, body);
  return {
    newPage: async () => new Page(send),
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}
