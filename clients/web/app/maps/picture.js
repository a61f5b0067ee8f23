// A map, drawn with the table's own art.

import { loadCatalog, useRules } from "../api/catalog.js";
import { at } from "../board/layout.js";
import { figure } from "../board/pieces.js";
import { harbor, numberToken, tiles } from "../board/terrain.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { layoutOf } from "./grid.js";

/** Its catalogue names all that a map can hold. */
const NAMING = { ruleset: "seafarers-fog-islands", seats: { length: 4 } };
const LEAST_PIXELS_A_HEX = 40;
const HEX_WIDTH = 173;

export const loadNames = () => loadCatalog(NAMING);
export const useNames = () => useRules(NAMING);

/** @type {Record<string, Ui.Point>} */
const LABEL_SLOTS = { start: { x: -50, y: -22 }, pool: { x: 50, y: -22 }, bonus: { x: 0, y: -62 } };

/** @param {import("./design.js").Label} label */
export const labelText = ({ kind, number }) =>
  kind === "start" ? "★" : kind === "bonus" ? `+${number}` : `↻${number}`;

/**
 * @param {import("./design.js").Design} design
 * @param {string[]} [room] the hexes to show, drawn or not
 * @param {(layout: import("../board/layout.js").Layout) => Ui.Child} [overlay]
 */
export function mapPicture({ board, settings }, room = [], overlay) {
  const villains = Object.entries({ robber: settings.robber, pirate: settings.pirate });
  const drawn = new Set(board.hexes.map(({ hex }) => hex));
  const empty = [...new Set([...room, ...villains.flatMap(([, hex]) => hex || [])])].filter((hex) => !drawn.has(hex));
  const layout = layoutOf([...board.hexes, ...empty.map((hex) => ({ hex, terrain: "sea", number: 0 }))]);
  const hexes = layout.hexes.filter(({ hex }) => drawn.has(hex));
  /** @type {(place: string | undefined, offset: Ui.Point | undefined, picture: Ui.Child) => Ui.Child} */
  const put = (place, { x, y } = { x: 0, y: 0 }, picture) => {
    const point = layout.place(place ?? "");
    return point && h("g", { transform: at({ x: point.x + x, y: point.y + y }) }, picture);
  };
  const { x, y, width, height } = layout.frame([{ x: 0, y: 0 }]);
  const style = { "min-width": `${overlay ? Math.round((width / HEX_WIDTH) * LEAST_PIXELS_A_HEX) : 0}px` };
  return h(
    ".map-picture",
    {},
    h(
      "svg.board",
      {
        viewBox: [x - 50, y - 50, width + 100, height + 100].join(" "),
        style,
        role: "group",
        "aria-label": t("board-name"),
      },
      h("g", {}, tiles(hexes)),
      h(
        "g",
        {},
        board.harbors.map((each) => harbor(each, layout)),
      ),
      h(
        "g",
        {},
        hexes.map(({ number, x, y }) => number > 0 && numberToken(number, { x, y: y + 22 })),
      ),
      h(
        "g",
        {},
        board.features.map((label) =>
          put(
            label.place,
            LABEL_SLOTS[label.kind],
            h("g.counter", {}, h("circle", { r: 19 }), h("text", {}, labelText(label))),
          ),
        ),
        villains.map(([kind, hex]) => put(hex, { x: -44, y: 30 }, figure(kind, 0))),
      ),
      h("g", {}, overlay?.(layout)),
    ),
  );
}
