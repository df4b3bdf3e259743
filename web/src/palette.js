// The colours of each theme, as CSS. A page's `--qifu-NAME` wins over all of them.

/** The art's roles as "wood dark print", the same as in the pictures that `qifu render` draws. */
const ROLES = {
  board: "#e9c27f #2d333b #fff",
  grain: "#a8681c10 #ffffff03 #0000",
  frame: "#7a4e26 #181c21 #fff",
  grid: "#5c3b1a #8792a0 #000",
  label: "#5c3b1a #aab4c0 #000",
  river: "#7a5126 #8792a0 #000",
  shadow: "#3a1e001c #00000030 #0000",
  "piece-edge": "#9a6a30 #8f774f #000",
  piece: "#fcedc8 #e6d5ae #fff",
  "piece-shine": "#ffffffb0 #ffffff70 #0000",
  red: "#bb1f1a #ab1c18 #000",
  black: "#211c18 #1c1a18 #000",
  promoted: "#bb1f1a #ab1c18 #000",
  "last-from": "#d2500f48 #58b4e850 #00000024",
  "last-to": "#d2500f90 #58b4e898 #00000048",
  check: "#e0101060 #ff404060 #00000020",
  "arrow-green": "#15781bc0 #3fbf5fc8 #000000b0",
  "arrow-red": "#c81e1ec0 #f0564ac8 #000000b0",
  "arrow-blue": "#1450b4c0 #4a9cf5c8 #000000b0",
  "arrow-yellow": "#e07b00d0 #f0b020d0 #000000b0",
};

const AROUND = {
  panel: "#fcf9f2 #1f2329 #fff",
  text: "#2b2219 #e8e6e1 #000",
  muted: "#6b5d4d #a5adb8 #444",
  accent: "#1b6b51 #7cc4ee #000",
  wrong: "#a81c17 #ff9d94 #000",
  chip: "#0000 #e6d5ae #0000",
  hint: "#1d5fd0 #ffd54a #000",
};

const colours = Object.entries({ ...ROLES, ...AROUND });

/** @param {(themes: string[]) => string} pick */
const variables = (pick) =>
  colours.map(([name, all]) => `--_${name}:var(--qifu-${name},${pick(all.split(" "))})`).join(";");

const paints = Object.keys(ROLES).map(
  (role) => `.fill-${role}{fill:var(--_${role})}.stroke-${role}{stroke:var(--_${role})}`,
);

const [WOOD, DARK, PRINT] = [0, 1, 2].map((theme) => variables((themes) => themes[theme]));

// A browser without `light-dark()` goes by the scheme that settings.js has read from the page.
export const PALETTE = `
.card{${WOOD}}
@media screen{
@supports (color:light-dark(red,red)){.card{${variables(([wood, dark]) => `light-dark(${wood},${dark})`)}}}
@supports not (color:light-dark(red,red)){
[data-theme=dark],[data-theme=page][data-scheme~=dark]:not([data-scheme~=light]){${DARK}}
@media (prefers-color-scheme:dark){[data-theme=system],[data-theme=page][data-scheme~=dark]{${DARK}}}
}
[data-theme=system]{color-scheme:light dark}
[data-theme=wood]{color-scheme:light}
[data-theme=dark]{color-scheme:dark}
}
[data-theme=print]{color-scheme:light;${PRINT}}
[data-theme=print] g:has(>.stroke-black){--_piece:#000;--_black:#fff}
${paints.join("")}`;
