// The wasm module: its start, its turns, and its lines in and out.

import { ConsoleStdout, Fd, WASI } from "@bjorn3/browser_wasi_shim";
import { OpenFolder } from "./descriptors.js";
import { root } from "./disk.js";

/** @import { ToApp, ToPage } from "../messages.js" */

class Input extends Fd {
  text = "";
  #bytes = new Uint8Array();

  /** @param {number} size */
  fd_read(size) {
    if (!this.#bytes.length) [this.#bytes, this.text] = [new TextEncoder().encode(this.text), ""];
    const data = this.#bytes.subarray(0, size);
    this.#bytes = this.#bytes.subarray(size);
    return { ret: 0, data };
  }
}

/**
 * @param {Promise<WebAssembly.Module>} module
 * @param {string[]} variables its environment
 */
export async function startApp(module, variables) {
  const input = new Input();
  /** @type {ToPage[]} */
  const output = [];
  const streams = [
    input,
    ConsoleStdout.lineBuffered((line) => output.push(JSON.parse(line))),
    ConsoleStdout.lineBuffered(console.error),
  ];
  const system = new WASI([], variables, [...streams, new OpenFolder(root)], { debug: false });
  const imports = { wasi_snapshot_preview1: system.wasiImport };
  const instance = await WebAssembly.instantiate(await module, imports);
  const exports = /** @type {{ memory: WebAssembly.Memory, turn: () => number }} */ (
    instance.exports
  );
  system.initialize({ exports });
  return {
    /** @param {ToApp} message */
    tell(message) {
      // JSON for Rust must not have half of a surrogate pair, which a text field can.
      const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
        typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
      input.text += `${JSON.stringify(message, whole)}\n`;
    },
    /** Lets it work for a moment. */
    turn: () => ({ wantsMore: !!exports.turn(), messages: output.splice(0) }),
  };
}
