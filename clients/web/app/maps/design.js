// A map as its file has it, and what each of the editor's brushes does to it. No function changes its argument.

import { isLand } from "../board/layout.js";
import { t } from "../lib/language.js";
import { ALL_HEXES, coastOf, hexesWithin } from "./grid.js";

/** @typedef {{hex: string, terrain: string, number: number}} Tile */
/** @typedef {{kind: string, place: string, number: number}} Label */
/** @typedef {{hexes: Tile[], harbors: Api.Harbor[], features: Label[]}} Board */
/** @typedef {{name: string, ruleset: string, board: Board, settings: Api.Schemas["MapSettings"]}} Design */
/** @typedef {{kind: string, value: string | number}} Brush */

export const PRODUCERS = ["forest", "pasture", "fields", "hills", "mountains", "gold"];
export const NUMBERS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
/** Taken in turn, these keep the likely numbers apart. */
const DEALT = [5, 2, 6, 3, 11, 10, 9, 12, 8, 4, 9, 10, 4, 8, 5, 3, 11, 6];

/** @returns {Design} */
export const blank = () => ({
  name: "",
  ruleset: "base",
  board: { hexes: [], harbors: [], features: [] },
  settings: {},
});

/** A plain island that is shuffled for each game, to begin with. */
export const island = () =>
  hexesWithin(2).reduce((design, hex, index) => {
    const value = hex === "0,0" ? "desert" : String(PRODUCERS[index % 5]);
    return painted(painted(design, { kind: "terrain", value }, hex), { kind: "pool", value: 1 }, hex);
  }, blank());

/** @param {Tile[]} hexes */
export const coast = (hexes) => coastOf(hexes.filter(isLand).map(({ hex }) => hex));

/**
 * A brush that marks a place takes the same mark off again.
 * @param {Design} design
 * @param {Brush} brush
 * @param {string} place a hex, or for a harbour an edge
 * @returns {Design}
 */
export function painted(design, { kind, value }, place) {
  const { board, settings } = design;
  const changed = (/** @type {Partial<Board>} */ change) => tidied({ ...design, board: { ...board, ...change } });
  const tile = board.hexes.find(({ hex }) => hex === place);
  const others = board.hexes.filter((each) => each !== tile);
  switch (kind) {
    case "erase":
      return changed({ hexes: others });
    case "terrain": {
      const terrain = String(value);
      const dealt = DEALT[others.filter(({ number }) => number).length % DEALT.length] ?? 0;
      const number = PRODUCERS.includes(terrain) ? tile?.number || dealt : 0;
      return changed({ hexes: [...others, { hex: place, terrain, number }] });
    }
    case "number":
      if (!tile || !PRODUCERS.includes(tile.terrain)) return design;
      return changed({ hexes: [...others, { ...tile, number: Number(value) }] });
    case "harbor": {
      const old = board.harbors.find(({ edge }) => edge === place);
      const harbors = board.harbors.filter((each) => each !== old);
      return changed({
        harbors: old?.resource === value ? harbors : [...harbors, { edge: place, resource: String(value) }],
      });
    }
    case "robber":
    case "pirate":
      return { ...design, settings: { ...settings, [kind]: settings[kind] === place ? undefined : place } };
    default: {
      const old = board.features.find((each) => each.kind === kind && each.place === place);
      const features = board.features.filter((each) => each !== old);
      return changed({
        features: old?.number === value ? features : [...features, { kind, place, number: Number(value) }],
      });
    }
  }
}

/**
 * Without the harbours and marks whose land has gone.
 * @param {Design} design
 * @returns {Design}
 */
function tidied(design) {
  const { hexes, harbors, features } = design.board;
  const [edges, land] = [coast(hexes), hexes.filter(isLand).map(({ hex }) => hex)];
  const board = {
    hexes: hexes.toSorted((a, b) => ALL_HEXES.indexOf(a.hex) - ALL_HEXES.indexOf(b.hex)),
    harbors: harbors.filter(({ edge }) => edges.includes(edge)),
    features: features.filter(({ place }) => land.includes(place)),
  };
  return { ...design, board };
}

/**
 * A stored map, or a file that the server may yet refuse, in the form that the editor draws.
 * @param {{name?: string, ruleset?: string, board?: Api.Schemas["SandboxBoard"], settings?: Design["settings"]}} map
 * @returns {Design}
 */
export function designOf(map) {
  const { hexes, harbors = [], features = [] } = map?.board ?? {};
  const isList = (/** @type {unknown} */ list) => Array.isArray(list) && list.every((item) => item instanceof Object);
  if (!hexes || ![hexes, harbors, features].every(isList)) throw new Error(t("maps-not-a-map"));
  const stray = hexes.find(({ hex = "" }) => !ALL_HEXES.includes(hex));
  if (stray || hexes.length > ALL_HEXES.length) throw new Error(t("maps-off-grid", { hex: String(stray?.hex) }));
  const board = {
    hexes: hexes.map(({ hex = "", terrain = "", number = 0 }) => ({
      hex,
      terrain: String(terrain),
      number: Number(number),
    })),
    harbors: harbors.map(({ edge = "", resource = "" }) => ({ edge: String(edge), resource: String(resource) })),
    features: features.map(({ kind = "", place = "", number = 0 }) => ({
      kind: String(kind),
      place: String(place),
      number: Number(number),
    })),
  };
  return { name: String(map.name ?? ""), ruleset: String(map.ruleset || "base"), board, settings: { ...map.settings } };
}
