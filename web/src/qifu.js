// The entry point: importing it defines <qifu-board>.

import { QifuBoard } from "./element.js";

// A page may load two copies, as when a CMS plugin and a theme each bring one.
if (!customElements.get("qifu-board")) customElements.define("qifu-board", QifuBoard);

export { QifuBoard };
