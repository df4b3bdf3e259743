// The entry point of the built `qifu.js`: it defines <qifu-board>, and fetches the rest on demand.

import { QifuBoard } from "./element.js";

// A page may load two copies, as when a CMS plugin and a theme each bring one.
if (!customElements.get("qifu-board")) customElements.define("qifu-board", QifuBoard);

export { QifuBoard };
