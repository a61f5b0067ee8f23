// Games as rows of a list.

import { rulesetName } from "../api/client.js";
import { hasEnded } from "../api/feed.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { clockWords, day, signed } from "../lib/words.js";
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
  const details = [
    game.terms?.queue && t("queue-ranked"),
    game.terms?.tournamentId && t("tournaments-one"),
    game.terms?.sandbox && t("list-sandbox"),
    game.terms?.mapId && t("maps-own"),
    hasEnded(game) ? day(game.updateTime) : clockWords(game.terms?.clock),
  ];
  return h(
    "li",
    { key: game.id },
    h(
      "a",
      { href: `/games/${game.id}` },
      h(
        "span.what",
        {},
        h("b", {}, game.terms?.name ?? rulesetName(game.ruleset)),
        h("small", {}, details.filter(Boolean).join(" · ")),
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
function standing({ seats, status, awaitedSeats, offeredSeats, expireTime, result, terms }, open, playerId) {
  const own = seats.find(({ player }) => player && player.id === playerId);
  if (status === "GAME_STATUS_WAITING") {
    if (own?.controller === "CONTROLLER_RESERVED") return [t("list-reserved"), true];
    return [open ? t("list-seats-open", { count: open }) : t("list-starting"), false];
  }
  if (status === "GAME_STATUS_PLAYING") {
    if (own?.departure === "timed_out" && expireTime) return [t("list-paused"), true];
    if (!own || own.departure) return [t("list-playing"), false];
    if (awaitedSeats.includes(own.seat)) return [t("list-your-move"), true];
    return offeredSeats.includes(own.seat) ? [t("list-offer"), true] : [t("list-playing"), false];
  }
  if (result?.voided) return [t("list-voided"), false];
  if (status === "GAME_STATUS_ABORTED") return [terms?.sandbox ? t("list-put-away") : t("list-called-off"), false];
  const mine = result?.standings.find(({ seat }) => seat === own?.seat);
  if (!mine || terms?.sandbox) return [t("list-finished"), false];
  const place = result?.winners.includes(mine.seat) ? t("list-won") : t("list-place", { place: mine.place });
  return [mine.ratingChange === undefined ? place : `${place} · ${signed(mine.ratingChange)}`, false];
}
