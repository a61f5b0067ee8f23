// Deadlines, counted down.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { duration } from "../lib/words.js";

const URGENT_SECONDS = 15;
const HOUR = 3600;

/**
 * @param {Api.Game} game
 * @param {number} seat
 * @param {number} now the server's time
 */
export function clock(game, seat, now) {
  const deadline = game.deadlines.find((each) => each.seat === seat)?.time;
  if (!deadline) return undefined;
  const seconds = (Date.parse(deadline) - now) / 1000;
  if (seconds > HOUR && game.seats.filter(({ player }) => player).length < 2) return undefined;
  const props = { class: seconds < URGENT_SECONDS && "urgent", role: "timer", title: t("table-time-left") };
  return h("span.clock", props, duration(seconds));
}

/**
 * How long a bot will wait for an answer to its offer.
 * @param {import("../api/feed.js").Feed} feed
 * @param {Api.Offer} offer
 */
export const botsPatience = (feed, { seat }) =>
  feed.game.seats[seat]?.controller === "CONTROLLER_BOT" ? clock(feed.game, seat, feed.now()) : undefined;
