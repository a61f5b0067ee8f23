// What the dock offers for sale. The legal actions alone say what can be bought now.

import { label, pascal } from "../lib/words.js";
import { COMMODITIES } from "./glossary.js";
import { part } from "./moves.js";

/** @type {Record<string, [verb: string, name: string]>} Where an item's action or short name is not its own. */
const ITEMS = {
  development_card: ["buyDevelopmentCard", "Development"],
  basic_knight: ["buildKnight", "Knight"],
  activation: ["activateKnight", "Activate"],
  strong_knight: ["promoteKnight", "Promote"],
  mighty_knight: ["promoteKnight", "Promote"],
};

/** @param {string} item */
const shortName = (item) => ITEMS[item]?.[1] ?? label(item);

/**
 * @param {Api.Game} game
 * @param {number} seat
 */
export function wares(game, seat) {
  const { supply = {}, tallies = {} } = game.seats[seat] ?? {};
  const distinct = new Map(game.prices.map((price) => [shortName(price.item), price]));
  const priced = [...distinct.values()].map(({ item, cards }) => {
    const left = supply[item] ?? game.decks[item.replace(/_card$/, "")];
    const verbs = [ITEMS[item]?.[0] ?? `build${pascal(item)}`, `buy${pascal(item)}`];
    return { item, name: shortName(item), cards, verbs, parts: [], note: left === undefined ? "" : `${left} left` };
  });
  const improvements = Object.entries(COMMODITIES)
    .filter(([track]) => track in game.decks && (tallies[track] ?? 0) < 5)
    .map(([track, commodity]) => {
      const level = (tallies[track] ?? 0) + 1;
      return {
        item: track,
        name: `${label(track)} ${level}`,
        cards: { [commodity]: level },
        verbs: ["buyImprovement"],
        parts: [part("track", track)],
        note: "",
      };
    });
  return [...priced, ...improvements];
}
