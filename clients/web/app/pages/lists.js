// Games as rows of a list.

import { rulesetName } from "../api/client.js";
import { hasEnded } from "../api/feed.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { clockWords, day, plural, signed } from "../lib/words.js";
import { who } from "../table/colors.js";

/**
 * @param {string} title
 * @param {Api.GameSummary[]} games
 * @param {string} empty what to say if there are none
 * @param {string} [playerId] whose wins and turns to point out
 */
export const gameList = (title, games, empty, playerId = me()?.id) =>
  h(
    "section.panel",
    { "aria-label": title },
    h("h2", {}, title),
    games.length > 0
      ? h(
          "ul.rows",
          {},
          games.map((game) => gameRow(game, playerId)),
        )
      : h("p.muted", {}, empty),
  );

/**
 * @param {Api.GameSummary} game
 * @param {string} [playerId]
 */
function gameRow(game, playerId) {
  const taken = game.seats.filter(({ controller }) => controller !== "CONTROLLER_OPEN");
  const [state, urgent] = standing(game, game.seats.length - taken.length, playerId);
  const detail = hasEnded(game) ? day(game.updateTime) : clockWords(game.terms?.clock);
  return h(
    "li",
    { key: game.id },
    h(
      "a",
      { href: `/games/${game.id}` },
      h(
        "span.what",
        {},
        h("b", {}, rulesetName(game.ruleset)),
        h("small", {}, game.terms?.queue && "Ranked · ", game.terms?.sandbox && "Sandbox · ", detail),
      ),
      h("span.tag", { class: urgent && "urgent" }, state),
      h(
        "span.whom",
        {},
        taken.map(({ seat }) => who(game, seat)),
      ),
    ),
  );
}

/**
 * @param {Api.GameSummary} game
 * @param {number} open
 * @param {string} [playerId]
 * @returns {[string, boolean]}
 */
function standing({ seats, status, awaitedSeats, result, terms }, open, playerId) {
  const own = seats.find(({ player }) => player && player.id === playerId);
  if (status === "GAME_STATUS_WAITING") {
    return own?.controller === "CONTROLLER_RESERVED"
      ? ["Seat kept for you", true]
      : [open ? `${plural(open, "seat")} open` : "Starting", false];
  }
  if (status === "GAME_STATUS_PLAYING") {
    return own && !own.departure && awaitedSeats.includes(own.seat) ? ["Your move", true] : ["Playing", false];
  }
  if (status === "GAME_STATUS_ABORTED") return [terms?.sandbox ? "Put away" : "Called off", false];
  const mine = result?.standings.find(({ seat }) => seat === own?.seat);
  const change = mine?.ratingChange === undefined ? "" : ` · ${signed(mine.ratingChange)}`;
  return [(!mine ? "Finished" : result?.winners.includes(mine.seat) ? "Won" : `Place ${mine.place}`) + change, false];
}
