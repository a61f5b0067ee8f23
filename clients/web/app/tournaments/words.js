// A tournament in a few words.

import { rulesetName } from "../api/client.js";
import { t } from "../lib/language.js";
import { clockWords, duration } from "../lib/words.js";
import { termsWords } from "../pages/terms.js";

/** @typedef {Api.Schemas["Tournament"]} Tournament */

/** @param {Tournament} tournament */
export const nameOf = ({ name }) => name || t("tournaments-one");

/** @param {Tournament} tournament */
export const statusOf = ({ status }) => t("tournaments-status", { status: status.replace("TOURNAMENT_STATUS_", "") });

/** @param {Tournament} tournament */
export const isOver = ({ status }) =>
  status === "TOURNAMENT_STATUS_FINISHED" || status === "TOURNAMENT_STATUS_CANCELLED";

/** @param {Tournament} tournament */
export function describe(tournament) {
  const { format, rounds, durationSeconds, ruleset, clock, players } = tournament;
  const length =
    format === "arena"
      ? t("tournaments-arena-of", { time: duration(durationSeconds) })
      : t("tournaments-championship-of", { count: rounds });
  return [
    length,
    rulesetName(ruleset),
    clockWords(clock),
    ...termsWords(tournament),
    t("tournaments-players", { count: players }),
  ].join(" · ");
}
