// The map itself: coast, tiles, numbers and harbours.

import { rules, told } from "../api/catalog.js";
import { art, hasArt } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { at, isLand } from "./layout.js";

/** @typedef {import("./layout.js").Layout} Layout */

export const HARBOR_REACH = 58;

/** @param {Api.Hex[]} hexes */
export function tiles(hexes) {
  const land = hexes.filter(isLand);
  const outline = (/** @type {string} */ selector) =>
    h(
      selector,
      {},
      land.map(({ x, y }) => art("hexagon", x, y)),
    );
  return [outline("g.shallows"), outline("g.surf"), outline("g.beach"), hexes.map(tile)];
}

/** @param {Api.Hex} hex */
function tile(hex) {
  const id = `terrain-${hex.terrain}`;
  const name = rules.name("terrain", hex.terrain);
  const picture = hasArt(id) ? art(id) : h("g.unknown", {}, art("tile"), h("text", { y: -34 }, name));
  const title = h("title", {}, told(rules.entry("terrain", hex.terrain), `${name} ${hex.number || ""}`));
  return h("g.hex", { transform: at(hex), "data-terrain": hex.terrain }, title, picture);
}

/**
 * A number, with a dot for each way that two dice make it.
 * @param {number} number
 * @param {Ui.Point} point
 * @param {string} [state]
 */
export function numberToken(number, point, state = "", scale = 1) {
  const ways = 6 - Math.abs(7 - number);
  const dots = Array.from({ length: ways }, (_, i) => h("circle", { cx: (i - (ways - 1) / 2) * 8, cy: 18, r: 2.8 }));
  return h(
    "g.number",
    { transform: `${at(point)} scale(${scale})`, class: `${ways === 5 ? "likely" : ""} ${state}` },
    h("rect", { x: -29, y: -28, width: 58, height: 56, rx: 17 }),
    h("text", { y: -5 }, number),
    dots,
  );
}

/**
 * @param {Api.Harbor} harbor
 * @param {Layout} layout
 */
export function harbor({ edge, resource }, layout) {
  const place = layout.place(edge);
  if (!place) return undefined;
  const buoy = layout.offshore(place, HARBOR_REACH);
  const piers = place.ends.map((end) => `M${end.x} ${end.y}L${buoy.x} ${buoy.y}`).join("");
  const entry = rules.entry("harbor", resource ? "special" : "generic");
  const rate = entry && `${entry.limit}:1`;
  const face = resource ? [art(`icon-${resource}`, 0, -9, 1.05), h("text", { y: 17 }, rate)] : h("text.any", {}, rate);
  return h(
    "g.harbor",
    {},
    h("title", {}, told(entry, resource ? `${entry?.name}: ${rules.name("good", resource)}` : entry?.name)),
    h("path", { d: piers }),
    h("g", { transform: at(buoy), "data-kind": resource || undefined }, h("circle", { r: 31 }), face),
  );
}
