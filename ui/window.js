// Puts a window together, and offers the commands that work everywhere in it.

import "../web/src/qifu.js";
import { showEngines } from "./analysis/engines.js";
import { browse } from "./browse/browser.js";
import { call, hear, host } from "./frame/bridge.js";
import { coalesced } from "./frame/coalesce.js";
import { registerCommands } from "./frame/commands.js";
import { dock } from "./frame/dock.js";
import { html, localized } from "./frame/dom.js";
import { showHelp } from "./frame/help.js";
import { icon } from "./frame/icons.js";
import { guardKey } from "./frame/keyboard.js";
import { listenForKeys } from "./frame/keys.js";
import { showActions, showCommands } from "./frame/menus.js";
import { chooseAndOpen, open, paste } from "./frame/opening.js";
import { pages } from "./frame/pages.js";
import { loadSession, session, start } from "./frame/session.js";
import { showSettings } from "./frame/settings.js";
import { sidebar } from "./frame/sidebar.js";
import { tabStrip } from "./frame/tabs.js";
import { showError, toasts } from "./frame/toasts.js";
import { allWork } from "./frame/unsaved.js";
import { newGame, openDocument } from "./game/document.js";
import { offerRecovery } from "./game/recovery.js";
import { openGames } from "./games/files.js";
import { showFind, showReaching } from "./library/find.js";
import { showLibrary } from "./library/library.js";
import { showPlayer } from "./library/player.js";

export async function startWindow() {
  addEventListener("unhandledrejection", ({ reason }) => showError(`${reason}`));
  addEventListener("keydown", guardKey, { capture: true });
  await loadSession();
  layOut();
  offerCommands();
  listen();
  const given = start.places.map(({ place }) => place);
  if (!start.isMain) openGames(start.places, start.at);
  else if (given.length) await open(given, start.home);
  else await browse(start.home);
  if (session.complaint) showError(session.complaint);
  if (start.isMain) offerRecovery(showReaching);
}

function layOut() {
  const dropZone = html(
    "div",
    { class: "drop-zone", hidden: "" },
    icon("open"),
    localized("p", {}, "DropHere"),
  );
  pages.element.append(tabStrip());
  const ways = start.isMain ? [sidebar(), dock()] : [];
  document.body.replaceChildren(...ways, pages.element, toasts, dropZone);
  hear("drag", (isOver) => dropZone.toggleAttribute("hidden", !isOver));
  hear("drop", (places) => {
    dropZone.hidden = true;
    if (places.length) open(places);
  });
}

function offerCommands() {
  registerCommands(document.body, "Desktop", () => ({
    NewGame: () => newGame(showReaching),
    OpenFile: () => chooseAndOpen(false),
    OpenFolder: () => chooseAndOpen(true),
    Paste: paste,
    Find: showFind,
    Library: showLibrary,
    Player: showPlayer,
    Settings: showSettings,
    Engines: showEngines,
    Menu: showActions,
    Commands: showCommands,
    Help: showHelp,
    ...host.commands,
    Close: () => (pages.canGoBack ? pages.back() : start.isMain || call("close_window")),
    ...(pages.tabs.length > 1 && {
      NextTab: () => pages.step(1),
      PreviousTab: () => pages.step(-1),
      CloseTab: () => pages.closeTab(pages.tab),
    }),
  }));
  listenForKeys();
}

function listen() {
  addEventListener("contextmenu", (event) => {
    if (event.defaultPrevented || /** @type {Element} */ (event.target).matches("input,textarea"))
      return;
    event.preventDefault();
    if (!document.querySelector("dialog")) showActions([event.clientX, event.clientY]);
  });
  addEventListener("set-up", (event) =>
    newGame(showReaching, /** @type {CustomEvent} */ (event).detail),
  );
  addEventListener("open-game", (event) => {
    const { game, command } = /** @type {CustomEvent} */ (event).detail;
    openDocument(game, showReaching, command);
  });
  hear(
    "closing",
    coalesced(async () => {
      if (!(await pages.settleAll())) return;
      await Promise.all([...allWork].map((work) => work.close()));
      await call("close_window");
    }),
  );
}
