// A seat is known by its colour and, for those who cannot rely on colour, by its emblem.

import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { seatName } from "../lib/words.js";

/** @typedef {{seats: Api.Seat[], terms?: Api.Schemas["Terms"]}} Seated */

/**
 * One player has every seat of a sandbox, so those go by their colours.
 * @param {Seated} game
 * @param {number} seat
 */
export function nameOf({ seats, terms }, seat) {
  const color = seats[seat]?.color;
  return terms?.sandbox && color ? t(`color-${color}`) : seatName(seats[seat]);
}

/**
 * Whether a seat is the viewer's own. In a replay, they may be looking through somebody else's eyes.
 * @param {Seated} game
 * @param {number} seat
 */
export const isMine = ({ seats, terms }, seat) =>
  !terms?.sandbox && me() !== undefined && seats[seat]?.player?.id === me()?.id;

/**
 * The attribute that gives an element a seat's colour.
 * @param {Seated} game
 * @param {number | undefined} seat a number past the last seat is a neutral colour
 */
export function paint({ seats }, seat) {
  if (seat === undefined) return {};
  return { "data-color": seat < seats.length ? seats[seat]?.color || "none" : `neutral-${seat % 2}` };
}

/** @param {number} seat */
export const emblemShape = (seat, y = 0, scale = 1) =>
  h("use.emblem", { href: `#emblem-${seat % 6}`, transform: `translate(0 ${y}) scale(${scale})` });

/**
 * @param {Seated} game
 * @param {number} seat
 */
export const badge = (game, seat) =>
  h(
    "svg.badge",
    { viewBox: "-13 -13 26 26", "aria-hidden": true, ...paint(game, seat) },
    h("circle", { r: 12 }),
    emblemShape(seat),
  );

/**
 * @param {Seated} game
 * @param {number} seat
 */
export const who = (game, seat) => h("span.who", {}, badge(game, seat), h("bdi", {}, nameOf(game, seat)));
