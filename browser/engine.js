// The Worker of one engine: it loads Fairy-Stockfish, and passes lines to it and from it.

/** @typedef {{ postMessage(line: string): void, addMessageListener(hear: (line: string) => void): void }} Engine */

const script = new URL(`${BUILD.engine}/stockfish.js`, location.href).href;
importScripts(script);

/** @type {Promise<Engine>} */
const engine = Reflect.get(
  self,
  "Stockfish",
)({
  mainScriptUrlOrBlob: script,
  locateFile: (/** @type {string} */ name) => new URL(name, script).href,
});
engine.then((it) => it.addMessageListener((line) => postMessage(line)), reportError);
self.onmessage = ({ data }) => engine.then((it) => it.postMessage(data));
