// A game or a position in a link. It is in the fragment, which a browser sends to no server.

import { call } from "../../ui/frame/bridge.js";
import { nameOf } from "../../ui/frame/commands.js";
import { openDialog } from "../../ui/frame/dialog.js";
import { button, html, labelled, localized, set } from "../../ui/frame/dom.js";
import { open } from "../../ui/frame/opening.js";
import { say } from "../../ui/frame/session.js";
import { showToast } from "../../ui/frame/toasts.js";
import { writeClipboard } from "./clipboard.js";

/** @import { Spot } from "../../ui/protocol.js" */

/** The number is the version of the form: the record's text, deflated, in base64url. */
const GAME = "game1";
const POSITION = "position";
const LONG_LINK = 2000;
/** A small link must not unpack into more than memory holds. */
const LONGEST_TEXT = 16 << 20;

/** @param {string} text */
async function pack(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  let length = 0;
  const limit = new TransformStream({
    transform(chunk, out) {
      length += chunk.length;
      if (length > LONGEST_TEXT) out.error();
      else out.enqueue(chunk);
    },
  });
  return new Response(
    bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}

/** @param {Spot} spot */
export async function share(spot) {
  const address = location.href.split("#")[0];
  const position = await call("game_text", { spot, what: "position" });
  const game = await call("game_text", { spot, what: "game" }).then(pack, () => "");
  const links = Object.entries({
    ...(game && { ShareGame: `${address}#${GAME}=${game}` }),
    SharePosition: `${address}#${POSITION}=${position.replaceAll(" ", "_").replaceAll("+", "%2B")}`,
  });
  const field = labelled(html("input", { readonly: "" }), nameOf("ShareLink"));
  const note = html("p", { class: "detail" });
  const kinds = links.map(([label], n) => button({ label }, () => show(n)));
  const show = (/** @type {number} */ chosen) => {
    field.value = links[chosen][1];
    note.textContent = field.value.length > LONG_LINK ? say("ShareLong", field.value.length) : "";
    for (const [n, kind] of kinds.entries()) set(kind, { "aria-pressed": n === chosen });
  };
  show(0);
  const copy = async () => {
    dialog.close();
    await writeClipboard(field.value);
    showToast(say("CopiedLink"));
  };
  const send = () =>
    navigator.share({ url: field.value }).then(
      () => dialog.close(),
      () => {},
    );
  const copyButton = button({ label: "CopyLink", kind: "primary" }, copy);
  const { dialog } = openDialog(
    "question share",
    nameOf("ShareLink"),
    html(
      "div",
      { class: "body" },
      html("div", { class: "segments" }, ...kinds),
      field,
      localized("p", { class: "detail" }, "ShareAbout"),
      note,
    ),
    html(
      "footer",
      {},
      "share" in navigator ? button({ label: "SendLink", kind: "plain" }, send) : "",
      copyButton,
    ),
  );
  copyButton.focus();
}

/** Opens what the address holds, if anything, and takes it out of the address. */
export async function openLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [game, position] = [fields.get(GAME), fields.get(POSITION)];
  if (game === null && position === null) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  const text = position?.replaceAll("_", " ") ?? (await unpack(game ?? "").catch(() => ""));
  if (!text) throw say("BrokenLink");
  await open([await call("open_text", { text })]);
}
