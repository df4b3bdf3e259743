// Tells a reader's own moves from the record's, in the status line and the pane.

import { html, withMarks } from "./dom.js";
import { speaker } from "./trial-words.js";
import { lineAfter, lineTo } from "./view.js";

/** @import { Viewer } from "./viewer.js" */

/** @param {Viewer} viewer */
export function markOwnMoves(viewer) {
  const { screen, node, game, settings } = viewer;
  if (!screen) return;
  const pane = screen.pane.element;
  for (const button of pane.querySelectorAll("[part=choice]")) {
    button.classList.toggle("own", !!game.nodes[Number(button.getAttribute("data-node"))].own);
  }
  screen.status.querySelector(".yours")?.remove();
  if (!node.own) return;
  screen.status.prepend(html("b", { class: "yours" }, speaker(settings.say("tag"))("yours")));
  // An own move has no comment, and on a phone the list is out of sight, so the pane has the line.
  const comment = pane.querySelector("[part=comment]:not([hidden])");
  if (!comment) return;
  comment.replaceChildren(...ownLine(viewer));
  pane.classList.remove("blank");
}

/** @param {Viewer} viewer */
function ownLine({ game, index, describer }) {
  const line = [...lineTo(game, index), ...lineAfter(game, index)];
  return line
    .filter((at) => game.nodes[at].own)
    .map((at, place) => {
      const node = game.nodes[at];
      const number = place ? node.number : describer.number(node);
      return html(
        "button",
        { class: at === index ? "tried shown" : "tried", tabindex: -1, "data-node": at },
        number ? html("small", {}, `${number} `) : "",
        ...withMarks(describer.move(node)),
      );
    });
}
