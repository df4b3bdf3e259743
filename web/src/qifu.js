// The entry point where nothing can be fetched later, as in an exported page or the desktop app.

import { onDemand } from "./on-demand.js";
import * as analysis from "./qifu-analysis.js";
import * as dialogs from "./qifu-dialogs.js";
import * as solve from "./qifu-solve.js";

onDemand.analysis = analysis;
onDemand.solve = solve;
onDemand.dialogs = async () => dialogs;

export { QifuBoard } from "./qifu-lean.js";
