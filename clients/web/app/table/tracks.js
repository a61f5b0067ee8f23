// Tallies that read best as a position on a track.

import { rankOf } from "../board/pieces.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/words.js";

const IMPROVEMENTS = ["science", "trade", "politics"];
const BARBARIAN_STEPS = 7;
/** @type {Record<string, number>} */
const MISSION_STEPS = { lairs_mission: 7, fish_mission: 7, spice_mission: 6 };

/** @param {string} tally */
export const isOnTrack = (tally) => IMPROVEMENTS.includes(tally) || tally in MISSION_STEPS || tally === "barbarians";

/**
 * @param {string} name
 * @param {number} value
 * @param {number} length
 */
const track = (name, value, length) =>
  h(
    "span.track",
    {
      "data-deck": name,
      role: "img",
      title: `${label(name)}: ${value} of ${length}`,
      "aria-label": `${label(name)}: ${value} of ${length}`,
    },
    icon(name),
    Array.from({ length }, (_, step) => h("i", { class: step < value && "reached" })),
  );

/**
 * @param {Api.Game} game
 * @param {Api.Seat} seat
 */
export function seatTracks(game, seat) {
  const tracks = IMPROVEMENTS.filter((name) => name in game.decks).map((name) =>
    track(name, seat.tallies[name] ?? 0, 5),
  );
  for (const [name, steps] of Object.entries(MISSION_STEPS)) {
    const inPlay = game.awards.some(({ award }) => award === name.replace("mission", "leader"));
    if (inPlay) tracks.push(track(name, seat.tallies[name] ?? 0, steps));
  }
  return tracks.length > 0 && h(".tracks", {}, tracks);
}

/**
 * The summed ranks of the active knights on the board: a seat's, or everyone's.
 * @param {Api.Game} game
 * @param {number} [seat]
 */
export const defence = (game, seat) =>
  (game.board?.pieces ?? [])
    .filter(({ owner, marks }) => marks?.includes("active") && (seat === undefined || owner === seat))
    .reduce((sum, { piece = "" }) => sum + rankOf(piece), 0);

/** @param {Api.Game} game */
export function gameTracks(game) {
  if (!("science" in game.decks)) return undefined;
  const cities = game.board?.pieces.filter(({ piece = "" }) => /^((?!reduced_)\w+_)?city$/.test(piece)).length ?? 0;
  const knights = defence(game);
  return h(
    ".barbarians",
    {},
    track("barbarians", game.tallies.barbarians ?? 0, BARBARIAN_STEPS),
    h(
      "small",
      {},
      h("span", {}, `Cities ${cities}`),
      h("span", { class: knights < cities ? "down" : "up" }, `Knights ${knights}`),
    ),
  );
}
