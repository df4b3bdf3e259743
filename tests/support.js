import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** Runs the debug build of `qifu` in the checkout, and returns what it prints. */
export function qifu(...args) {
  return execFileSync(join(target, "debug/qifu"), args, {
    cwd: root,
    encoding: "utf8",
    stdio: "pipe",
  });
}

export function listGames(path) {
  return qifu("list", "--json", path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder that is deleted when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "qifu-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The `data-square` of a xiangqi point such as h2. */
export const point = (name) => (9 - Number(name[1])) * 9 + "abcdefghi".indexOf(name[0]);

/**
 * Runs in a page of the app: the middle of an element, once it can be aimed at. A list that is being
 * replaced and a game that is being opened still move, and lack some of their commands.
 */
export async function steadyMiddle(element, share = 0.5) {
  const measure = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const isBusy = [...document.querySelectorAll(".rows[aria-busy], .game[aria-busy]")].some(
      (it) => it.getClientRects().length && !document.querySelector("dialog[open]"),
    );
    if (isBusy || !width) throw new Error("it is not ready for a click");
    return { x: Math.round(x + width / 2), y: Math.round(y + height * share) };
  };
  const before = measure();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const after = measure();
  if (before.x !== after.x || before.y !== after.y) throw new Error("it is moving");
  return after;
}
