// The grid's arithmetic. A game's board comes with its positions, but a map that is being drawn has none yet.

import { Layout } from "../board/layout.js";

const BOUNDS = { q: [-7, 8], r: [-7, 7] };
/** The room at which all of the grid is on show. */
export const MOST_ROOM = 8;

/** @type {[q: number, r: number, side: string, angle: number][]} The sides of a hex, clockwise from the north-east. */
const SIDES = [
  [0, 0, "NE", -60],
  [1, 0, "W", 0],
  [0, 1, "NW", 60],
  [-1, 1, "NE", 120],
  [0, 0, "W", 180],
  [0, 0, "NW", 240],
];

/** @param {string} hex */
function parse(hex) {
  const [q = 0, r = 0] = hex.split(",").map(Number);
  return { q, r };
}

/** @param {string} hex */
function centre(hex) {
  const { q, r } = parse(hex);
  return { x: Math.sqrt(3) * (q + r / 2), y: 1.5 * r };
}

/**
 * How many steps a hex is from the middle.
 * @param {string} hex
 */
export function reach(hex) {
  const { q, r } = parse(hex);
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** @param {number[]} bounds */
const span = ([from = 0, to = 0]) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

export const ALL_HEXES = span(BOUNDS.r).flatMap((r) => span(BOUNDS.q).map((q) => `${q},${r}`));

/** @param {number} room */
export const hexesWithin = (room) => ALL_HEXES.filter((hex) => room >= MOST_ROOM || reach(hex) <= room);

/** @param {string} hex */
export function edgesOf(hex) {
  const { q, r } = parse(hex);
  return SIDES.map(([dq, dr, side]) => `${q + dq},${r + dr},${side}`);
}

/**
 * The edges that exactly one of these hexes has.
 * @param {string[]} land
 */
export const coastOf = (land) =>
  [...Map.groupBy(land.flatMap(edgesOf), (edge) => edge)].flatMap(([edge, { length }]) => (length === 1 ? edge : []));

/**
 * Where these hexes and their edges are drawn.
 * @param {{hex: string, terrain: string, number: number}[]} hexes
 */
export function layoutOf(hexes) {
  const sides = hexes.flatMap(({ hex }) => {
    const { x, y } = centre(hex);
    const end = (/** @type {number} */ degrees) => {
      const turn = (degrees * Math.PI) / 180;
      return { corner: `${hex} ${degrees}`, x: x + Math.cos(turn), y: y + Math.sin(turn) };
    };
    return edgesOf(hex).map((edge, index) => {
      const angle = SIDES[index]?.[3] ?? 0;
      return { edge, ends: [end(angle - 30), end(angle + 30)] };
    });
  });
  return new Layout({
    hexes: hexes.map((hex) => ({ ...hex, ...centre(hex.hex) })),
    corners: sides.flatMap(({ ends }) => ends),
    edges: sides.map(({ edge, ends }) => ({ edge, x: 0, y: 0, corners: ends.map(({ corner }) => corner) })),
    frame: [],
    features: [],
  });
}
