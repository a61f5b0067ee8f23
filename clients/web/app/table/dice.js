import { rules, told } from "../api/catalog.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";

/** Each face's pips, as cells of a grid of three by three. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} value
 * @param {number} index
 */
export const die = (value, index) =>
  h(
    "svg.die",
    { class: index === 0 ? "red" : "yellow", viewBox: "-16 -16 32 32", "aria-hidden": true },
    h("rect", { x: -15, y: -15, width: 30, height: 30, rx: 7 }),
    FACES[value]?.map((cell) =>
      h("circle", { cx: ((cell % 3) - 1) * 7.5, cy: (Math.floor(cell / 3) - 1) * 7.5, r: 2.9 }),
    ),
  );

/**
 * Dice can be rolled, chosen, or stood for by a card.
 * @param {Api.Event} event
 */
export const rollOf = (event) => event.diceRolled ?? event.diceSet ?? event.eventCardRevealed;

/**
 * The latest roll. It stays on show, dimmed, until the next one.
 * @param {Api.Game} game
 * @param {import("../api/feed.js").Entry[]} log
 */
export function diceView(game, log) {
  const entry = log.findLast(({ events }) => events.some((event) => rollOf(event)));
  const dice = entry?.events.flatMap((event) => rollOf(event) ?? []).at(-1)?.dice;
  const face = entry?.events.findLast((event) => event.eventDieRolled)?.eventDieRolled?.face;
  const card = entry?.events.findLast((event) => event.eventCardRevealed)?.eventCardRevealed?.card;
  if (!dice) return undefined;
  const sum = dice.reduce((a, b) => a + b, 0);
  return h(
    ".dice",
    {
      key: entry?.version,
      class: !game.turn?.dice.length && "old",
      role: "img",
      "aria-label": t("table-last-roll", { sum }),
    },
    card && card !== "blank" && h("span.tag", { title: told(rules.entry("card", card)) }, rules.name("card", card)),
    face &&
      h("span.die.event", { title: told(rules.entry("face", face)) }, icon(face === "ship" ? "barbarians" : face)),
    dice.map(die),
    h("b", {}, sum),
  );
}
