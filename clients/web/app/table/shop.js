// What the dock offers for sale. The legal actions alone say what can be bought now.

import { label, pascal } from "../lib/words.js";
import { COMMODITIES } from "./glossary.js";
import { part } from "./moves.js";

/** @type {Record<string, [verb: string, name: string]>} Where an item's action or short name is not its own. */
const ITEMS = {
  development_card: ["buyDevelopmentCard", "Development"],
  basic_knight: ["buildKnight", "Knight"],
  repair: ["repairRoad", "Repair"],
  commercial_city: ["upgradeBuilding", "Commercial"],
  industrial_city: ["upgradeBuilding", "Industrial"],
  harbor_settlement: ["upgradeBuilding", "Harbour"],
  settler: ["buildCargo", "Settler"],
  crew: ["buildCargo", "Crew"],
  ship: ["launchShip", "Ship"],
  outpost_upgrade: ["upgradeBuilding", "Settle post"],
  spice_point: ["cashSpice", "Point"],
  activation: ["activateKnight", "Activate"],
  strong_knight: ["promoteKnight", "Promote"],
  mighty_knight: ["promoteKnight", "Promote"],
};

/** @type {Record<string, string>} The actions that serve several items, and the field that says which. */
const KIND_FIELDS = { upgradeBuilding: "piece", buildCargo: "cargo" };

/** @param {string} item */
const shortName = (item) => ITEMS[item]?.[1] ?? label(item);

/**
 * @param {Api.Game} game
 * @param {number} seat
 */
export function wares(game, seat) {
  const { supply = {}, tallies = {} } = game.seats[seat] ?? {};
  const { ships, settlers, crews } = game.voyage?.stocks?.find((stock) => stock.seat === seat) ?? {};
  /** @type {Record<string, number | undefined>} */
  const stock = { ship: ships, settler: settlers, crew: crews, ...supply };
  const distinct = new Map(game.prices.map((price) => [shortName(price.item), price]));
  const damaged = game.board?.pieces?.some(({ owner, marks }) => owner === seat && marks?.includes("damaged"));
  const priced = [...distinct.values()]
    .filter(({ item }) => item !== "repair" || damaged)
    .map(({ item, cards }) => {
      const left = stock[item] ?? game.decks[item.replace(/_card$/, "")];
      const verbs = [ITEMS[item]?.[0] ?? `buy${pascal(item)}`, `build${pascal(item)}`];
      const field = KIND_FIELDS[verbs[0] ?? ""];
      return {
        item,
        name: shortName(item),
        cards,
        verbs,
        parts: field ? [part(field, item === "outpost_upgrade" ? "settlement" : item)] : [],
        note: left === undefined ? "" : `${left} left`,
      };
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
