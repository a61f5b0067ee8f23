// The game log. The server writes the sentences; here colours become players, and goods get icons.

import { describePlace } from "../board/board.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { who } from "./colors.js";
import { isOnTrack } from "./tracks.js";

/** How many updates are on show. The replay has the rest. */
const SHOWN = 150;
const GOODS = "lumber|brick|wool|grain|ore|paper|cloth|coin|gold|fish|spice";

/** @type {WeakMap<object, Ui.VNode[]>} */
const drawn = new WeakMap();
/** @type {WeakSet<Element>} */
const scrolledUp = new WeakSet();
/** @type {WeakMap<Element, Element | null>} */
const newest = new WeakMap();

/** Keeps a list at its newest line, unless the reader has scrolled away from it. */
export const followsEnd = {
  tabindex: 0,
  onscroll: (/** @type {Event & {target: Element}} */ { target }) => {
    if (target.scrollHeight - target.scrollTop - target.clientHeight > 120) scrolledUp.add(target);
    else scrolledUp.delete(target);
  },
  drawn: (/** @type {HTMLElement} */ element) => {
    const grown = newest.get(element) !== element.lastElementChild;
    newest.set(element, element.lastElementChild);
    if (grown && !scrolledUp.has(element)) element.scrollTop = element.scrollHeight;
  },
};

/**
 * @param {Api.Game} game
 * @param {import("../api/feed.js").Entry[]} log
 */
export function logView(game, log) {
  // Seats are renumbered at the start, so what came before it would name the wrong players.
  const start = log.findIndex(({ events }) => events.some((event) => event.table?.gameStarted));
  const lines = log.slice(Math.max(start, log.length - SHOWN, 0)).map((entry) => {
    const views =
      drawn.get(entry) ??
      entry.events
        .filter((event) => event.text && !isNoise(event, entry.events))
        .map((event, index) => line(game, event, `${entry.version}.${index}`));
    drawn.set(entry, views);
    return views;
  });
  return h(
    "section.panel.log",
    {},
    h("h2", {}, "Log"),
    h(".lines", { role: "log", "aria-label": "Game log", ...followsEnd }, lines),
  );
}

/**
 * @param {Api.Game} game
 * @param {Api.Event} event
 * @param {string} key
 */
function line(game, event, key) {
  const colors = game.seats.map(({ color }) => capital(color));
  const pieces = forPeople(game, event.text).split(
    new RegExp(`\\b(${[...colors.filter(Boolean), GOODS].join("|")})\\b`),
  );
  const parts = pieces.map((text, index) => {
    if (index % 2 === 0) return text;
    return colors.includes(text) ? who(game, colors.indexOf(text)) : h("span.good", {}, icon(text), text);
  });
  return h("p", { key, class: event.turnBegan && "turn" }, parts);
}

/**
 * Whatever the table shows anyway, or another line says.
 * @param {Api.Event} event
 * @param {Api.Event[]} events the whole update
 */
function isNoise(event, events) {
  const { tallySet, pieceMarked, pieceRemoved, table } = event;
  return [
    event.hexLaid ?? event.harborLaid ?? event.offerDeclined ?? event.offerClosed ?? event.eventDieRolled,
    table?.seatTaken ?? table?.gameCreated,
    event.cardsMoved?.cause === "purchase",
    event.harvestDeclared ?? event.tokensStored ?? event.fishingGroundLaid,
    event.tilesMoved && /^(factory|center)/.test(event.tilesMoved.to),
    event.turnBegan?.kind === "round",
    event.turnBegan?.kind === "special_build",
    tallySet && !(isOnTrack(tallySet.tally) && tallySet.seat !== undefined),
    pieceMarked && !(pieceMarked.on && ["active", "damaged"].includes(pieceMarked.mark)),
    pieceRemoved && events.some(({ piecePlaced }) => piecePlaced?.place === pieceRemoved.place),
  ].some(Boolean);
}

/**
 * Coordinates and the numbers of offers and ships mean nothing at the table.
 * @param {Api.Game} game
 * @param {string} text
 */
const forPeople = (game, text) =>
  text
    .replace(/('s)? ship \d\b/g, (_, owned) => (owned ? "'s ship" : " a ship"))
    .replace(/^Hex -?\d+,-?\d+ (?=shows|has)/, "The new hex ")
    .replace(/ \(offer \d+.*?\)| (on|at|from|to) (edge )?-?\d+,-?\d+,(NE|NW|W)\b/g, "")
    .replace(
      /(?:hex |corner |edge )?(-?\d+,-?\d+(?:,[A-Z]+)?)/g,
      (_, name) => describePlace(game, name) ?? "the open sea",
    );
