import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { list, signed } from "../lib/words.js";
import { isMine, nameOf, who } from "./colors.js";
import { scoreParts } from "./score.js";

/**
 * How a game ended, as a heading and a detail.
 * @param {Api.Game} game
 * @returns {[string, string]}
 */
export function outcome(game) {
  const { result, status, terms } = game;
  if (terms?.sandbox && result?.reason === "stopped") return [t("result-put-away"), ""];
  if (result?.voided) return [t("result-voided"), t("result-voided.detail")];
  const winners = result?.winners ?? [];
  const points = result?.standings.find(({ seat }) => seat === winners[0])?.points;
  const detail = t("result-reason", { reason: result?.reason ?? "", points: points ?? "none" });
  if (winners.length === 0) return [t(status === "GAME_STATUS_ABORTED" ? "result-called-off" : "result-over"), detail];
  if (winners.some((seat) => isMine(game, seat))) return [t("result-you-win"), detail];
  return [
    t("result-winners", { names: list(winners.map((seat) => nameOf(game, seat))), count: winners.length }),
    detail,
  ];
}

/** @param {Api.Game} game */
export function standings(game) {
  const rows = game.result?.standings.map(({ seat, place, points, pointSources, ratingChange, left }) =>
    h(
      "tr",
      {},
      h("td.place", {}, place),
      h("td", {}, who(game, seat), left && h("small", {}, " ", t("result-left")), scoreParts(pointSources)),
      h("td.figure", {}, t("rules-points", { points })),
      ratingChange !== undefined &&
        !game.result?.voided &&
        h("td.figure", { class: ratingChange < 0 ? "down" : "up" }, signed(ratingChange)),
    ),
  );
  return h("table.standings", { "aria-label": t("result-standings") }, h("tbody", {}, rows));
}
