// A screen of its own with a window manager, and the real app on it, driven through WebKitWebDriver.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, eventually } from "./app.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function openDesk(size = "1400x900") {
  const folder = mkdtempSync(join(tmpdir(), "qifu-desk-"));
  const screen = spawn(
    "Xvfb",
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${size}x24`],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const [number] = await once(screen.stdout, "data");
  const home = join(folder, "home");
  mkdirSync(home);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: "C.UTF-8",
    DISPLAY: `:${`${number}`.trim()}`,
    TAURI_WEBVIEW_AUTOMATION: "true",
    // There is no session bus, and no graphics card.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const port = await freePort();
  const manager = spawn("openbox", [], { env, stdio: "ignore" });
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    env,
    stdio: "ignore",
  });
  const address = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${address}/status`));
  const run = (program, words, options) =>
    execFileSync(program, words, {
      env,
      encoding: "utf8",
      timeout: 30_000,
      stdio: "pipe",
      ...options,
    });

  const desk = {
    folder,
    home,
    run,
    start: (binary, ...words) => App.start(address, binary, words),
    /** The ids of the windows with a title. */
    windows(title) {
      try {
        return run("xdotool", ["search", "--onlyvisible", "--name", title]).trim().split("\n");
      } catch (error) {
        // The search also fails, with a complaint, if some window closes meanwhile.
        return error.stderr ? desk.windows(title) : [];
      }
    },
    /** Presses real keys in a window. */
    async keys(title, ...keys) {
      const id = await eventually(() => desk.windows(title)[0]);
      run("xdotool", ["windowactivate", "--sync", id, "key", ...keys]);
    },
    /** Drags with the real right button, which the driver never lets go of. */
    async rightDrag(title, from, to) {
      const id = await eventually(() => desk.windows(title)[0]);
      const move = ({ x, y }) => ["mousemove", "--window", id, `${x}`, `${y}`, "sleep", "0.2"];
      run("xdotool", [...move(from), "mousedown", "3", ...move(to), "mouseup", "3"]);
    },
    /** Types a path into the system's file dialog, and accepts it and any question that follows. */
    async answer(title, path, ...confirming) {
      await eventually(async () => {
        if (!desk.windows(title).length) return false;
        await desk.keys(title, "ctrl+l", "ctrl+a");
        run("xdotool", ["type", "--delay", "15", path]);
        // Delete takes away what the dialog has completed by itself.
        run("xdotool", ["sleep", "0.5", "key", "Delete", "Return"]);
        for (const key of confirming) run("xdotool", ["sleep", "1.5", "key", key]);
        return eventually(() => !desk.windows(title).length, 5);
      });
    },
    clipboard: () => run("xclip", ["-selection", "clipboard", "-out"]),
    setClipboard: (input) =>
      run("xclip", ["-selection", "clipboard"], { input, stdio: ["pipe", "ignore", "ignore"] }),
    async close() {
      for (const child of [driver, manager, screen]) child.kill();
      await once(screen, "exit");
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return desk;
}
