// A rating over time, as a curve.

import { html, svg } from "../../web/src/dom.js";

/** @param {[string, number][]} ratings each day that has one, in order */
export function ratingChart(ratings) {
  const [times, values] = [ratings.map(([day]) => Date.parse(day)), ratings.map(([, it]) => it)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const span = times[times.length - 1] - times[0] || 1;
  const points = values.map((rating, n) => [
    (100 * (times[n] - times[0])) / span,
    94 - (88 * (rating - low)) / (high - low || 1),
  ]);
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  const curve = `M${points.join("L")}`;
  const attributes = {
    viewBox: "0 0 100 100",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": `${first[1]} → ${last[1]}`,
  };
  const picture = svg(
    "svg",
    attributes,
    svg("path", { class: "area", d: `${curve}V100H0z` }),
    svg("path", { d: curve }),
  );
  /** @param {(string | number)[]} ends */
  const axis = (...ends) => html("div", {}, ...ends.map((end) => html("small", {}, `${end}`)));
  return html(
    "div",
    { class: "ratings" },
    axis(high, low),
    picture,
    axis(first[0], `${last[0]} · ${last[1]}`),
  );
}
