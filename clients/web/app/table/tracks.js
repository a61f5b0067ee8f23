// Tallies that read best as a position on a track.

import { rules, told } from "../api/catalog.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";

/** @typedef {import("../api/catalog.js").Entry} Entry */

/**
 * Whether a tally is shown as a figure.
 * @param {string} tally
 */
export const isPlainTally = (tally) => !rules.is("tally", tally, "track") && !rules.is("tally", tally, "setting");

/**
 * @param {Entry} entry
 * @param {Api.Cards} tallies
 */
function track(entry, tallies) {
  const { id, name, levels } = entry;
  const value = tallies[id] ?? 0;
  const label = t("table-track", { name, value, length: levels.length });
  const steps = levels
    .filter(({ description, points }) => description || points)
    .map(({ level, description, points }) => `${level}: ${description || t("rules-points", { points })}`);
  return h(
    "span.track",
    { "data-deck": id, role: "img", title: [told(entry, label), ...steps].join("\n"), "aria-label": label },
    icon(id),
    levels.map(({ level }) => h("i", { class: level <= value && "reached" })),
  );
}

/** @param {Api.Seat} seat */
export function seatTracks({ tallies }) {
  const own = rules.all("tally", "track").filter(({ traits }) => !traits.includes("shared"));
  const tracks = own.map((entry) => track(entry, tallies));
  return tracks.length > 0 && h(".tracks", {}, tracks);
}

/** @param {Api.Schemas["Piece"][]} pieces */
const strength = (pieces) =>
  pieces.reduce((sum, { piece = "" }) => sum + (rules.entry("piece", piece)?.strength ?? 0), 0);

/**
 * The strength of the active knights on the board: a seat's, or everyone's.
 * @param {Api.Game} game
 * @param {number} [seat]
 */
export const defence = ({ board }, seat) =>
  strength(
    board?.pieces.filter(({ owner, marks }) => marks?.includes("active") && (seat === undefined || owner === seat)) ??
      [],
  );

/** @param {Api.Game} game */
export function gameTracks(game) {
  const [entry] = rules.all("tally", "barbarians");
  if (!entry) return undefined;
  const cities = strength(game.board?.pieces.filter(({ piece = "" }) => rules.is("piece", piece, "city")) ?? []);
  const knights = defence(game);
  return h(
    ".barbarians",
    { title: told(entry) },
    track(entry, game.tallies),
    h(
      "small",
      {},
      h("span", {}, t("table-attack", { strength: cities })),
      h("span", { class: knights < cities ? "down" : "up" }, t("table-defence", { strength: knights })),
    ),
  );
}
