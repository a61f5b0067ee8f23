// The home page's picture, made of the table's own art.

import { figure } from "../board/pieces.js";
import { numberToken, tiles } from "../board/terrain.js";
import { h } from "../lib/dom.js";

/** @type {[terrain: string, number: number, x: number, y: number][]} */
const HEXES = [
  ["mountains", 10, -86.6, -150],
  ["forest", 5, 86.6, -150],
  ["pasture", 4, -173.2, 0],
  ["fields", 8, 0, 0],
  ["hills", 9, 173.2, 0],
  ["forest", 11, -86.6, 150],
  ["pasture", 3, 86.6, 150],
];

/** @type {[kind: string, seat: number, x: number, y: number, angle: number][]} */
const PIECES = [
  ["road", 0, -43.3, -75, -30],
  ["road", 0, -86.6, 0, 90],
  ["road", 1, 43.3, 75, -30],
  ["road", 1, 129.9, 75, 30],
  ["city", 0, 0, -100, 0],
  ["settlement", 0, -86.6, 50, 0],
  ["settlement", 1, 86.6, 50, 0],
];

export const islet = () =>
  h(
    "svg.board.islet",
    { viewBox: "-310 -300 620 600", "aria-hidden": true },
    tiles(HEXES.map(([terrain, number, x, y]) => ({ hex: "", terrain, number, x, y }))),
    HEXES.map(([, number, x, y]) => numberToken(number, { x, y: y + 22 })),
    PIECES.map(([kind, seat, x, y, angle]) =>
      h("g", { transform: `translate(${x} ${y})`, "data-color": seat ? "blue" : "red" }, figure(kind, angle, seat)),
    ),
  );
