// Files that are dragged onto the page.

import { raise } from "../../ui/frame/bridge.js";
import { addTransferred } from "./picking.js";

export function listenForDrops() {
  /** A drag enters and leaves each element on its way. */
  let depth = 0;
  /**
   * @param {"dragenter" | "dragleave" | "dragover" | "drop"} type
   * @param {(transfer: DataTransfer) => unknown} handle
   */
  const listen = (type, handle) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      handle(event.dataTransfer);
    });
  listen("dragenter", () => raise({ type: "drag", value: ++depth > 0 }));
  listen("dragleave", () => raise({ type: "drag", value: --depth > 0 }));
  listen("dragover", () => {});
  listen("drop", async (transfer) => {
    depth = 0;
    raise({ type: "drag", value: false });
    raise({ type: "drop", value: await addTransferred(transfer) });
  });
}
