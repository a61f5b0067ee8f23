// Where each named place is drawn. The API gives every position, so there is no hex arithmetic here.

import { rules } from "../api/catalog.js";

/** The art's length of one hex side. */
const SIDE = 100;
const WATER = new Set(["sea", "shoal", "council", "unexplored"]);

/** @typedef {Ui.Point & {kind: "hex" | "corner" | "edge", angle: number, ends: Ui.Point[]}} Place */

/** @param {{terrain: string}} hex */
export const isLand = (hex) => !WATER.has(hex.terrain);

/**
 * @param {Ui.Point} a
 * @param {Ui.Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Ui.Point} point */
export const at = ({ x, y }) => `translate(${x} ${y})`;

/** @param {Ui.Point} point */
const scaled = ({ x, y }) => ({ x: Math.round(x * SIDE * 10) / 10, y: Math.round(y * SIDE * 10) / 10 });

/**
 * @param {Ui.Point} a
 * @param {Ui.Point} b
 * @returns {Place}
 */
function pathBetween(a, b) {
  const angle = Math.round((Math.atan((b.y - a.y) / (b.x - a.x)) * 180) / Math.PI);
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, kind: "edge", angle, ends: [a, b] };
}

export class Layout {
  /** @type {Map<string, Place>} */
  #places = new Map();
  /** @type {Map<string, Place>} */
  #lanes = new Map();

  /** @param {Pick<Api.Board, "hexes" | "corners" | "edges" | "frame" | "features">} board */
  constructor(board) {
    this.hexes = board.hexes.map((hex) => ({ ...hex, ...scaled(hex) }));
    for (const { hex, x, y } of this.hexes) this.#places.set(hex, { x, y, kind: "hex", angle: 0, ends: [] });
    for (const { hex = "", x = 0, y = 0 } of board.frame) {
      this.#places.set(hex, { ...scaled({ x, y }), kind: "hex", angle: 0, ends: [] });
    }
    for (const corner of board.corners) {
      this.#places.set(corner.corner, { ...scaled(corner), kind: "corner", angle: 0, ends: [] });
    }
    for (const edge of board.edges) {
      const [a, b] = edge.corners.map((corner) => this.place(corner));
      if (a && b) this.#places.set(edge.edge, pathBetween(a, b));
    }
    for (const { kind, place = "" } of board.features) {
      const corner = kind === "lane" && this.place(place);
      const plaza = corner && this.hexesAt(corner).find((hex) => isLand(hex) && !hex.number);
      if (corner && plaza) this.#lanes.set(place, pathBetween(corner, plaza));
    }
  }

  /**
   * The path from a corner to a plaza, which has no name of its own.
   * @param {string} corner
   */
  lane(corner) {
    return this.#lanes.get(corner);
  }

  /** @param {string} name */
  place(name) {
    return this.#places.get(name);
  }

  /**
   * A piece can start off the map, on a hex that the board does not list.
   * @param {Api.Piece} piece
   * @returns {Place}
   */
  placeOf({ piece, place, x = 0, y = 0 }) {
    const lane = rules.is("piece", piece, "on_lane") ? this.lane(place) : undefined;
    return lane ?? this.place(place) ?? { ...scaled({ x, y }), kind: "hex", angle: 0, ends: [] };
  }

  /** @param {Ui.Point} point */
  hexesAt(point) {
    return this.hexes.filter((hex) => distance(hex, point) < SIDE * 1.05);
  }

  /**
   * The point `reach` out to sea from a coastal edge.
   * @param {Ui.Point} edge
   * @param {number} reach
   */
  offshore(edge, reach) {
    const land = this.hexesAt(edge).find(isLand) ?? { x: 0, y: 0 };
    const scale = reach / distance(edge, land);
    return { x: edge.x + (edge.x - land.x) * scale, y: edge.y + (edge.y - land.y) * scale };
  }

  /**
   * A place in words, such as "Forest 6, Hills 9".
   * @param {Ui.Point} point
   */
  describe(point) {
    return (
      this.hexesAt(point)
        .map((hex) => `${rules.name("terrain", hex.terrain)} ${hex.number || ""}`.trim())
        .join(", ") || rules.name("terrain", "sea")
    );
  }

  /**
   * The box around the map and whatever lies beside it.
   * @param {Ui.Point[]} extras
   */
  frame(extras) {
    const corners = [...this.#places.values()].filter((place) => place.kind === "corner");
    const points = [...corners, ...extras];
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const margin = 40;
    const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
    return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
  }
}
