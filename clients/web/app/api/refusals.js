// Plain words for the refusals whose message is written for a programmer, with field names, ids or UTC.

import { language, t } from "../lib/language.js";
import { capital } from "../lib/words.js";

const REWORDED = new Set([
  "ALREADY_PLAYING",
  "BOTS_NOT_ALLOWED",
  "GAME_NOT_FOUND",
  "GAME_STARTED",
  "GUESTS_NOT_ALLOWED",
  "INVALID_NAME",
  "MISSING_TOKEN",
  "NOT_A_GUEST",
  "NOT_RANKED",
  "OTHER_APPS_QUEUE",
  "PLAYER_NOT_FOUND",
  "QUEUE_NOT_FOUND",
  "SEASON_NOT_FOUND",
  "TICKET_MATCHED",
  "TOO_FEW_PLAYERS",
  "WRONG_PASSWORD",
]);

/** @param {import("../sdk/index.js").ApiError} error */
export function plainWords({ status, reason, message, metadata: { field = "", explanation = "", expireTime } }) {
  if (status === 0) return reason === "NO_ANSWER" ? t("table-no-answer") : t("error-unreachable");
  if (!reason) return t("error-status", { status });
  if (REWORDED.has(reason)) return t(`error-${reason}`, { field });
  if (reason === "LEAVER_COOLDOWN" && expireTime) return t("error-cooldown", { time: localTime(expireTime) });
  if (reason === "CHAT_MUTED" || reason === "RANKED_BANNED") {
    const until = expireTime && t("shell-until", { time: localTime(expireTime) });
    return [t("shell-notice", { kind: reason }), explanation, until].filter(Boolean).join(" · ");
  }
  if (reason !== "BANNED") return capital(message);
  return expireTime
    ? t("error-banned-until", { explanation, time: localTime(expireTime) })
    : t("error-banned", { explanation });
}

/** @param {string} time */
const localTime = (time) => new Date(time).toLocaleString(language, { dateStyle: "long", timeStyle: "short" });
