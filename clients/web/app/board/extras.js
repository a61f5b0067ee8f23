// What some rulesets add to the map: fishing grounds, the lake's numbers, and tokens in store.

import { rules, told } from "../api/catalog.js";
import { art } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { list } from "../lib/words.js";
import { cardWords, entries } from "../table/cards.js";
import { at, distance, isLand } from "./layout.js";
import { numberToken } from "./terrain.js";

/** @typedef {import("./layout.js").Layout} Layout */

const GROUND_REACH = 66;

/**
 * @param {Api.Schemas["Fishery"]} fishery
 * @param {Layout} layout
 * @param {number} [rolled]
 */
export function fishery({ place = "", numbers = [], corners = [] }, layout, rolled) {
  const middle = layout.place(place);
  if (!middle) return undefined;
  const title = h(
    "title",
    {},
    told(rules.entry("site", "fishery"), `${rules.name("site", "fishery")}: ${list(numbers.map(String))}`),
  );
  /** @type {(number: number, x: number, y: number, scale: number) => Ui.VNode} */
  const token = (number, x, y, scale) => numberToken(number, { x, y }, number === rolled ? "rolled" : "", scale);
  if (middle.kind === "hex") {
    const spread = numbers.map((number, i) =>
      token(number, middle.x + (i % 2 ? 20 : -20), middle.y + (i < 2 ? 2 : 41), 0.64),
    );
    return h("g", {}, title, spread);
  }
  const land = layout.hexesAt(middle).filter(isLand);
  const inland = {
    x: land.reduce((sum, { x }) => sum + x, 0) / land.length,
    y: land.reduce((sum, { y }) => sum + y, 0) / land.length,
  };
  const scale = GROUND_REACH / distance(middle, inland);
  const buoy = { x: middle.x + (middle.x - inland.x) * scale, y: middle.y + (middle.y - inland.y) * scale };
  const lines = corners
    .flatMap((corner) => layout.place(corner) ?? [])
    .map(({ x, y }) => `M${buoy.x} ${buoy.y}L${x} ${y}`);
  return h(
    "g.ground-net",
    {},
    title,
    h("path", { d: lines.join("") }),
    h("circle", { r: 35, transform: at(buoy) }),
    numbers.map((number) => token(number, buoy.x, buoy.y + 7, 0.68)),
    art("icon-fish", buoy.x, buoy.y - 23, 1),
  );
}

/**
 * @param {Api.Schemas["Store"]} store
 * @param {Layout} layout
 */
export function store({ corner = "", tokens = {}, capacity = 0 }, layout) {
  const place = layout.place(corner);
  const kinds = entries(tokens).flatMap(([kind, count]) => Array.from({ length: count }, () => kind));
  if (!place || kinds.length === 0) return undefined;
  const row = kinds.map((kind, i) =>
    art(`icon-${kind}`, place.x + (i - (kinds.length - 1) / 2) * 20, place.y + 42, 0.9),
  );
  return h("g", {}, h("title", {}, t("board-store", { goods: cardWords(tokens), capacity })), row);
}
