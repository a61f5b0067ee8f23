import { h } from "../lib/dom.js";
import { list, plural, signed } from "../lib/words.js";
import { isMine, nameOf, who } from "./colors.js";

/** @type {Record<string, string>} */
const REASONS = {
  turn_limit: "The turn limit was reached.",
  round_limit: "The last round is over.",
  claimed: "Everyone else had left.",
  abandoned: "It was abandoned.",
  expired: "It did not start in time.",
  cancelled: "It was cancelled.",
  stopped: "Its host stopped it.",
  moderated: "A moderator ended it.",
  rolled_back: "The server lost its last moves, so it counts for nobody.",
};

/**
 * How a game ended, as a heading and a detail.
 * @param {Api.Game} game
 * @returns {[string, string]}
 */
export function outcome(game) {
  const { result, status, terms } = game;
  if (terms?.sandbox && result?.reason === "stopped") return ["Sandbox put away", ""];
  if (result?.voided) return ["Game voided", "A moderator struck this game out. It counts for nobody."];
  const winners = result?.winners ?? [];
  const points = result?.standings.find(({ seat }) => seat === winners[0])?.points;
  const detail = REASONS[result?.reason ?? ""] ?? (points === undefined ? "" : `with ${plural(points, "point")}`);
  if (winners.length === 0) return [status === "GAME_STATUS_ABORTED" ? "Game called off" : "Game over", detail];
  if (winners.some((seat) => isMine(game, seat))) return ["You win", detail];
  return [`${list(winners.map((seat) => nameOf(game, seat)))} ${winners.length > 1 ? "win" : "wins"}`, detail];
}

/** @param {Api.Game} game */
export function standings(game) {
  const rows = game.result?.standings.map(({ seat, place, points, ratingChange, left }) =>
    h(
      "tr",
      {},
      h("td.place", {}, place),
      h("td", {}, who(game, seat), left && h("small", {}, " left")),
      h("td.figure", {}, plural(points, "point")),
      ratingChange !== undefined &&
        !game.result?.voided &&
        h("td.figure", { class: ratingChange < 0 ? "down" : "up" }, signed(ratingChange)),
    ),
  );
  return h("table.standings", { "aria-label": "Standings" }, h("tbody", {}, rows));
}
