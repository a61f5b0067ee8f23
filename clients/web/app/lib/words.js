// Lists, figures, times and players' names, in the player's language.

import { language, t } from "./language.js";

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type]
 */
export const list = (items, type) => new Intl.ListFormat(language, { type }).format(items);

/** @param {number} change */
export const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(Math.round(change * 10) / 10)}`;

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 48 * 3600) return t("common-days", { count: Math.round(seconds / 86400) });
  if (seconds >= 3600) return t("common-hours", { count: Math.round(seconds / 3600) });
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {Api.Schemas["Clock"] | undefined} clock */
export function clockWords(clock) {
  if (!clock?.decisionSeconds) return t("common-no-clock");
  const move = duration(clock.decisionSeconds);
  if (!clock.reserveSeconds) return t("common-clock", { move });
  return t("common-clock-with-reserve", { move, reserve: duration(clock.reserveSeconds) });
}

/** @param {string | undefined} time */
export const day = (time) => (time ? new Date(time).toLocaleDateString(language, { dateStyle: "medium" }) : "");

/** @param {string | undefined} time */
export const moment = (time) =>
  time ? new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }) : "";

/** @param {Api.Player | undefined} player */
export const playerName = (player) => player?.displayName || t("common-deleted-player");

/** @param {string} bot its kind, such as "easy" */
export const botName = (bot) => t("field-bot", { bot });

/** @param {Api.Seat | undefined} seat */
export function seatName(seat) {
  if (!seat) return t("common-neutral");
  if (seat.player) return playerName(seat.player);
  if (seat.bot) return t("common-bot", { color: seat.color ? t(`color-${seat.color}`) : botName(seat.bot) });
  return t("common-open-seat");
}
