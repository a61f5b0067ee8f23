// English for the API's names. A name that is not listed is spelled out, so a new one still reads well.

import { language, t } from "./language.js";

/** @type {Record<string, string>} */
const NAMES = {
  development: "development cards",
  route_length: "longest route",
  buyDevelopmentCard: "buy a development card",
  pass: "skip",
  boostShip: "pay wool for 2 more moves",
  buyGold: "buy 1 gold for 3 equal cards",
  buyWithGold: "buy a resource for 2 gold",
  sellForGold: "sell a card for 1 gold",
  placeHarborSettlement: "place a harbour settlement",
  harbor_settlement: "harbour settlement",
  setPreference: "harvest preference",
  playMedicineOnUpgrade: "play medicine on a city",
  cashSpice: "turn spice into a point",
  passBoot: "pass the old boot on",
  payWith: "pay with",
  ...Object.fromEntries(["one", "two", "three"].map((number, index) => [`${number}_fish`, `${index + 1} fish`])),
  science_road_building: "road building",
  playScienceRoadBuilding: "play road building",
  offerAtHarbor: "offer at the commercial harbour",
  defender: "defender points",
  special_points: "island points",
  attacks: "barbarian attacks",
};

/**
 * "buildRoad" and "longest_road" become "build road" and "longest road".
 * @param {string} name
 */
export const spell = (name) => name.replace(/[_-]|(?<=[a-z])(?=[A-Z\d])/g, " ").toLowerCase();

/** @param {string} name */
export const words = (name) => NAMES[name] ?? spell(name);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} name */
export const label = (name) => capital(words(name));

/**
 * "road_building" becomes "RoadBuilding".
 * @param {string} name
 */
export const pascal = (name) => name.split("_").map(capital).join("");

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items);

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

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
