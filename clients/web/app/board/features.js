// What lies on a map besides hexes, harbours and pieces: rivers, lanes, gifts, villages and the like.

import { called, rules, told } from "../api/catalog.js";
import { art, initials } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { nameOf, paint } from "../table/colors.js";
import { at, isLand } from "./layout.js";
import { heading } from "./pieces.js";
import { numberToken } from "./terrain.js";

/** @typedef {Required<Api.Schemas["Feature"]>} Feature */
/** @typedef {{game: Api.Game, layout: import("./layout.js").Layout, all: Feature[], rolled?: number}} Scene */
/** @typedef {(feature: Feature, place: import("./layout.js").Place, scene: Scene) => Ui.Child} Drawing */

/**
 * @param {Ui.Point} from the origin
 * @param {Ui.Point} to
 */
const lineTo = (from, to) => `M0 0L${to.x - from.x} ${to.y - from.y}`;

/** @param {Ui.Child} picture */
const disc = (picture) => [h("circle.disc", { r: 21 }), picture];

/** @type {(count: number, x: number, y: number) => Ui.VNode} */
const counter = (count, x, y) =>
  h("g.counter", { transform: at({ x, y }) }, h("circle", { r: 13 }), h("text", {}, count));

/** @type {Drawing} */
const seatRing = ({ seats: [seat] }, _, { game }) => h("circle.claim", { r: 17, ...paint(game, seat) });

/** @type {(seats: number[], game: Api.Game, y: number) => Ui.VNode[]} */
const seatDots = (seats, game, y) =>
  seats.map((seat, i) =>
    h("circle.owned", { cx: (i - (seats.length - 1) / 2) * 15, cy: y, r: 7, ...paint(game, seat) }),
  );

/** @type {Record<string, Drawing>} What lies under the numbers. */
const BELOW = {
  bridge_site: (_, edge, { layout }) => {
    const banks = layout.hexesAt(edge).filter(isLand);
    return h("path.river", { d: banks.map((hex) => lineTo(edge, hex)).join("") });
  },
  lane: ({ place }, corner, { layout }) => h("path.lane", { d: lineTo(corner, layout.lane(place)?.ends[1] ?? corner) }),
  fleet_route: (feature, hex, { layout, all }) => {
    const route = all.filter(({ kind }) => kind === feature.kind);
    const next = layout.place(route[(route.indexOf(feature) + 1) % route.length]?.place ?? "") ?? hex;
    const turn = (Math.atan2(next.y - hex.y, next.x - hex.x) * 180) / Math.PI;
    return h("path.course", { d: "M20 0h130M108-9l14 9-14 9", transform: `rotate(${Math.round(turn)})` });
  },
  conquest: () => h("g.conquest", {}, art("tile")),
  // The marked places and the barbarians themselves show these.
  start: () => undefined,
  shore: () => undefined,
};

/** @type {Record<string, Drawing>} */
const ABOVE = {
  bonus: ({ number }) =>
    h("g.counter", { transform: "translate(0 -62)" }, h("circle", { r: 17 }), h("text", {}, `+${number}`)),
  second_number: ({ number }, _, { rolled }) =>
    numberToken(number, { x: 0, y: -30 }, number === rolled ? "rolled" : "", 0.7),
  proposal: ({ seats, number }, edge, { game }) => [
    heading(edge, number === 1),
    seatDots(seats, game, number === 1 ? -9 : 9),
  ],
  stock: (feature, _, { all }) => {
    const stack = all.filter(({ kind, place }) => kind === feature.kind && place === feature.place);
    const x = (stack.indexOf(feature) - (stack.length - 1) / 2) * 30;
    return [h("circle.plaza", { cx: x, r: 17 }), art(`icon-${feature.good}`, x, 0, 0.85)];
  },
  point_gift: () => disc(art("icon-victory_point")),
  card_gift: () => disc(art("icon-development")),
  harbor_gift: ({ good }) =>
    disc(good ? [art("icon-harbor", -7, -5, 0.7), art(`icon-${good}`, 6, 6, 0.8)] : art("icon-harbor")),
  cloth_village: ({ number, count, seats }, _, { game, rolled }) => [
    numberToken(number, { x: 0, y: 0 }, count === 0 ? "blocked" : number === rolled ? "rolled" : "", 0.72),
    art("icon-cloth", -27, -20, 0.9),
    counter(count, 26, -20),
    seatDots(seats, game, 28),
  ],
  haven: () => disc(art("icon-harbor")),
  anchorage: seatRing,
  foothold: seatRing,
  stronghold: ({ count }) => count > 0 && counter(count, 34, 22),
  wall_site: () => disc(art("piece-wall", 0, -11, 0.48)),
  strait: () => disc(art("piece-bridge", 0, 0, 0.5)),
};

/**
 * The features that lie under the numbers, and those that lie over them.
 * @param {Api.Game} game
 * @param {import("./layout.js").Layout} layout
 * @param {number} [rolled]
 */
export function features(game, layout, rolled) {
  const all = /** @type {Feature[]} */ (game.board?.features ?? []);
  const draw = (/** @type {Feature} */ feature) => {
    const { kind, good, seats, count } = feature;
    const place = layout.place(feature.place);
    const drawing = BELOW[kind] ?? ABOVE[kind] ?? (() => initials(kind));
    const picture = place && drawing(feature, place, { game, layout, all, rolled });
    if (!place || !picture) return undefined;
    const details = [good && called(good), count, ...seats.map((seat) => nameOf(game, seat))];
    const title = told(
      rules.entry("feature", kind),
      [rules.name("feature", kind), ...details].filter(Boolean).join(" · "),
    );
    return h("g.feature", { transform: at(place), "data-feature": kind }, h("title", {}, title), picture);
  };
  const isBelow = (/** @type {Feature} */ { kind }) => kind in BELOW;
  return { below: all.filter(isBelow).map(draw), above: all.filter((feature) => !isBelow(feature)).map(draw) };
}
