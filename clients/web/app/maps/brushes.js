// The editor's palette.

import { rules } from "../api/catalog.js";
import { art, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { NUMBERS, PRODUCERS } from "./design.js";
import { labelText } from "./picture.js";

/** @typedef {import("./design.js").Brush & {name: string, face: Ui.Child}} Choice */

const SEAFARING = ["gold", "unexplored", "pirate", "bonus"];

/** @returns {[title: string, choices: Choice[]][]} */
function groups() {
  const terrains = [...PRODUCERS, "desert", "sea", "unexplored"].map((value) => ({
    kind: "terrain",
    value,
    name: rules.name("terrain", value),
    face: h("svg.swatch", { viewBox: "-100 -100 200 200", "aria-hidden": true }, art(`terrain-${value}`)),
  }));
  const numbers = NUMBERS.map((value) => ({ kind: "number", value, name: t("maps-number", { value }), face: value }));
  const harbors = ["", ...rules.all("good", "resource").map(({ id }) => id)].map((value) => ({
    kind: "harbor",
    value,
    name: t("maps-harbor", { kind: value ? rules.name("good", value) : "3:1" }),
    face: value ? icon(value) : "3:1",
  }));
  /** @type {(kind: string, value: number, name: string) => Choice} */
  const label = (kind, value, name) => ({ kind, value, name, face: labelText({ kind, place: "", number: value }) });
  const marks = [
    label("start", 0, t("maps-start")),
    ...[1, 2, 3].map((value) => label("pool", value, t("maps-pool", { value }))),
    ...[1, 2, 3].map((value) => label("bonus", value, t("maps-bonus", { value }))),
    ...["robber", "pirate"].map((kind) => ({ kind, value: "", name: rules.name("piece", kind), face: icon(kind) })),
  ];
  return [
    [t("maps-terrains"), [...terrains, { kind: "erase", value: "", name: t("maps-erase"), face: icon("close") }]],
    [t("maps-numbers"), [...numbers, { kind: "number", value: 0, name: t("maps-no-number"), face: "–" }]],
    [t("maps-harbors"), harbors],
    [t("maps-marks"), marks],
  ];
}

/**
 * @param {import("./design.js").Brush} brush the one in hand
 * @param {boolean} hasShips
 * @param {(brush: import("./design.js").Brush) => void} take
 */
export function palette(brush, hasShips, take) {
  const isTaken = (/** @type {Choice} */ { kind, value }) => kind === brush.kind && value === brush.value;
  const isOffered = (/** @type {Choice} */ { kind, value }) =>
    hasShips || !SEAFARING.some((word) => word === kind || word === value);
  const button = (/** @type {Choice} */ choice) =>
    h(
      "button",
      { key: choice.name, "aria-label": choice.name, "aria-pressed": isTaken(choice), onclick: () => take(choice) },
      choice.face,
    );
  const all = groups();
  return h(
    ".palette",
    {},
    all.map(([title, choices]) =>
      h(".brushes", { role: "group", "aria-label": title }, h("h3", {}, title), choices.filter(isOffered).map(button)),
    ),
    h(
      "p.muted",
      {},
      h("b", {}, all.flatMap(([, choices]) => choices).find(isTaken)?.name),
      " · ",
      t("maps-hint", { kind: brush.kind }),
    ),
  );
}
