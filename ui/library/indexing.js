// Adding to the library in the background, and showing its progress.

import { lastFolder } from "../browse/history.js";
import { call, release } from "../frame/bridge.js";
import { button, dotted, html, labelled, localized, notice } from "../frame/dom.js";
import { say } from "../frame/session.js";
import { showError, showToast } from "../frame/toasts.js";

const POLL_INTERVAL = 150;

/** The current run and its progress. */
let run = { id: 0, share: 0, news: "" };
let queue = Promise.resolve();

/**
 * Indexes some places after those asked for before; with none, brings the library up to date.
 * @param {string[]} places
 */
export function index(places) {
  const work = async () => {
    const id = await call("index", { places });
    for (;;) {
      const { share, news, complaint, over } = await call("index_progress", { id });
      run = { id: over ? 0 : id, share, news };
      document.querySelectorAll(".indexing").forEach(drawBar);
      if (over) {
        release(id);
        return (complaint ? showError : showToast)(dotted(news, complaint));
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
    }
  };
  queue = queue.then(work, work);
  return queue;
}

/** @param {boolean} folder */
export async function chooseAndIndex(folder) {
  const places = await call("choose", { title: say(folder ? "AddFolder" : "AddFile"), folder });
  if (places.length) await index(places);
}

/** The progress, with a way to stop. It is hidden while nothing is being indexed. */
export function indexingBar() {
  const stop = labelled(
    button({ icon: "close" }, () => call("index_stop", { id: run.id })),
    "IndexStop",
  );
  const bar = html(
    "div",
    { class: "indexing" },
    html("span"),
    stop,
    html("div", { class: "progress" }, html("div")),
  );
  drawBar(bar);
  return bar;
}

/** @param {Element} bar */
function drawBar(bar) {
  bar.toggleAttribute("hidden", !run.id);
  const [news, , progress] = bar.children;
  news.textContent = run.news || say("Reading");
  // Only finished files count, so one large file has no share to show.
  progress.classList.toggle("endless", !run.share);
  /** @type {HTMLElement} */ (progress.firstChild).style.width = run.share
    ? `${run.share * 100}%`
    : "";
}

/** What is shown in place of hits while the library is empty. */
export function emptyLibrary() {
  const here = lastFolder;
  const actions = [
    button({ icon: "add", label: "AddFolder", kind: "primary" }, () => chooseAndIndex(true)),
  ];
  if (here)
    actions.push(
      button({ label: () => say("AddHere", here.name), kind: "plain" }, () => index([here.place])),
    );
  return notice(
    "library",
    localized("p", {}, "LibraryEmpty"),
    html("div", { class: "ways" }, ...actions),
    indexingBar(),
  );
}
