// The places that can be clicked. They are one stop for Tab, and the arrow keys move among them.

import { art, hasArt } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { byTouch } from "../lib/gesture.js";
import { centre, pointOf } from "./camera.js";
import { at, distance } from "./layout.js";
import { figure } from "./pieces.js";

/**
 * @typedef {object} Spot
 * @property {string} place
 * @property {string[]} verbs the actions that it can lead to
 * @property {string} label
 * @property {boolean} [marked] tapped once, and waiting for the second tap
 * @property {(byTouch: boolean) => unknown} pick
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LAYERS = ["hex", "edge", "corner"];
const FINGER_PIXELS = 22;

/**
 * @param {(Spot & {where: import("./layout.js").Place, occupied: boolean})[]} all
 * @param {import("./layout.js").Layout} layout
 */
export function spots(all, layout) {
  const placed = all.toSorted((a, b) => LAYERS.indexOf(a.where.kind) - LAYERS.indexOf(b.where.kind));
  return placed.map(({ place, where, occupied, verbs, label, marked, pick }, index) => {
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow && event.key !== "Enter" && event.key !== " ") return undefined;
      event.preventDefault();
      if (!arrow) return pick(false);
      const next = placed.toSorted((a, b) => detour(where, a.where, arrow) - detour(where, b.where, arrow))[0];
      if (next && detour(where, next.where, arrow) < Infinity) focusSpot(`[data-place="${next.place}"]`);
      return undefined;
    };
    const name = `${label}: ${layout.describe(where)}`;
    return h(
      "g.spot",
      {
        key: place,
        class: `on-${where.kind} ${marked ? "marked" : ""}`,
        transform: at(where),
        role: "button",
        tabindex: index === 0 ? 0 : -1,
        "aria-label": name,
        "data-place": place,
        "data-verbs": verbs.join(" "),
        // Its second tap confirms the first, however soon it comes.
        "data-repeats": marked,
        onclick: () => pick(byTouch()),
        onkeydown,
      },
      h("title", {}, name),
      where.kind !== "hex" && occupied ? ring() : target(where),
      ghost(verbs, where),
    );
  });
}

/**
 * A tap that narrowly misses every place counts for the nearest.
 * @param {PointerEvent} event
 * @param {Spot[]} all
 */
export function pickNearest(event, all) {
  if (!byTouch() || event.composedPath().some((node) => node instanceof Element && node.matches(".spot"))) return;
  const gap = (/** @type {Element} */ spot) => distance(centre(spot.getBoundingClientRect()), pointOf(event));
  const [nearest] = [...document.querySelectorAll(".spot")].sort((a, b) => gap(a) - gap(b));
  if (!nearest || gap(nearest) > FINGER_PIXELS) return;
  event.preventDefault();
  const spot = all.find(({ place }) => place === nearest.getAttribute("data-place"));
  if (!spot?.marked) spot?.pick(true);
}

export function focusSpot(which = "") {
  const spot = document.querySelector(`.spot${which}`);
  if (spot instanceof SVGElement) spot.focus();
}

/** A piece must stay in sight, so it is circled. */
const ring = () => [h("circle.reach", { r: 32 }), h("circle.mark.ring", { r: 37 })];

/** @param {import("./layout.js").Place} where */
function target({ kind, angle }) {
  if (kind === "hex") return h("g.mark", {}, art("tile", 0, 0, 0.93));
  if (kind === "corner") return [h("circle.reach", { r: 32 }), h("circle.mark", { r: 15 })];
  const bar = { x: -21, y: -7, width: 42, height: 14, rx: 7, transform: `rotate(${angle})` };
  return [h("circle.reach", { r: 30 }), h("rect.mark", bar)];
}

/**
 * The piece that a click would build, shown under the pointer.
 * @param {string[]} verbs
 * @param {import("./layout.js").Place} where
 */
function ghost([verb, ...others], where) {
  const kind = verb
    ?.match(/^build(.+)/)?.[1]
    ?.replace(/\B[A-Z]/g, "_$&")
    .toLowerCase();
  return kind && others.length === 0 && hasArt(`piece-${kind}`) && h("g.ghost", {}, figure(kind, where.angle));
}

/**
 * How far `to` is for someone heading along `arrow`; going sideways counts double.
 * @param {Ui.Point} from
 * @param {Ui.Point} to
 * @param {[number, number]} arrow
 */
function detour(from, to, [x, y]) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const ahead = dx * x + dy * y;
  return ahead > 1 ? ahead + 2 * Math.abs(dx * y - dy * x) : Infinity;
}
