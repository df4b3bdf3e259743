// Raw records. This is the only module that loads the wasm, and it does so on first use.

/**
 * @typedef {object} Library The games of one source.
 * @property {import("./view.js").Summary[]} games
 * @property {(index: number) => any} view The view of one of them.
 */

/** Boards that share a record are near each other, so a few sources are enough to remember. */
const CACHED_SOURCES = 24;

/** The most that a `.gz` may unpack to, which is the limit of one game. */
const MAX_UNPACKED_BYTES = 64 << 20;

/** @type {{ source: Uint8Array | string | null, key: string, library: Promise<Library> }[]} */
const recent = [];

/** @type {Record<string, unknown>} */
const art = {};

/** @typedef {typeof import("./qifu-reader.js")} Glue */
/** @typedef {[extension: string, encoding: string, parameters: string, language: string]} Settings */

/** @typedef {{ load: () => Promise<Glue>, wasm: () => URL, loading?: Promise<Glue> }} Build */

/**
 * The builds of the readers: a light one for each game's commonest formats, and one with all.
 *
 * @type {Record<"shogi" | "xiangqi" | "all", Build>}
 */
const builds = {
  shogi: {
    load: () => import("./qifu-reader.js"),
    wasm: () => new URL("./qifu-reader.wasm", import.meta.url),
  },
  xiangqi: {
    load: () => import("./qifu-reader-xiangqi.js"),
    wasm: () => new URL("./qifu-reader-xiangqi.wasm", import.meta.url),
  },
  all: {
    load: () => import("./qifu-reader-all.js"),
    wasm: () => new URL("./qifu-reader-all.wasm", import.meta.url),
  },
};

/** Signatures of the formats that the light builds lack. */
const RARE_FORMAT =
  /^(XQ|CCBridge)|^\s*([{<]|\[\s*\{|"?[sg][-+d]\d)|\[DhtmlXQ|renderShogiBoard|START\{/i;

/** What else they lack: marks, bookmarks and engines' scores in comments, and the null move. */
const RARE_TEXT = /\[%(nag|bookmark|eval) |\.\s*-- |^'?\*[*#]|\.\d\d\/\d/m;

/** A PGN tag, a FEN's ten rows, or a move in ICCS, WXF or Chinese. */
const XIANGQI =
  /^\[\w+ +"|(\w+\/){9}\w|\b[a-i]\d-?[a-i]\d\b|\b1\.\s*[a-z]\d[-+.=]\d|[车車马馬炮砲兵卒].[进進退平]/im;

/**
 * Guesses which build reads a source. A wrong guess only costs the download of the full one.
 *
 * @param {Uint8Array | undefined} bytes
 * @param {Settings} settings
 */
function buildFor(bytes, [extension, , parameters]) {
  const text = new TextDecoder().decode(bytes);
  const head = text.slice(0, 4096);
  if (builds.all.loading || RARE_FORMAT.test(head) || RARE_TEXT.test(text)) return builds.all;
  if (parameters || /^(ki[f2]u?|csa)$/i.test(extension)) return builds.shogi;
  return /^pgn$/i.test(extension) || XIANGQI.test(head) ? builds.xiangqi : builds.shogi;
}

/** @param {Build} build */
function loadWasm(build) {
  build.loading ??= build
    .load()
    .then(async (glue) => {
      await glue.default({ module_or_path: build.wasm() });
      return glue;
    })
    .catch((error) => {
      build.loading = undefined;
      throw new Error(`the reader could not be loaded: ${error.message}`);
    });
  return build.loading;
}

/**
 * Reads a record in any format. It rejects with an `Error` whose message is the cause.
 *
 * @param {Uint8Array | string | null} source Without one, the parameters make the board.
 * @param {{ name?: string | null, encoding?: string | null, parameters?: Record<string, string>, language?: string, solves?: boolean }} [options]
 *   The file's name or URL, its encoding, the parameters of `renderShogiBoard`, the language of
 *   messages, and whether the views are for solve mode.
 * @returns {Promise<Library>}
 */
export function readRecord(
  source,
  { name, encoding, parameters = {}, language = "en", solves = false } = {},
) {
  const extension = /\.(\w+)(?:\.gz)?$/i.exec(name?.split(/[?#]/)[0] ?? "")?.[1] ?? "";
  const words = Object.entries(parameters)
    .flat()
    .map((word) => word.replaceAll("\0", ""));
  /** @type {Settings} */
  const settings = [
    extension,
    typeof source === "string" ? "UTF-8" : (encoding ?? ""),
    words.join("\0"),
    language,
  ];
  const key = JSON.stringify([settings, solves]);
  const known = recent.find((entry) => entry.key === key && isSame(entry.source, source));
  if (known) return known.library;

  const entry = { source, key, library: read(source, settings, solves) };
  recent.unshift(entry);
  recent.splice(CACHED_SOURCES);
  entry.library.catch(() => {
    entry.key = "";
  });
  return entry.library;
}

/**
 * @param {Uint8Array | string | null} a
 * @param {Uint8Array | string | null} b
 */
function isSame(a, b) {
  if (a === b || !(a instanceof Uint8Array && b instanceof Uint8Array)) return a === b;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

/**
 * @param {Uint8Array | string | null} source
 * @param {Settings} settings
 * @param {boolean} solves
 * @returns {Promise<Library>}
 */
async function read(source, settings, solves) {
  const bytes = await bytesOf(source);
  /** @param {Glue} glue */
  const open = ({ Games }) => new Games(bytes, ...settings);
  try {
    const reader = await loadWasm(solves ? builds.all : buildFor(bytes, settings))
      .then(open)
      .catch(() => loadWasm(builds.all).then(open));
    const { games } = JSON.parse(reader.headers());
    /** @type {any[]} */
    const views = [];
    /** @param {number} index */
    const make = (index) => {
      const view = JSON.parse(reader.view(index, !(games[index]?.variant in art)));
      if (solves) view.games = JSON.parse(reader.solutions(index)).games;
      return { ...view, art: Object.assign(art, view.art) };
    };
    return { games, view: (index) => (views[index] ??= make(index)) };
  } catch (cause) {
    throw cause instanceof Error ? cause : new Error(String(cause));
  }
}

/** @param {Uint8Array | string | null} source */
async function bytesOf(source) {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (source?.[0] !== 0x1f || source[1] !== 0x8b) return source ?? undefined;
  let length = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      length += chunk.length;
      if (length > MAX_UNPACKED_BYTES) throw new Error();
      stream.enqueue(chunk);
    },
  });
  const unpacked = new Blob([source.slice()]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked.pipeThrough(limit)).arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject(new Error("the gzip file is damaged, or unpacks to more than 64 MB")),
  );
}
